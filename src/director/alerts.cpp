#include "director/alerts.h"

#include "core/failure.h"
#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"
#include "director/perception.h"

namespace skulk {
namespace {

void take_up_put_off_evidence(Guardroom& guardroom, Guard& guard) {
  Memory& memory = guardroom.memory(guard);
  if (!memory.later || memory.hunting || memory.will.sign) return;
  Hint hint = *memory.later;
  memory.later.reset();
  hint.lead.time = guardroom.beat.now;
  take_hint(guardroom, guard, hint);
}

void do_duty(Guardroom& guardroom, Guard& guard) {
  switch (guard.duty) {
    case Duty::patrol:
      return take_up_put_off_evidence(guardroom, guard);
    case Duty::stare:
      return stare(guardroom, guard);
    case Duty::investigate:
      return investigate(guardroom, guard);
    case Duty::open_locker:
      return open_locker(guardroom, guard);
    case Duty::raise_alarm:
      return run_for_alarm(guardroom, guard);
    case Duty::look_for_guard:
      return look_for_guard(guardroom, guard);
    case Duty::wake_guard:
      return wake_guard(guardroom, guard);
    case Duty::script:
      return follow_script(guardroom, guard);
    default:
      return;  // Its hunt directs it, or it is unconscious.
  }
}

/// What a guard does on patrol needs none.
Reason reason_for(Guardroom& guardroom, const Event& event) {
  if (event.kind == EventKind::action_ended)
    return event.trouble == Trouble::none ? Reason::time_passed : Reason::guard;
  const Guard* guard = guardroom.guard(event.agent);
  if (guard == nullptr || guard->patrols()) return Reason::none;
  const Reason own = guardroom.memory(*guard).chore.reason;
  return is_pursuit(guard->duty) || own == Reason::none ? guard->reason : own;
}

}  // namespace

Alerts::Alerts(Beat& beat, Perception& perception) : guardroom_(std::make_unique<Guardroom>(beat, perception)) {}
Alerts::~Alerts() = default;

Result<void> Alerts::prepare() { return guardroom_->prepare(); }

bool Alerts::prepared() const { return guardroom_->ground != nullptr; }

void Alerts::enrol(AgentId id, Vec3 position) {
  constexpr std::size_t usual_sightings = 4;
  Guardroom& guardroom = *guardroom_;
  if (id.slot >= guardroom.memories.size()) guardroom.memories.resize(id.slot + 1);
  Memory& memory = guardroom.memory(id) = {};
  memory.checked_in = position;
  memory.sightings.reserve(usual_sightings);
  const std::size_t guards = guardroom.beat.guards.capacity();
  guardroom.observers.reserve(guards + guardroom.cameras.capacity());
  guardroom.perception.enrol(id, guardroom.observers.capacity());
  guardroom.chosen.reserve(guards);
  for (Hunt& hunt : guardroom.hunts) hunt.party.reserve(guardroom.party_room());
}

void Alerts::dismiss(AgentId id) {
  Guardroom& guardroom = *guardroom_;
  come_out(guardroom, id);
  std::erase_if(guardroom.cameras, [&](const Camera& camera) { return camera.id == id; });
  if (id.slot < guardroom.memories.size()) guardroom.memory(id) = {};
  guardroom.perception.forget(id);
}

void Alerts::step(double seconds, Method& patrol) {
  Guardroom& guardroom = *guardroom_;
  Beat& beat = guardroom.beat;
  guardroom.seconds = seconds;
  check_in(guardroom);
  for (const Guard& guard : guardroom.astir)
    if (is_at_ease(guardroom, guard)) guardroom.astir.remove(guard.id.slot);
  if (!guardroom.stirred) {
    guardroom.perception.perceive({}, beat.now, seconds);
    return;
  }
  const std::size_t first_event = beat.events.size();
  notice(guardroom);
  notice_casualties(guardroom);
  consult_minds(guardroom, patrol, seconds);
  pass_on_tips(guardroom);
  consult_minds(guardroom, patrol, 0);  // For what they have just been told.
  if (guardroom.alarm.on && beat.now > guardroom.alarm.ends_at) silence_alarm(guardroom, Reason::time_passed);
  for (Guard& guard : guardroom.astir) do_duty(guardroom, guard);
  run_hunts(guardroom);
  for (Guard& guard : guardroom.astir) {
    settle(guardroom, guard);
    guardroom.memory(guard).tick = {};
  }
  for (Camera& camera : guardroom.cameras) {
    run_camera(guardroom, camera);
    guardroom.memory(camera.id).tick = {};
  }
  for (Event& event : std::span(beat.events).subspan(first_event))
    if (event.kind != EventKind::state_changed) event.state = guardroom.state_of(event.agent);
}

void Alerts::explain_events(std::size_t from_host) {
  Guardroom& guardroom = *guardroom_;
  for (std::size_t number = 0; number < guardroom.beat.events.size(); ++number) {
    Event& event = guardroom.beat.events[number];
    if (event.reason == Reason::none) event.reason = number < from_host ? Reason::host : reason_for(guardroom, event);
  }
}

Result<void> check(const AlertDef& def) {
  constexpr double longest = 1e9;  // Seconds.
  return check_limits({
      {"alerts.stare_level", def.stare_level, 0, 1},
      {"alerts.investigate_level", def.investigate_level, def.stare_level, 1},
      {"alerts.stare_seconds", def.stare_seconds, 0, longest},
      {"alerts.investigators", static_cast<double>(def.investigators), 1, 1000},
      {"alerts.false_alarms", static_cast<double>(def.false_alarms), 0, 1000},
      {"alerts.search_seconds", def.search_seconds, 0, longest},
      {"alerts.wary_seconds", def.wary_seconds, 0, longest},
      {"alerts.wary_keenness", def.wary_keenness, 1, 100},
      {"alerts.lasting_wariness", def.lasting_wariness, 0, 1},
      {"alerts.haste", def.haste, 0.1, 10},
      {"alerts.reach", def.reach, 0, 100},
      {"alerts.earshot", def.earshot, 0, 10'000},
      {"alerts.radio_delay", def.radio_delay, 0, longest},
      {"alerts.miss_seconds", def.miss_seconds, 0, longest},
      {"alerts.alarm_seconds", def.alarm_seconds, 0, longest},
  });
}

}  // namespace skulk
