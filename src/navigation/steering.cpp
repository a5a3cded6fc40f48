#include "navigation/steering.h"

#include <algorithm>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk {
namespace {

constexpr double teleport_distance = 2;  // Metres off its leg, beyond which a walker's plan no longer makes sense.
constexpr std::size_t usual_bends = 512;

Vec3 towards(Vec3 from, Vec3 to, double most) {
  const double gap = distance(from, to);
  return gap <= most ? to : from + (to - from) * (most / gap);
}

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

}  // namespace

Steering::Steering(const WorldData& world, Router& router, const Walkable& trespass, const Body& body)
    : world_(world),
      router_(router),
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
  constexpr double step_height = 0.25;  // Metres of bobbing that leave a body on the same floor.
  if (feet.valid() && std::abs(position.z - mesh_.elevation(feet.triangle)) < step_height &&
      squared(plan(position) - feet.point) < squared(teleport_distance)) {
    const Place moved = slide(mesh_, feet, plan(position));
    if (squared(moved.point - plan(position)) < squared(touch_ + 0.04 * body_.radius)) {
      feet = moved;
      return;
    }
  }
  feet = stand_near(world_, mesh_, position, fitting_reach(router_.walkable()));
}

void Steering::find_way_out(Walker& walker) const {
  const bool trespassing = !walker.feet.valid() && trespass_;
  if (!trespassing) walker.way_out = {};
  if (!trespassing || walker.way_out.valid()) return;
  const Mesh& open = *trespass_->walkable().mesh;
  const Place here = stand_near(world_, open, walker.pose.position, snap_distance);
  if (!here.valid()) return;
  walker.way_out = nearest_place(mesh_, open.position(here), infinity, [&](Place place) {
    const Place there = snap(open, mesh_.position(place), touch_, 0);
    return there.valid() && open.islands[there.triangle] == open.islands[here.triangle];
  });
}

/// This is rare, so the path is found afresh at each tick and never stored.
Vec3 Steering::aim_out(const Walker& walker, double stride) {
  const Vec3 position = walker.pose.position;
  const Mesh& open = *trespass_->walkable().mesh;
  const Place here = stand_near(world_, open, position, snap_distance);
  const Place there = snap(open, mesh_.position(walker.way_out), touch_, 0);
  bends_.clear();
  if (!here.valid() || !there.valid() || !trespass_->extend(here, there, bends_)) return position;
  const auto ahead = std::find_if(bends_.begin(), bends_.end() - 1,
                                  [&](const Bend& bend) { return distance(bend.place.point, here.point) > touch_; });
  return towards(position, raised(ahead->place.point, position.z), stride);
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
    if (mesh_.elevation(leg.place.triangle) != mesh_.elevation(walker.feet.triangle)) return;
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
  const double astray =
      leg.by_link ? distance(here, walker.leg_start) : distance_to_line(here, walker.leg_start, position(leg));
  if (astray <= touch_ + 0.04 * body_.radius) return;
  if (astray <= teleport_distance && (leg.by_link || in_line(mesh_, walker.feet, leg.place))) return;
  bends_.clear();
  if (astray > teleport_distance || !router_.extend(walker.feet, leg.place, bends_)) {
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
  pass_legs(walker);
  if (!walker.idle()) mend(walker);
  if (walker.idle() || !walker.legs[walker.next].by_link) return;
  walker.crossing = true;
  walker.link_left = distance(walker.pose.position, position(walker.legs[walker.next]));
}

bool Steering::add_path(Walker& walker, Place place) {
  if (!walker.feet.valid() || !place.valid()) return false;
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
  if (walker.crossing) return towards(here, position(walker.legs[walker.next]), stride);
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

Intent Steering::steer(const Walker& walker, double seconds) {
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
  const Vec3 move = (leaving ? aim_out(walker, stride) : aim(walker, stride, seconds)) - walker.pose.position;
  if (squared(plan(move)) > squared(touch_)) {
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
