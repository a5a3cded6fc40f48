#include "navigation/steering.h"

#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/passage.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double teleport_distance = 2;  // Metres off its leg, beyond which a walker's plan no longer makes sense.
constexpr std::size_t usual_bends = 512;

double turned(double heading, double wanted, double most) {
  return wrapped(heading + std::clamp(wrapped(wanted - heading), -most, most));
}

double distance_to_line(Vec3 point, Vec3 from, Vec3 to) {
  const Vec3 along = to - from;
  const Vec3 offset = point - from;
  const double size = squared(plan(along)) + squared(along.z);
  const double share = size > 0 ? (dot(plan(offset), plan(along)) + offset.z * along.z) / size : 0;
  return length(offset - along * std::clamp(share, 0.0, 1.0));
}

/// The place on `mesh` of a point of another mesh of the same floor.
Place same_place(const Mesh& mesh, Vec3 point, double touch) {
  return mesh.uneven() ? snap(mesh, point, same_floor, same_floor) : snap(mesh, point, touch, 0);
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

Steering::Steering(const WorldData& world, Router& router, const Circuits& circuits, const Walkable& trespass,
                   const Body& body)
    : world_(world),
      router_(router),
      circuits_(circuits),
      mesh_(*router.walkable().mesh),
      body_(body),
      touch_(1e-4 + 4 * mesh_.lattice.step),
      rounding_(0.25 * body.speed) {
  bends_.reserve(usual_bends);
  if (world.guard_floor != world.floor) trespass_.emplace(trespass);
}

void Steering::find_feet(Walker& walker) const {
  const Vec3 position = walker.pose.position;
  Place& feet = walker.feet;
  const Place before = feet;
  // Metres of bobbing, or between a stair's treads and its slope, that leave a body on the same floor.
  const double leeway = mesh_.uneven() ? same_floor : 0.25;
  if (feet.valid() && squared(plan(position) - feet.point) < squared(teleport_distance)) {
    feet = slide(mesh_, feet, plan(position));
    if (squared(feet.point - plan(position)) < squared(touch_ + 0.04 * body_.radius) &&
        std::abs(position.z - mesh_.height(feet)) < leeway)
      return;
  }
  feet = stand_near(world_, mesh_, position, fitting_reach(router_.walkable()));
  // Seen from above, a body that has dropped to another floor may still be on its route.
  if (mesh_.uneven() && before.valid() && feet.valid() &&
      std::abs(mesh_.height(feet) - mesh_.height(before)) > same_floor && !in_line(mesh_, before, feet))
    walker.stop();
}

void Steering::find_way_out(Walker& walker) const {
  const bool trespassing = !walker.feet.valid() && trespass_;
  if (!trespassing) walker.way_out = {};
  if (!trespassing || walker.way_out.valid()) return;
  const Mesh& open = *trespass_->walkable().mesh;
  const Place here = stand_near(world_, open, walker.pose.position, snap_distance);
  if (!here.valid()) return;
  walker.way_out = nearest_place(mesh_, open.position(here), infinity, [&](Place place) {
    const Place there = same_place(open, mesh_.position(place), touch_);
    return there.valid() && open.islands[there.triangle] == open.islands[here.triangle];
  });
}

/// This is rare, so the path is found afresh at each tick and never stored.
Vec3 Steering::aim_out(const Walker& walker, double stride) {
  const Vec3 position = walker.pose.position;
  const Mesh& open = *trespass_->walkable().mesh;
  const Place here = stand_near(world_, open, position, snap_distance);
  const Place there = same_place(open, mesh_.position(walker.way_out), touch_);
  bends_.clear();
  if (!here.valid() || !there.valid() || !trespass_->extend(here, there, bends_)) return position;
  const auto ahead = std::find_if(bends_.begin(), bends_.end() - 1,
                                  [&](const Bend& bend) { return distance(bend.place.point, here.point) > touch_; });
  const Vec3 reached = towards(position, raised(ahead->place.point, position.z), stride);
  return open.uneven() ? position + over_floor(open, here, position, plan(reached - position), stride) : reached;
}

void Steering::track_link(Walker& walker) const {
  const Leg& leg = walker.legs[walker.next];
  const Vec3 here = walker.pose.position;
  const double left = distance(here, position(leg));
  constexpr double near_enough = 0.3;  // Metres, for a host whose animation ends beside the mark.
  if (left <= touch_ || (left < near_enough && left >= walker.link_left)) {
    walker.crossing = false;
    walker.feet = leg.place;
    walker.leg_start = position(leg);
    ++walker.next;
  } else if (distance_to_line(here, walker.leg_start, position(leg)) >
             std::max(teleport_distance, distance(walker.leg_start, position(leg)))) {
    walker.stop();
  }
  walker.link_left = left;
}

bool Steering::rounds_turn(const Walker& walker) const {
  if (walker.next + 1 >= walker.legs.size()) return false;
  const Leg& leg = walker.legs[walker.next];
  const Leg& after = walker.legs[walker.next + 1];
  if (!leg.look || after.by_link || squared(leg.place.point - walker.feet.point) >= squared(rounding_)) return false;
  // A turn much sharper than a right angle is made on the spot.
  return dot(unit(leg.place.point - plan(walker.leg_start)), unit(after.place.point - leg.place.point)) > -0.2;
}

void Steering::pass_legs(Walker& walker) const {
  for (; !walker.idle() && !walker.legs[walker.next].by_link; ++walker.next) {
    const Leg& leg = walker.legs[walker.next];
    if (!mesh_.uneven() && mesh_.height(leg.place) != mesh_.height(walker.feet)) return;
    const Vec2 offset = walker.feet.point - leg.place.point;
    bool passed = squared(offset) <= squared(touch_);
    // A host that does not follow exactly never hits the point, so going by it nearby counts too.
    if (!passed && squared(offset) < squared(std::max(rounding_, body_.radius))) {
      const Vec2 in = unit(leg.place.point - plan(walker.leg_start));
      const Vec2 out = rounds_turn(walker) ? unit(walker.legs[walker.next + 1].place.point - leg.place.point) : Vec2{};
      passed = dot(offset, in + out) >= 0;
    }
    if (!passed) return;
    walker.leg_start = position(leg);
  }
}

void Steering::mend(Walker& walker) {
  const Leg leg = walker.legs[walker.next];
  const Vec3 here = mesh_.position(walker.feet);
  // A leg over uneven floor is straight only from above.
  const auto level = [&](Vec3 point) { return mesh_.uneven() ? raised(plan(point), here.z) : point; };
  const double astray = leg.by_link ? distance(here, walker.leg_start)
                                    : distance_to_line(here, level(walker.leg_start), level(position(leg)));
  if (astray <= touch_ + 0.04 * body_.radius) return;
  if (astray <= teleport_distance && (leg.by_link || in_line(mesh_, walker.feet, leg.place))) return;
  bends_.clear();
  if (astray > teleport_distance || !circuits_.joined(walker.feet, leg.place) ||
      !router_.extend(walker.feet, leg.place, bends_)) {
    walker.stop();
    return;
  }
  const auto first = walker.legs.insert(walker.legs.begin() + walker.next, bends_.size() - 1, Leg{});
  std::transform(bends_.begin(), bends_.end() - 1, first, [](const Bend& bend) {
    return Leg{bend.place, bend.by_link};
  });
  walker.legs[walker.next + bends_.size() - 1].by_link = bends_.back().by_link;
  walker.leg_start = here;
}

void Steering::track(Walker& walker) {
  if (walker.crossing) track_link(walker);
  if (walker.crossing) return;
  find_feet(walker);
  find_way_out(walker);
  if (!walker.feet.valid()) walker.stop();
  if (walker.feet.valid()) walker.stance = stance_at(walker.feet);
  pass_legs(walker);
  if (!walker.idle()) mend(walker);
  if (walker.idle() || !walker.legs[walker.next].by_link) return;
  walker.crossing = true;
  walker.passage = passage_to(world_, router_.walkable(), walker.leg_start, walker.legs[walker.next].place);
  walker.link_left = distance(walker.pose.position, position(walker.legs[walker.next]));
}

bool Steering::add_path(Walker& walker, Place place) {
  if (!walker.feet.valid() || !place.valid() || !circuits_.joined(walker.feet, place)) return false;
  if (walker.idle()) {
    walker.stop();
    walker.leg_start = mesh_.position(walker.feet);
  }
  Place last = walker.legs.empty() ? walker.feet : walker.legs.back().place;
  bends_.clear();
  if (!router_.extend(last, place, bends_)) return false;
  for (const Bend& bend : bends_) {
    if (bend.by_link || bend.place.point != last.point || walker.legs.empty())
      walker.legs.push_back({bend.place, bend.by_link});
    last = bend.place;
  }
  return true;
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

/// Puts a step on the floor, and ducks before it if it leads under a low ceiling.
Vec3 Steering::walk(Walker& walker, Vec2 step, double stride) const {
  const Vec3 move = over_floor(mesh_, walker.feet, walker.pose.position, step, stride);
  if (body_.can.crouch && walker.stance == Stance::standing)
    walker.stance = stance_at(slide(mesh_, walker.feet, plan(walker.pose.position + move)));
  return move;
}

Intent Steering::steer(Walker& walker, double seconds) {
  const double heading = walker.pose.heading;
  const double most_turn = body_.turn_rate * seconds;
  Intent intent;
  intent.heading = heading;
  const bool leaving = walker.way_out.valid() && trespass_;
  if (walker.idle() && !leaving) {
    if (walker.facing) intent.heading = turned(heading, *walker.facing, most_turn);
    return intent;
  }
  const Leg out{walker.way_out};
  const Leg& leg = leaving ? out : walker.legs[walker.next];
  if (walker.crossing) intent = {{}, heading, Action::cross_link, position(leg)};
  const double stride = body_.speed * seconds;
  Vec3 move;
  if (leaving) {
    move = aim_out(walker, stride) - walker.pose.position;
  } else if (walker.crossing) {
    move = aim_across(walker, position(leg), body_.speed, seconds) - walker.pose.position;
  } else {
    move = walk(walker, plan(aim(walker, stride, seconds) - walker.pose.position), stride);
  }
  if (squared(plan(move)) > squared(touch_) && !(walker.crossing && walker.passage.teleports)) {
    const double course = bearing(plan(move));
    double wanted = course;
    if (leg.look) {  // Turn the head at an even pace, so that it is there just in time.
      const double share = std::min(1.0, stride / (distance(leg.place.point, walker.feet.point) + touch_));
      const double aside = wrapped(heading + wrapped(*leg.look - heading) * share - course);
      wanted += std::clamp(aside, -0.98 * body_.head_turn, 0.98 * body_.head_turn);
    }
    intent.heading = turned(heading, wanted, most_turn);
    if (std::abs(wrapped(intent.heading - course)) > body_.head_turn) return intent;  // Turn first.
  }
  intent.velocity = move * (1 / seconds);
  return intent;
}

}  // namespace skulk
