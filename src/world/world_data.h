#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "core/lazy.h"
#include "geometry/mesh.h"
#include "skulk/world.h"
#include "world/regions.h"
#include "world/skeleton.h"
#include "world/solids.h"
#include "world/walkable.h"

namespace skulk {

inline constexpr double largest_radius = 100;  ///< Metres.
inline constexpr double eye_headroom = 3;      ///< Metres that an eye may be above its floor.

/// Whether a point is finite, and near enough for the squares of distances to stay so.
inline bool within_reach(Vec3 point) { return length(point) <= 1e13; }

/// Turns the level's coordinates into the world's own, which have z up and start near the level's low corner to keep
/// their precision. Swapping y and z mirrors the level, and so keeps headings as they are.
struct Frame {
  Vec2 origin;
  Up up = Up::z;

  /// A direction or a size, either way.
  Vec3 turned(Vec3 vector) const { return up == Up::z ? vector : Vec3{vector.x, vector.z, vector.y}; }
  Vec3 inward(Vec3 point) const { return turned(point) - raised(origin, 0); }
  Vec3 outward(Vec3 point) const { return turned(point + raised(origin, 0)); }
};

/// How a 3D level was cut into tiles. Only baking knows what is in it.
struct Tiling;
struct RoomNames;
struct Airways;

/// Of a Wall or a Surface.
template <typename Barrier>
bool stops_sound(const Barrier& barrier) {
  return barrier.blocks_sound.value_or(barrier.blocks_movement);
}

/// 1 if the second axis of the plan runs north and up the page, or else -1. With y up it is z, which would otherwise
/// be drawn mirrored.
inline double northward(const Level& level) { return level.up == Up::y || level.y_down ? -1 : 1; }

/// What a World holds, in the world's own coordinates. Meshes that would be equal are one object.
struct WorldData {
  Frame frame;
  std::shared_ptr<const Level> level;        ///< In its own coordinates.
  std::vector<Body> bodies;                  ///< That it was baked for; at least one.
  std::shared_ptr<const Mesh> floor;         ///< Bounded by what blocks movement.
  std::shared_ptr<const Mesh> guard_floor;   ///< The same, less what is off limits.
  std::shared_ptr<const Mesh> bare_floor;    ///< The same as `floor`, without the obstacles that can be pushed.
  std::shared_ptr<const Mesh> sight;         ///< Bounded by what blocks sight. Null in 3D.
  std::shared_ptr<const Mesh> sound;         ///< Bounded by what blocks sound. Null in 3D.
  Solids solids;                             ///< The shapes and obstacles.
  std::vector<Surface> surfaces{Surface{}};  ///< As Ground and Facet number them. The first is plain floor.
  /// The host's own test of whether something hides one point from another, in the level's coordinates. May be empty.
  std::function<bool(Vec3, Vec3)> host_blocks_sight;
  std::vector<Link> links;
  Regions regions;
  std::vector<std::shared_ptr<const Walkable>> walkables;
  std::shared_ptr<const Tiling> tiling;  ///< Null on a flat level.
  std::uint64_t fingerprint = 0;         ///< Of everything that can change what a director does.
  Lazy<Skeleton> lazy_skeleton;
  Lazy<std::shared_ptr<const RoomNames>> lazy_rooms;
  Lazy<std::shared_ptr<const Airways>> lazy_airways;

  bool flat() const { return sight != nullptr; }
  /// Of `guard_floor`. It is found when it is first asked for, since only patrols need it.
  const Skeleton& skeleton() const;
};

/// The place on `mesh` of a point in the level's coordinates, or an error that calls the point `name`.
Result<Place> place_near(const WorldData& world, const Mesh& mesh, std::string_view name, Vec3 point, double headroom);

/// The place on a flat mesh of a lamp or a noise: on the storey under it, however high it hangs. One that is in a wall
/// is at the wall's nearest face. Invalid if no floor is within `snap_distance` as seen from above.
Place place_above(const Mesh& mesh, Vec3 point);

/// Where a guard at `position` looks from. One inside foliage is outside the sight mesh, and sees from its edge.
Place place_eye(const WorldData& world, Vec3 position, Place last);

}  // namespace skulk
