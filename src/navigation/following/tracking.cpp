// The half of Following that finds out what the host did.
#include <algorithm>

#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/following/follower.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double thrown_distance = 2;  // Metres from where it was or should be, beyond which its plan makes no sense.
// For a host that does not move exactly as asked: metres within which it has reached a point by passing it, and by
// getting no nearer.
constexpr double passing_distance = 0.05;
constexpr double resting_distance = 0.3;

double off_line(Vec3 point, Vec3 from, Vec3 to) { return distance(point, nearest_on_segment(point, from, to)); }

}  // namespace

Action action_for(const PathStep& step) {
  switch (step.ability) {
    case Ability::walk:
    case Ability::crouch:
      return Action::none;
    case Ability::open:
      return Action::open;
    case Ability::take:
      return Action::take;
    case Ability::push:
      return Action::push;
    default:
      return step.ability == Ability::link && step.length == 0 ? Action::teleport : Action::cross_link;
  }
}

Following::Following(const Scene& scene, const Kit& kit, Follower& follower)
    : scene_(scene),
      kit_(kit),
      mesh_(kit.mesh()),
      body_(kit.body),
      follower_(follower),
      route_(follower.route),
      here_(follower.pose.position),
      touch_(2e-4 + 4 * mesh_.lattice.step),
      leeway_(touch_ + 0.02 * body_.radius) {}

bool Following::obeyed() const {
  const Vec3 miss = here_ - follower_.aim.pose.position;
  return length(plan(miss)) <= touch_ && std::abs(miss.z) <= (route_.acting ? touch_ : same_floor);
}

void Following::find_feet() {
  Place& feet = follower_.feet;
  if (follower_.aim.place.valid() && obeyed()) {
    feet = follower_.aim.place;
    return;
  }
  if (feet.valid() && distance(plan(here_), feet.point) < thrown_distance) {
    const Place moved = slide(mesh_, feet, plan(here_));
    if (distance(moved.point, plan(here_)) <= leeway_ && std::abs(mesh_.height(moved) - here_.z) <= same_floor) {
      feet = moved;
      return;
    }
  }
  feet = stand_near(scene_.data(), mesh_, here_, fitting_reach(*kit_.walkable));
}

void Following::label_crawls() {
  if (!body_.can.crawl) return;
  for (PathStep& step : route_.path.steps) {
    if (!on_foot(step)) continue;
    const Vec3 start = route_.path.points[step.first];
    Place place = nearest_place(mesh_, start, same_floor,
                                [&](Place near) { return distance(near.point, plan(start)) <= touch_; });
    for (std::size_t point = step.first + 1; point <= step.last && place.valid(); ++point)
      place = reach(place, route_.path.points[point]);
    if (!place.valid()) step.ability = Ability::crawl;
  }
  route_.restart();
}

bool Following::stands_at_end() const {
  // A crawl starts at the nearest hold, to which no floor need lead.
  if (route_.last == 0 && route_.current() && route_.current()->ability == Ability::crawl) return true;
  const Vec3 left = route_.point(route_.last) - here_;
  return route_.next == route_.last && length(plan(left)) <= touch_ && std::abs(left.z) <= snap_distance;
}

bool Following::ends_near(Vec3 end) const {
  const Vec3 before = follower_.last_pose.position;
  const double left = distance(here_, end);
  return off_line(end, before, here_) <= passing_distance || (left < resting_distance && left >= distance(before, end));
}

Place Following::reach(Place from, Vec3 point) const {
  const Place end = go_straight(mesh_, from, plan(point));
  return end.valid() && std::abs(mesh_.height(end) - point.z) <= same_floor ? end : Place{};
}

bool Following::leads_to(Index point) const {
  const Vec3 feet = mesh_.position(follower_.feet);
  const Vec3 to = route_.point(point);
  // On a leg it trusts the plan, since rounding may put it on the wrong side of a corner that the leg grazes.
  const Vec3 from = route_.point(point > route_.first ? point - 1 : point);
  const Vec2 beside = nearest_on_segment(plan(feet), plan(from), plan(to));
  if (distance(beside, plan(feet)) <= leeway_ && off_line(feet, from, to) <= same_floor) return true;
  return reach(follower_.feet, to).valid() && !scene_.bars(body_, feet, to);
}

bool Following::route_holds() const {
  Place place = follower_.feet;
  for (const Vec3 point : route_.ahead())
    if (place.valid()) place = reach(place, point);
  return place.valid();
}

Tracked Following::track_action() {
  if (route_.first == route_.last)
    return distance(here_, route_.point(route_.last)) > thrown_distance ? Tracked::thrown : Tracked::on_route;
  const Vec3 start = route_.point(route_.first);
  const Vec3 end = route_.point(route_.last);
  const bool over_half = distance(here_, end) <= distance(here_, start) + touch_;
  if (action_for(*route_.current()) == Action::teleport) {
    if (over_half && distance(here_, end) <= snap_distance) return Tracked::at_end;
    return distance(here_, start) > thrown_distance ? Tracked::thrown : Tracked::on_route;
  }
  if (obeyed()) {
    route_.head_for(follower_.aim.next);
    return route_.next == route_.last && distance(here_, end) <= touch_ ? Tracked::at_end : Tracked::on_route;
  }
  if (over_half && ends_near(end)) return Tracked::at_end;
  const auto off_leg = [&](Index leg) { return off_line(here_, route_.point(leg - 1), route_.point(leg)); };
  while (route_.next < route_.last && off_leg(route_.next + 1) <= off_leg(route_.next) + touch_)
    route_.head_for(route_.next + 1);
  return off_leg(route_.next) > std::max(thrown_distance, route_.current()->length) ? Tracked::thrown
                                                                                    : Tracked::on_route;
}

/// After it was moved off its line: skips the points that it can do without, and finds a way to the next.
bool Following::regain_route() {
  const Vec2 feet = follower_.feet.point;
  const double moved = distance(plan(here_), plan(follower_.last_pose.position));
  // Another agent may be standing on the point.
  const double near = follower_.aim.diverted ? 1 + 4 * body_.radius : std::max(2 * moved, body_.radius);
  for (Index point = route_.next; point < route_.last; ++point) {
    const Vec2 offset = feet - plan(route_.point(point));
    const bool beyond = point > route_.first && dot(offset, plan(route_.point(point) - route_.point(point - 1))) > 0;
    if ((length(offset) > near && !beyond) || !leads_to(point + 1)) break;
    route_.head_for(point + 1);
  }
  return leads_to(route_.next) || rejoin_leg();
}

/// A corner hides the next point, so it makes for a nearer part of the leg that leads there.
bool Following::rejoin_leg() {
  if (route_.next == route_.first) return false;
  const Vec3 feet = mesh_.position(follower_.feet);
  const Vec3 to = route_.point(route_.next);
  const Vec3 beside = nearest_on_segment(feet, route_.point(route_.next - 1), to);
  for (const double ahead : {2.0, 1.0, 0.5, 0.25, 0.0}) {
    if (ahead >= distance(beside, to)) continue;
    const Vec3 point = beside + unit(to - beside) * ahead;
    if (!reach(follower_.feet, point).valid() || scene_.bars(body_, feet, point)) continue;
    route_.go_by(feet, point);
    return true;
  }
  return false;
}

Tracked Following::track_run() {
  const Aim& aim = follower_.aim;
  if (obeyed() && !aim.diverted) {
    route_.head_for(aim.next);
    return stands_at_end() ? Tracked::at_end : Tracked::on_route;
  }
  if (!follower_.feet.valid() || off_line(here_, follower_.last_pose.position, aim.pose.position) > thrown_distance)
    return Tracked::thrown;
  if (!regain_route()) return Tracked::astray;
  const bool near_end = route_.next == route_.last && !aim.diverted && !aim.turning &&
                        ends_near(raised(plan(route_.point(route_.last)), here_.z));
  return near_end || stands_at_end() ? Tracked::at_end : Tracked::on_route;
}

Tracked Following::track() {
  if (route_.acting) return track_action();
  find_feet();
  return route_.empty() ? Tracked::on_route : track_run();
}

}  // namespace skulk
