#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/lists.h"
#include "knowledge/pheromones/spread_kernel.h"
#include "world/world_data.h"

namespace skulk {

/// A cell's sides are west, east, south and north. `side ^ 1` is the opposite one.
inline constexpr Index side_count = 4;
/// Stands for the side of a cell that has no neighbour, through which it gives its share back to itself.
inline constexpr Index own_side = 4;

/// Rows or columns. A point farther off counts as this far, which leaves room in an `int` for any radius.
inline constexpr double farthest_square = 1e9;

/// A square of the grid, counted from its low corner.
struct GridSquare {
  int row = 0;
  int column = 0;
  friend bool operator==(GridSquare, GridSquare) = default;
  friend bool operator<(GridSquare a, GridSquare b) { return a.row != b.row ? a.row < b.row : a.column < b.column; }
};

/// A square piece of the grid. Where floors overlap there are several: the first has each square's lowest cell.
struct CellPatch {
  GridSquare corner;
  Index under = 0;  ///< How many lie under it. Those beside it have as many.
  std::array<Index, side_count> beside{no_index, no_index, no_index, no_index};  ///< Whose cells join these in rows.
  std::array<std::uint32_t, patch_words> words{};  ///< For each, how many bytes into the patterns its own is.
};

/// A neighbour that the layout does not put beside its cell, as where one floor passes over another.
struct StrayLink {
  Index cell = 0;
  Index side = 0;
  Index neighbour = 0;
  float taken = 1;  ///< 1 over the neighbour's number of neighbours.
};

/// The squares whose centres are on the floor, and which of them a straight walk joins. It never changes. A cell's
/// number is `patch_cells` times its patch's, plus its slot.
struct PatchGrid {
  std::shared_ptr<const Mesh> floor;
  Frame frame;
  std::uint64_t fingerprint = 0;  ///< Of the world.
  Vec2 low;
  double cell_size = 1;

  std::vector<CellPatch> patches;  ///< In the order of their corners.
  std::vector<WordPattern> patterns;
  Lists<StrayLink> strays;       ///< By patch, in the order of their cells.
  Lists<Index> touching;         ///< By patch: the others that it has links with.
  Index deepest = 0;             ///< The most patches that lie under one.
  std::vector<Index> triangles;  ///< By cell; `no_index` where there is no floor.
  std::vector<Index> cells;      ///< Those that there are, row by row.
  std::vector<Index> ranks;      ///< By cell: where it is among those.
  std::vector<Vec3> points;      ///< Of each of those, in the level's coordinates.

  GridSquare square_at(Vec2 point) const;
  GridSquare square_of(Index cell) const {
    const GridSquare corner = patches[cell / patch_cells].corner;
    return {corner.row + static_cast<int>(cell % patch_cells / patch_side),
            corner.column + static_cast<int>(cell % patch_side)};
  }
  const WordPattern& pattern_of(Index cell) const {
    return patterns[patches[cell / patch_cells].words[cell % patch_cells / word_cells] / sizeof(WordPattern)];
  }
  Place place_of(Index cell) const {
    const GridSquare square = square_of(cell);
    return {floor->lattice.snap(low + Vec2{square.column + 0.5, square.row + 0.5} * cell_size), triangles[cell]};
  }
  /// In the world's own coordinates.
  Vec3 position(Index cell) const { return floor->position(place_of(cell)); }

  /// The first patch that does not come before the one that would hold a square.
  Index first_patch_from(GridSquare square) const;
  /// The cell of a square that a straight walk from a place reaches, or `no_index`.
  Index reached(Place from, GridSquare square) const;
  /// The nearest cell that a straight walk reaches, of the square under a point of the level and the eight round it.
  Index cell_under(Vec3 point) const;
  /// The cell that the layout puts on one side of another, whether or not they are joined. May be `no_index`.
  Index laid_beside(Index cell, Index side) const;
  /// `no_index` if that side is shut.
  Index neighbour(Index cell, Index side) const;
};

/// Unless it is `listed`, it has no `ranks` or `points`, which take most of its room.
Result<std::shared_ptr<const PatchGrid>> make_patch_grid(const WorldData& world, double cell_size, bool listed = true);

}  // namespace skulk
