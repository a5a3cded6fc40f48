#pragma once

#include <vector>

#include "geometry/carve.h"
#include "geometry/mesh.h"
#include "skulk/error.h"

namespace skulk {

/// Where the centre of a body of `radius` metres can be. Corners are rounded by chords that lie outside the true arc,
/// so a path keeps its clearance and is at most 0.83% longer. A passage is open exactly when the body fits it.
Result<Mesh> erode(const Mesh& floor, double radius);

/// By storey: the drawing that `erode` carves. There are none if the body is wider than the whole floor.
std::vector<Drawing> draw_eroded(const Mesh& floor, double radius);

}  // namespace skulk
