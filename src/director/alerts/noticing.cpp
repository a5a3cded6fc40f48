// From what guards and cameras sense to their tips and hints.
#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

constexpr double searching_alarm = 0.95;  // A noise or evidence that alarms this much starts a search at once.
constexpr double lead_interval = 1;       // Seconds for which a hunter's lead is not replaced by a less sure one.

double keenness_of(Guardroom& guardroom, const Guard& guard) {
  constexpr double hunters_keenness = 2;
  const Memory& memory = guardroom.memory(guard);
  const double most = guardroom.def().wary_keenness;
  if (memory.hunting) return std::max(hunters_keenness, most);
  const double least = guard.state == AlertState::investigating ? 0.5 : 0;
  return 1 + (most - 1) * std::max(least, wariness(guardroom, memory));
}

/// Only those who are astir observe.
void stir_those_in_range(Guardroom& guardroom) {
  const Body& body = guardroom.beat.def.body;
  const auto stir = [&](Vec3 point, double reach) { guardroom.beat.team.add_near(point, reach, guardroom.astir); };
  for (const Guard& guard : guardroom.astir)
    if (!guard.conscious()) stir(guard.walker.pose.position, Perception::sight_reach(body, 0));
  guardroom.perception.each_stimulus(body, stir);
}

void gather_observers(Guardroom& guardroom) {
  std::vector<Observer>& observers = guardroom.observers;
  observers.clear();
  auto camera = guardroom.cameras.begin();
  const auto add_cameras_before = [&](Index slot) {
    for (; camera != guardroom.cameras.end() && camera->id.slot < slot; ++camera)
      if (camera->on()) observers.push_back(observer_of(guardroom, *camera));
  };
  for (const Guard& guard : guardroom.astir) {
    add_cameras_before(guard.id.slot);
    if (!guard.conscious()) continue;
    observers.push_back({guard.id, guard.eye, guard.cone, keenness_of(guardroom, guard)});
    observers.back().radius = guardroom.beat.def.body.radius;
  }
  add_cameras_before(no_index);
}

/// Nobody is caught through glass or bars.
void try_to_catch(Guardroom& guardroom, const Guard& guard, Sighting& sighting) {
  const Beat& beat = guardroom.beat;
  const Vec3 here = guard.walker.pose.position;
  const Vec3 there = sighting.lead.position;
  const double reach = guardroom.def().reach + 2 * beat.def.body.radius;
  if (distance(here, there) > 2 * reach) sighting.caught = false;
  if (sighting.caught || distance(here, there) > reach || !guard.walker.feet.valid()) return;
  const Place place = beat.stand(there);
  if (!place.valid() || within_arms_reach(beat, guard, place))
    note_catch(guardroom, guard, sighting, sighting.lead.source);
}

/// It keeps to its quarry while it has any sight of it, and otherwise takes the nearest.
const Sighting* choose_sighting(const Memory& memory, Vec3 here) {
  if (const Sighting* own = memory.sighting_of(memory.tip.quarry)) return own->in_view ? own : nullptr;
  const Sighting* nearest = nullptr;
  for (const Sighting& sighting : memory.sightings)
    if (sighting.in_view &&
        (nearest == nullptr || squared(sighting.lead.position - here) < squared(nearest->lead.position - here)))
      nearest = &sighting;
  return nearest;
}

void take_sightings(Guardroom& guardroom, const Observer& observer, Guard* guard, std::span<const Percept> percepts) {
  Memory& memory = guardroom.memory(observer.id);
  for (Sighting& sighting : memory.sightings) sighting.in_view = false;
  bool sees = false;
  for (const Percept& percept : percepts) {
    if (percept.kind != PerceptKind::sighting) continue;
    sees = true;
    Sighting& sighting = note_sighting(guardroom, observer.id, percept.lead);
    if (guard != nullptr) try_to_catch(guardroom, *guard, sighting);
  }
  if (guard != nullptr) guard->sees_intruder = sees;
  const auto lost = [&](const Sighting& sighting) { return guardroom.beat.now > sighting.lead.time + sight_grace; };
  for (const Sighting& sighting : memory.sightings)
    if (lost(sighting))
      guardroom.report(EventKind::lost, observer.id, sighting.lead.position, Reason::lost_sight,
                       sighting.lead.intruder);
  std::erase_if(memory.sightings, lost);
  if (const Sighting* chosen = choose_sighting(memory, observer.eye.feet))
    take_own_tip(guardroom, observer.id, tip_of_sighting(chosen->lead));
}

Hint hint_of(const Percept& percept) {
  Hint hint{percept.lead, percept.level, percept.evidence, percept.light};
  hint.lead.intruder = {};  // A glimpse tells nobody who it was.
  return hint;
}

void take_evidence(Guardroom& guardroom, Guard* guard, const Percept& percept) {
  Memory& memory = guardroom.memory(percept.observer);
  if (memory.knows(percept.evidence)) return;
  memory.learn(percept.evidence);
  guardroom.report(EventKind::found, percept.observer, percept.lead.position, Reason::evidence);
  if (percept.alarm >= searching_alarm) {
    take_find(guardroom, percept.observer, {percept.lead, {}, guardroom.beat.now, true, no_index, percept.evidence});
  } else if (guard != nullptr) {
    take_hint(guardroom, *guard, hint_of(percept));
  }
}

void report_noise(Guardroom& guardroom, const Percept& percept) {
  constexpr double interval = 2;  // Seconds between reports of noises too faint to matter singly, such as footfalls.
  Memory& memory = guardroom.memory(percept.observer);
  if (percept.alarm < guardroom.def().stare_level && guardroom.beat.now < memory.heard_at + interval) return;
  memory.heard_at = guardroom.beat.now;
  guardroom.report(EventKind::heard, percept.observer, percept.lead.position, Reason::noise);
}

/// A glimpse or a noise.
void take_sign(Guardroom& guardroom, Guard* guard, const Percept& percept) {
  Memory& memory = guardroom.memory(percept.observer);
  const Hint hint = hint_of(percept);
  const double now = guardroom.beat.now;
  const bool noise = percept.kind == PerceptKind::noise;
  const bool noticed = hint.level >= guardroom.def().stare_level;
  if (guard == nullptr) {
    if (noticed) memory.hint = hint;
  } else if (memory.hunting) {
    if (noticed && memory.script.heed == Heed::anything) end_script(guardroom, *guard, hint.lead.source);
    if (!(noise || noticed) || memory.tip.fixed_on_locker(now) || now < memory.tip.lead.time + lead_interval) return;
    take_own_tip(guardroom, guard->id, {hint.lead, {}, now});
    const bool free =
        guard->duty == Duty::search || guard->duty == Duty::open_locker || guard->duty == Duty::investigate;
    if (free && !noise) begin_investigating(guardroom, *guard, hint);
  } else if (noise && percept.alarm >= searching_alarm) {
    take_own_tip(guardroom, guard->id, {hint.lead, {}, now});
  } else {
    take_hint(guardroom, *guard, hint);
  }
}

void take_percepts(Guardroom& guardroom, const Observer& observer, std::span<const Percept> percepts) {
  Memory& memory = guardroom.memory(observer.id);
  if (percepts.empty() && memory.sightings.empty() && !memory.pending) return;
  Guard* guard = guardroom.guard(observer.id);
  if (const auto pending = std::exchange(memory.pending, std::nullopt)) take_own_tip(guardroom, observer.id, *pending);
  take_sightings(guardroom, observer, guard, percepts);
  const auto strength = [](const Percept& percept) { return percept.level + percept.alarm; };
  const Percept* strongest = nullptr;
  for (const Percept& percept : percepts) {
    if (percept.kind == PerceptKind::evidence) take_evidence(guardroom, guard, percept);
    if (percept.kind == PerceptKind::noise) report_noise(guardroom, percept);
    const bool sign = percept.kind == PerceptKind::noise || percept.kind == PerceptKind::glimpse;
    if (sign && (strongest == nullptr || strength(percept) > strength(*strongest))) strongest = &percept;
  }
  if (strongest != nullptr) take_sign(guardroom, guard, *strongest);
}

}  // namespace

Sighting& note_sighting(Guardroom& guardroom, AgentId observer, const Lead& lead) {
  Memory& memory = guardroom.memory(observer);
  for (Sighting& sighting : memory.sightings)
    if (sighting.lead.intruder == lead.intruder) return sighting = {lead, true, sighting.caught};
  memory.tick.roused = true;
  guardroom.report(EventKind::spotted, observer, lead.position, lead.source, lead.intruder);
  return memory.sightings.emplace_back(Sighting{lead});
}

void note_catch(Guardroom& guardroom, const Guard& guard, Sighting& sighting, Reason reason) {
  sighting.caught = true;
  guardroom.report(EventKind::caught, guard.id, sighting.lead.position, reason, sighting.lead.intruder);
}

void notice(Guardroom& guardroom) {
  stir_those_in_range(guardroom);
  gather_observers(guardroom);
  std::span<const Percept> percepts =
      guardroom.perception.perceive(guardroom.observers, guardroom.beat.now, guardroom.seconds);
  for (const Observer& observer : guardroom.observers) {
    std::size_t own = 0;
    while (own < percepts.size() && percepts[own].observer == observer.id) ++own;
    take_percepts(guardroom, observer, percepts.first(own));
    percepts = percepts.subspan(own);
  }
}

}  // namespace skulk
