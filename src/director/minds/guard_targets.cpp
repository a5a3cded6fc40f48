// The places and guards that a guard's mind knows of.
#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"

namespace skulk {
namespace {

constexpr double spot_spacing = 1.5;  // Metres.
constexpr int spot_rings = 2;

/// Those that it sees, and the one that it is on its way to.
template <typename Add>
void add_bodies(const Standpoint& standpoint, const Add& add) {
  const Guard& guard = standpoint.guard;
  if (guard.duty == Duty::wake_guard) add(subject_id(standpoint.memory.chore.other), guard.goal);
  for (const auto& [seer, seen] : standpoint.guardroom.bodies_in_view)
    if (seer == guard.id && (guard.duty != Duty::wake_guard || seen != standpoint.memory.chore.other))
      add(subject_id(seen), standpoint.guardroom.guard(seen)->walker.pose.position);
}

template <typename Add>
void add_missing(const Standpoint& standpoint, const Add& add) {
  const Guard& guard = standpoint.guard;
  if (guard.duty == Duty::look_for_guard) add(subject_id(standpoint.memory.chore.other), guard.goal);
  for (const Guard& body : standpoint.beat().guards)
    if (const auto expected = where_to_look(standpoint.guardroom, guard, body)) add(subject_id(body.id), *expected);
}

/// Only a hunter has something to raise the alarm about.
template <typename Add>
void add_panels(const Standpoint& standpoint, const Add& add) {
  const Guardroom& guardroom = standpoint.guardroom;
  if (!standpoint.memory.hunting || guardroom.alarm.on || !guardroom.def().raise_alarms) return;
  for (Index number = 0; number < guardroom.panels.size(); ++number) {
    const Fixture& panel = guardroom.panels[number];
    const bool on_its_way = standpoint.guard.duty == Duty::raise_alarm && standpoint.memory.chore.item == number;
    if (on_its_way ? panel.place.valid() : can_use_panel(standpoint.beat(), standpoint.guard, panel))
      add(panel.marker, standpoint.beat().mesh().position(panel.place));
  }
}

}  // namespace

bool keeps_company(const Standpoint& standpoint, const Guard& other) {
  const Guard& guard = standpoint.guard;
  return &other != &guard && other.conscious() &&
         sees_floor(standpoint.beat().world, guard.eye, {.range = guard.cone.range}, other.walker.pose.position);
}

void gather_targets(GuardSensor& sensor, Focus focus, std::vector<Subject>& targets) {
  const Standpoint& standpoint = *sensor.standpoint;
  const Beat& beat = standpoint.beat();
  const Memory& memory = standpoint.memory;
  const auto add = [&](std::uint64_t id, Vec3 position) {
    targets.push_back({id, beat.world.frame.outward(position), static_cast<std::size_t>(focus)});
  };
  switch (focus) {
    case Focus::sign:
      if (memory.will.sign) add(memory.will.signs, memory.will.sign->hint.lead.position);
      return;
    case Focus::lead:
      if (memory.hunting) add(0, memory.tip.lead.position);
      return;
    case Focus::body:
      return add_bodies(standpoint, add);
    case Focus::missing:
      return add_missing(standpoint, add);
    case Focus::panel:
      return add_panels(standpoint, add);
    case Focus::mate:
      for (const Guard& other : beat.guards)
        if (keeps_company(standpoint, other)) add(subject_id(other.id), other.walker.pose.position);
      return;
    default:
      if (!standpoint.guard.walker.feet.valid()) return;
      sensor.spots.clear();
      add_grid_spots(beat.mesh(), standpoint.guard.walker.feet, spot_spacing, spot_rings, sensor.spots);
      for (const GridSpot& spot : sensor.spots) add(spot.id, beat.mesh().position(spot.place));
  }
}

}  // namespace skulk
