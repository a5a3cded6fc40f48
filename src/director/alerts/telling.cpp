// Who learns which tip: by its own senses, by radio, by a shout or from the alarm.
#include <tuple>

#include "director/alerts/parts.h"
#include "director/perception.h"

namespace skulk {
namespace {

// Seconds.
constexpr double warm_trail = 10;       // A lead that is older than another by more is cold beside it.
constexpr double sure_hold = 1;         // For which a sighting outranks any other lead.
constexpr double loyalty = 5;           // Before a guard who has changed its quarry is called over to another.
constexpr double open_line = 3;         // After a call, in which the next goes out with no delay.
constexpr double shout_interval = 0.5;  // Between tests of who hears a guard with a running commentary.
constexpr double remind_interval = 2;   // Between a hunter's repeats of its tip, for those who have missed it.

struct Word {
  Tip tip;
  AgentId teller;
  Reason way;
};

/// Of two leads from one moment, all must prefer the same.
bool newer(const Lead& first, const Lead& second) {
  const auto rank = [](const Lead& lead) {
    return std::tuple(lead.time, valid(lead.intruder), -lead.doubt, lead.position.x, lead.position.y, lead.position.z);
  };
  return rank(first) > rank(second);
}

bool after_another(const Memory& memory, const Tip& tip) {
  return memory.hunting && valid(tip.quarry) && valid(memory.tip.quarry) && tip.quarry != memory.tip.quarry;
}

bool is_news(const Guardroom& guardroom, const Memory& memory, const Tip& tip) {
  if (!memory.hunting) return tip.stamp >= memory.calmed_at && !guardroom.stale(tip);
  const Tip& own = memory.tip;
  const bool outranked = !valid(tip.lead.intruder) && valid(own.lead.intruder) &&
                         (own.fixed_on_locker(tip.lead.time) || tip.lead.time < own.lead.time + sure_hold);
  return !after_another(memory, tip) && !outranked && newer(tip.lead, own.lead);
}

void adopt(Guardroom& guardroom, AgentId id, Tip tip, Reason cause) {
  Memory& memory = guardroom.memory(id);
  if (after_another(memory, tip)) memory.loyal_until = guardroom.beat.now + loyalty;
  if (memory.hunting) {
    tip.grave = tip.grave || memory.tip.grave;
    tip.stamp = std::max(tip.stamp, memory.tip.stamp);
    if (!valid(tip.quarry)) tip.quarry = memory.tip.quarry;
  }
  memory.tip = tip;
  if (!memory.tick.roused || !memory.hunting) memory.cause = cause;  // What drew it into the hunt comes first.
  memory.shaken = memory.shaken || tip.grave;
  memory.learn(tip.about);
  if (Guard* guard = guardroom.guard(id)) {
    guard->lead = tip.lead;
    if (!std::exchange(memory.hunting, true)) memory.tick.roused = true;
  }
}

void have_news(Guardroom& guardroom, Memory& memory) {
  memory.tick.cries = memory.tick.cries || guardroom.beat.now > memory.news_at + sight_grace;
  memory.tick.news = true;
  memory.news_at = guardroom.beat.now;
}

void believe(Guardroom& guardroom, const Guard& listener, const Word& word) {
  Memory& memory = guardroom.memory(listener);
  if (!memory.hunting || after_another(memory, word.tip) ||
      word.tip.lead.time > memory.tip.lead.time + remind_interval) {
    memory.tick.teller = word.teller;
    memory.tick.told_by = word.way;
  }
  adopt(guardroom, listener.id, word.tip, word.way);
  if (word.way == Reason::shout) {
    have_news(guardroom, memory);
    memory.tick.cries = false;
  } else {
    memory.call_at.reset();
  }
}

void offer(Guardroom& guardroom, const Guard& listener, const Word& word) {
  Memory& memory = guardroom.memory(listener);
  if (is_news(guardroom, memory, word.tip)) believe(guardroom, listener, word);
  if (!memory.hunting || !same_lead(memory.tip.lead, word.tip.lead)) return;
  memory.tip.stamp = std::max(memory.tip.stamp, word.tip.stamp);
  memory.tick.briefed = memory.tick.briefed || listener.id != word.teller;
}

/// How many of the listeners are after an intruder.
Index& tally_of(Guardroom& guardroom, AgentId quarry) {
  for (auto& [own, count] : guardroom.tallies)
    if (own == quarry) return count;
  return guardroom.tallies.emplace_back(quarry, 0).second;
}

/// Listeners who are after others come over, the nearest first, until the parties are even. A cold trail keeps one.
void divide(Guardroom& guardroom, Party listeners, const Word& word) {
  const Tip& tip = word.tip;
  guardroom.tallies.clear();
  for (const Guard* listener : listeners)
    if (const Memory& memory = guardroom.memory(*listener); memory.hunting) ++tally_of(guardroom, memory.tip.quarry);
  Index with = tally_of(guardroom, tip.quarry);
  const auto can_be_spared = [&](const Guard& guard) {
    const Memory& memory = guardroom.memory(guard);
    if (!after_another(memory, tip) || guardroom.beat.now < memory.loyal_until || memory.tip.locker != no_index)
      return false;
    if (memory.sighting_of(memory.tip.quarry) != nullptr && memory.sighting_of(tip.quarry) == nullptr) return false;
    const double fresher = tip.lead.time - memory.tip.lead.time;
    return fresher >= -warm_trail && tally_of(guardroom, memory.tip.quarry) >= (fresher > warm_trail ? 2 : with + 2);
  };
  for (; const Guard* spared = nearest_guard(listeners, tip.lead.position, can_be_spared); ++with) {
    --tally_of(guardroom, guardroom.memory(*spared).tip.quarry);
    believe(guardroom, *spared, word);
  }
}

/// To each conscious guard of the audience that it `reaches`. The audience is then empty again.
template <typename Reaches>
void deliver(Guardroom& guardroom, const Word& word, const Reaches& reaches) {
  guardroom.chosen.clear();
  bool divided = false;
  GuardSet& audience = guardroom.beat.team.audience;
  guardroom.astir.add(audience);
  for (Guard& guard : audience) {
    if (!guard.conscious() || !reaches(guard)) continue;
    guardroom.chosen.push_back(&guard);
    offer(guardroom, guard, word);
    divided = divided || after_another(guardroom.memory(guard), word.tip);
  }
  audience.clear();
  if (divided && !guardroom.stale(word.tip)) divide(guardroom, guardroom.chosen, word);
}

/// Its tip, and every other intruder that it has in view.
template <typename Say>
void each_tip(const Memory& memory, const Say& say) {
  const Tip own = memory.tip;
  say(own);
  for (const Sighting& sighting : memory.sightings)
    if (sighting.in_view && sighting.lead.intruder != own.quarry) say(tip_of_sighting(sighting.lead));
}

/// While the alarm rings, all squads listen in.
void broadcast(Guardroom& guardroom, AgentId teller, Index squad, Reason way) {
  Alarm& alarm = guardroom.alarm;
  each_tip(guardroom.memory(teller), [&](const Tip& tip) {
    const auto made = [&](const auto& call) { return call.first == squad && same_lead(call.second, tip.lead); };
    if (std::any_of(guardroom.calls.begin(), guardroom.calls.end(), made)) return;
    guardroom.calls.emplace_back(squad, tip.lead);
    if (alarm.on) alarm.ends_at = std::max(alarm.ends_at, tip.stamp + guardroom.def().alarm_seconds);
    if (alarm.on) guardroom.beat.team.audience.add_all();
    guardroom.beat.team.audience.add_squad(squad);
    deliver(guardroom, {tip, teller, way}, [](const Guard& guard) { return guard.radio; });
  });
}

/// Whether it has a tip, and is willing to pass it on.
bool tells(const Memory& memory) { return memory.hunting && !memory.will.quiet; }

/// Whether a call with its news goes out now.
bool gets_through(Guardroom& guardroom, Memory& memory) {
  const double now = guardroom.beat.now;
  if (memory.tick.news && !memory.call_at)
    memory.call_at = now <= memory.called_at + open_line ? now : now + guardroom.def().radio_delay;
  if (!memory.call_at || now < *memory.call_at) return false;
  memory.call_at.reset();
  memory.called_at = now;
  return true;
}

void use_radios(Guardroom& guardroom) {
  for (const Guard& guard : guardroom.astir)
    if (Memory& memory = guardroom.memory(guard); guard.radio && tells(memory) && gets_through(guardroom, memory))
      broadcast(guardroom, guard.id, guard.squad, Reason::radio);
}

bool hears_shout(Guardroom& guardroom, const Guard& speaker, const Guard& listener) {
  const Vec3 from = speaker.walker.pose.position;
  const Vec3 to = listener.walker.pose.position;
  const double earshot = guardroom.def().earshot;
  return squared(to - from) < squared(earshot) && guardroom.perception.carries(from, to, earshot);
}

/// The way of a sound is costly to find, so it is found only for those to whom it matters.
void shout(Guardroom& guardroom, const Guard& speaker, const Tip& tip) {
  const bool running = tip.in_view(guardroom.beat.now);
  const Vec3 here = speaker.walker.pose.position;
  guardroom.beat.team.add_near(here, guardroom.def().earshot, guardroom.beat.team.audience);
  deliver(guardroom, {tip, speaker.id, Reason::shout}, [&](const Guard& listener) {
    Memory& memory = guardroom.memory(listener);
    if (&listener == &speaker) return true;
    const bool same = memory.hunting && same_lead(memory.tip.lead, tip.lead);
    const bool needs_no_link = !running || (memory.tick.briefed && memory.shouter != speaker.id);
    if (same && needs_no_link) return distance(listener.walker.pose.position, here) < guardroom.def().earshot;
    if (!same && !after_another(memory, tip) && !is_news(guardroom, memory, tip)) return false;
    const bool heard = hears_shout(guardroom, speaker, listener);
    if (heard && running && !after_another(memory, tip)) memory.shouter = speaker.id;
    if (!heard && memory.shouter == speaker.id) memory.shouter = {};
    return heard;
  });
}

void use_voices(Guardroom& guardroom) {
  for (const Guard& listener : guardroom.astir) {
    AgentId& shouter = guardroom.memory(listener).shouter;
    if (!valid(shouter)) continue;
    const Guard* speaker = guardroom.guard(shouter);
    if (speaker != nullptr && speaker->sees_intruder && !guardroom.memory(shouter).will.quiet &&
        distance(plan(speaker->walker.pose.position), plan(listener.walker.pose.position)) < guardroom.def().earshot) {
      offer(guardroom, listener, {guardroom.memory(shouter).tip, shouter, Reason::shout});
    } else {
      shouter = {};
    }
  }
  for (const Guard& guard : guardroom.astir) {
    const Memory& memory = guardroom.memory(guard);
    if (!tells(memory)) continue;
    if (memory.tick.cries || guardroom.due(guard.sees_intruder ? shout_interval : remind_interval, guard.id.slot))
      each_tip(memory, [&](const Tip& tip) { shout(guardroom, guard, tip); });
  }
}

void call_from_cameras(Guardroom& guardroom) {
  for (const Camera& camera : guardroom.cameras) {
    Memory& memory = guardroom.memory(camera.id);
    if (!gets_through(guardroom, memory)) continue;
    broadcast(guardroom, camera.id, camera.def.squad, Reason::camera);
    if (camera.def.raises_alarm && !guardroom.alarm.on)
      sound_alarm(guardroom, memory.tip, camera.id, camera.def.pose.position, Reason::camera);
  }
}

}  // namespace

void take_own_tip(Guardroom& guardroom, AgentId id, const Tip& tip) {
  constexpr double longest_wait = 2;  // Seconds for which it waits for its call to bring somebody nearer to the alarm.
  Memory& memory = guardroom.memory(id);
  if (!memory.hunting) memory.alarm_after = guardroom.beat.now + std::min(guardroom.def().radio_delay, longest_wait);
  adopt(guardroom, id, tip, tip.lead.source);
  have_news(guardroom, memory);
}

void take_find(Guardroom& guardroom, AgentId id, const Tip& tip) {
  Memory& memory = guardroom.memory(id);
  memory.shaken = true;
  if (memory.hunting && tip.lead.time < memory.tip.lead.time + warm_trail && valid(memory.tip.lead.intruder)) return;
  take_own_tip(guardroom, id, tip);
}

bool in_touch(Guardroom& guardroom, const Guard& speaker, const Guard& listener) {
  return (speaker.radio && listener.radio && speaker.squad == listener.squad) ||
         hears_shout(guardroom, speaker, listener);
}

void pass_on_tips(Guardroom& guardroom) {
  guardroom.calls.clear();
  call_from_cameras(guardroom);
  if (const auto rung = std::exchange(guardroom.alarm.pending, std::nullopt)) {
    guardroom.beat.team.audience.add_all();
    deliver(guardroom, {*rung, guardroom.alarm.raiser, Reason::alarm}, [](const Guard& /*any*/) { return true; });
  }
  use_radios(guardroom);
  use_voices(guardroom);
  use_radios(guardroom);  // For what was shouted to them.
  for (const Guard& guard : guardroom.astir) {
    const Memory& memory = guardroom.memory(guard);
    if (tells(memory) && guard.radio && !memory.call_at && guardroom.due(remind_interval, guard.id.slot))
      broadcast(guardroom, guard.id, guard.squad, Reason::radio);
  }
  for (const Guard& guard : guardroom.astir) {
    const Memory& memory = guardroom.memory(guard);
    if (memory.tick.told_by == Reason::none) continue;
    guardroom.report(EventKind::told, guard.id, memory.tip.lead.position, memory.tick.told_by, memory.tick.teller);
    const double level = memory.tip.lead.source == Reason::body || valid(memory.tip.lead.intruder) ? 1 : 0.5;
    guardroom.perception.alarm(guard.id, level, memory.tick.told_by, memory.tip.lead.position);
  }
}

}  // namespace skulk
