#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "navigation/following/fleet.h"

namespace skulk {
namespace {

Result<void> check_item(const char* kind, std::size_t item, std::size_t count) {
  if (item < count) return {};
  return failure(std::string("there is no ") + kind + " " + std::to_string(item) + "; the level has " +
                 std::to_string(count));
}

/// Whether a step that it has yet to begin is about that door or marker.
bool will_use(const Route& route, Ability ability, std::size_t item) {
  return std::any_of(route.path.steps.begin() + route.step + (route.acting ? 1 : 0), route.path.steps.end(),
                     [&](const PathStep& step) { return step.ability == ability && step.item == item; });
}

bool will_meet(const Scene& scene, const Traveller& traveller, std::size_t door) {
  const Follower& follower = traveller.follower;
  Vec3 from = follower.pose.position;
  for (Index point = follower.route.next; point < follower.route.path.points.size(); ++point)
    if (scene.meets_door(door, traveller.kit->body, std::exchange(from, follower.route.point(point)),
                         follower.route.point(point)))
      return true;
  return false;
}

bool is_blocked(const Trip& trip) { return trip.trouble == Trouble::no_way || trip.trouble == Trouble::no_goal; }

/// Stops it at once, unless it is in the middle of an action.
void halt_and_replan(Fleet& fleet, Traveller& traveller) {
  if (!traveller.follower.route.acting) drop_route(fleet, traveller);
  replan(traveller, false);
}

/// Whether a way through one of the changes could be shorter than the one that it has.
bool could_gain(const Scene& scene, const Traveller& traveller) {
  const Vec3 from = traveller.follower.pose.position;
  const Vec3 to = traveller.follower.route.path.points.back();
  return std::any_of(scene.changes.begin(), scene.changes.end(), [&](const Volume& change) {
    const auto gap = [&](Vec3 point) {
      const Volume near = change.grown(traveller.kit->body.radius);
      return distance(point, {std::clamp(point.x, near.base.low.x, near.base.high.x),
                              std::clamp(point.y, near.base.low.y, near.base.high.y),
                              std::clamp(point.z, change.bottom - traveller.kit->body.height, near.top)});
    };
    return gap(from) + gap(to) <= traveller.trip.metres_left;
  });
}

/// Whether the items that steps refer to by number are the same in both levels.
bool same_items(const Level& a, const Level& b) {
  return a.doors == b.doors && a.markers == b.markers && a.links == b.links;
}

void carry_over(Fleet& fleet, Traveller& traveller, const Scene& before) {
  Follower& follower = traveller.follower;
  Route& route = follower.route;
  const bool same = same_items(before.world.level(), fleet.scene.world.level());
  const bool unknown = before.changes.empty();
  const bool may_gain = !route.empty() && could_gain(before, traveller);
  const auto move = [&](Vec3& point) { point = fleet.frame().inward(before.data().frame.outward(point)); };
  for (Pose* pose : {&follower.pose, &follower.last_pose, &follower.aim.pose}) move(pose->position);
  std::for_each(route.path.points.begin(), route.path.points.end(), move);
  follower.feet = follower.aim.place = {};
  traveller.manners.last_seconds = 0;
  if (traveller.marked) traveller.trip.watchdog.least_left = longest_trip;  // Its way may be longer now.
  if (!same && route.acting && route.first == route.last) drop_route(fleet, traveller);
  if (!route.acting) fleet.following(traveller).find_feet();
  const bool marked = std::exchange(traveller.marked, false);
  if (route.empty()) {
    if (traveller.trip.rest != TripState::arrived || traveller.trip.outdated) replan(traveller, true);
    return;
  }
  // The host may have marked only some of the changes.
  if (marked || route.acting || !same || !fleet.following(traveller).route_holds()) {
    halt_and_replan(fleet, traveller);
  } else if (unknown || may_gain || is_blocked(traveller.trip) || route.coming_action()) {
    replan(traveller, route.coming_action() == nullptr);
  }
}

}  // namespace

Result<void> change_door(Fleet& fleet, std::size_t door, DoorState state) {
  if (auto checked = check_item("door", door, fleet.scene.doors.size()); !checked) return checked;
  const DoorState before = std::exchange(fleet.scene.doors[door], state);
  if (before == state) return {};
  for (const auto& kit : fleet.kits) (void)kit->finder.set_door(door, state);
  for (Traveller& traveller : fleet.slots) {
    if (!traveller.kit) continue;
    const Route& route = traveller.follower.route;
    const bool opens_it = route.acting && route.current()->ability == Ability::open && route.current()->item == door;
    if (opens_it && state != DoorState::open) drop_route(fleet, traveller);
    if (state != DoorState::open && (opens_it || will_meet(fleet.scene, traveller, door))) {
      halt_and_replan(fleet, traveller);
    } else if (will_use(route, Ability::open, door)) {
      replan(traveller, false);
    } else if (is_blocked(traveller.trip) || (before == DoorState::locked && route.current())) {
      replan(traveller, true);
    }
  }
  return {};
}

Result<void> change_marker(Fleet& fleet, std::size_t marker, bool present) {
  if (auto checked = check_item("marker", marker, fleet.scene.markers.size()); !checked) return checked;
  if (fleet.scene.markers[marker] == present) return {};
  fleet.scene.markers[marker] = present;
  for (const auto& kit : fleet.kits) (void)kit->finder.set_marker(marker, present);
  for (Traveller& traveller : fleet.slots)
    if (traveller.kit &&
        (present ? is_blocked(traveller.trip) : will_use(traveller.follower.route, Ability::take, marker)))
      replan(traveller, present);
  return {};
}

Result<void> change_world(Fleet& fleet, const World& world) {
  if (world.level().up != fleet.scene.world.level().up) return failure("the new world has another axis for up");
  Scene scene(world, fleet.scene);
  fleet.drop_unused_kits();
  std::vector<Kit> kits;
  for (const auto& kit : fleet.kits) {
    auto made = make_kit(scene, kit->body, kit->respect_off_limits, fleet.def.abilities);
    if (!made) return failure(made);
    kits.push_back(std::move(*made));
  }
  for (std::size_t kit = 0; kit < kits.size(); ++kit) *fleet.kits[kit] = std::move(kits[kit]);
  const Scene before = std::exchange(fleet.scene, std::move(scene));
  for (Traveller& traveller : fleet.slots)
    if (traveller.kit) carry_over(fleet, traveller, before);
  return {};
}

std::optional<Vec3> meets_change(const Fleet& fleet, const Traveller& traveller, Vec3 from, Index first, Index last) {
  if (fleet.scene.changes.empty()) return {};
  const Route& route = traveller.follower.route;
  const std::vector<PathStep>& steps = route.path.steps;
  auto step = steps.begin() + route.step;
  for (Index point = first; point <= last; ++point) {
    while (step != steps.end() && step->last < point) ++step;
    const bool teleports = step != steps.end() && point > step->first && action_for(*step) == Action::teleport;
    const Vec3 to = route.point(point);
    if (const auto met = fleet.scene.meets_change(traveller.kit->body, teleports ? to : from, to)) return met;
    from = to;
  }
  return {};
}

void mark_route(Fleet& fleet, Traveller& traveller) {
  const Route& route = traveller.follower.route;
  if (route.empty() || traveller.marked) return;
  const auto met =
      meets_change(fleet, traveller, traveller.follower.pose.position, route.next, count_of(route.path.points) - 1);
  traveller.marked = met.has_value();
  if (met) fleet.report(EventKind::path_marked, traveller, *met);
}

}  // namespace skulk
