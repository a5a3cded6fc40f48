#pragma once

#include <string_view>

#include "formats/json_node.h"
#include "formats/mesh_readers.h"
#include "skulk/tiles.h"

// One reader for each format. `scale` is metres per unit of the file.
namespace skulk {

inline constexpr int level_format_version = 1;

/// `body`, with what the object says. Abilities are added to those that it has.
Body body_in(const JsonNode& node, Body body);
/// The meshes that it names are found from `path`. Its warnings go with the document's problems.
LevelFile read_skulk_level(const JsonNode& root, const Origin& path, const LoadDef& def);
/// The format of Al Enezi's Stealth-Simulator.
LevelFile read_thesis_level(const JsonNode& root, double scale);
/// Each wall is named by its first tile, which `noun` is the word for.
Result<LevelFile> read_tiles(std::span<const std::uint8_t> tiles, const TilesDef& def, std::string_view noun);
Result<LevelFile> read_moving_ai_map(std::string_view text, const LoadDef& def);

inline bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
Result<LevelFile> read_plan(std::string_view bytes, const LoadDef& def);

/// Whether it is one of Tiled's files. Of these, only a map is read, and the rest are refused by name.
bool is_tiled_json(const JsonNode& root);
Result<LevelFile> read_tiled_json(const JsonNode& root, const JsonProblems& problems, const Origin& path,
                                  const LoadDef& def);
Result<LevelFile> read_tiled_xml(std::string_view text, const Origin& path, const LoadDef& def);

Result<LevelFile> read_world(std::string_view bytes, const LoadDef& def);

}  // namespace skulk
