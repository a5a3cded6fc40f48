#include "director/traffic.h"

#include <algorithm>
#include <utility>

#include "behaviour/deeds.h"
#include "behaviour/errands.h"
#include "director/door_manners.h"
#include "navigation/door_approach.h"
#include "navigation/passage.h"

namespace skulk {
namespace {

// How long a guard is held up, in manoeuvres, before it crosses to a link's end that is taken; before it gives up its
// plan, or does so though it is only waiting its turn; and before it squeezes through the others as a last resort.
constexpr double link_patience = 1.5;
constexpr double plan_patience = 3;
constexpr double turn_patience = 8;
constexpr double last_patience = 20;

/// Metres that a guard must get to be no longer held up.
double headway(const Body& body) { return std::max(1.0, 4 * body.radius); }

/// Seconds to turn about and make headway: 1.4 for the standard body.
double manoeuvre(const Body& body) { return 180 / body.turn_rate + headway(body) / body.speed; }

Vec3 link_end(const Beat& beat, const Guard& guard) {
  return beat.mesh().position(guard.walker.legs[guard.walker.next].place);
}

bool touch(const Beat& beat, Vec3 first, Vec3 second) { return distance(first, second) < 2 * beat.def.body.radius; }

bool is_landed_on(const Beat& beat, Vec3 point) {
  return std::any_of(beat.guards.begin(), beat.guards.end(), [&](const Guard& other) {
    return other.walker.crossing && touch(beat, link_end(beat, other), point);
  });
}

/// Whether the rest of a guard's way over its link comes within touch of a point.
bool sweeps(const Beat& beat, const Guard& guard, const Passage& passage, Vec3 point) {
  const Vec3 end = link_end(beat, guard);
  return touch(beat, point, passage.teleports ? end : nearest_on_segment(point, guard.walker.pose.position, end));
}

/// One who is crossing is waited for. One who stands in the way is not for long, as it may be waiting in its turn.
bool may_cross(const Beat& beat, const Guard& guard) {
  const double waited = guard.held / manoeuvre(beat.def.body);
  if (!beat.def.avoidance || waited >= last_patience) return true;
  const Walker& walker = guard.walker;
  const Passage passage = passage_to(beat.world, *beat.walkable, walker.leg_start, walker.legs[walker.next].place);
  return std::none_of(beat.guards.begin(), beat.guards.end(), [&](const Guard& other) {
    const bool in_the_way =
        &other != &guard && other.conscious() && sweeps(beat, guard, passage, other.walker.pose.position);
    if (!other.walker.crossing) return in_the_way && waited < link_patience;
    return in_the_way || sweeps(beat, guard, passage, link_end(beat, other)) ||
           sweeps(beat, other, other.walker.passage, link_end(beat, guard)) ||
           sweeps(beat, other, other.walker.passage, walker.pose.position);
  });
}

/// Whether no guard is near enough to another to matter, as is usual in a small team. A large one is not looked into.
bool far_apart(const Beat& beat, double seconds) {
  constexpr std::size_t small_team = 32;
  if (beat.guards.size() > small_team) return false;
  const Body& body = beat.def.body;
  double haste = 1;
  for (const Guard& guard : beat.guards) haste = std::max(haste, guard.walker.haste);
  const double reach = squared(2 * body.radius + haste * body.speed * (foresight + 2 * seconds));
  for (auto guard = beat.guards.begin(); guard != beat.guards.end(); ++guard) {
    if (guard->manners.yields_to != no_index || guard->walker.crossing || guard->walker.at_link()) return false;
    for (auto other = beat.guards.begin(); other != guard; ++other)
      if (squared(plan(guard->walker.pose.position - other->walker.pose.position)) < reach) return false;
  }
  return true;
}

/// Whether a guard nearby is getting somewhere, so that the jam may yet clear.
bool crowd_moves(const Beat& beat, const Guard& guard) {
  const Body& body = beat.def.body;
  return std::any_of(beat.guards.begin(), beat.guards.end(), [&](const Guard& other) {
    return !other.at_stop && other.held < turn_patience * manoeuvre(body) &&
           distance(other.walker.pose.position, guard.walker.pose.position) < 3 * headway(body);
  });
}

/// Taking turns cannot clear every jam: a ledge may have no room to step aside. But a guard can go somewhere else.
void note_held_up(Beat& beat, Guard& guard, double seconds) {
  if (guard.held == 0) guard.held_at = guard.walker.pose.position;
  const double patience = (guard.giving_way ? turn_patience : plan_patience) * manoeuvre(beat.def.body);
  const double before = std::exchange(guard.held, guard.held + seconds);
  if (guard.held > last_patience * manoeuvre(beat.def.body) && !guard.walker.at_link() && crowd_moves(beat, guard))
    guard.held = turn_patience * manoeuvre(beat.def.body);
  if (guard.walker.idle() || std::floor(before / patience) >= std::floor(guard.held / patience)) return;
  beat.report(EventKind::retrying, guard, guard.walker.pose.position);
  beat.events.back().trouble = Trouble::crowded;
  guard.manners.yields_to = no_index;
  back_off(beat, guard);
}

bool is_busy(const Guard& guard) { return guard.deed.under_way() && !guard.walker.crossing; }

/// The move that a guard would make if it were alone.
Vec3 wish_of(Beat& beat, Guard& guard, double seconds) {
  Walker& walker = guard.walker;
  if (guard.deed.under_way()) drop_interrupted_deed(beat, guard);
  if (!guard.conscious()) return {};
  if (beat.doors.empty()) return is_busy(guard) ? Vec3{} : beat.steering.wish(walker, seconds);
  const double room = mind_doors(beat, guard, seconds);
  if (is_busy(guard)) return {};
  if (walker.idle() && walker.feet.valid()) return step_out_of_leaf(beat, walker, beat.steering.pace(walker) * seconds);
  return towards({}, beat.steering.wish(walker, seconds), room);
}

/// The intent of a guard who stands and faces what it is working at.
void steer_at_work(const Beat& beat, Guard& guard, double seconds) {
  const auto watching = std::exchange(guard.walker.watching, plan(guard.deed.target));
  guard.intent = beat.steering.steer(guard.walker, {}, {}, seconds);
  guard.walker.watching = watching;
  describe_deed(beat, guard);
}

}  // namespace

void admit_to_links(Beat& beat) {
  for (Guard& guard : beat.guards) {
    if (!guard.walker.at_link() || !guard.conscious() || is_busy(guard) || door_holds_link(beat, guard.walker) ||
        !may_cross(beat, guard))
      continue;
    beat.steering.enter_link(guard.walker);
    guard.on_link = true;
    beat.report(EventKind::link_started, guard, link_end(beat, guard));
  }
}

void Traffic::reserve(std::size_t guards) {
  avoidance_.reserve(guards);
  wishes_.reserve(guards);
  moves_.reserve(guards);
  awaited_.reserve(guards);
  movers_.reserve(guards);
  owners_.reserve(guards);
  ways_.resize(guards);
}

/// The right of way goes to whoever has been longest among others without getting anywhere.
void Traffic::renew_places_in_line(Beat& beat) {
  for (const Event& event : beat.events) {
    if (event.kind != EventKind::arrived) continue;
    const auto before = [&](const Guard& guard) { return guard.id.slot < event.agent.slot; };
    Guard& guard = *std::partition_point(beat.guards.begin(), beat.guards.end(), before);
    // One who merely sees its site from the queue keeps its place.
    if (!guard.giving_way && guard.held < manoeuvre(beat.def.body)) guard.manners.begin_trip(beat.now);
  }
  awaited_.clear();
  for (const Guard& guard : beat.guards)
    if (guard.manners.yields_to != no_index) awaited_.push_back(guard.manners.yields_to);
  std::sort(awaited_.begin(), awaited_.end());
  for (Guard& guard : beat.guards) {
    if (guard.held == 0 && guard.manners.yields_to == no_index && guard.manners.hindered == 0 &&
        !std::binary_search(awaited_.begin(), awaited_.end(), guard.id.slot))
      guard.manners.begin_trip(beat.now);
    const bool settled = guard.at_stop && !guard.giving_way;
    if (guard.held > 0 && (settled || distance(guard.walker.pose.position, guard.held_at) > headway(beat.def.body)))
      guard.held = 0;
  }
}

/// It ends at a link, and where the route doubles back: others need not wait for the guard's return.
std::span<const Vec3> Traffic::way_of(const Beat& beat, Index number) {
  const Walker& walker = beat.guards[number].walker;
  std::array<Vec3, longest_way>& way = ways_[number];
  std::size_t count = 0;
  Vec2 from = plan(walker.leg_start);
  Vec2 course;
  for (Index leg = walker.next; leg < walker.legs.size() && count < longest_way && !walker.legs[leg].by_link; ++leg) {
    const Place place = walker.legs[leg].place;
    const Vec2 onward = unit(place.point - std::exchange(from, place.point));
    if (dot(std::exchange(course, onward), onward) < -0.7) break;
    way[count++] = beat.mesh().position(place);
  }
  return std::span(way).first(count);
}

void Traffic::add_mover(const Beat& beat, Index number, Guard& guard, double seconds) {
  const Walker& walker = guard.walker;
  const Body& body = beat.def.body;
  // One who lies on the floor is stepped over.
  if (!walker.feet.valid() || !guard.conscious() || guard.held > last_patience * manoeuvre(body)) {
    guard.manners.yields_to = no_index;
    return;
  }
  Mover mover{
      guard.id.slot, &beat.mesh(), walker.feet, body.radius, body.top(walker.stance), beat.steering.pace(walker)};
  mover.manners = &guard.manners;
  if (walker.crossing) {  // It keeps the place where it will land.
    mover.place = walker.legs[walker.next].place;
    mover.fixed = true;
  } else if (is_busy(guard)) {
    mover.fixed = true;
  } else {
    mover.way = way_of(beat, number);
    Vec3& wish = wishes_[number];
    // A wish may shave a corner. That is off the mesh, so no part of it would be left to a guard who is held back.
    if (guard.manners.hindered > 0 && !mover.way.empty())
      moves_[number] = wish = towards({}, raised(plan(mover.way.front() - walker.pose.position), 0), length(wish));
    mover.wanted = plan(wish) * (1 / seconds);
    mover.fixed = walker.at_link() && !is_landed_on(beat, walker.pose.position);
  }
  owners_.push_back(number);
  movers_.push_back(mover);
}

void Traffic::avoid(Beat& beat, double seconds) {
  renew_places_in_line(beat);
  if (far_apart(beat, seconds)) {
    for (Guard& guard : beat.guards) guard.manners.hindered = guard.manners.last_seconds = 0;
    return;
  }
  movers_.clear();
  owners_.clear();
  for (Index number = 0; number < beat.guards.size(); ++number) add_mover(beat, number, beat.guards[number], seconds);
  avoidance_.resolve(movers_, seconds);
  for (Index index = 0; index < movers_.size(); ++index) {
    const Mover& mover = movers_[index];
    Guard& guard = beat.guards[owners_[index]];
    if (mover.diverted.valid()) {
      const Vec2 move = mover.diverted.point - plan(guard.walker.pose.position);
      moves_[owners_[index]] = raised(unit(move) * std::min(length(move), mover.speed * seconds), 0);
      if (!beat.doors.empty() && runs_into_leaf(beat, guard, mover.diverted)) moves_[owners_[index]] = {};
    }
    if (mover.diverted.valid() || (guard.walker.at_link() && !is_busy(guard))) note_held_up(beat, guard, seconds);
  }
}

void Traffic::steer(Beat& beat, double seconds) {
  wishes_.clear();
  for (Guard& guard : beat.guards) wishes_.push_back(wish_of(beat, guard, seconds));
  moves_ = wishes_;
  if (beat.def.avoidance) avoid(beat, seconds);
  for (Index number = 0; number < beat.guards.size(); ++number) {
    Guard& guard = beat.guards[number];
    if (is_busy(guard)) {
      steer_at_work(beat, guard, seconds);
    } else {
      guard.intent = beat.steering.steer(guard.walker, wishes_[number], moves_[number], seconds);
    }
    guard.intent.velocity = beat.world.frame.turned(guard.intent.velocity);
    const bool gives_way = guard.manners.yields_to != no_index;
    if (!std::exchange(guard.giving_way, gives_way) && gives_way)
      beat.report(EventKind::gave_way, guard, guard.walker.pose.position);
  }
}

}  // namespace skulk
