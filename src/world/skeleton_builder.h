#pragma once

#include <vector>

#include "geometry/mesh.h"
#include "skulk/level.h"
#include "world/skeleton.h"

namespace skulk {

/// The skeleton of the floor that a body of `radius` metres can pass along. Links are in the floor's coordinates.
/// The mesh's edges keep `margin` metres from the true walls, as those of a body's own mesh do.
Skeleton build_skeleton(const Mesh& floor, const std::vector<Link>& links, double radius, double margin = 0);

}  // namespace skulk
