#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "skulk/error.h"
#include "skulk/vector.h"

namespace skulk {

inline constexpr std::size_t most_tiles = 36'000'000;  ///< Or pixels: 6,000 by 6,000, or an A4 page at 600 to the inch.

/// Refuses a grid with no tiles or more than `most_tiles`, before anything is allocated for it.
Result<void> check_tile_count(double columns, double rows);

Error too_many_wall_points();

/// One ring, in tiles, round each group of tiles that are not 0 and touch, if only at a corner. A hole in a group is
/// joined to its ring by a line through the group. More than `most_corners` is an error.
Result<std::vector<std::vector<Vec2>>> tile_outlines(std::span<const std::uint8_t> tiles, int columns, bool simplify,
                                                     std::size_t most_corners);

}  // namespace skulk
