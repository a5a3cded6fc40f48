// Finding cells and their neighbours.
#include "knowledge/pheromones/patch_grid.h"

#include <algorithm>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

GridSquare patch_corner(GridSquare square) {
  constexpr int whole = ~static_cast<int>(patch_side - 1);
  return {square.row & whole, square.column & whole};
}

}  // namespace

GridSquare PatchGrid::square_at(Vec2 point) const {
  const auto count = [&](double metres) {
    return static_cast<int>(std::clamp(std::floor(metres / cell_size), -farthest_square, farthest_square));
  };
  return {count(point.y - low.y), count(point.x - low.x)};
}

Index PatchGrid::first_patch_from(GridSquare square) const {
  const auto found = std::lower_bound(patches.begin(), patches.end(), patch_corner(square),
                                      [](const CellPatch& patch, GridSquare corner) { return patch.corner < corner; });
  return static_cast<Index>(found - patches.begin());
}

Index PatchGrid::reached(Place from, GridSquare square) const {
  const GridSquare corner = patch_corner(square);
  const Index slot =
      static_cast<Index>(square.row - corner.row) * patch_side + static_cast<Index>(square.column - corner.column);
  for (Index patch = first_patch_from(square); patch < patches.size() && patches[patch].corner == corner; ++patch) {
    const Index cell = patch * patch_cells + slot;
    if (triangles[cell] != no_index && in_line(*floor, from, place_of(cell))) return cell;
  }
  return no_index;
}

Index PatchGrid::cell_under(Vec3 point) const {
  if (!within_reach(point)) return no_index;
  const Place place = snap(*floor, frame.inward(point), snap_distance, eye_headroom);
  if (!place.valid()) return no_index;
  const GridSquare square = square_at(place.point);
  Index best = reached(place, square);
  if (best != no_index) return best;
  double least_gap = infinity;
  for (int around = 0; around < 9; ++around) {
    const Index cell = reached(place, {square.row + around / 3 - 1, square.column + around % 3 - 1});
    const double gap = cell == no_index ? infinity : squared(place_of(cell).point - place.point);
    if (gap >= least_gap) continue;
    least_gap = gap;
    best = cell;
  }
  return best;
}

Index PatchGrid::laid_beside(Index cell, Index side) const {
  const Index stride = side < 2 ? 1 : patch_side;
  const Index along = cell / stride % patch_side;
  const bool rising = side % 2 == 1;
  if (along != (rising ? patch_side - 1 : 0)) return rising ? cell + stride : cell - stride;
  const Index patch = patches[cell / patch_cells].beside[side];
  if (patch == no_index) return no_index;
  const Index slot = cell % patch_cells;
  return patch * patch_cells + (rising ? slot - (patch_side - 1) * stride : slot + (patch_side - 1) * stride);
}

Index PatchGrid::neighbour(Index cell, Index side) const {
  if (pattern_of(cell).taken[side][cell % word_cells] != 0) return laid_beside(cell, side);
  const auto links = strays[cell / patch_cells];
  auto link = std::lower_bound(links.begin(), links.end(), cell,
                               [](const StrayLink& stray, Index sought) { return stray.cell < sought; });
  for (; link != links.end() && link->cell == cell; ++link)
    if (link->side == side) return link->neighbour;
  return no_index;
}

}  // namespace skulk
