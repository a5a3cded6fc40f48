// Steps guards' minds, and turns their choices into chores.
#include <algorithm>

#include "director/alerts/parts.h"
#include "director/minds/guard_mind.h"

namespace skulk {
namespace {

constexpr double sign_lifetime = 10;  // Seconds for which a noise or a glimpse that is not heeded stays in mind.
constexpr double target_drift = 1;    // Metres that a target may move before a guard sets out for it again.
constexpr double sign_interval = 1;   // Seconds between new ways to a sign that keeps coming.

/// A choice on the channel "duty", in the director's terms.
struct Resolve {
  Conduct conduct = Conduct::patrol;
  Focus focus = Focus::other;
  std::uint64_t target = 0;
  std::optional<Vec3> position{};
};

template <std::size_t count>
std::size_t number_among(const std::array<std::string_view, count>& names, std::string_view name) {
  return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
}

/// With no choice it patrols. It stands for a behaviour of the game's.
Resolve resolve_of(const Standpoint& standpoint, const Choice* choice) {
  if (choice == nullptr) return {};
  const std::size_t behaviour = number_among(conduct_names, choice->behaviour);
  Resolve resolve{behaviour < conduct_names.size() ? static_cast<Conduct>(behaviour + 1) : Conduct::stand};
  if (choice->kind.empty()) return resolve;
  resolve.focus = static_cast<Focus>(number_among(focus_names, choice->kind));
  resolve.target = choice->target.id;
  // A target of the game's may be anywhere, or nowhere.
  if (length(choice->target.position) <= 1e12) resolve.position = standpoint.where(choice->target);
  return resolve;
}

/// Whether the chore that the conduct began is over, or has been taken from it.
bool has_ended(const Guard& guard, const Will& will) {
  switch (will.conduct) {
    case Conduct::stare:
      return guard.duty != Duty::stare;
    case Conduct::investigate:
      return guard.duty != Duty::investigate;
    case Conduct::raise_alarm:
      return guard.duty != Duty::raise_alarm;
    case Conduct::wake:
      return guard.duty != Duty::wake_guard;
    case Conduct::look_for:
      return guard.duty != Duty::look_for_guard;
    default:
      return will.roams() && guard.duty != Duty::script;
  }
}

void finish_conduct(Memory& memory) {
  Will& will = memory.will;
  if (will.heeds_sign()) will.sign.reset();
  will.conduct = Conduct::undecided;
  will.focus = Focus::other;
  memory.mind->mind.finish(duty_channel);
}

/// Brings what it knows up to date, and interrupts its mind if some of that cannot wait.
void take_stock(const Standpoint& standpoint) {
  Guardroom& guardroom = standpoint.guardroom;
  const Guard& guard = standpoint.guard;
  Memory& memory = standpoint.memory;
  Will& will = memory.will;
  if (has_ended(guard, will)) finish_conduct(memory);
  if (memory.hunting && will.sign) put_off_sign(memory);
  if (will.sign && will.sign->hint.about == 0 && !will.heeds_sign() &&
      standpoint.now() > will.sign->hint.lead.time + sign_lifetime)
    will.sign.reset();
  const bool alarm_wanted =
      guard.duty == Duty::raise_alarm || (standpoint.hunt() != nullptr && wants_alarm(guardroom, *standpoint.hunt()));
  will.alarm_want_at = alarm_wanted ? std::optional(will.alarm_want_at.value_or(standpoint.now())) : std::nullopt;

  const auto is_own = [&](const auto& seen) { return seen.first == guard.id; };
  const bool sees_body = std::any_of(guardroom.bodies_in_view.begin(), guardroom.bodies_in_view.end(), is_own);
  Index situation = 0;
  for (const bool bit : {memory.hunting, guard.sees_intruder, memory.tip.in_view(standpoint.now()), sees_body,
                         will.sign.has_value(), will.signs % 2 == 1, alarm_wanted, guardroom.alarm.on})
    situation = 2 * situation + (bit ? 1 : 0);
  if (std::exchange(will.situation, situation) != situation) memory.mind->mind.interrupt();
}

/// What it would be going to look at.
Hint hint_for(const Standpoint& standpoint, const Resolve& resolve) {
  const Memory& memory = standpoint.memory;
  if (resolve.focus == Focus::sign && memory.will.sign) return memory.will.sign->hint;
  if (resolve.focus == Focus::lead) return {memory.tip.lead, 1};
  return {{{}, resolve.position.value_or(standpoint.here()), {}, standpoint.now(), 0, Reason::guard}};
}

/// A sign that it turns away from is done with. If that was worth a walk, it was a false alarm.
void turn_from_sign(const Standpoint& standpoint, const Resolve& next) {
  Memory& memory = standpoint.memory;
  Will& will = memory.will;
  if (!will.sign || !will.heeds_sign() || (next.focus == Focus::sign && next.conduct != Conduct::patrol)) return;
  if (will.sign->hint.level >= standpoint.guardroom.def().investigate_level)
    note_false_alarm(standpoint.guardroom, memory);
  will.sign.reset();
}

void begin_roaming(const Standpoint& standpoint, Vec3 goal, double haste) {
  standpoint.memory.script = {.heed = Heed::nothing, .haste = haste};
  begin_chore(standpoint.guardroom, standpoint.guard, Duty::script, goal, Reason::guard);
}

/// One who has no lead yet starts a search from the target.
void join_hunt(const Standpoint& standpoint, const Resolve& resolve) {
  Guard& guard = standpoint.guard;
  Memory& memory = standpoint.memory;
  if (!memory.hunting && resolve.position) {
    memory.pending = {hint_for(standpoint, resolve).lead, {}, standpoint.now()};
    memory.false_alarms = 0;
    return;
  }
  if (!guard.patrols() && !is_pursuit(guard.duty) && guard.duty != Duty::open_locker)
    end_chore(standpoint.guardroom, guard, Reason::guard);
}

/// False if its target is not one for that conduct.
bool begin_errand(const Standpoint& standpoint, const Resolve& resolve) {
  Guardroom& guardroom = standpoint.guardroom;
  Guard& guard = standpoint.guard;
  if (resolve.conduct == Conduct::raise_alarm) {
    const auto panel = std::find_if(guardroom.panels.begin(), guardroom.panels.end(),
                                    [&](const Fixture& own) { return own.marker == resolve.target; });
    if (resolve.focus != Focus::panel || panel == guardroom.panels.end()) return false;
    begin_alarm_run(guardroom, guard, static_cast<Index>(panel - guardroom.panels.begin()));
    return true;
  }
  const bool wakes = resolve.conduct == Conduct::wake;
  if (resolve.focus != (wakes ? Focus::body : Focus::missing)) return false;
  const AgentId other = agent_of_subject(resolve.target);
  if (guard.duty == (wakes ? Duty::wake_guard : Duty::look_for_guard) && standpoint.memory.chore.other == other)
    return true;
  const Guard* body = guardroom.guard(other);
  if (body == nullptr || !resolve.position) return false;
  if (wakes) begin_waking(guardroom, guard, *body);
  if (!wakes) begin_looking(guardroom, guard, *body, *resolve.position);
  return true;
}

/// Gives the conduct that it has taken up: it stands if it cannot do as it chose.
Conduct begin_conduct(const Standpoint& standpoint, const Resolve& resolve) {
  Guardroom& guardroom = standpoint.guardroom;
  Guard& guard = standpoint.guard;
  const Conduct conduct = resolve.conduct;
  if (conduct == Conduct::patrol) {
    if (!guard.patrols()) end_chore(guardroom, guard, Reason::nothing_found);
  } else if (conduct == Conduct::hunt) {
    join_hunt(standpoint, resolve);
  } else if (resolve.position && (conduct == Conduct::stare || conduct == Conduct::investigate)) {
    const Hint hint = standpoint.memory.hint = hint_for(standpoint, resolve);
    if (!standpoint.memory.hunting) guard.lead = hint.lead;
    begin_chore(guardroom, guard, conduct == Conduct::stare ? Duty::stare : Duty::investigate, hint.lead.position,
                hint.lead.source);
  } else if (resolve.position && (conduct == Conduct::go_to || conduct == Conduct::run_to)) {
    begin_roaming(standpoint, *resolve.position, conduct == Conduct::run_to ? guardroom.def().haste : 1);
  } else if (conduct == Conduct::stand || !begin_errand(standpoint, resolve)) {
    begin_roaming(standpoint, standpoint.here(), 1);
    return Conduct::stand;
  }
  return conduct;
}

/// It has chosen the same again, but the target may have moved.
void keep_up(const Standpoint& standpoint, const Resolve& resolve) {
  Guard& guard = standpoint.guard;
  const Memory& memory = standpoint.memory;
  if (resolve.conduct == Conduct::hunt && !memory.hunting) join_hunt(standpoint, resolve);
  if (!resolve.position) return;
  if (resolve.conduct == Conduct::stare) guard.goal = *resolve.position;
  if (resolve.conduct == Conduct::investigate) {
    const Lead lead = hint_for(standpoint, resolve).lead;
    const bool sensed = resolve.focus == Focus::sign || resolve.focus == Focus::lead;
    if (lead.time >= memory.hint.lead.time + sign_interval &&
        (sensed || distance(lead.position, memory.hint.lead.position) > target_drift))
      begin_conduct(standpoint, resolve);
  }
  const bool travels = resolve.conduct == Conduct::go_to || resolve.conduct == Conduct::run_to;
  if (travels && distance(guard.goal, *resolve.position) > target_drift)
    go_on_to(standpoint.guardroom, guard, *resolve.position);
}

void take_up_choices(const Standpoint& standpoint) {
  Will& will = standpoint.memory.will;
  const Mind& mind = standpoint.memory.mind->mind;
  const Choice* voice = mind.choice(voice_channel);
  will.quiet = voice != nullptr && voice->behaviour == quiet_behaviour;
  const Resolve resolve = resolve_of(standpoint, mind.choice(duty_channel));
  if (resolve.conduct == will.conduct && resolve.focus == will.focus && resolve.target == will.target)
    return keep_up(standpoint, resolve);
  turn_from_sign(standpoint, resolve);
  will.conduct = begin_conduct(standpoint, resolve);
  will.focus = resolve.focus;
  will.target = resolve.target;
}

/// For the conducts that no chore of the alerts carries out.
void carry_on(const Standpoint& standpoint) {
  constexpr double near = 0.3;  // Metres.
  Guard& guard = standpoint.guard;
  Memory& memory = standpoint.memory;
  const Will& will = memory.will;
  if (will.conduct == Conduct::stare) {
    if (will.heeds_sign() && will.sign) {
      guard.lead = (memory.hint = will.sign->hint).lead;
      guard.goal = memory.hint.lead.position;
    }
    guard.walker.watching = plan(guard.goal);
  }
  if (!will.roams()) return;
  const double leeway = will.focus == Focus::mate ? near + 2 * standpoint.beat().def.body.radius : near;
  const Going going =
      will.conduct == Conduct::stand ? Going::done : go_to_goal(standpoint.guardroom, guard, leeway, true);
  if (going == Going::failed) {
    end_chore(standpoint.guardroom, guard, Reason::guard);
    return finish_conduct(memory);
  }
  const bool watches = going == Going::done && memory.hunting;
  guard.walker.watching = watches ? std::optional(plan(memory.tip.lead.position)) : std::nullopt;
}

}  // namespace

void consult_minds(Guardroom& guardroom, Method& patrol, double seconds) {
  bool gathered = false;
  for (Guard& guard : guardroom.astir) {
    Memory& memory = guardroom.memory(guard);
    if (!memory.mind || !guard.conscious() || is_scripted(guard, memory)) continue;
    if (!std::exchange(gathered, true)) gather_parties(guardroom);
    const Standpoint standpoint{guardroom, patrol, guard, memory};
    take_stock(standpoint);
    GuardMind& own = *memory.mind;
    own.sensor->standpoint = &standpoint;
    const Subject self{subject_id(guard.id), guardroom.beat.world.frame.outward(standpoint.here()), guard.id.slot};
    const bool decided = own.mind.step(seconds, self);
    own.sensor->standpoint = nullptr;
    if (decided) take_up_choices(standpoint);
    if (seconds == 0) carry_on(standpoint);  // Once a tick.
  }
}

}  // namespace skulk
