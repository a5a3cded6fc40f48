#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "geometry/mesh.h"
#include "skulk/world.h"
#include "world/regions.h"
#include "world/skeleton.h"
#include "world/walkable.h"

namespace skulk {

inline constexpr double largest_radius = 100;  ///< Metres.
inline constexpr double eye_headroom = 3;      ///< Metres that an eye may be above its floor.

/// Turns the level's coordinates into the world's own, which start near its low corner to keep their precision.
struct Frame {
  Vec2 origin;

  Vec3 inward(Vec3 point) const { return raised(plan(point) - origin, point.z); }
  Vec3 outward(Vec3 point) const { return raised(plan(point) + origin, point.z); }
};

/// What a World holds, in the world's own coordinates. Meshes that would be equal are one object.
struct WorldData {
  Frame frame;
  std::shared_ptr<const Mesh> floor;        ///< Bounded by what blocks movement.
  std::shared_ptr<const Mesh> guard_floor;  ///< The same, less what is off limits.
  std::shared_ptr<const Mesh> sight;        ///< Bounded by what blocks sight.
  std::vector<Link> links;
  Regions regions;
  Skeleton skeleton;  ///< Of `guard_floor`.
  std::vector<std::shared_ptr<const Walkable>> walkables;
  std::uint64_t fingerprint = 0;  ///< Of everything that can change what a director does.
};

/// The place on `mesh` of a point in the level's coordinates, or an error that calls the point `name`.
Result<Place> place_near(const WorldData& world, const Mesh& mesh, std::string_view name, Vec3 point, double headroom);

/// Where a guard at `position` looks from. One inside foliage is outside the sight mesh, and sees from its edge.
Place place_eye(const WorldData& world, Vec3 position, Place last);

}  // namespace skulk
