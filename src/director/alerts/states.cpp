// Wariness, and the state that the game is shown.
#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

double fading_wariness(const Guardroom& guardroom, const Memory& memory) {
  const double left = memory.wary_until - guardroom.beat.now;
  return left > 0 ? std::min(left / guardroom.def().wary_seconds, 1.0) : 0;
}

AlertState state_of(const Guardroom& guardroom, const Guard& guard, const Memory& memory) {
  if (memory.hunting) {
    const Lead& lead = memory.tip.lead;
    const bool seen = valid(lead.intruder) && guardroom.beat.now <= lead.time + sight_grace;
    return seen ? AlertState::chasing : AlertState::searching;
  }
  if (guard.duty == Duty::stare) return AlertState::suspicious;
  if (!guard.patrols() && guard.duty != Duty::script) return AlertState::investigating;
  return wariness(guardroom, memory) > 0 ? AlertState::wary : AlertState::calm;
}

double haste_of(const Guardroom& guardroom, const Guard& guard, const Memory& memory) {
  constexpr double fresh_trail = 6;  // Seconds after a sighting for which searchers still run.
  if (guard.duty == Duty::script) return memory.script.haste;
  const Lead& lead = memory.tip.lead;
  const bool on_the_trail = guard.duty == Duty::search || guard.duty == Duty::open_locker;
  const bool runs = guard.duty == Duty::follow || guard.duty == Duty::cut_off || guard.duty == Duty::raise_alarm ||
                    (on_the_trail && valid(lead.intruder) && guardroom.beat.now < lead.time + fresh_trail);
  return runs ? guardroom.def().haste : 1;
}

}  // namespace

double wariness(const Guardroom& guardroom, const Memory& memory) {
  if (memory.hunting) return 1;
  return std::max(fading_wariness(guardroom, memory), memory.shaken ? guardroom.def().lasting_wariness : 0);
}

void grow_wary(Guardroom& guardroom, Memory& memory, double more) {
  const double fading = std::min(fading_wariness(guardroom, memory) + more, 1.0);
  memory.wary_until = guardroom.beat.now + fading * guardroom.def().wary_seconds;
}

void blank(Guardroom& guardroom, AgentId id) {
  Memory& memory = guardroom.memory(id);
  for (const Sighting& sighting : memory.sightings)
    guardroom.report(EventKind::lost, id, sighting.lead.position, Reason::host, sighting.lead.intruder);
  memory.sightings.clear();
  memory.tip = {};
  memory.hint = {};
  memory.hunting = false;
  memory.hunt = no_index;
  memory.pending.reset();
  memory.later.reset();
  memory.call_at.reset();
  memory.called_at = memory.news_at = long_ago;
  memory.shouter = {};
  memory.making_out = 0;
  guardroom.perception.forget(id);
}

void calm_down(Guardroom& guardroom, Guard& guard) {
  if (!guard.conscious()) return;
  drop_will(guardroom, guard);
  blank(guardroom, guard.id);
  Memory& memory = guardroom.memory(guard);
  memory.calmed_at = guardroom.beat.now;
  memory.wary_until = long_ago;
  memory.shaken = false;
  memory.false_alarms = 0;
  guard.lead.reset();
  guard.sees_intruder = false;
  if (guard.duty != Duty::script && !guard.patrols()) end_chore(guardroom, guard, Reason::host);
  change_state(guardroom, guard, AlertState::calm, Reason::host);
}

void change_state(Guardroom& guardroom, Guard& guard, AlertState state, Reason reason) {
  if (guard.state == state) return;
  guard.state = state;
  guard.reason = reason;
  guard.state_since = guardroom.beat.now;
  const bool at_rest = state == AlertState::calm || state == AlertState::wary || state == AlertState::unconscious;
  const Memory& memory = guardroom.memory(guard);
  guardroom.report(EventKind::state_changed, guard.id,
                   at_rest || !guard.lead ? guard.walker.pose.position : guard.lead->position, reason,
                   memory.hunting ? memory.tip.quarry : AgentId{});
}

bool is_at_ease(Guardroom& guardroom, const Guard& guard) {
  const Memory& memory = guardroom.memory(guard);
  if (!guard.patrols() || memory.hunting || memory.mind || guard.sees_intruder || guard.walker.haste != 1) return false;
  const bool has_loose_ends = memory.pending || memory.later || !memory.sightings.empty() || memory.making_out != 0 ||
                              valid(memory.shouter) || memory.hunt != no_index || memory.false_alarms != 0;
  return !has_loose_ends && guardroom.beat.now > memory.wary_until && guard.state == state_of(guardroom, guard, memory);
}

void settle(Guardroom& guardroom, Guard& guard) {
  if (!guard.conscious()) return;
  Memory& memory = guardroom.memory(guard);
  guard.walker.haste = haste_of(guardroom, guard, memory);
  if (guard.patrols() && guardroom.beat.now > memory.wary_until) memory.false_alarms = 0;
  const AlertState state = state_of(guardroom, guard, memory);
  Reason reason = memory.cause;
  if (guard.state == AlertState::chasing && state == AlertState::searching) reason = Reason::lost_sight;
  if (state == AlertState::chasing && guard.sees_intruder) reason = memory.tip.lead.source;
  if (guard.state == AlertState::wary && state == AlertState::calm) reason = Reason::time_passed;
  change_state(guardroom, guard, state, reason);
}

}  // namespace skulk
