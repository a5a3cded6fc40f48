#pragma once

#include <cmath>
#include <optional>
#include <utility>

#include "knowledge/pheromones/patch_grid.h"

namespace skulk {

/// The part of the grid that a map keeps: all of it, or the squares within a radius of one.
struct KeptArea {
  double radius = 0;                 ///< In cells. With 0, everything is kept.
  std::optional<GridSquare> centre;  ///< With a radius and none of this, nothing is.

  bool whole() const { return radius == 0; }

  /// The first column that is kept in a row, and the one after the last.
  std::pair<int, int> columns(int row) const {
    if (!centre) return {0, 0};
    const double left = squared(radius) - squared(static_cast<double>(row) - centre->row);
    if (left < 0) return {0, 0};
    const auto reach = static_cast<int>(std::sqrt(left));
    return {centre->column - reach, centre->column + reach + 1};
  }

  bool holds(GridSquare square) const {
    if (whole()) return true;
    const auto [first, end] = columns(square.row);
    return square.column >= first && square.column < end;
  }

  bool meets(const CellPatch& patch) const {
    if (!centre) return whole();
    constexpr int last = patch_side - 1;
    return holds({std::clamp(centre->row, patch.corner.row, patch.corner.row + last),
                  std::clamp(centre->column, patch.corner.column, patch.corner.column + last)});
  }

  /// The first patch that it may meet, and the one after the last.
  std::pair<Index, Index> patches(const PatchGrid& grid) const {
    if (!centre) return {0, whole() ? count_of(grid.patches) : 0};
    const auto reach = static_cast<int>(radius);
    return {grid.first_patch_from({centre->row - reach, centre->column - reach}),
            grid.first_patch_from({centre->row + reach, centre->column + reach + static_cast<int>(patch_side)})};
  }
};

}  // namespace skulk
