#pragma once

#include <vector>

#include "behaviour/team/budget.h"
#include "behaviour/team/lanes.h"
#include "behaviour/team/neighbours.h"

namespace skulk {

/// The guards, and the ways to get at a few of them without looking at all.
struct Team {
  Team(Beat& first, Box floor, const WorkDef& def)
      : roster(guards),
        neighbours(guards, floor),
        budget(static_cast<Index>(def.plans)),
        lanes(first),
        astir(roster),
        busy(roster),
        audience(roster) {}

  /// Call it when a guard has come or gone.
  void note_change() {
    constexpr std::size_t events_per_guard = 1;  // In one part of a tick.
    roster.note_change();
    neighbours.make_room();
    surveys.resize(guards.size());
    budget.reserve(guards.capacity());
    lanes.reserve(events_per_guard * guards.capacity() + 64);
    if (guards.empty()) return;
    astir.make_room(guards.back().id.slot);
    busy.make_room(guards.back().id.slot);
    audience.make_room(guards.back().id.slot);
  }
  /// Adds those within `reach` metres of a point, as seen from above.
  void add_near(Vec3 point, double reach, GuardSet& set) const {
    neighbours.each(plan(point), reach, [&](Index number, double /*gap*/) { set.add(guards[number].id.slot); });
  }
  /// Adds all whom a guard might reach, by its radio or by a voice that carries `earshot` metres, and itself.
  void add_audience(const Guard& guard, double earshot, GuardSet& set) const {
    if (guard.radio) set.add_squad(guard.squad);
    add_near(guard.walker.pose.position, earshot, set);
  }

  std::vector<Guard> guards;  ///< By rising slot.
  Roster roster;
  Neighbours neighbours;
  Budget budget;
  Lanes lanes;
  std::vector<std::uint8_t> surveys;  ///< By guard: 1 if what it sees in this tick counts for the patrol's field.
  /// All who are not at ease on patrol, and all whom something may disturb in this tick. Alerts look at no others.
  GuardSet astir;
  /// All who may do more in this tick than walk on: plan, wait, or deal with a door or a link.
  GuardSet busy;
  GuardSet audience;  ///< Of the call that is being made.
};

}  // namespace skulk
