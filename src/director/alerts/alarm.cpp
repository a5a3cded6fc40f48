// The alarm, and the guard who runs for a panel.
#include "director/alerts/parts.h"

namespace skulk {
namespace {

constexpr double runner_patience = 20;  // Seconds before another goes, if a runner has not been heard of.
constexpr double panel_retry = 2;       // Seconds, while nobody can get to a panel.
constexpr double panel_outage = 30;     // Seconds for which a panel that failed is left alone.

void put_off_alarm(Guardroom& guardroom, const Hunt& hunt, double seconds) {
  for (const Guard* guard : hunt.party) guardroom.memory(*guard).alarm_after = guardroom.beat.now + seconds;
}

}  // namespace

bool wants_alarm(Guardroom& guardroom, const Hunt& hunt) {
  if (guardroom.panels.empty() || guardroom.alarm.on || !guardroom.def().raise_alarms) return false;
  bool grave = false;
  for (const Guard* guard : hunt.party) {
    const Memory& memory = guardroom.memory(*guard);
    if (guard->duty == Duty::raise_alarm || guardroom.beat.now < memory.alarm_after) return false;
    grave = grave || (memory.tip.grave && memory.tip.stamp >= guardroom.alarm.ended_at);
  }
  return grave;
}

bool know_of_runner(Guardroom& guardroom, const Hunt& hunt) {
  for (const Guard& runner : guardroom.astir) {
    if (runner.duty != Duty::raise_alarm) continue;
    for (const Guard* guard : hunt.party)
      if (in_touch(guardroom, runner, *guard)) return true;
  }
  return false;
}

bool can_use_panel(const Beat& beat, const Guard& guard, const Fixture& panel) {
  return guard.walker.feet.valid() && panel.place.valid() && beat.now >= panel.out_until &&
         beat.joined(guard, panel.place);
}

void begin_alarm_run(Guardroom& guardroom, Guard& runner, Index panel) {
  if (const Index hunt = guardroom.memory(runner).hunt; hunt != no_index)
    put_off_alarm(guardroom, guardroom.hunts[hunt], runner_patience);
  begin_chore(guardroom, runner, Duty::raise_alarm, guardroom.beat.mesh().position(guardroom.panels[panel].place),
              Reason::alarm, panel);
}

Event& sound_alarm(Guardroom& guardroom, const Tip& tip, AgentId raiser, Vec3 position, Reason reason) {
  Alarm& alarm = guardroom.alarm;
  alarm.on = true;
  alarm.ends_at = guardroom.beat.now + guardroom.def().alarm_seconds;
  alarm.pending = tip;
  alarm.pending->stamp = guardroom.beat.now;
  alarm.raiser = raiser;
  return guardroom.report(EventKind::alarm_raised, raiser, position, reason, tip.quarry);
}

void silence_alarm(Guardroom& guardroom, Reason reason) {
  if (!guardroom.alarm.on) return;
  guardroom.alarm = {};
  guardroom.alarm.ended_at = guardroom.beat.now;
  guardroom.beat.events.push_back({.kind = EventKind::alarm_ended, .agent = {}, .position = {}, .reason = reason});
}

/// The one with the shortest way goes. Those with minds choose for themselves.
void send_to_alarm(Guardroom& guardroom, const Hunt& hunt) {
  if (!wants_alarm(guardroom, hunt)) return;
  if (know_of_runner(guardroom, hunt)) {
    put_off_alarm(guardroom, hunt, runner_patience);
    return;
  }
  Guard* runner = nullptr;
  Index best = 0;
  double least = infinity;
  const auto has_mind = [&](const Guard* guard) { return guardroom.memory(*guard).mind != nullptr; };
  for (Guard* guard : hunt.party) {
    if (!is_pursuit(guard->duty) || has_mind(guard)) continue;
    const double handicap = runners_handicap(*guard);
    for (Index number = 0; number < guardroom.panels.size(); ++number) {
      const Fixture& panel = guardroom.panels[number];
      if (!can_use_panel(guardroom.beat, *guard, panel)) continue;
      if (handicap + distance(guard->walker.feet.point, panel.place.point) >= least) continue;
      const double way = handicap + guardroom.beat.router.metres(guard->walker.feet, panel.place);
      if (way >= least) continue;
      runner = guard;
      best = number;
      least = way;
    }
  }
  if (runner != nullptr) {
    begin_alarm_run(guardroom, *runner, best);
  } else if (std::none_of(hunt.party.begin(), hunt.party.end(), has_mind)) {
    put_off_alarm(guardroom, hunt, panel_retry);
  }
}

void run_for_alarm(Guardroom& guardroom, Guard& guard) {
  constexpr double near = 0.5;  // Metres.
  const Memory& memory = guardroom.memory(guard);
  Fixture& panel = guardroom.panels[memory.chore.item];
  if (!guardroom.alarm.on) {
    Going going = go_to_goal(guardroom, guard, near);
    if (going == Going::done) going = act(guardroom, guard, Action::raise_alarm, panel.marker, panel.position);
    if (going == Going::under_way) return;
    if (going == Going::failed) panel.out_until = guardroom.beat.now + panel_outage;
    if (going == Going::done)
      sound_alarm(guardroom, memory.tip, guard.id, panel.position, Reason::guard).item = panel.marker;
  }
  for (const Guard& mate : guardroom.astir) {
    Memory& own = guardroom.memory(mate);
    if (own.hunt != memory.hunt) continue;
    own.alarm_after = 0;
    if (guardroom.alarm.on) own.tip.stamp = guardroom.beat.now;
  }
  end_chore(guardroom, guard, Reason::alarm);
}

}  // namespace skulk
