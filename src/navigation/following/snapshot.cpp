#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "navigation/following/fleet.h"
#include "navigation/walker.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr SnapshotFormat navigator_format{0x56414e4b4c554b53, 1, "Navigator"};  // "SKULKNAV"

void transfer_count(Archive& archive, int& count) {
  auto value = static_cast<Index>(count);
  archive.field(value);
  count = static_cast<int>(value);
}

void transfer_def(Archive& archive, NavigatorDef& def) {
  transfer_count(archive, def.plans_per_tick);
  transfer_count(archive, def.retries);
  archive.fields(def.avoidance, def.patience, def.crowd_patience, def.action_patience);
}

void transfer_options(Archive& archive, TripOptions& options) {
  PathOptions& path = options.path;
  archive.list(path.keys, [&](std::string& key) { archive.field(key); });
  bool endless = std::isinf(path.detour);  // An archive holds only finite numbers.
  archive.fields(options.within, options.refresh, path.smooth, path.supply, endless);
  if (!endless) archive.field(path.detour);
  if (endless) path.detour = infinity;
  transfer_size(archive, path.most_work);
}

void transfer_follower(Archive& archive, StepNames& names, const Mesh& mesh, Follower& follower) {
  Aim& aim = follower.aim;
  for (Pose* pose : {&follower.pose, &follower.last_pose, &aim.pose}) archive.fields(pose->position, pose->heading);
  transfer(archive, mesh, follower.feet);
  transfer(archive, mesh, aim.place);
  transfer(archive, names, follower.route);
  archive.choice(aim.stance, Stance::crouching);
  archive.fields(aim.next, aim.diverted, aim.turning, follower.asked_to_turn, follower.clinging, follower.up);
  archive.require(follower.route.empty() || aim.next <= follower.route.last);
}

void transfer_intent(Archive& archive, StepNames& names, Intent& intent) {
  archive.fields(intent.velocity, intent.heading, intent.action_target, intent.up);
  archive.choice(intent.action, Action::push);
  archive.choice(intent.stance, Stance::crouching);
  archive.choice(intent.ability, Ability::custom);
  transfer(archive, names, intent.name);
  transfer_size(archive, intent.item);
}

/// Saves or restores all of a fleet but its definition.
class FleetTransfer {
 public:
  FleetTransfer(Archive& archive, Fleet& fleet, const RestoreDef& host)
      : archive_(archive), fleet_(fleet), host_(host) {}

  /// An error is one that damage does not explain.
  Result<void> run() {
    transfer_scene(fleet_.scene);
    archive_.fields(fleet_.now, fleet_.next_planner, fleet_.stepped_events);
    archive_.list(fleet_.events, [&](Event& event) {
      archive_.choice(event.kind, EventKind::stuck);
      archive_.choice(event.trouble, Trouble::action_failed);
      archive_.fields(event.agent.slot, event.agent.generation, event.position);
    });
    archive_.require(fleet_.stepped_events <= fleet_.events.size());
    archive_.list(fleet_.slots, [&](Traveller& traveller) { transfer_traveller(traveller); });
    for (const Traveller& traveller : fleet_.slots)
      archive_.require(&fleet_.slots[std::min<std::size_t>(traveller.id.slot, fleet_.slots.size() - 1)] == &traveller &&
                       traveller.trip.target.slot < fleet_.slots.size());
    return fault_;
  }

 private:
  void fail(std::string message) {
    if (archive_.ok()) fault_ = failure(std::move(message));
    archive_.require(false);
  }

  void transfer_scene(Scene& scene) {
    for (DoorState& state : scene.doors) archive_.choice(state, DoorState::locked);
    for (auto marker : scene.markers) {
      bool present = marker;
      archive_.field(present);
      marker = present;
    }
    archive_.list(scene.changes, [&](Volume& change) {
      archive_.fields(change.base.low, change.base.high, change.bottom, change.top);
    });
  }

  /// Asks the host for what rests on its functions.
  template <typename Value>
  void borrow(Value& value, bool borrowed, const std::function<Value(AgentId)>& source, const char* name, AgentId id) {
    if (!borrowed || !archive_.reading() || !archive_.ok()) return;
    if (!source) return fail("agent " + std::to_string(id.slot) + " of the snapshot needs RestoreDef::" + name);
    value = source(id);
  }

  void transfer_trip(Trip& trip, AgentId id) {
    bool own_goal = trip.active && trip.goal.data() != nullptr;
    bool own_metric = trip.active && &trip.options.path.metric.data() != &Metric{}.data();
    Vec3 point = trip.goal.data() ? Vec3{} : trip.goal.position().value_or(Vec3{});
    archive_.fields(trip.active, own_goal, own_metric, point, trip.target.slot, trip.target.generation);
    if (archive_.reading()) trip.goal = Goal::point(point);
    borrow(trip.goal, own_goal, host_.goal_of, "goal_of", id);
    borrow(trip.options.path.metric, own_metric, host_.metric_of, "metric_of", id);
    transfer_options(archive_, trip.options);
    archive_.choice(trip.rest, TripState::stuck);
    archive_.choice(trip.trouble, Trouble::action_failed);
    Watchdog& watchdog = trip.watchdog;
    archive_.fields(trip.wants_plan, trip.outdated, trip.last_try, trip.planned_at, trip.planned_goal, trip.metres_left,
                    watchdog.done, watchdog.mark, watchdog.farthest, watchdog.least_left, watchdog.stalled,
                    watchdog.queued, watchdog.acted, watchdog.deferred, watchdog.retries);
  }

  void transfer_traveller(Traveller& traveller) {
    bool taken = traveller.kit != nullptr;
    archive_.fields(traveller.id.slot, traveller.id.generation, taken);
    if (!taken) return;
    Body body = traveller.kit ? traveller.kit->body : Body{};
    bool respect_off_limits = traveller.kit && traveller.kit->respect_off_limits;
    transfer_body(archive_, body);
    archive_.field(respect_off_limits);
    if (!archive_.ok()) return;
    if (archive_.reading()) {
      auto kit = fleet_.kit_for(body, respect_off_limits);
      if (!kit) return fail(kit.error().message);
      traveller.kit = std::move(*kit);
    }
    transfer_follower(archive_, fleet_.names, traveller.kit->mesh(), traveller.follower);
    transfer_trip(traveller.trip, traveller.id);
    transfer(archive_, traveller.manners);
    transfer_intent(archive_, fleet_.names, traveller.intent);
    archive_.choice(traveller.action_end, ActionEnd::failed);
    archive_.fields(traveller.marked, traveller.held);
  }

  Archive& archive_;
  Fleet& fleet_;
  const RestoreDef& host_;
  Result<void> fault_;
};

}  // namespace

std::vector<std::byte> Navigator::save() const {
  Archive archive = begin_snapshot(navigator_format, data_->scene.data());
  transfer_def(archive, data_->def);
  (void)FleetTransfer(archive, *data_, {}).run();
  return archive.sealed();
}

Result<Navigator> Navigator::restore(const World& world, std::span<const std::byte> snapshot, const RestoreDef& def) {
  auto archive = open_snapshot(navigator_format, *world.data(), snapshot);
  if (!archive) return failure(archive);
  NavigatorDef saved{.abilities = def.abilities};
  transfer_def(*archive, saved);
  if (!archive->ok()) return failure(damaged_snapshot);
  auto navigator = create(world, saved);
  if (!navigator) return navigator;
  if (const auto read = FleetTransfer(*archive, *navigator->data_, def).run(); !read) return failure(read);
  if (!archive->ok() || !archive->at_end()) return failure(damaged_snapshot);
  navigator->data_->reserve();
  return navigator;
}

}  // namespace skulk
