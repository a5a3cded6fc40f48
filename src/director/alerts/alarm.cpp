// The alarm, and the guard who runs for a panel.
#include "director/alerts/parts.h"

namespace skulk {
namespace {

constexpr double runner_patience = 20;  // Seconds before another goes, if a runner has not been heard of.
constexpr double panel_retry = 2;       // Seconds, while nobody can get to a panel.
constexpr double panel_outage = 30;     // Seconds for which a panel that failed is left alone.

bool wants_alarm(Guardroom& guardroom, const Hunt& hunt) {
  bool grave = false;
  for (const Guard* guard : hunt.party) {
    const Memory& memory = guardroom.memory(*guard);
    if (guard->duty == Duty::raise_alarm || guardroom.beat.now < memory.alarm_after) return false;
    grave = grave || (memory.tip.grave && memory.tip.stamp >= guardroom.alarm.ended_at);
  }
  return grave;
}

/// Whether they know of one from another hunt who is on the way to a panel.
bool know_of_runner(Guardroom& guardroom, const Hunt& hunt) {
  for (const Guard& runner : guardroom.beat.guards) {
    if (runner.duty != Duty::raise_alarm) continue;
    for (const Guard* guard : hunt.party)
      if (in_touch(guardroom, runner, *guard)) return true;
  }
  return false;
}

void put_off_alarm(Guardroom& guardroom, const Hunt& hunt, double seconds) {
  for (const Guard* guard : hunt.party) guardroom.memory(*guard).alarm_after = guardroom.beat.now + seconds;
}

}  // namespace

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

/// The one with the shortest way goes, but one who has the intruder in view only if it is much nearer.
void send_to_alarm(Guardroom& guardroom, const Hunt& hunt) {
  constexpr double witness_handicap = 15;  // Metres.
  const Beat& beat = guardroom.beat;
  if (guardroom.panels.empty() || guardroom.alarm.on || !guardroom.def().raise_alarms || !wants_alarm(guardroom, hunt))
    return;
  if (know_of_runner(guardroom, hunt)) {
    put_off_alarm(guardroom, hunt, runner_patience);
    return;
  }
  Guard* runner = nullptr;
  Index best = 0;
  double least = infinity;
  for (Guard* guard : hunt.party) {
    if (!is_pursuit(guard->duty) || !guard->walker.feet.valid()) continue;
    const double handicap = guard->sees_intruder ? witness_handicap : 0;
    for (Index number = 0; number < guardroom.panels.size(); ++number) {
      const Fixture& panel = guardroom.panels[number];
      if (!panel.place.valid() || beat.now < panel.out_until || !beat.joined(*guard, panel.place)) continue;
      if (handicap + distance(guard->walker.feet.point, panel.place.point) >= least) continue;
      const double way = handicap + guardroom.beat.router.metres(guard->walker.feet, panel.place);
      if (way >= least) continue;
      runner = guard;
      best = number;
      least = way;
    }
  }
  put_off_alarm(guardroom, hunt, runner == nullptr ? panel_retry : runner_patience);
  if (runner != nullptr)
    begin_chore(guardroom, *runner, Duty::raise_alarm, beat.mesh().position(guardroom.panels[best].place),
                Reason::alarm, best);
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
  for (const Guard& mate : guardroom.beat.guards) {
    Memory& own = guardroom.memory(mate);
    if (own.hunt != memory.hunt) continue;
    own.alarm_after = 0;
    if (guardroom.alarm.on) own.tip.stamp = guardroom.beat.now;
  }
  end_chore(guardroom, guard, Reason::alarm);
}

}  // namespace skulk
