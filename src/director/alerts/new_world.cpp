// Carries the memories over to a rebaked world.
#include "director/alerts.h"
#include "director/alerts/parts.h"

namespace skulk {
namespace {

/// Tells what the old world's points and numbers are in the new one.
struct Translation {
  const Guardroom& old;
  const Guardroom& guardroom;
  Vec3 shift;

  void move(Vec3& point) const { point = point + shift; }

  /// The same locker or panel, or `no_index`.
  Index fixture(std::vector<Fixture> Guardroom::*kind, Index number) const {
    if (number == no_index) return no_index;
    const Marker& marker = old.beat.world.level->markers[(old.*kind)[number].marker];
    for (Index own = 0; own < (guardroom.*kind).size(); ++own)
      if (guardroom.beat.world.level->markers[(guardroom.*kind)[own].marker] == marker) return own;
    return no_index;
  }

  void move(Tip& tip) const {
    move(tip.lead.position);
    tip.locker = fixture(&Guardroom::lockers, tip.locker);
  }

  void move(Hint& hint) const {
    move(hint.lead.position);
    if (hint.light == no_index) return;
    const std::vector<Light>& lights = guardroom.beat.world.level->lights;
    const auto same = std::find(lights.begin(), lights.end(), old.beat.world.level->lights[hint.light]);
    hint.light = same == lights.end() ? no_index : static_cast<Index>(same - lights.begin());
  }

  void move(Memory& memory) const {
    move(memory.tip);
    move(memory.hint);
    if (memory.pending) move(*memory.pending);
    if (memory.later) move(*memory.later);
    if (memory.will.sign) move(memory.will.sign->hint);
    for (Sighting& sighting : memory.sightings) move(sighting.lead.position);
    for (Stop& stop : memory.script.stops) move(stop.position);
    move(memory.chore.spot);
    move(memory.chore.origin);
    move(memory.checked_in);
    move(memory.casualty.found_at);
    memory.hunt = no_index;
  }
};

void inherit_duty(Guardroom& guardroom, const Translation& translation, Guard& guard) {
  translation.move(guard.goal);
  if (guard.lead) translation.move(guard.lead->position);
  Memory& memory = guardroom.memory(guard);
  Chore& chore = memory.chore;
  chore.plans = 0;
  if (guard.duty != Duty::open_locker && guard.duty != Duty::raise_alarm) return;
  chore.item =
      translation.fixture(guard.duty == Duty::open_locker ? &Guardroom::lockers : &Guardroom::panels, chore.item);
  if (chore.item != no_index) return;
  memory.alarm_after = 0;
  guard.take_up(Duty::patrol);
}

}  // namespace

void Alerts::inherit(Alerts& old, Vec3 shift) {
  Guardroom& before = *old.guardroom_;
  Guardroom& guardroom = *guardroom_;
  const Translation translation{before, guardroom, shift};
  guardroom.stirred = before.stirred;
  guardroom.knock_outs = before.knock_outs;
  guardroom.memories = std::move(before.memories);
  guardroom.cameras = std::move(before.cameras);
  guardroom.alarm = before.alarm;
  if (guardroom.alarm.pending) translation.move(*guardroom.alarm.pending);
  for (Memory& memory : guardroom.memories) translation.move(memory);
  for (Guard& guard : guardroom.beat.guards) inherit_duty(guardroom, translation, guard);
  for (Camera& camera : guardroom.cameras) {
    translation.move(camera.def.pose.position);
    camera.eye = {};
  }
  for (Index panel = 0; panel < before.panels.size(); ++panel)
    if (const Index same = translation.fixture(&Guardroom::panels, panel); same != no_index)
      guardroom.panels[same].out_until = before.panels[panel].out_until;
  for (Index locker = 0; locker < before.lockers.size(); ++locker) {
    const AgentId occupant = before.lockers[locker].occupant;
    if (!valid(occupant)) continue;
    const Index same = translation.fixture(&Guardroom::lockers, locker);
    if (same != no_index && !valid(guardroom.lockers[same].occupant)) {
      guardroom.lockers[same].occupant = occupant;
    } else {
      come_out(guardroom, occupant);
    }
  }
}

}  // namespace skulk
