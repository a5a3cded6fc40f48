#pragma once

#include "skulk/agent.h"
#include "skulk/senses.h"
#include "world/doorways.h"

// Checks of what a host hands to a Director or a Sneaker. Those named `own` give it in the world's own coordinates.
namespace skulk {

/// An error calls the point `name`.
Result<Vec3> own_point(const WorldData& world, const char* name, Vec3 point);
Result<Pose> own_pose(const WorldData& world, const Pose& pose);
Result<Smoke> own_smoke(const WorldData& world, const Smoke& smoke);

Result<void> check_light(const Level& level, std::size_t light);
Result<void> check_door_number(const Doorways& doors, std::size_t door);
Result<void> check_door_change(const Doorways& doors, std::size_t door, DoorState state);
Result<void> check_same_up(const WorldData& old, const WorldData& world);

}  // namespace skulk
