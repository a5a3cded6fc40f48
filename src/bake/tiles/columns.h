#pragma once

#include <span>
#include <vector>

#include "core/index.h"
#include "geometry/facet.h"

namespace skulk {

inline constexpr int tile_cells = 64;  ///< Along a tile: few enough to rebuild in a millisecond.

/// The cells of a tile and of a margin round it, numbered row by row.
struct TileGrid {
  int x = 0;  ///< Of the tile's first cell, in cells from the world's origin.
  int y = 0;
  int margin = 0;   ///< Cells.
  double cell = 1;  ///< Metres.

  int width() const { return tile_cells + 2 * margin; }
  Index size() const { return static_cast<Index>(width() * width()); }
  Index at(int column, int row) const { return static_cast<Index>(row * width() + column); }
  /// The point that is so many cells from the low corner of the margin.
  Vec2 point(double column, double row) const { return {(x - margin + column) * cell, (y - margin + row) * cell}; }
  Box box() const { return {point(0, 0), point(width(), width())}; }
};

/// The part of a facet that is over one cell.
struct Fragment {
  float low = 0;  ///< Its range of heights.
  float high = 0;
  float upward = 0;  ///< The z of its unit normal.
  std::uint16_t surface = 0;
  Blocks blocks = 0;
};

/// What stands over each cell of a tile.
class Columns {
 public:
  /// A facet counts in each cell that it enters by more than a touch. A wall between two cells counts in the one
  /// behind it.
  Columns(const TileGrid& grid, std::span<const Facet* const> facets);

  /// Lowest first.
  std::span<const Fragment> operator[](Index cell) const {
    return {fragments_.data() + starts_[cell], starts_[cell + 1] - starts_[cell]};
  }

 private:
  std::vector<Index> starts_;
  std::vector<Fragment> fragments_;
};

}  // namespace skulk
