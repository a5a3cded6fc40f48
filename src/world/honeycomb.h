#pragma once

#include <vector>

#include "geometry/mesh.h"

namespace skulk {

/// Where a lattice of equal triangles with sides of `spacing` metres meets the floor, on each storey. A point that
/// misses the floor by under half a spacing is moved to its edge, on each side of a thin wall.
std::vector<Place> honeycomb_places(const Mesh& floor, double spacing);

}  // namespace skulk
