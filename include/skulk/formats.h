#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

struct LevelFile {
  Level level;
  std::vector<std::string> warnings;  ///< What was read but not understood.
};

/// Reads Skulk's JSON, the thesis simulator's JSON or a Moving AI map, told apart by their contents. `scale` is metres
/// per unit of the file.
Result<LevelFile> parse_level(std::string_view contents, double scale = 1);
/// The same from a file, whose `path` (UTF-8) starts every message.
Result<LevelFile> load_level(const std::string& path, double scale = 1);

/// Writes Skulk's JSON, whole or not at all.
Result<void> save_level(const std::string& path, const Level& level);

}  // namespace skulk
