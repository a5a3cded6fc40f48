#pragma once

#include <vector>

#include "world/cone.h"
#include "world/world_data.h"

// Views that are found ray by ray. The eye and the target are in the world's own coordinates.
namespace skulk {

/// Whether a point is in the cone, within its range, and not hidden. On a flat level the range ignores height.
bool in_view(const WorldData& world, Vec3 eye, const Cone& cone, Vec3 target);

/// Estimates the square metres of floor in view, and adds the points that it saw, in the level's coordinates.
double sample_seen_floor(const WorldData& world, Vec3 eye, const Cone& cone, std::vector<Vec3>& samples);

}  // namespace skulk
