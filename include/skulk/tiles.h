#pragma once

#include <cstdint>
#include <span>

#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

struct TilesDef {
  int columns = 0;  ///< At least 1.
  int rows = 0;     ///< At least 1, and at most 36 million tiles in all.
  double size = 1;  ///< Metres along a tile, 1e-9 to 1e9.
  /// Draw a slanted line where a wall runs in steps. The middle of each tile stays wall or floor, so no way opens or
  /// closes, and square corners, pillars and doorways are kept.
  bool simplify = false;
};

/// A flat level from `tiles`, row after row, where 0 is floor and any other number is wall. x is the column and y the
/// row, which runs down the page. Nothing passes between walls that touch at a corner.
Result<Level> level_from_tiles(std::span<const std::uint8_t> tiles, const TilesDef& def);

}  // namespace skulk
