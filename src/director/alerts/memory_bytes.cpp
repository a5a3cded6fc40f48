// The memories in a snapshot.
#include "director/alerts.h"
#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"
#include "director/perception.h"

namespace skulk {
namespace {

void transfer_tip(Archive& archive, const Guardroom& guardroom, Tip& tip) {
  transfer(archive, tip.lead);
  transfer(archive, tip.quarry);
  archive.fields(tip.stamp, tip.grave, tip.about);
  archive.optional_index(tip.locker, count_of(guardroom.lockers));
}

void transfer_hint(Archive& archive, const Guardroom& guardroom, Hint& hint) {
  transfer(archive, hint.lead);
  archive.fields(hint.level, hint.about);
  archive.optional_index(hint.light, count_of(guardroom.beat.world.level->lights));
}

void transfer_chore(Archive& archive, Chore& chore) {
  archive.choice(chore.stage, Chore::Stage::looking);
  archive.choice(chore.reason, Reason::host);
  archive.fields(chore.began, chore.plans, chore.item, chore.heading);
  transfer_position(archive, chore.spot);
  transfer_position(archive, chore.origin);
  transfer(archive, chore.other);
}

void transfer_script(Archive& archive, Script& script) {
  archive.list(script.stops, [&](Stop& stop) {
    transfer_position(archive, stop.position);
    archive.field(stop.wait);
    archive.field(stop.heading);
  });
  archive.choice(script.heed, Heed::anything);
  archive.field(script.haste);
  archive.require(script.haste >= 0.1 && script.haste <= 10);
}

void transfer_memory(Archive& archive, const Guardroom& guardroom, Memory& memory) {
  transfer_tip(archive, guardroom, memory.tip);
  archive.optional(memory.pending, [&](Tip& tip) { transfer_tip(archive, guardroom, tip); });
  archive.fields(memory.hunting, memory.loyal_until, memory.calmed_at, memory.alarm_after, memory.making_out,
                 memory.heard_at);
  archive.optional_index(memory.hunt, memory.hunting ? count_of(guardroom.hunts) : 0);
  archive.list(memory.sightings, [&](Sighting& sighting) {
    transfer(archive, sighting.lead);
    archive.fields(sighting.in_view, sighting.caught);
  });
  archive.list(memory.known);
  transfer_hint(archive, guardroom, memory.hint);
  archive.optional(memory.later, [&](Hint& hint) { transfer_hint(archive, guardroom, hint); });
  transfer_chore(archive, memory.chore);
  transfer_script(archive, memory.script);
  archive.field(memory.call_at);
  transfer(archive, memory.shouter);
  archive.choice(memory.cause, Reason::host);
  archive.fields(memory.news_at, memory.called_at, memory.wary_until, memory.shaken, memory.false_alarms);
  transfer_position(archive, memory.checked_in);
  auto& [incident, wake_after, found_at, missed, looked_for] = memory.casualty;
  transfer_position(archive, found_at);
  archive.fields(incident, wake_after, missed, looked_for);
}

bool fits_its_duty(const Guardroom& guardroom, const Guard& guard, const Memory& memory) {
  const Index item = memory.chore.item;
  switch (guard.duty) {
    case Duty::none:
      return !memory.hunting;
    case Duty::follow:
    case Duty::cut_off:
    case Duty::search:
      return memory.hunting;
    case Duty::open_locker:
      return item < guardroom.lockers.size();
    case Duty::raise_alarm:
      return item < guardroom.panels.size();
    case Duty::script:
      return memory.script.stops.empty() || item < memory.script.stops.size();
    default:
      return true;
  }
}

void transfer_guard(Archive& archive, Guardroom& guardroom, Guard& guard) {
  archive.fields(guard.squad, guard.radio, guard.sentry, guard.state_since, guard.sees_intruder);
  archive.choice(guard.state, AlertState::unconscious);
  archive.choice(guard.reason, Reason::host);
  archive.choice(guard.duty, Duty::none);
  archive.optional(guard.lead, [&](Lead& lead) { transfer(archive, lead); });
  transfer_position(archive, guard.goal);
  Memory& memory = guardroom.memory(guard);
  transfer_memory(archive, guardroom, memory);
  archive.require(guard.conscious() == (guard.duty != Duty::none) && fits_its_duty(guardroom, guard, memory));
}

void transfer_camera(Archive& archive, Guardroom& guardroom, Camera& camera) {
  auto& [pose, squad, view_range, view_angle, sweep, turn_rate, raises_alarm] = camera.def;
  transfer_position(archive, pose.position);
  archive.fields(pose.heading, squad, view_range, view_angle, sweep, turn_rate, raises_alarm);
  archive.fields(camera.height, camera.turned, camera.turning_left, camera.state_since);
  archive.choice(camera.state, AlertState::unconscious);
  archive.choice(camera.reason, Reason::host);
  archive.require(check(camera.def) && std::abs(camera.height) <= 100 && std::abs(camera.turned) <= 180 &&
                  std::abs(pose.heading) <= 180);
  transfer_memory(archive, guardroom, guardroom.memory(camera.id));
}

void transfer_fixtures(Archive& archive, Guardroom& guardroom) {
  for (Fixture& locker : guardroom.lockers) {
    transfer(archive, locker.occupant);
    archive.require(!valid(locker.occupant) || guardroom.perception.intruder(locker.occupant) != nullptr);
  }
  for (Fixture& panel : guardroom.panels) archive.field(panel.out_until);
  Alarm& alarm = guardroom.alarm;
  archive.fields(alarm.on, alarm.ends_at, alarm.ended_at);
  archive.optional(alarm.pending, [&](Tip& tip) { transfer_tip(archive, guardroom, tip); });
  transfer(archive, alarm.raiser);
}

/// Free hunts too, since a search may carry something over to its next use.
void transfer_hunt(Archive& archive, Hunt& hunt) {
  transfer(archive, hunt.lead);
  archive.fields(hunt.chasing, hunt.begun);
  for (double& time : hunt.opened_at) archive.field(time);
  if (archive.ok()) hunt.search->transfer(archive, hunt.party);
}

void transfer_will(Archive& archive, const Guardroom& guardroom, Will& will) {
  archive.choice(will.conduct, Conduct::run_to);
  archive.choice(will.focus, Focus::other);
  archive.fields(will.target, will.quiet, will.signs, will.alarm_want_at, will.situation);
  archive.optional(will.sign, [&](Sign& sign) {
    transfer_hint(archive, guardroom, sign.hint);
    archive.field(sign.noticed_at);
  });
}

}  // namespace

void Alerts::transfer_minds(Archive& archive) {
  Guardroom& guardroom = *guardroom_;
  const auto has_mind = [](const Memory& memory) { return memory.mind != nullptr; };
  if (archive.reading() ? archive.at_end()
                        : std::none_of(guardroom.memories.begin(), guardroom.memories.end(), has_mind))
    return;
  archive.require(prepared());
  for (const Guard& guard : guardroom.beat.guards) {
    Memory& memory = guardroom.memory(guard);
    bool present = has_mind(memory);
    archive.field(present);
    if (!present) continue;
    transfer_will(archive, guardroom, memory.will);
    transfer_guard_mind(archive, memory.mind);
  }
}

void Alerts::transfer(Archive& archive, Index slots, const std::vector<AgentId>& cameras) {
  Guardroom& guardroom = *guardroom_;
  if (archive.reading()) {
    for (const Guard& guard : guardroom.beat.guards) enrol(guard.id, {});
    for (const AgentId id : cameras) enrol(guardroom.cameras.emplace_back().id = id, {});
  }
  archive.fields(guardroom.stirred, guardroom.knock_outs);
  Index hunts = count_of(guardroom.hunts);
  archive.index(hunts,
                guardroom.ground ? count_of(guardroom.hunts) + slots + 1 : 1);  // No more than there were guards.
  while (archive.ok() && guardroom.hunts.size() < hunts) guardroom.add_hunt();
  for (Guard& guard : guardroom.beat.guards) transfer_guard(archive, guardroom, guard);
  for (Camera& camera : guardroom.cameras) transfer_camera(archive, guardroom, camera);
  transfer_fixtures(archive, guardroom);
  if (!archive.ok()) return;
  gather_parties(guardroom);
  for (Hunt& hunt : guardroom.hunts) transfer_hunt(archive, hunt);
}

void transfer(Archive& archive, AlertDef& def) {
  archive.fields(def.stare_level, def.investigate_level, def.stare_seconds, def.investigators, def.false_alarms,
                 def.search_seconds, def.wary_seconds, def.wary_keenness, def.lasting_wariness, def.haste, def.reach,
                 def.earshot, def.radio_delay, def.miss_seconds, def.raise_alarms, def.alarm_seconds);
}

}  // namespace skulk
