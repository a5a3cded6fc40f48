#include "behaviour/door_changes.h"

#include <algorithm>

#include "navigation/door_approach.h"

namespace skulk {
namespace {

/// Whether locking a closed door would cut a guard off from its orders, or with none from most of its floor.
bool would_shut_in(Beat& beat, const Guard& guard, Index door) {
  const Walker& walker = guard.walker;
  if (!walker.feet.valid() || walker.keys.has(beat.doors.def(door).key)) return false;
  const auto freedom = [&] {
    if (!guard.stops.empty()) return beat.joined(guard, guard.stops.front().place) ? 1.0 : 0.0;
    if (!guard.zone.empty()) return beat.joined(guard, guard.zone_sites.waypoints.front()) ? 1.0 : 0.0;
    return beat.chambers.area_joined(walker.feet, walker.keys);
  };
  const double before = freedom();
  beat.doors.set(door, DoorState::locked);
  const double after = freedom();
  beat.doors.set(door, DoorState::closed);
  return after < before / 2;
}

void check_lock(Beat& beat, Guard& guard, Index door) {
  if (route_is_barred(beat, guard.walker, door)) turn_back(beat, guard);
}

}  // namespace

void change_door(Beat& beat, Index door, DoorState state, const Guard* by) {
  if (!beat.doors.set(door, state)) return;
  const Vec3 middle = beat.doors.leaf(door).middle();
  Event& event = by != nullptr
                     ? beat.report(EventKind::door_changed, *by, middle)
                     : beat.events.emplace_back(Event{EventKind::door_changed, {}, beat.world.frame.outward(middle)});
  event.reason = by != nullptr ? Reason::guard : Reason::host;
  event.item = door;
  if (state != DoorState::locked) return;
  for (Guard& guard : beat.guards) check_lock(beat, guard, door);
}

void work_door(Beat& beat, const Guard& guard, Index door, Action action) {
  Doorways& doors = beat.doors;
  if (action == Action::open) {
    if (!beat.thresholds.bars(door, guard.walker.keys)) change_door(beat, door, DoorState::open, &guard);
    return;
  }
  if (doors.shut(door)) return;
  bool locks = doors.kept(door) == DoorState::locked && guard.walker.keys.has(doors.def(door).key);
  if (locks) {
    doors.set(door, DoorState::closed);
    locks = std::none_of(beat.guards.begin(), beat.guards.end(),
                         [&](const Guard& other) { return would_shut_in(beat, other, door); });
    doors.set(door, DoorState::open);
  }
  change_door(beat, door, locks ? DoorState::locked : DoorState::closed, &guard);
}

void turn_back(Beat& beat, Guard& guard) {
  Walker& walker = guard.walker;
  const Leg last = walker.legs.back();
  const auto watching = walker.watching;
  beat.team.busy.add(guard.id.slot);
  if (walker.crossing) {
    walker.legs.resize(walker.next + 1);
  } else {
    walker.stop();
  }
  if (guard.patrols()) {
    guard.drop_plan();
  } else if (beat.steering.add_path(walker, last.place)) {
    walker.legs.back().look = last.look;
    walker.legs.back().tag = last.tag;
  } else {
    beat.report(EventKind::blocked, guard, beat.mesh().position(last.place));
  }
  walker.watching = watching;
}

void check_locks(Beat& beat, Guard& guard) {
  for (Index door = 0; door < beat.doors.size(); ++door) check_lock(beat, guard, door);
}

}  // namespace skulk
