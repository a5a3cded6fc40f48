// From a walker's route to its move in one tick.
#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/passage.h"
#include "navigation/standing.h"
#include "navigation/steering.h"
#include "skulk/path.h"

namespace skulk {
namespace {

double turned(double heading, double wanted, double most) {
  return wrapped(heading + std::clamp(wrapped(wanted - heading), -most, most));
}

/// A step from `here` that rises and falls with the floor under `feet`, shortened to `stride` metres along the slope.
/// A body that the host holds above or below the floor is only eased towards it, so that it loses no speed.
Vec3 over_floor(const Mesh& mesh, Place feet, Vec3 here, Vec2 step, double stride) {
  if (!mesh.uneven() || !feet.valid()) return raised(step, 0);
  const double base = mesh.height(feet);
  Vec3 move;
  for (int attempt = 0; attempt < 5; ++attempt) {
    const Place end = go_straight(mesh, feet, plan(here) + step);
    const double rise = mesh.height(end.valid() ? end : slide(mesh, feet, plan(here) + step)) - base;
    const double easing = 0.2 * length(step);
    move = raised(step, rise + std::clamp(base - here.z, -easing, easing));
    if (length(move) <= stride * (1 + 1e-12)) return move;
    step = step * (0.999 * stride / length(move));
  }
  return unit(move) * stride;
}

}  // namespace

/// This is rare, so the path is found afresh at each tick and never stored.
Vec3 Steering::aim_out(const Walker& walker, double stride) {
  const Vec3 position = walker.pose.position;
  const Mesh& open = open_floor_;
  const Place here = trespass_ ? stand_near(world_, open, position, snap_distance) : Place{};
  if (!here.valid() || !trespass_) return towards(position, mesh_.position(walker.way_out), stride);
  const Place there = on_open_floor(walker.way_out);
  bends_.clear();
  if (!there.valid() || !trespass_->extend(here, there, bends_)) return position;
  const auto ahead = std::find_if(bends_.begin(), bends_.end() - 1,
                                  [&](const Bend& bend) { return distance(bend.place.point, here.point) > touch_; });
  const Vec3 reached = towards(position, raised(ahead->place.point, position.z), stride);
  return open.uneven() ? position + over_floor(open, here, position, plan(reached - position), stride) : reached;
}

/// Where to be after a stride of that many metres.
Vec3 Steering::aim(const Walker& walker, double stride, double seconds) const {
  const Vec3 here = walker.pose.position;
  // A chord across a bend may dip this far into the body's clearance: 6 mm for the standard body and tick.
  const double leeway = body_.radius * std::min(0.5, std::max(2 * seconds, 0.04));
  const Vec3 feet = raised(walker.feet.point, here.z);
  if (distance(here, feet) > leeway + touch_) return towards(here, feet, stride);

  const auto level = [&](Vec2 point) { return raised(point, here.z); };  // The host keeps the body on the ground.
  if (rounds_turn(walker)) {
    const Vec2 corner = walker.legs[walker.next].place.point;
    const Vec3 ahead = towards(level(corner), level(walker.legs[walker.next + 1].place.point),
                               rounding_ - distance(corner, walker.feet.point));
    if (distance(here, ahead) > 2 * stride && go_straight(mesh_, walker.feet, plan(ahead)).valid())
      return towards(here, ahead, stride);
  }
  Vec3 reached = here;
  Index next = walker.next;
  for (; next < walker.legs.size() && !walker.legs[next].by_link; ++next) {
    const Vec3 point = level(walker.legs[next].place.point);
    const Vec3 further = towards(reached, point, stride);
    for (Index bend = walker.next; bend < next; ++bend)
      if (distance_to_line(level(walker.legs[bend].place.point), here, further) > leeway) return reached;
    // Past a sharp bend, the next tick could not tell that the bend had been reached. Stop on it.
    const Vec2 in = unit(plan(point - (next == walker.next ? walker.leg_start : here)));
    const bool sharp =
        next + 1 < walker.legs.size() && dot(in, unit(walker.legs[next + 1].place.point - plan(point))) < 0.5;
    if (further != point || sharp) return further;
    stride -= distance(reached, further);
    reached = further;
  }
  return reached;
}

double Steering::pace(const Walker& walker) const {
  return walker.haste * (walker.stance == Stance::crouching ? crouching_pace * body_.speed : body_.speed);
}

Vec3 Steering::wish(Walker& walker, double seconds) {
  const Vec3 here = walker.pose.position;
  const double stride = pace(walker) * seconds;
  if (walker.way_out.valid()) return aim_out(walker, stride) - here;
  if (walker.idle()) return {};
  if (walker.crossing)
    return aim_across(walker, position(walker.legs[walker.next]), walker.haste * body_.speed, seconds) - here;
  return aim(walker, stride, seconds) - here;
}

/// Degrees that a walker wants to face while it goes along `course`.
double Steering::look_along(const Walker& walker, double course, double stride) const {
  const double most_aside = 0.98 * body_.head_turn;
  if (walker.watching)
    return course + std::clamp(wrapped(bearing(*walker.watching - plan(walker.pose.position)) - course), -most_aside,
                               most_aside);
  if (walker.idle()) return course;
  const Leg& leg = walker.legs[walker.next];
  if (!leg.look) return course;
  // Turn the head at an even pace, so that it is there just in time.
  const double heading = walker.pose.heading;
  const double share = std::min(1.0, stride / (distance(leg.place.point, walker.feet.point) + touch_));
  const double aside = wrapped(heading + wrapped(*leg.look - heading) * share - course);
  return course + std::clamp(aside, -most_aside, most_aside);
}

Intent Steering::steer(Walker& walker, Vec3 wished, Vec3 move, double seconds) const {
  Intent intent;
  intent.heading = walker.pose.heading;
  const double most_turn = body_.turn_rate * seconds;
  const double stride = pace(walker) * seconds;
  if (squared(plan(move)) > squared(touch_)) {
    const double course = bearing(plan(move));
    // It steps aside with as little turning as it can, since it will soon want to turn back.
    const double sidelong = std::clamp(wrapped(intent.heading - course), -0.8 * body_.head_turn, 0.8 * body_.head_turn);
    const bool diverted = !walker.watching && dot(unit(plan(move)), unit(plan(wished))) < 0.999;
    intent.heading =
        turned(intent.heading, diverted ? course + sidelong : look_along(walker, course, stride), most_turn);
    if (std::abs(wrapped(intent.heading - course)) > body_.head_turn) move = {};  // Turn first.
  } else if (squared(plan(wished)) > squared(touch_)) {
    const double course = bearing(plan(wished));
    intent.heading = turned(intent.heading, walker.watching ? look_along(walker, course, stride) : course, most_turn);
  } else if (walker.watching && *walker.watching != plan(walker.pose.position)) {
    intent.heading = turned(intent.heading, bearing(*walker.watching - plan(walker.pose.position)), most_turn);
  } else if (walker.idle() && walker.facing) {
    intent.heading = turned(intent.heading, *walker.facing, most_turn);
  }
  if (mesh_.uneven() && walker.feet.valid() && !walker.crossing) {
    move = over_floor(mesh_, walker.feet, walker.pose.position, plan(move), stride);
    if (body_.can.crouch && walker.stance == Stance::standing)  // It ducks before the step.
      walker.stance = stance_at(slide(mesh_, walker.feet, plan(walker.pose.position + move)));
  }
  intent.velocity = move * (1 / seconds);
  describe(walker, intent);
  return intent;
}

void Steering::describe(const Walker& walker, Intent& intent) const {
  intent = {intent.velocity, intent.heading, Action::none, {}};
  intent.up = world_.frame.turned({0, 0, 1});
  intent.stance = walker.stance;
  intent.ability = walker.stance == Stance::crouching ? Ability::crouch : Ability::walk;
  if (!walker.crossing) return;
  const Passage& passage = walker.passage;
  intent.ability = passage.apex ? Ability::jump : Ability::link;
  if (passage.link != no_index) {
    intent.name = world_.links[passage.link].name;
    intent.item = passage.link;
  }
  if (passage.teleports && passage.seconds > 0) return;
  intent.action = passage.teleports ? Action::teleport : Action::cross_link;
  intent.action_target = world_.frame.outward(position(walker.legs[walker.next]));
}

}  // namespace skulk
