// Hiding in lockers, and which of them searchers open.
#include <string>

#include "core/failure.h"
#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

constexpr double entry_distance = 3;  // Metres from a locker, within which one who vanishes has entered it.
constexpr double lead_distance = 8;   // Metres by path from a lead, within which a locker is worth a detour.
constexpr double passing_distance =
    4;                            // Metres by path from a searcher, within which it opens any that is in question.
constexpr double first_look = 2;  // Seconds after a lead, in which all hurry after the intruder.
constexpr double locker_interval = 0.5;  // Seconds between choices.

Lead lead_at(const Guardroom& guardroom, const Fixture& locker, AgentId intruder) {
  const Vec3 position = locker.place.valid() ? guardroom.beat.mesh().position(locker.place) : locker.position;
  return {intruder, position, {}, guardroom.beat.now, 0, Reason::locker};
}

/// A noise or a glimpse is not enough to open one again so soon.
bool is_cleared(const Guardroom& guardroom, const Hunt& hunt, Index locker) {
  constexpr double trusted = 20;  // Seconds.
  const double opened_at = hunt.opened_at[locker];
  return opened_at >= hunt.lead.time || (!valid(hunt.lead.intruder) && guardroom.beat.now < opened_at + trusted);
}

bool is_taken(Guardroom& guardroom, const Hunt& hunt, Index locker) {
  return std::any_of(hunt.party.begin(), hunt.party.end(), [&](const Guard* guard) {
    return guard->duty == Duty::open_locker && guardroom.memory(*guard).chore.item == locker;
  });
}

void send_to(Guardroom& guardroom, Guard& guard, Index locker) {
  begin_chore(guardroom, guard, Duty::open_locker, lead_at(guardroom, guardroom.lockers[locker], {}).position,
              Reason::locker, locker);
}

Guard* nearest_opener(Guardroom& guardroom, const Hunt& hunt, const Fixture& locker, bool any) {
  return nearest_guard(hunt.party, locker.position, [&](const Guard& guard) {
    const bool free = guard.duty == Duty::search || (any && guard.duty == Duty::open_locker);
    return free && guard.walker.feet.valid() && locker.place.valid() && guardroom.beat.joined(guard, locker.place);
  });
}

/// Of the lockers that the intruder could have got to, and that are near the lead or a searcher, the one that is
/// nearest to a searcher.
void send_to_likeliest(Guardroom& guardroom, const Hunt& hunt) {
  const Beat& beat = guardroom.beat;
  const Lead& lead = hunt.lead;
  const double got = lead.doubt + beat.def.search.intruder_speed * (beat.now - lead.time);
  Guard* opener = nullptr;
  Index best = no_index;
  double least = infinity;
  for (Index number = 0; number < guardroom.lockers.size(); ++number) {
    const Fixture& locker = guardroom.lockers[number];
    const double from_lead = distance(locker.position, lead.position);
    if (is_cleared(guardroom, hunt, number) || from_lead > got + 1 || is_taken(guardroom, hunt, number)) continue;
    Guard* guard = nearest_opener(guardroom, hunt, locker, false);
    if (guard == nullptr) continue;
    const double gap = distance(guard->walker.pose.position, locker.position);
    if (gap >= least || (gap > passing_distance && from_lead > lead_distance + lead.doubt)) continue;
    const Place start = beat.stand(lead.position);
    const double way = start.valid() ? guardroom.beat.router.metres(start, locker.place) : from_lead;
    if (way > got) continue;
    if (way > lead_distance + lead.doubt &&
        guardroom.beat.router.metres(guard->walker.feet, locker.place) > passing_distance)
      continue;
    opener = guard;
    best = number;
    least = gap;
  }
  if (opener != nullptr) send_to(guardroom, *opener, best);
}

void find_inside(Guardroom& guardroom, Guard& guard, const Fixture& locker) {
  const Lead lead = lead_at(guardroom, locker, locker.occupant);
  come_out(guardroom, lead.intruder);
  guardroom.perception.recognise(guard.id, lead.intruder);
  note_catch(guardroom, guard, note_sighting(guardroom, guard.id, lead), Reason::locker);
  guardroom.memory(guard).pending = tip_of_sighting(lead);
}

}  // namespace

Index locker_of(const Guardroom& guardroom, AgentId intruder) {
  for (Index locker = 0; locker < guardroom.lockers.size(); ++locker)
    if (guardroom.lockers[locker].occupant == intruder) return locker;
  return no_index;
}

Result<void> hide_in_locker(Guardroom& guardroom, AgentId intruder, std::size_t marker) {
  const auto locker = std::find_if(guardroom.lockers.begin(), guardroom.lockers.end(),
                                   [&](const Fixture& own) { return own.marker == marker; });
  if (locker == guardroom.lockers.end())
    return failure("the level has no marker " + std::to_string(marker) + " of the kind \"locker\"");
  if (locker->occupant == intruder) return {};
  if (valid(locker->occupant)) return failure("somebody is in the locker " + std::to_string(marker) + " already");
  come_out(guardroom, intruder);
  locker->occupant = intruder;
  guardroom.perception.intruder(intruder)->hidden = true;
  Tip tip = tip_of_sighting(lead_at(guardroom, *locker, intruder));
  tip.locker = static_cast<Index>(locker - guardroom.lockers.begin());
  for (Memory& memory : guardroom.memories) {
    const Sighting* seen = memory.sighting_of(intruder);
    if (seen != nullptr && seen->in_view && distance(seen->lead.position, locker->position) <= entry_distance)
      memory.pending = tip;
  }
  return {};
}

void come_out(Guardroom& guardroom, AgentId intruder) {
  if (const Index locker = locker_of(guardroom, intruder); locker != no_index) guardroom.lockers[locker].occupant = {};
  if (Intruder* truth = guardroom.perception.intruder(intruder)) truth->hidden = false;
}

void send_to_lockers(Guardroom& guardroom, Hunt& hunt, Index suspect) {
  if (guardroom.lockers.empty()) return;
  if (suspect != no_index && hunt.opened_at[suspect] < hunt.lead.time) {
    if (is_taken(guardroom, hunt, suspect)) return;
    if (Guard* guard = nearest_opener(guardroom, hunt, guardroom.lockers[suspect], true)) {
      send_to(guardroom, *guard, suspect);
      return;
    }
  }
  if (guardroom.beat.now < hunt.lead.time + first_look || !guardroom.due(locker_interval)) return;
  const auto opens = [](const Guard* guard) { return guard->duty == Duty::open_locker; };
  const auto openers = static_cast<std::size_t>(std::count_if(hunt.party.begin(), hunt.party.end(), opens));
  if (openers == 0 || 2 * (openers + 1) <= hunt.party.size()) send_to_likeliest(guardroom, hunt);
}

void open_locker(Guardroom& guardroom, Guard& guard) {
  constexpr double near = 0.8;  // Metres.
  const Memory& memory = guardroom.memory(guard);
  const Index number = memory.chore.item;
  const Fixture& locker = guardroom.lockers[number];
  Going going = go_to_goal(guardroom, guard, near);
  if (going == Going::done) going = act(guardroom, guard, Action::inspect, locker.marker, locker.position);
  if (going == Going::under_way) return;
  if (memory.hunt != no_index) {
    guardroom.hunts[memory.hunt].opened_at[number] = guardroom.beat.now;
    for (const Guard& mate : guardroom.astir)
      if (Memory& own = guardroom.memory(mate); own.hunt == memory.hunt && own.tip.locker == number)
        own.tip.locker = no_index;
  }
  end_chore(guardroom, guard, Reason::locker);
  if (going == Going::failed) return;
  guardroom.report(EventKind::locker_opened, guard.id, locker.position, Reason::guard, locker.occupant).item =
      locker.marker;
  if (valid(locker.occupant)) find_inside(guardroom, guard, locker);
}

}  // namespace skulk
