#include <utility>

#include "core/failure.h"
#include "formats/level_readers.h"

namespace skulk {

Result<LevelFile> read_tiles(std::span<const std::uint8_t> tiles, const TilesDef& def, std::string_view noun) {
  auto level = level_from_tiles(tiles, def);
  if (!level) return failure(level);
  LevelFile file{std::move(*level), {}};
  file.origins.floors = {"the level's edge"};
  for (const Wall& wall : file.level.walls) {
    // An outline starts on the top side of its first tile, at the corner or the middle.
    const auto tile = [&](double metres) { return std::to_string(static_cast<int>(metres / def.size + 0.25)); };
    const Vec2 start = wall.outline.points.front();
    file.origins.walls.push_back("the wall that begins at " + std::string(noun) + " (" + tile(start.x) + ", " +
                                 tile(start.y) + ")");
  }
  return file;
}

}  // namespace skulk
