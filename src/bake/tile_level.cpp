#include <string>
#include <utility>

#include "bake/level_check.h"
#include "bake/tile_outlines.h"
#include "core/failure.h"
#include "skulk/tiles.h"

namespace skulk {

Result<Level> level_from_tiles(std::span<const std::uint8_t> tiles, const TilesDef& def) {
  const auto checked = check_limits({{"the size of a tile", def.size, 1e-9, 1e9}}).and_then([&] {
    return check_tile_count(def.columns, def.rows);
  });
  if (!checked) return failure(checked);
  if (tiles.size() != static_cast<std::size_t>(def.columns) * static_cast<std::size_t>(def.rows))
    return failure("there are " + std::to_string(tiles.size()) + " tiles, which is not " + text(def.columns) +
                   " columns by " + text(def.rows) + " rows");
  auto rings = tile_outlines(tiles, def.columns, def.simplify, most_points - 4);
  if (!rings) return failure(rings);
  const Vec2 size{def.columns * def.size, def.rows * def.size};
  Level level{.floors = {{{{0, 0}, {size.x, 0}, size, {0, size.y}}}}, .y_down = true};
  for (std::vector<Vec2>& ring : *rings) {
    for (Vec2& point : ring) point = point * def.size;
    level.walls.push_back({{std::move(ring)}});
  }
  return level;
}

}  // namespace skulk
