#pragma once

#include <vector>

#include "geometry/convex.h"
#include "geometry/mesh.h"

namespace skulk {

/// A convex part of the floor.
struct Space {
  static constexpr Index most_corners = 10;

  Convex shape;
  double elevation = 0;
};

/// Hertel and Mehlhorn's decomposition: triangles are merged while they stay convex, across the longest edges first.
/// A space more than `widest` metres across is then halved until it is not.
std::vector<Space> find_spaces(const Mesh& floor, double widest);

}  // namespace skulk
