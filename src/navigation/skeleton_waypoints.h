#pragma once

#include <vector>

#include "navigation/waypoints.h"

namespace skulk {

/// As `make_waypoints`, but with none in the open: each is on the skeleton, at a link's end or beside a door, and is
/// joined only to the next along.
Waypoints make_skeleton_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                                  const std::vector<PlacedLink>& links, double spacing, double speed);

}  // namespace skulk
