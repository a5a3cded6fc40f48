#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "skulk/vector.h"

// The borders between the wall and the floor of a grid, as they run along its lines.
namespace skulk {

struct GridCorner {
  int x = 0;
  int y = 0;
  friend bool operator==(const GridCorner&, const GridCorner&) = default;
};

/// All is floor outside it.
struct WallGrid {
  std::span<const std::uint8_t> tiles;
  int columns = 0;
  int rows = 0;

  /// Of a tile, and of the side that it shares with the one in the row before.
  std::size_t number(int x, int y) const { return static_cast<std::size_t>(y) * static_cast<std::size_t>(columns) + x; }
  bool wall(int x, int y) const { return x >= 0 && y >= 0 && x < columns && y < rows && tiles[number(x, y)] != 0; }
};

/// A straight run of tiles' sides, from one turn to the next, with the wall on its left.
struct TileRun {
  static constexpr std::array<GridCorner, 4> steps = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  GridCorner start;
  int way = 0;  ///< Quarter turns from +x towards +y, 0 to 3.
  int length = 0;

  GridCorner corner(int sides) const { return {start.x + steps[way].x * sides, start.y + steps[way].y * sides}; }
  Vec2 point(double sides) const { return {start.x + steps[way].x * sides, start.y + steps[way].y * sides}; }
  bool level() const { return way % 2 == 0; }
  /// Of one side of a level run: the number of the tile on its +y side.
  std::size_t side_number(const WallGrid& grid, int side) const {
    return grid.number(way == 0 ? start.x + side : start.x - side - 1, start.y);
  }
};

/// Two sides in one column with only wall between them: the first of a hole, and one of the ring that is above it.
struct TileBridge {
  std::size_t hole_side = 0;
  std::size_t upper_side = 0;
};

struct TileRing {
  std::vector<TileRun> runs;  ///< The first is in the ring's first row.
  bool hole = false;
};

struct TileRings {
  std::vector<TileRing> rings;
  std::vector<TileBridge> bridges;
};

/// How many turns the rings will have. It stops counting soon after `most`.
std::size_t count_turns(const WallGrid& grid, std::size_t most);

/// Walls that touch at a corner are in one ring.
TileRings trace_rings(const WallGrid& grid);

}  // namespace skulk
