#include "director/host_inputs.h"

#include <cmath>
#include <string>

#include "core/angles.h"
#include "core/failure.h"

namespace skulk {

Result<Vec3> own_point(const WorldData& world, const char* name, Vec3 point) {
  constexpr double farthest = 1e12;  // Metres; squares of distances must stay finite.
  if (!(length(point) <= farthest)) return failure(std::string(name) + " " + text(point) + " is not a finite point");
  return world.frame.inward(point);
}

Result<Pose> own_pose(const WorldData& world, const Pose& pose) {
  const auto position = own_point(world, "the position", pose.position);
  if (!position) return failure(position);
  if (!std::isfinite(pose.heading)) return failure("the heading " + text(pose.heading) + " is not finite");
  return Pose{*position, wrapped(pose.heading)};
}

Result<Smoke> own_smoke(const WorldData& world, const Smoke& smoke) {
  const auto position = own_point(world, "smoke.position", smoke.position);
  if (!position) return failure(position);
  return check_limits({{"smoke.radius", smoke.radius, 0.01, 1000}, {"smoke.seconds", smoke.seconds, 0.01, 1e6}})
      .map([&] {
        return Smoke{*position, smoke.radius, smoke.seconds};
      });
}

Result<void> check_light(const Level& level, std::size_t light) {
  if (light < level.lights.size()) return {};
  return failure("there is no light " + std::to_string(light) + "; the level has " +
                 std::to_string(level.lights.size()));
}

Result<void> check_door_number(const Doorways& doors, std::size_t door) {
  if (door < doors.size()) return {};
  return failure("there is no door " + std::to_string(door) + "; the level has " + std::to_string(doors.size()));
}

Result<void> check_door_change(const Doorways& doors, std::size_t door, DoorState state) {
  if (auto checked = check_door_number(doors, door); !checked) return checked;
  if (state >= DoorState::open && state <= DoorState::locked) return {};
  return failure("the state of a door must be open, closed or locked");
}

Result<void> check_same_up(const WorldData& old, const WorldData& world) {
  if (world.frame.up == old.frame.up) return {};
  return failure("the new world has another axis up than the old one");
}

}  // namespace skulk
