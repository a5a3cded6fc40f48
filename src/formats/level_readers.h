#pragma once

#include <string_view>

#include "formats/json_node.h"
#include "formats/mesh_readers.h"

// One reader for each format. `scale` is metres per unit of the file.
namespace skulk {

inline constexpr int level_format_version = 1;

/// The meshes that it names are found from `path`. Its warnings go with the document's problems.
LevelFile read_skulk_level(const JsonNode& root, const Origin& path, const LoadDef& def);
/// The format of Al Enezi's Stealth-Simulator.
Level read_thesis_level(const JsonNode& root, double scale);
Result<Level> read_moving_ai_map(std::string_view text, double scale);

Result<LevelFile> read_world(std::string_view bytes, const LoadDef& def);

}  // namespace skulk
