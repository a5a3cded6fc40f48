#pragma once

#include <cstdint>
#include <vector>

#include "geometry/mesh.h"

namespace skulk {

/// A point of a square grid that is fixed to the world, so that it stays the same target while a body moves.
struct GridSpot {
  std::uint64_t id = 0;
  Place place;
};

/// Adds the points within `rings` cells of the nearest to `feet` that a straight walk reaches. `spacing` is in metres.
void add_grid_spots(const Mesh& mesh, Place feet, double spacing, int rings, std::vector<GridSpot>& spots);

}  // namespace skulk
