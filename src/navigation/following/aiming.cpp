// The half of Following that decides what to ask of the host.
#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/following/follower.h"

namespace skulk {
namespace {

Vec3 towards(Vec3 from, Vec3 to, double most) {
  const double gap = distance(from, to);
  return gap <= most ? to : from + (to - from) * (most / gap);
}

}  // namespace

/// The point a stride along the route, or an earlier one if a straight move there would cut a bend.
Vec3 Following::advance(Vec3 from, double stride, Index& next) const {
  const auto strays = [&](Vec3 bend, Vec3 to) {
    return route_.acting ? distance(bend, nearest_on_segment(bend, from, to))
                         : distance(plan(bend), nearest_on_segment(plan(bend), plan(from), plan(to)));
  };
  Vec3 reached = from;
  for (next = route_.next;; ++next) {
    const Vec3 further = towards(reached, route_.point(next), stride);
    for (Index bend = route_.next; bend < next; ++bend)
      if (strays(route_.point(bend), further) > leeway_) return reached;
    if (further != route_.point(next) || next == route_.last) return further;
    stride -= distance(reached, further);
    reached = further;
  }
}

/// The place of a point of the route, which rounding may have put a hair off the mesh.
Place Following::settle(Vec3 point) const {
  const Place slid = slide(mesh_, follower_.feet, plan(point));
  if (distance(slid.point, plan(point)) <= touch_) return slid;
  if (const Place place = go_straight(mesh_, follower_.feet, plan(point)); place.valid()) return place;
  if (const Place place = locate(mesh_, plan(point), point.z); place.valid()) return place;
  const Place near = nearest_place(mesh_, point, same_floor + leeway_,
                                   [&](Place place) { return distance(place.point, plan(point)) <= leeway_; });
  return near.valid() ? near : slid;
}

void Following::aim_at(Place place, double stride) {
  Aim& aim = follower_.aim;
  const Place feet = follower_.feet;
  const Vec2 move = place.point - plan(here_);
  const bool gets_there = length(move) <= stride + touch_;
  // A body that is over or under the floor is brought to it no faster than it walks.
  const double hover = here_.z - mesh_.height(feet);
  aim.pose.position = raised(gets_there ? place.point : plan(here_) + unit(move) * stride,
                             mesh_.height(place) + (hover - std::clamp(hover, -stride, stride)));
  aim.place = gets_there ? place : Place{};
  if (!gets_there) aim.next = route_.next;
  if (!mesh_.uneven() || !body_.can.crouch) return;
  const auto samples = static_cast<int>(2 * distance(feet.point, place.point) / mesh_.relief(feet.triangle).cell) + 1;
  Place passed = feet;
  for (int sample = 1; sample <= samples; ++sample) {
    passed = sample == samples ? place : slide(mesh_, passed, between(feet.point, place.point, 1.0 * sample / samples));
    if (mesh_.ground(passed).low) aim.stance = Stance::crouching;
  }
}

void Following::turn(double wanted, double seconds) {
  const double most = body_.turn_rate * seconds;
  const double heading = follower_.pose.heading;
  follower_.aim.pose.heading = wrapped(heading + std::clamp(wrapped(wanted - heading), -most, most));
}

void Following::stand() {
  const Place feet = follower_.feet;
  const bool on_feet = feet.valid() && !route_.acting && distance(feet.point, plan(here_)) <= touch_;
  const bool low = feet.valid() && mesh_.ground(feet).low;
  follower_.aim = {follower_.pose, on_feet ? feet : Place{}, route_.next, low ? Stance::crouching : Stance::standing};
}

void Following::divert(Place place, double seconds, bool face_it) {
  const double heading = follower_.aim.pose.heading;
  stand();
  follower_.aim.diverted = true;
  const Vec2 move = place.point - follower_.feet.point;
  if (!face_it) follower_.aim.pose.heading = heading;
  if (move == Vec2{}) return;
  aim_at(place, body_.speed * seconds);
  if (face_it) turn(bearing(move), seconds);
}

void Following::steer_action(double seconds) {
  const PathStep& step = *route_.current();
  const Action action = action_for(step);
  Aim& aim = follower_.aim;
  Vec2 facing = plan(scene_.data().frame.turned(step.direction));
  if (action == Action::cross_link || action == Action::push) {
    const double speed = step.speed > 0 ? step.speed : body_.speed;
    aim.pose.position = advance(here_, speed * seconds, aim.next);
    facing = plan(aim.pose.position - here_);
  }
  if (step.ability == Ability::jump) aim.stance = Stance::standing;
  if (length(facing) > touch_) turn(bearing(facing), seconds);
}

void Following::steer_run(double seconds, double most) {
  Aim& aim = follower_.aim;
  const PathStep* const step = route_.current();
  const bool walking = step != nullptr && on_foot(*step) && step->speed > 0;
  const double full_stride = (walking ? step->speed : body_.speed) * seconds;
  const Vec3 feet = mesh_.position(follower_.feet);
  if (distance(plan(feet), plan(here_)) > full_stride + leeway_) {
    aim_at(follower_.feet, full_stride);
    return;
  }
  // It measures its stride at the height of the route, which passes over the treads of a stair.
  const Vec3 to = route_.point(route_.next);
  const Vec3 from = route_.point(route_.next > route_.first ? route_.next - 1 : route_.next);
  const double span = distance(plan(from), plan(to));
  const double share = span > 0 ? std::min(1.0, distance(plan(feet), plan(to)) / span) : 0;
  const Vec3 start = raised(plan(feet), to.z + (from.z - to.z) * share);
  const double stride = std::min(full_stride, most);
  Vec3 target = advance(start, stride, aim.next);
  if (const Vec2 move = plan(target - start); length(move) > touch_) {
    const double course = bearing(move);
    turn(course, seconds);
    const double aside = std::abs(wrapped(aim.pose.heading - course));
    // A host that ignores headings must not be left to wait for one.
    const bool heeded = follower_.pose.heading != follower_.last_pose.heading || !follower_.asked_to_turn;
    if (heeded && aside > body_.head_turn) {
      aim.next = route_.next;
      aim.turning = true;
      return;
    }
    // A body that runs where it faces would circle a near point, unless it slows until it can turn onto it.
    const double left = route_.metres_left(here_) - route_.metres_after[route_.last];
    const double turnable = body_.turn_rate * seconds * left / 2;
    if (heeded && turnable < stride * aside) target = advance(start, turnable / aside, aim.next);
  }
  for (Index index = route_.step; index < route_.path.steps.size(); ++index) {
    const PathStep& touched = route_.path.steps[index];
    if (touched.first >= aim.next) break;
    if (touched.ability == Ability::crouch) aim.stance = Stance::crouching;
  }
  aim_at(settle(target), full_stride);
}

void Following::steer(double seconds, double most) {
  stand();
  if (route_.acting) {
    steer_action(seconds);
  } else if (!route_.empty() && follower_.feet.valid()) {
    steer_run(seconds, most);
  }
}

}  // namespace skulk
