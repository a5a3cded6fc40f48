// What the duties that take a guard to one place have in common.
#include <array>

#include "behaviour/deeds.h"
#include "director/alerts/parts.h"
#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr Index most_plans = 12;  // For one goal. Pushes, jams and doors each cost one.

double usual_seconds(Action action) {
  switch (action) {
    case Action::wake:
      return 3;
    case Action::relight:
      return 2;
    default:
      return 1.5;
  }
}

/// True if it was not at that stage yet.
bool enter_stage(Guardroom& guardroom, Chore& chore, Chore::Stage stage) {
  if (chore.stage == stage) return false;
  chore.stage = stage;
  chore.began = guardroom.beat.now;
  return true;
}

void break_off(Guardroom& guardroom, Guard& guard, Duty next) {
  if (guardroom.memory(guard).chore.stage == Chore::Stage::acting && guard.deed.action >= Action::inspect)
    end_deed(guardroom.beat, guard, Deed::Outcome::failed);
  guard.walker.watching.reset();
  guard.take_up(next);
}

bool plan_way(Guardroom& guardroom, Guard& guard, bool nearest) {
  constexpr double farthest_short = 20;  // Metres from its goal that it is worth going to.
  Beat& beat = guardroom.beat;
  Place place = beat.stand(guard.goal);
  if (nearest && !(place.valid() && beat.joined(guard, place)))
    place = nearest_place(beat.mesh(), guard.goal, farthest_short, [&](Place own) { return beat.joined(guard, own); });
  if (!beat.steering.add_path(guard.walker, place)) return false;
  guardroom.memory(guard).chore.spot = beat.mesh().position(beat.steering.end_for(guard.walker, place));
  return true;
}

}  // namespace

void begin_chore(Guardroom& guardroom, Guard& guard, Duty duty, Vec3 goal, Reason reason, Index item) {
  break_off(guardroom, guard, duty);
  guard.goal = goal;
  Memory& memory = guardroom.memory(guard);
  memory.chore = {.began = guardroom.beat.now, .reason = reason, .item = item, .origin = guard.walker.pose.position};
  if (!memory.hunting) memory.cause = reason;
}

void go_on_to(Guardroom& guardroom, Guard& guard, Vec3 goal) {
  break_off(guardroom, guard, guard.duty);
  guard.goal = goal;
  Chore& chore = guardroom.memory(guard).chore;
  enter_stage(guardroom, chore, Chore::Stage::going);
  chore.plans = 0;
}

bool within_arms_reach(const Beat& beat, const Guard& guard, Place place) {
  const Index door = beat.doors.crossed(beat.mesh().position(guard.walker.feet), beat.mesh().position(place));
  return in_line(beat.mesh(), guard.walker.feet, place) &&
         (door == no_index || beat.doors.state(door) == DoorState::open);
}

Going go_to_goal(Guardroom& guardroom, Guard& guard, double near, bool nearest) {
  const Beat& beat = guardroom.beat;
  Chore& chore = guardroom.memory(guard).chore;
  Walker& walker = guard.walker;
  if (chore.stage != Chore::Stage::going) return Going::done;
  if (!walker.feet.valid() || walker.crossing || guard.deed.under_way()) return Going::under_way;
  if (chore.plans > 0 && distance(beat.mesh().position(walker.feet), chore.spot) <= near) {
    const Place place = beat.stand(chore.spot);
    if (!place.valid() || within_arms_reach(beat, guard, place)) {
      walker.stop();
      return Going::done;
    }
  }
  if (!walker.idle() || !beat.team.budget.take(guard)) return Going::under_way;
  if (++chore.plans > most_plans || !plan_way(guardroom, guard, nearest)) {
    guardroom.report(EventKind::blocked, guard.id, guard.goal, chore.reason);
    return Going::failed;
  }
  if (chore.plans == 1) guardroom.report(EventKind::set_out, guard.id, guard.goal, chore.reason, chore.other);
  return Going::under_way;
}

Going act(Guardroom& guardroom, Guard& guard, Action action, Index item, Vec3 target) {
  if (enter_stage(guardroom, guardroom.memory(guard).chore, Chore::Stage::acting))
    begin_deed(guardroom.beat, guard, action, item, target, usual_seconds(action));
  if (guard.deed.action != action) return Going::failed;
  if (guard.deed.under_way()) return Going::under_way;
  return guard.deed.outcome == Deed::Outcome::done ? Going::done : Going::failed;
}

bool look_about(Guardroom& guardroom, Guard& guard) {
  constexpr std::array<double, 3> turns{80, -80, 180};  // Degrees.
  Chore& chore = guardroom.memory(guard).chore;
  if (enter_stage(guardroom, chore, Chore::Stage::looking)) chore.heading = guard.walker.pose.heading;
  const double each = std::min(0.3 + 160 / guardroom.beat.def.body.turn_rate, 3.0);
  const double turn = std::max(0.0, guardroom.beat.now - chore.began) / each;
  if (turn >= turns.size()) return true;
  guard.walker.watching.reset();
  guard.walker.facing = wrapped(chore.heading + turns[static_cast<Index>(turn)]);
  return false;
}

void end_chore(Guardroom& guardroom, Guard& guard, Reason reason) {
  break_off(guardroom, guard, Duty::patrol);
  Memory& memory = guardroom.memory(guard);
  memory.chore = {};
  if (!memory.hunting) memory.cause = reason;
}

}  // namespace skulk
