#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

struct LoadDef {
  double scale = 1;  ///< Metres per unit of the file, 1e-9 to 1e9.
  Up up = Up::y;     ///< Of an OBJ or glTF file. The other formats say which way is up.
};

struct LevelFile {
  Level level;
  std::vector<std::string> warnings;   ///< What was read but not understood, and what looks like a mistake.
  std::vector<std::string> sources{};  ///< The paths of the other files that were read: meshes, buffers, entities.
};

/// Reads Skulk's JSON, OBJ, glTF, GLB, the thesis simulator's JSON or a Moving AI map, told apart by their contents. It
/// opens no file, so it refuses a level that names a mesh or a buffer.
Result<LevelFile> parse_level(std::string_view contents, const LoadDef& def = {});
/// The same from a file, whose `path` (UTF-8) starts every error. It also reads the files that this one names, and
/// `NAME.entities.json` beside a mesh.
Result<LevelFile> load_level(const std::string& path, const LoadDef& def = {});

/// Writes Skulk's JSON, whole or not at all.
Result<void> save_level(const std::string& path, const Level& level);

}  // namespace skulk
