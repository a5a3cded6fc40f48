#pragma once

#include <memory>

#include "world/world_data.h"

namespace skulk {

/// Where a body can go on `source`, which is one of the world's floors. It has no path index.
Result<Walkable> make_walkable(const WorldData& world, const std::shared_ptr<const Mesh>& source, double radius);

/// The one that was baked for this body, or else a new one.
Result<std::shared_ptr<const Walkable>> walkable_for(const WorldData& world, double radius, bool respect_off_limits);

/// The nearest place within `reach` metres where the body can stand, with no wall between it and `on_floor`.
Place stand_near(const WorldData& world, const Mesh& body_mesh, Place on_floor, double reach);

/// The same for a point in the world's own coordinates that may be off the floor by `snap_distance`.
Place stand_near(const WorldData& world, const Mesh& body_mesh, Vec3 point, double reach);

/// Metres that a body is moved to where it fits: far enough to leave a right-angled corner.
inline double fitting_reach(const Walkable& walkable) { return std::max(snap_distance, 1.5 * walkable.radius); }

}  // namespace skulk
