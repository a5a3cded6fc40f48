#include "director/door_manners.h"

#include <algorithm>

#include "behaviour/deeds.h"
#include "behaviour/door_changes.h"
#include "director/alerts/memory.h"
#include "geometry/line.h"
#include "navigation/door_approach.h"

namespace skulk {
namespace {

// Metres beyond a body's stand-off.
constexpr double shutting_reach = 0.5;
constexpr double holding_reach = 2.5;  // A door is left open for one who is coming and is this near.

bool is_worked(const Beat& beat, Index door, std::span<const AgentId> hands) {
  const Guard* guard = beat.team.roster.find(hands[door]);
  return guard != nullptr && guard->deed.under_way() && at_door(guard->deed.action) && guard->deed.item == door;
}

/// Whether a guard is in a doorway or about to be. Intruders do not count: nobody may act on where an unseen one is.
bool is_in_use(const Beat& beat, Index door) {
  const Leaf& leaf = beat.doors.leaf(door);
  const double reach = distance(leaf.from, leaf.to) / 2 + beat.thresholds.stand_off() + holding_reach;
  return beat.team.neighbours.any(plan(leaf.middle()), reach, [&](const Guard& guard) {
    const double gap = beat.thresholds.gap(door, guard.walker.pose.position);
    return gap < beat.thresholds.margin() ||
           (gap < beat.thresholds.stand_off() + holding_reach && comes_to_door(beat, guard.walker, door, gap));
  });
}

/// Whether the doorway is in front of the guard, or just round its post, and not behind a wall.
bool is_at_hand(const Beat& beat, const Guard& guard, Index door) {
  const Place middle = beat.thresholds.middle(door);
  if (!middle.valid()) return false;
  const Leaf& leaf = beat.doors.leaf(door);
  const Vec2 here = guard.walker.feet.point;
  const Vec2 outwards = left_of(unit(leaf.to - leaf.from));
  const Place abreast = go_straight(beat.mesh(), middle, middle.point + outwards * dot(here - middle.point, outwards));
  return in_line(beat.mesh(), guard.walker.feet, middle) ||
         (abreast.valid() && in_line(beat.mesh(), guard.walker.feet, abreast));
}

void begin_at_door(Beat& beat, Guard& guard, Action action, Index door, std::span<AgentId> hands) {
  hands[door] = guard.id;
  begin_deed(beat, guard, action, door, beat.doors.leaf(door).middle(), beat.doors.def(door).seconds);
}

void review_door_deed(Beat& beat, Guard& guard) {
  Deed& deed = guard.deed;
  const Index door = deed.item;
  bool hopeless = false;
  if (deed.action == Action::close) {
    hopeless = is_in_use(beat, door);
  } else {
    // When a chase turns into a search, the guard plans nothing until the door is open.
    const bool carries_on =
        deed.duty == guard.duty || (is_pursuit(deed.duty) && is_pursuit(guard.duty) && guard.walker.idle());
    hopeless = beat.thresholds.bars(door, guard.walker.keys) ||
               (!carries_on && !route_meets(beat, guard.walker, door, infinity));
    deed.duty = guard.duty;
  }
  if (beat.doors.shut(door) == (deed.action == Action::close)) {
    end_deed(beat, guard, Deed::Outcome::done);
  } else if (hopeless) {
    end_deed(beat, guard, Deed::Outcome::failed);
  }
}

/// One that the guard should shut, or `no_index`.
Index door_behind(const Beat& beat, const Guard& guard, double stride, std::span<const AgentId> hands) {
  const Walker& walker = guard.walker;
  Index found = no_index;
  if (!beat.def.shut_doors || !guard.patrols() || beat.now < walker.shuts_from) return found;
  const double stand_off = beat.thresholds.stand_off();
  const double reach = stand_off + std::max(shutting_reach, stride);
  beat.thresholds.each_within(beat.mesh().position(walker.feet), reach, [&](Index door, double gap) {
    if (!beat.doors.shut(door) && beat.doors.kept(door) != DoorState::open && gap >= stand_off && door < found &&
        !comes_to_door(beat, walker, door, gap) && !is_in_use(beat, door) && !is_worked(beat, door, hands) &&
        is_at_hand(beat, guard, door))
      found = door;
  });
  return found;
}

}  // namespace

bool is_by_a_door(const Beat& beat, const Guard& guard, double seconds) {
  const Walker& walker = guard.walker;
  if (beat.doors.empty() || !walker.feet.valid()) return false;
  // A door that is ahead counts from as far as one that is behind.
  const double reach = beat.thresholds.stand_off() + std::max(shutting_reach, beat.steering.pace(walker) * seconds);
  bool found = false;
  beat.thresholds.each_within(beat.mesh().position(walker.feet), reach, [&](Index door, double /*gap*/) {
    found = found || beat.doors.shut(door) || beat.doors.kept(door) != DoorState::open;
  });
  return found;
}

double work_doors(Beat& beat, Guard& guard, double seconds, std::span<AgentId> hands) {
  if (guard.deed.under_way() && at_door(guard.deed.action)) review_door_deed(beat, guard);
  const Walker& walker = guard.walker;
  if (guard.deed.under_way() || walker.crossing || !walker.feet.valid()) return infinity;
  const double stride = beat.steering.pace(walker) * seconds;
  if (const Index behind = door_behind(beat, guard, stride, hands); behind != no_index) {
    begin_at_door(beat, guard, Action::close, behind, hands);
    return 0;
  }
  const auto [ahead, room] = door_ahead(beat, walker, stride);
  if (ahead == no_index) return infinity;
  if (beat.thresholds.bars(ahead, walker.keys)) {  // It has been pushed to where its route no longer holds.
    turn_back(beat, guard);
    return 0;
  }
  if (room > 0) return room;
  if (!is_worked(beat, ahead, hands)) begin_at_door(beat, guard, Action::open, ahead, hands);
  return 0;
}

bool runs_into_leaf(const Beat& beat, const Guard& guard, Place end) {
  const Thresholds& thresholds = beat.thresholds;
  const Place feet = guard.walker.feet;
  const double reach = distance(feet.point, end.point) + thresholds.margin();
  bool found = false;
  thresholds.each_within(beat.mesh().position(feet), reach, [&](Index door, double gap) {
    if (!beat.doors.shut(door)) return;
    found = found || thresholds.crosses(door, feet, end, false) ||
            thresholds.gap(door, beat.mesh().position(end)) < std::min(gap, thresholds.margin());
  });
  return found;
}

}  // namespace skulk
