#include "games/round.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "core/random.h"
#include "world/world_data.h"

namespace skulk {

double standard_range(const World& world) {
  const Vec3 size = world.data()->frame.turned(world.bounds().high - world.bounds().low);
  return 0.1 * std::max(size.x, size.y);
}

Result<std::vector<AgentId>> mount_cameras(const Level& level, Director& director) {
  std::vector<AgentId> cameras;
  for (std::size_t number = 0; number < level.markers.size(); ++number) {
    const Marker& marker = level.markers[number];
    if (marker.kind != "camera") continue;
    const auto camera = director.add_camera({.pose = {marker.position, marker.heading}});
    if (!camera) return failure("markers[" + std::to_string(number) + "]: " + camera.error().message);
    cameras.push_back(*camera);
  }
  return cameras;
}

std::vector<std::string> door_keys(const Level& level) {
  std::vector<std::string> keys;
  for (const Door& door : level.doors)
    if (!door.key.empty() && std::find(keys.begin(), keys.end(), door.key) == keys.end()) keys.push_back(door.key);
  return keys;
}

bool DoorWork::opens(const Level& level, const Intent& intent) {
  const std::size_t door = intent.action == Action::open ? intent.item : no_item;
  if (std::exchange(door_, door) != door) seconds_ = 0;
  if (door >= level.doors.size()) return false;
  seconds_ += standard_tick;
  if (seconds_ < level.doors[door].seconds) return false;
  door_ = no_item;
  return true;
}

Result<Garrison> Garrison::create(const World& world, const RoundDef& def, int round, std::vector<Pose> poses) {
  DirectorDef director_def = def.director;
  director_def.seed = Random(def.director.seed, round).bits();
  // Rounds compare methods, whose guards patrol without a past unless they are given one.
  if (def.sightings.empty()) director_def.patrol.sightings.strength = 0;
  auto director = Director::create(world, director_def);
  if (!director) return failure(director);
  GuardDef guard{.keys = door_keys(world.level())};
  Garrison garrison{std::move(*director), std::move(poses)};
  for (std::size_t number = 0; number < garrison.poses.size(); ++number) {
    guard.pose = garrison.poses[number];
    guard.orders = def.orders_for(number);
    const auto agent = garrison.director.add_guard(guard);
    if (!agent) return failure("guards[" + std::to_string(number) + "]: " + agent.error().message);
    garrison.ids.push_back(*agent);
  }
  for (const Vec3 sighting : def.sightings)
    if (const auto added = garrison.director.add_sighting(sighting); !added)
      return failure("a sighting: " + added.error().message);
  return garrison;
}

Result<void> Garrison::move() {
  for (std::size_t guard = 0; guard < ids.size(); ++guard) {
    poses[guard] = follow(poses[guard], director.intent(ids[guard]).value(), standard_tick);
    if (auto moved = director.set_pose(ids[guard], poses[guard]); !moved) return moved;
  }
  return {};
}

}  // namespace skulk
