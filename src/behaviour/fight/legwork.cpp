#include "behaviour/fight/legwork.h"

#include <algorithm>
#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/passage.h"

namespace skulk {
namespace {

constexpr double near_enough = 0.3;  // Metres from a goal.
constexpr double hair = 0.02;        // Metres from a bend.
constexpr double longest_wait = 1;   // Seconds at a take-off, after which it had better do something else.
constexpr double widest_drop = 2;    // Metres across; a way down that is wider takes a jump.
constexpr double headway = 0.1;      // Seconds' worth of its speed that it must cover,
constexpr double patience = 0.5;     // in this many seconds.
constexpr Index most_sidesteps = 6;
constexpr double free_after = 4;  // Seconds without a sidestep, after which the next is a first.
constexpr std::size_t usual_legs = 128;

}  // namespace

Legwork::Legwork(Ways& ways, Ways* on_foot, double jump_worth, const Body& body, std::uint64_t seed)
    : ways_(ways), on_foot_(on_foot), jump_worth_(jump_worth), body_(body), random_(seed, 1) {
  walker_.legs.reserve(usual_legs);
}

void Legwork::reset() {
  walker_.stop();
  walker_.feet = walker_.way_out = goal_ = {};
  stale_ = failed_ = sidestepping_ = trying_ = false;
}

bool Legwork::is_at(Place place) const {
  const Mesh& mesh = ways_.mesh();
  return feet().valid() && squared(place.point - feet().point) < squared(near_enough) &&
         std::abs(mesh.height(place) - mesh.height(feet())) < same_floor;
}

void Legwork::go_to(Place goal) {
  goal_ = goal.valid() && is_at(goal) && !walker_.crossing ? Place{} : goal;
  stale_ = true;
}

Place Legwork::towards_offset(Place from, Vec2 offset) const {
  for (const double share : {1.0, 0.75, 0.5, 0.25})
    if (const Place end = go_straight(ways_.mesh(), from, from.point + offset * share); end.valid()) return end;
  return from;
}

Vec2 Legwork::straight_ahead() const {
  if (walker_.idle() || walker_.legs[walker_.next].by_link) return {};
  return walker_.legs[walker_.next].place.point - feet().point;
}

std::optional<Vec2> Legwork::point_ahead(double metres) const {
  const Vec2 here = plan(walker_.pose.position);
  Vec2 point = here;
  for (Index next = walker_.next; next < walker_.legs.size() && metres > 0; ++next) {
    const Leg& leg = walker_.legs[next];
    // The far end of a link may be anywhere, so it is looked at only from the link itself.
    if (leg.by_link && (next != walker_.next || !walker_.crossing || walker_.passage.teleports)) break;
    const double length = distance(point, leg.place.point);
    point = length <= metres ? leg.place.point : point + (leg.place.point - point) * (metres / length);
    metres -= length;
  }
  return squared(point - here) > squared(near_enough) ? std::optional(point) : std::nullopt;
}

bool Legwork::needs_jump(Vec3 from, const Leg& leg) const {
  if (!leg.by_link || !passage_to(ways_.world, *ways_.walkable, from, leg.place).apex) return false;
  const Vec3 to = ways_.mesh().position(leg.place);
  return to.z >= from.z - body_.step_height || distance(plan(from), plan(to)) > widest_drop;
}

bool Legwork::plan_route() {
  walker_.stop();
  if (!ways_.steering.add_path(walker_, goal_)) return false;
  goal_ = walker_.legs.back().place;
  if (on_foot_ == nullptr) return true;
  double metres = 0;
  double jumps = 0;
  Vec3 from = walker_.leg_start;
  for (const Leg& leg : walker_.legs) {
    jumps += needs_jump(from, leg) ? 1 : 0;
    const Vec3 to = ways_.mesh().position(leg.place);
    metres += distance(std::exchange(from, to), to);
  }
  if (jumps == 0 || (can_jump_ && jump_worth_ == 0) || !on_foot_->chambers.joined(feet(), goal_, walker_.keys) ||
      (can_jump_ && on_foot_->router.metres(feet(), goal_) > metres + jumps * jump_worth_))
    return true;
  walker_.stop();
  return on_foot_->steering.add_path(walker_, goal_);
}

/// A stick has a dead zone, so the body may never make the last hair's breadth to a corner or a take-off.
void Legwork::pass_near_legs() {
  for (; !walker_.idle() && !walker_.legs[walker_.next].by_link; ++walker_.next) {
    const Place place = walker_.legs[walker_.next].place;
    if (squared(place.point - feet().point) > squared(hair)) return;
    walker_.leg_start = ways_.mesh().position(place);
  }
}

bool Legwork::caught(double now) {
  const Vec3 here = walker_.pose.position;
  if (now - sidestepped_at_ > free_after) sidesteps_ = 0;
  const double allowed = patience + (walker_.crossing ? walker_.passage.seconds : 0);
  const bool moving = !trying_ || squared(here - anchor_) > squared(headway * ways_.steering.pace(walker_));
  if (!moving && now - anchored_at_ < allowed) return false;
  anchor_ = here;
  anchored_at_ = now;
  return !moving;
}

/// Something that the world does not have is in its way. It tries the side with more room, farther each time.
void Legwork::sidestep() {
  const Vec2 aside = left_of(unit(wished_)) * (random_.share() < 0.5 ? 1.0 : -1.0);
  const auto step = [&](Vec2 way) { return towards_offset(feet(), (way - unit(wished_) * 0.3) * sidesteps_); };
  const Place first = step(aside);
  const Place second = step(opposite(aside));
  const bool cramped = squared(first.point - feet().point) < squared(second.point - feet().point) / 2;
  walker_.stop();
  sidestepping_ = ways_.steering.add_path(walker_, cramped ? second : first);
  stale_ = true;
}

TripEnd Legwork::track(const Fighter& self, double now) {
  walker_.pose = self.pose;
  ways_.steering.track(walker_);
  pass_near_legs();
  if (std::exchange(can_jump_, self.can_jump) && !can_jump_ && on_foot_ != nullptr) stale_ = true;
  sidestepping_ = sidestepping_ && !walker_.idle();
  if (caught(now) && feet().valid()) {
    sidestepped_at_ = now;
    failed_ = ++sidesteps_ % most_sidesteps == 0;
    sidestep();
    sidesteps_ %= most_sidesteps;
  }
  if (can_jump_ || !walker_.at_link()) waiting_since_ = now;
  const bool failed = std::exchange(failed_, false) || now - waiting_since_ > longest_wait;
  if (!goal_.valid() || !(failed || (!walker_.crossing && is_at(goal_)))) return TripEnd::none;
  halt();
  return failed ? TripEnd::failed : TripEnd::arrived;
}

Intent Legwork::move(std::optional<Vec2> watched, double seconds) {
  Steering& steering = ways_.steering;
  if (!walker_.crossing && !sidestepping_ && feet().valid() && (stale_ || walker_.idle())) {
    stale_ = false;
    if (!goal_.valid()) walker_.stop();
    failed_ = goal_.valid() && !plan_route();
  }
  // Where a jump is the only way on, it waits a moment.
  if (walker_.at_link() && (can_jump_ || !needs_jump(walker_.leg_start, walker_.legs[walker_.next])))
    steering.enter_link(walker_);
  const Vec3 wish = walker_.at_link() ? Vec3{} : steering.wish(walker_, seconds);
  wished_ = plan(wish);
  walker_.watching = watched;
  Intent intent = steering.steer(walker_, wish, wish, seconds);
  trying_ = wish != Vec3{} || intent.action != Action::none;
  intent.velocity = ways_.world.frame.turned(intent.velocity);
  return intent;
}

void Legwork::transfer(Archive& archive) {
  skulk::transfer(archive, ways_.mesh(), walker_);
  skulk::transfer(archive, ways_.mesh(), goal_);
  archive.fields(random_.state, stale_, failed_, can_jump_, sidestepping_, sidestepped_at_, waiting_since_, trying_,
                 wished_, anchor_, anchored_at_);
  archive.index(sidesteps_, most_sidesteps);
  archive.require(walker_.passage.link == no_index || walker_.passage.link < ways_.world.links.size());
}

}  // namespace skulk
