#include <algorithm>
#include <utility>

#include "geometry/locate.h"
#include "navigation/following/fleet.h"

namespace skulk {
namespace {

constexpr double near_start = 0.3;       // Metres from an action's start within which a new plan may abandon it.
constexpr double running_out = 1;        // Seconds from the end of a partial path at which it plans on.
constexpr double off_floor_pause = 0.2;  // Seconds between tries to plan from where it cannot stand.
constexpr double left_behind = 0.5;      // Metres that a goal must move for an agent at rest to set out again.
constexpr double longest_deferral = 4;   // Seconds that it waits for room at the end of a link, before it makes room.
constexpr double clearing_time = 1;      // Seconds in which an agent gets out of the way of one who is to land.

/// Where the goal is now, in the level's coordinates, if it is a point that moves.
std::optional<Vec3> moving_point(const Fleet& fleet, const Trip& trip) {
  if (!trip.follows()) return trip.goal.moves() ? trip.goal.position() : std::nullopt;
  const Traveller& target = fleet.slots[trip.target.slot];
  const Route& route = target.follower.route;
  if (target.follower.clinging) return fleet.frame().outward(target.follower.pose.position);
  if (route.acting) return fleet.frame().outward(route.point(route.last));
  if (!target.follower.feet.valid()) return trip.planned_goal;
  return fleet.frame().outward(target.kit->mesh().position(target.follower.feet));
}

bool crosses(const PathStep& step) {
  return action_for(step) == Action::cross_link || action_for(step) == Action::teleport;
}

/// Whether it should wait for another agent who is, or is about to be, where a link ends. One who is idle is pushed
/// aside instead, and of two who each wait for the other, the one who has waited longer goes.
bool landing_taken(const Fleet& fleet, const Traveller& traveller, const PathStep& link) {
  if (!fleet.def.avoidance || !crosses(link) || link.ability == Ability::crawl) return false;
  const auto touch = [&](Vec3 own, const Traveller& other, Vec3 theirs) {
    const Body& body = traveller.kit->body;
    return distance(plan(own), plan(theirs)) < body.radius + other.kit->body.radius &&
           own.z < theirs.z + other.kit->body.height && theirs.z < own.z + body.height;
  };
  const Vec3 landing = traveller.follower.route.path.points[link.last];
  return std::any_of(fleet.slots.begin(), fleet.slots.end(), [&](const Traveller& other) {
    const Route& route = other.follower.route;
    if (&other == &traveller || route.empty()) return false;
    if (route.acting && !route.crawling())
      return touch(landing, other, route.point(route.last)) &&
             link.seconds < route.current()->seconds - other.trip.watchdog.acted + clearing_time;
    if (link.seconds > clearing_time || !touch(landing, other, other.follower.pose.position)) return false;
    const PathStep* const theirs = other.at_end ? route.coming_action() : nullptr;
    return theirs == nullptr || !touch(traveller.follower.pose.position, other, route.path.points[theirs->last]) ||
           other.trip.watchdog.deferred > traveller.trip.watchdog.deferred;
  });
}

void report_action(Fleet& fleet, const Traveller& traveller, bool starts) {
  const Route& route = traveller.follower.route;
  const bool link = crosses(*route.current());
  if (starts) {
    fleet.report(link ? EventKind::link_started : EventKind::action_started, traveller, route.point(route.last));
  } else {
    fleet.report(link ? EventKind::link_ended : EventKind::action_ended, traveller, traveller.follower.pose.position);
  }
}

void come_to_rest(Fleet& fleet, Traveller& traveller, TripState state) {
  drop_route(fleet, traveller);
  traveller.trip.rest = state;
  traveller.trip.wants_plan = false;
}

/// Says so once, until a plan reaches the goal again.
void report_blocked(Fleet& fleet, Traveller& traveller, Trouble trouble) {
  if (std::exchange(traveller.trip.trouble, trouble) != trouble)
    fleet.report(EventKind::blocked, traveller, fleet.frame().inward(traveller.trip.planned_goal), trouble);
}

void retry(Fleet& fleet, Traveller& traveller, Trouble trouble) {
  Trip& trip = traveller.trip;
  Watchdog& watchdog = trip.watchdog;
  if (!traveller.follower.route.empty()) watchdog.least_left = std::min(watchdog.least_left, trip.metres_left);
  drop_route(fleet, traveller);
  if (!trip.active) return;
  if (trouble == Trouble::crowded) traveller.manners.begin_trip(fleet.now);  // Let the others try to go first.
  watchdog.stalled = watchdog.queued = 0;
  watchdog.mark = watchdog.done;
  const bool gives_up = watchdog.retries++ >= static_cast<Index>(fleet.def.retries);
  fleet.report(gives_up ? EventKind::stuck : EventKind::retrying, traveller, traveller.follower.pose.position, trouble);
  trip.wants_plan = trip.active = !gives_up;
  if (!gives_up) return;
  trip.rest = TripState::stuck;
  trip.trouble = trouble;
}

void finish_action(Fleet& fleet, Traveller& traveller) {
  Follower& follower = traveller.follower;
  const PathStep step = *follower.route.current();
  report_action(fleet, traveller, false);
  follower.route.end_action();
  follower.feet = {};
  // It is tracked as if it had just been asked to stand at the action's end.
  follower.last_pose.position = follower.route.point(follower.route.first);
  follower.aim = {follower.last_pose, {}, follower.route.next};
  if (step.ability == Ability::open) (void)change_door(fleet, step.item, DoorState::open);
  if (step.ability != Ability::take) return;
  PathOptions& options = traveller.trip.options.path;
  options.keys.emplace_back(step.name);
  const std::vector<Marker>& markers = fleet.scene.world.level().markers;
  if (step.item < markers.size() && markers[step.item].kind == options.supply) options.supply.clear();
}

/// False if the action failed.
bool review_action(Fleet& fleet, Traveller& traveller, double seconds) {
  Follower& follower = traveller.follower;
  const ActionEnd said = std::exchange(traveller.action_end, ActionEnd::none);
  const Tracked tracked = fleet.following(traveller).track();
  double& acted = traveller.trip.watchdog.acted;
  acted += seconds;
  if (said == ActionEnd::finished || (said == ActionEnd::none && tracked == Tracked::at_end)) {
    finish_action(fleet, traveller);
  } else if (said == ActionEnd::failed || acted > 2 * follower.route.current()->seconds + fleet.def.action_patience) {
    return false;
  } else if (tracked == Tracked::thrown) {
    drop_route(fleet, traveller);
    replan(traveller, false);
  }
  return true;
}

void watch(Fleet& fleet, Traveller& traveller, double seconds) {
  Watchdog& watchdog = traveller.trip.watchdog;
  const Follower& follower = traveller.follower;
  const PathStep* const step = follower.route.current();
  const double speed = step && step->speed > 0 ? step->speed : traveller.kit->body.speed;
  const double headway = std::min(0.25, 0.1 * speed * fleet.def.patience);  // Metres.
  if (watchdog.done > watchdog.mark + headway) {
    watchdog.mark = watchdog.done;
    watchdog.stalled = 0;
  }
  if (watchdog.done > watchdog.farthest + headway) {
    watchdog.farthest = watchdog.done;
    watchdog.queued = 0;
  }
  // Walking is not enough to win back its retries, or one that is led round in a circle would never give up.
  if (!follower.route.empty() && traveller.trip.metres_left < watchdog.least_left - 4 * headway) watchdog.retries = 0;
  const bool excused = follower.route.acting || follower.aim.turning || traveller.held || traveller.trip.outdated;
  if (follower.route.empty() ? traveller.trip.trouble != Trouble::off_floor : excused) return;
  if (follower.aim.diverted) watchdog.mark = std::min(watchdog.mark, watchdog.done);
  (follower.aim.diverted ? watchdog.queued : watchdog.stalled) += seconds;
  if (watchdog.queued > fleet.def.crowd_patience) {
    retry(fleet, traveller, Trouble::crowded);
  } else if (watchdog.stalled > fleet.def.patience) {
    retry(fleet, traveller, follower.feet.valid() ? Trouble::no_progress : Trouble::off_floor);
  }
}

/// Where to plan from, in the level's coordinates.
Vec3 start_of(const Fleet& fleet, const Traveller& traveller) {
  const Place feet = traveller.follower.feet;
  const Route& route = traveller.follower.route;
  if (route.acting && !route.crawling()) return fleet.frame().outward(route.point(route.first));
  const Mesh& mesh = traveller.kit->mesh();
  if (!feet.valid() || (traveller.kit->body.can.crawl && mesh.uneven()))
    return fleet.frame().outward(traveller.follower.pose.position);
  // A body of no radius may stand on a thin wall, and must keep to its own side.
  const double nudge = traveller.kit->body.radius == 0 ? 2 * mesh.lattice.step : 0;
  const Vec2 point = feet.point + unit(mesh.centroid(feet.triangle) - feet.point) * nudge;
  return fleet.frame().outward(mesh.position(nearest_in_triangle(mesh, feet.triangle, point)));
}

/// Takes the path that was just found. If that starts with the action that it is in, the action goes on unbroken.
void adopt_path(Fleet& fleet, Traveller& traveller) {
  constexpr double same_point = 0.01;  // Metres.
  Route& route = traveller.follower.route;
  const bool acted = route.acting;
  const PathStep old = acted ? *route.current() : PathStep{};
  const Vec3 old_end = acted ? route.point(route.last) : Vec3{};
  const Index passed = route.next - route.first;
  route.adopt(fleet.found, fleet.frame(), fleet.names);
  fleet.following(traveller).label_crawls();
  if (!acted) return;
  const PathStep* const action = route.coming_action();
  const bool crawls = old.ability == Ability::crawl;
  if (action && action->ability == old.ability && action->item == old.item &&
      route.metres_after.front() - route.metres_after[action->first] <= same_point &&
      (crawls || distance(route.path.points[action->last], old_end) <= same_point)) {
    route.begin_action();
    if (crawls) traveller.trip.watchdog.acted = 0;
    if (!crawls) route.head_for(std::min(route.first + passed, route.last));
    return;
  }
  fleet.report(crosses(old) ? EventKind::link_ended : EventKind::action_ended, traveller,
               traveller.follower.pose.position);
  fleet.following(traveller).find_feet();
}

}  // namespace

void replan(Traveller& traveller, bool sound) {
  Trip& trip = traveller.trip;
  trip.wants_plan = trip.active;
  trip.outdated = trip.outdated || !sound;
}

void drop_route(Fleet& fleet, Traveller& traveller) {
  if (traveller.follower.route.acting) report_action(fleet, traveller, false);
  traveller.follower.route.clear();
  traveller.trip.metres_left = 0;
  traveller.action_end = ActionEnd::none;
  traveller.at_end = traveller.marked = traveller.held = false;
}

double stops_short(const Fleet& fleet, const Traveller& traveller) {
  const Trip& trip = traveller.trip;
  const Route& route = traveller.follower.route;
  if (route.path.status != PathStatus::complete || route.coming_action()) return 0;
  const Kit* const other = trip.follows() ? fleet.slots[trip.target.slot].kit.get() : nullptr;
  // It keeps the elbow room that avoidance would.
  return trip.options.within + (other ? 1.15 * (traveller.kit->body.radius + other->body.radius) : 0);
}

bool committed(const Fleet& fleet, const Traveller& traveller) {
  const Route& route = traveller.follower.route;
  if (!route.acting || route.crawling()) return false;  // A crawl can be left anywhere.
  if (traveller.action_end == ActionEnd::finished) return true;
  const PathStep& step = *route.current();
  if (step.ability == Ability::take) return step.item < fleet.scene.markers.size() && !fleet.scene.markers[step.item];
  const double gone = distance(traveller.follower.pose.position, route.point(route.first));
  return route.first != route.last && gone > (step.ability == Ability::push ? 0.01 : near_start);
}

void begin_trip(Fleet& fleet, Traveller& traveller, Trip trip) {
  const Vec3 here = traveller.follower.pose.position;
  if (!trip.active && !committed(fleet, traveller)) drop_route(fleet, traveller);
  trip.watchdog.acted = traveller.trip.watchdog.acted;
  trip.watchdog.deferred = traveller.trip.watchdog.deferred;
  trip.metres_left = traveller.trip.metres_left;
  trip.planned_goal = fleet.frame().outward(here);
  traveller.trip = std::move(trip);
  traveller.manners.begin_trip(fleet.now);
  replan(traveller, false);
}

void review(Fleet& fleet, Traveller& traveller, double seconds) {
  Trip& trip = traveller.trip;
  Route& route = traveller.follower.route;
  if (route.acting && !review_action(fleet, traveller, seconds)) retry(fleet, traveller, Trouble::action_failed);
  if (!route.acting && !trip.active) drop_route(fleet, traveller);
  const Tracked tracked = route.acting ? Tracked::on_route : fleet.following(traveller).track();
  traveller.at_end = tracked == Tracked::at_end;
  const double left = route.metres_left(traveller.follower.pose.position);
  if (tracked != Tracked::thrown) trip.watchdog.done += trip.metres_left - left;
  trip.metres_left = left;
  if (tracked == Tracked::astray || tracked == Tracked::thrown) {
    drop_route(fleet, traveller);
    replan(traveller, false);
  }
  if (!trip.active) return;
  // One who is blocked may have been put where it no longer is.
  const Follower& follower = traveller.follower;
  if (route.empty() && distance(follower.pose.position, follower.last_pose.position) > snap_distance)
    replan(traveller, true);
  watch(fleet, traveller, seconds);
}

void review_goal(Fleet& fleet, Traveller& traveller) {
  Trip& trip = traveller.trip;
  const Route& route = traveller.follower.route;
  if (!trip.active) return;
  if (trip.follows() && (!fleet.slots[trip.target.slot].kit || fleet.slots[trip.target.slot].id != trip.target)) {
    report_blocked(fleet, traveller, Trouble::no_goal);
    begin_trip(fleet, traveller, {.rest = TripState::blocked, .trouble = Trouble::no_goal});
    return;
  }
  if (!route.empty() && !route.current() && route.path.steps.back().ability == Ability::take && !trip.outdated) {
    trip.wants_plan = false;  // It has taken what it came for, and a plan from here would look for another.
    return;
  }
  const double age = fleet.now - trip.planned_at;
  const std::optional<Vec3> point = moving_point(fleet, trip);
  const double to_go = trip.metres_left - stops_short(fleet, traveller);
  const double slack = route.empty() ? left_behind : std::max(0.05, 0.1 * to_go);
  if (point && !(distance(*point, trip.planned_goal) <= slack)) replan(traveller, to_go > left_behind);
  const double refresh = trip.options.refresh == 0 && !point && trip.goal.moves() ? 1 : trip.options.refresh;
  if (refresh > 0 && age >= refresh && (!route.empty() || trip.rest != TripState::arrived)) replan(traveller, true);
  if (trip.trouble == Trouble::off_floor && age >= off_floor_pause) replan(traveller, true);
  if (route.path.status == PathStatus::partial && !trip.last_try &&
      route.seconds_left(traveller.follower.pose.position) <= running_out)
    replan(traveller, true);
}

void plan_path(Fleet& fleet, Traveller& traveller) {
  Trip& trip = traveller.trip;
  Follower& follower = traveller.follower;
  Route& route = follower.route;
  const Vec3 start = start_of(fleet, traveller);
  const std::optional<Vec3> point = trip.follows() ? moving_point(fleet, trip) : trip.goal.position();
  Path& found = fleet.found;
  const auto result =
      traveller.kit->finder.find(start, trip.follows() ? Goal::point(*point) : trip.goal, trip.options.path, found);
  trip.wants_plan = false;
  trip.planned_at = fleet.now;
  if (point && finite(*point)) {
    if (trip.watchdog.retries > 0) trip.watchdog.least_left += distance(trip.planned_goal, *point);
    trip.planned_goal = *point;
  }
  if (!result && follower.feet.valid()) {
    report_blocked(fleet, traveller, Trouble::no_goal);
    return come_to_rest(fleet, traveller, TripState::blocked);
  }
  if (!result || found.status == PathStatus::none) {
    trip.trouble = Trouble::off_floor;
    return come_to_rest(fleet, traveller, TripState::planning);
  }
  const bool partial = found.status == PathStatus::partial;
  const bool goes_on = found.exhausted && found.length > left_behind;
  const bool same_end =
      !route.empty() && distance(fleet.frame().outward(route.path.points.back()), found.points.back()) <= left_behind;
  if (!point) trip.planned_goal = found.points.back();
  trip.last_try = partial && found.seconds <= running_out && (same_end || !goes_on);
  trip.outdated = false;
  adopt_path(fleet, traveller);
  trip.metres_left = route.metres_left(follower.pose.position);
  traveller.at_end = fleet.following(traveller).stands_at_end();
  fleet.report(EventKind::set_out, traveller, route.path.points.back());
  if (partial && !goes_on) {
    report_blocked(fleet, traveller, Trouble::no_way);
  } else {
    trip.trouble = Trouble::none;
  }
  traveller.marked = false;
  mark_route(fleet, traveller);
}

void proceed(Fleet& fleet, Traveller& traveller, double seconds) {
  Trip& trip = traveller.trip;
  Route& route = traveller.follower.route;
  const Vec3 here = traveller.follower.pose.position;
  traveller.held = false;
  if (route.empty() || route.acting || trip.outdated) return;
  if (const PathStep* const action = route.coming_action()) {
    if (!traveller.at_end) return;
    const auto first = static_cast<Index>(action->first);
    traveller.held = meets_change(fleet, traveller, here, first, static_cast<Index>(action->last)).has_value();
    if (!traveller.held && trip.watchdog.deferred < longest_deferral && landing_taken(fleet, traveller, *action)) {
      trip.watchdog.deferred += seconds;
      traveller.held = true;
    }
    if (traveller.held) return;
    route.begin_action();
    trip.watchdog.acted = trip.watchdog.deferred = 0;
    return report_action(fleet, traveller, true);
  }
  const double short_by = stops_short(fleet, traveller);
  if (!traveller.at_end && !(short_by > 0 && trip.metres_left <= short_by + 1e-3)) return;
  if (route.path.status == PathStatus::complete) {
    fleet.report(EventKind::arrived, traveller, here);
    come_to_rest(fleet, traveller, TripState::arrived);
    trip.watchdog = {.done = trip.watchdog.done, .mark = trip.watchdog.done, .farthest = trip.watchdog.done};
    trip.active = moving_point(fleet, trip).has_value();
  } else if (trip.trouble == Trouble::none) {
    drop_route(fleet, traveller);
    replan(traveller, false);
  } else if (!trip.wants_plan) {
    come_to_rest(fleet, traveller, TripState::blocked);
  }
}

}  // namespace skulk
