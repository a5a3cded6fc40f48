#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "skulk/path.h"
#include "world/world_data.h"

namespace skulk {

/// A world, and what has happened to it since it was baked. Positions are the world's own.
struct Scene {
  World world;
  std::vector<DoorState> doors;  ///< By the level's door.
  std::vector<bool> markers;     ///< By the level's marker: whether it is there.
  std::vector<Volume> changes;   ///< Where the world is out of date.

  explicit Scene(World world);
  /// The same doors and markers keep their states.
  Scene(World world, const Scene& before);

  const WorldData& data() const { return *world.data(); }
  /// Whether a body that goes straight from one point to another would walk into a door's leaf, were that shut.
  bool meets_door(std::size_t door, const Body& body, Vec3 from, Vec3 to) const;
  /// Whether something that the body's mesh leaves out is in the way: a shut door, or an obstacle that it could push.
  bool bars(const Body& body, Vec3 from, Vec3 to) const;
  /// Where the feet are when a body on that line first touches a change.
  std::optional<Vec3> meets_change(const Body& body, Vec3 from, Vec3 to) const;
};

/// What agents with equal bodies share.
struct Kit {
  Body body;
  bool respect_off_limits = false;
  std::shared_ptr<const Walkable> walkable;
  Pathfinder finder;

  const Mesh& mesh() const { return *walkable->mesh; }
};

Result<Kit> make_kit(const Scene& scene, const Body& body, bool respect_off_limits,
                     const std::vector<CustomAbility>& abilities);

}  // namespace skulk
