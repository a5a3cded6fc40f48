// What the host tells a sneaker between steps.
#include <algorithm>
#include <string>

#include "core/failure.h"
#include "director/host_inputs.h"
#include "director/sneaker/footwork.h"
#include "director/sneaker/sneaker_data.h"
#include "navigation/passage.h"

namespace skulk {
namespace {

constexpr std::size_t most_smoke = 1000;

/// A host that takes it from two poses gives a huge one over a teleport, so that is cut down and not refused.
Result<Vec3> own_velocity(const WorldData& world, Vec3 velocity) {
  constexpr double fastest = 1000;  // Metres a second, as for a Body.
  if (!within_reach(velocity)) return failure("the velocity " + text(velocity) + " is not finite");
  return towards({}, world.frame.turned(velocity), fastest);
}

Result<Rival> own_rival(const Prowl& prowl, const Watcher& watcher) {
  const auto pose = own_pose(prowl.world, watcher.pose);
  if (!pose) return failure(pose);
  const auto velocity = own_velocity(prowl.world, watcher.velocity);
  if (!velocity) return failure(velocity);
  const Body& guard = prowl.def.guard;
  const double range = watcher.view_range.value_or(guard.view_range);
  const double angle = watcher.view_angle.value_or(guard.view_angle);
  return check_limits({{"view_range", range, 0, 1e12}, {"view_angle", angle, 0, 360}}).map([&] {
    return Rival{.id = watcher.id,
                 .pose = *pose,
                 .velocity = watcher.camera ? Vec3{} : *velocity,
                 .view_range = std::min(range, longest_view(prowl.def)),
                 .view_angle = angle,
                 .camera = watcher.camera};
  });
}

Result<Leader> own_leader(const WorldData& world, const Leader& leader) {
  const auto pose = own_pose(world, leader.pose);
  if (!pose) return failure(pose);
  const auto velocity = own_velocity(world, leader.velocity);
  if (!velocity) return failure(velocity);
  return check_limits({{"stance", static_cast<double>(leader.stance), 0, 1}}).map([&] {
    return Leader{*pose, *velocity, leader.stance};
  });
}

}  // namespace

Result<void> Sneaker::set_pose(const Pose& pose) {
  return own_pose(data_->prowl.world, pose).map([&](const Pose& own) { data_->prowl.walker.pose = own; });
}

Result<void> Sneaker::set_watchers(std::span<const Watcher> watchers) {
  if (watchers.size() > most_rivals)
    return failure("there are " + std::to_string(watchers.size()) + " watchers; the limit is " +
                   std::to_string(most_rivals));
  std::vector<Rival>& rivals = data_->incoming;
  rivals.clear();
  for (const Watcher& watcher : watchers) {
    const auto rival = own_rival(data_->prowl, watcher);
    if (!rival) return failure("watchers[" + std::to_string(rivals.size()) + "]: " + rival.error().message);
    rivals.push_back(*rival);
  }
  std::sort(rivals.begin(), rivals.end(), by_id);
  const auto twin = std::adjacent_find(rivals.begin(), rivals.end(),
                                       [](const Rival& first, const Rival& second) { return first.id == second.id; });
  if (twin != rivals.end())
    return failure("two watchers have the id of slot " + std::to_string(twin->id.slot) + " and generation " +
                   std::to_string(twin->id.generation));
  data_->lookout.set_present(rivals, data_->prowl.now);
  return {};
}

Result<void> Sneaker::go_to(Vec3 point, const SneakTrip& trip) {
  const WorldData& world = data_->prowl.world;
  return check_limits({{"trip.within", trip.within, 0.01, 1000}, {"trip.seconds", trip.seconds, 0.01, 1e9}})
      .and_then([&] { return place_near(world, *world.floor, "the goal", point, snap_distance); })
      .map([&](Place /*on_floor*/) { data_->objective.go_to(world.frame.inward(point), trip); });
}

Result<void> Sneaker::follow(const Leader& leader, const CompanionDef& def) {
  const auto own = own_leader(data_->prowl.world, leader);
  if (!own) return failure("leader: " + own.error().message);
  return check(def).map([&] { data_->objective.follow(*own, def); });
}

void Sneaker::stop() { data_->objective.stop(); }

void Sneaker::finish_action() {
  const Action action = intent().action;
  data_->end_work(true);
  if (action != Action::cross_link && action != Action::teleport) return;
  Walker& walker = data_->prowl.walker;
  walker.crossing = false;
  walker.feet = walker.legs[walker.next++].place;
  walker.leg_start = data_->prowl.mesh().position(walker.feet);
  data_->move.velocity = {};
}

void Sneaker::fail_action() {
  if (intent().action == Action::none) return;
  data_->end_work(false);
  if (data_->prowl.walker.crossing) data_->prowl.walker.stop();
  data_->move.velocity = {};
}

Result<void> Sneaker::set_door(std::size_t door, DoorState state) {
  Prowl& prowl = data_->prowl;
  return check_door_change(prowl.doors, door, state).map([&] {
    const auto number = static_cast<Index>(door);
    const bool was_locked = prowl.doors.state(number) == DoorState::locked;
    if (!prowl.doors.set(number, state)) return;
    if (was_locked || state == DoorState::locked) data_->objective.reconsider();
    mind_locks(prowl);
  });
}

Result<void> Sneaker::set_light(std::size_t light, bool on) {
  return check_light(*data_->prowl.world.level, light).map([&] {
    data_->prowl.surroundings.lighting.set(static_cast<Index>(light), on);
  });
}

Result<void> Sneaker::add_smoke(const Smoke& smoke) {
  Prowl& prowl = data_->prowl;
  const auto own = own_smoke(prowl.world, smoke);
  if (!own) return failure(own);
  if (prowl.surroundings.clouds.size() >= most_smoke)
    return failure("there are " + std::to_string(most_smoke) + " balls of smoke already, which is the limit");
  prowl.surroundings.clouds.add(own->position, own->radius, prowl.now, own->seconds);
  return {};
}

Result<void> Sneaker::set_keys(const std::vector<std::string>& keys) {
  if (keys != data_->prowl.def.keys) data_->set_keys(keys);
  return {};
}

}  // namespace skulk
