// Guards take turns to speak.
#include "director/speech.h"

#include <algorithm>
#include <tuple>

#include "behaviour/barks/line_text.h"
#include "world/room_names.h"

namespace skulk {
namespace {

constexpr double cue_retry = 0.25;  // Seconds between tries of a cue that has to wait.

/// A reply is wanted at once or not at all, and filler can always wait.
Index rank_of(Index trigger) {
  if (trigger == number_of(Trigger::reply)) return 0;
  return trigger == number_of(Trigger::filler) ? no_index : trigger + 1;
}

Event bark_event(EventKind kind, const Beat& beat, const Guard& guard, Index line, Reason reason, AgentId other) {
  return {.kind = kind,
          .agent = guard.id,
          .position = beat.world.frame.outward(guard.walker.pose.position),
          .reason = reason,
          .state = guard.state,
          .other = other,
          .item = line};
}

}  // namespace

void Speech::talk() {
  if (!def().enabled) return;
  const double now = beat_.now;
  for (const Event& event : beat_.events) notice(event);
  bool cued = false;
  if (beat_.guards.empty()) return;
  wake_at_.resize(std::max<std::size_t>(wake_at_.size(), beat_.guards.back().id.slot + 1), 0);
  awake_.clear();
  awake_.add(beat_.team.astir);
  for (Index slot = 0; slot < wake_at_.size(); ++slot)
    if (wake_at_[slot] <= now) awake_.add(slot);
  for (const Guard& guard : awake_) {
    Voice& voice = voice_of(guard);
    if (!guard.conscious()) {
      voice.cues.clear();
      continue;
    }
    const Saying& saying = voice.saying;
    if (saying.under_way && beat_.def.timed_actions && now >= saying.since + saying.seconds)
      finish(guard, Reason::time_passed, beat_.events);
    if (!guard.patrols() || voice.intention.duty != Duty::patrol) follow_plan(guard, voice);
    if (now >= voice.filler_at) {
      voice.filler_at = next_filler();
      give_cue(voice, {.trigger = number_of(Trigger::filler), .try_at = now}, 0);
    }
    cued = cued || !voice.cues.empty();
    if (!voice.cues.empty() || voice.intention.duty != Duty::patrol) continue;
    const bool ends = saying.under_way && beat_.def.timed_actions;
    wake_at_[guard.id.slot] = std::min(voice.filler_at, ends ? saying.since + saying.seconds : infinity);
  }
  if (!cued) return;
  bids_.clear();
  for (const Guard& guard : awake_)
    if (!voices_[guard.id.slot].cues.empty()) gather_bids(beat_.number_of(guard));
  std::sort(bids_.begin(), bids_.end(), [](const Bid& a, const Bid& b) {
    return std::tie(b.priority, a.rank, a.guard) < std::tie(a.priority, b.rank, b.guard);
  });
  for (const Bid& bid : bids_) settle(bid);
}

Index Speech::choose(const Guard& guard, const Cue& cue) {
  const Voice& voice = voice_of(guard);
  GuardFacts facts(guard, voice, cue, *this, beat_.now);
  // It must not tell of a plan that it has had for only a moment.
  if (cue.trigger == number_of(Trigger::intention)) {
    const Index goal = facts.room(Fact::heading_for);
    if (goal != no_index && goal != voice.intention.room) return no_index;
  }
  return repertoire_.choose(voice, guard.squad, cue, facts, def().style, beat_.now);
}

void Speech::gather_bids(Index guard) {
  std::vector<Cue>& cues = voice_of(beat_.guards[guard]).cues;
  for (auto cue = cues.begin(); cue != cues.end();) {
    if (cue->try_at <= beat_.now) {
      const Index rule = choose(beat_.guards[guard], *cue);
      if (rule == no_index) {
        cue = cues.erase(cue);
        continue;
      }
      bids_.push_back({book().set.rules[rule].priority, rank_of(cue->trigger), guard, cue->trigger});
    }
    ++cue;
  }
}

void Speech::settle(const Bid& bid) {
  const Guard& guard = beat_.guards[bid.guard];
  std::vector<Cue>& cues = voice_of(guard).cues;
  const auto cue = std::find_if(cues.begin(), cues.end(), [&](const Cue& each) { return each.trigger == bid.trigger; });
  const Index rule = choose(guard, *cue);  // An earlier bid may have started a cooldown.
  const bool is_reply = bid.trigger == number_of(Trigger::reply);
  if (rule != no_index && take_turn(guard, book().set.rules[rule].priority, is_reply)) {
    begin(guard, *cue, rule);
  } else if (cue->try_at = beat_.now + cue_retry; rule != no_index && cue->try_at <= cue->last_try) {
    return;
  }
  cues.erase(cue);
}

bool Speech::take_turn(const Guard& guard, int priority, bool is_reply) {
  in_the_way_.clear();
  for (const Guard& other : audience_of(guard)) {
    const Saying& saying = voice_of(other).saying;
    if (!saying.under_way && (is_reply || beat_.now >= saying.quiet_until)) continue;
    const bool yields = book().set.rules[saying.rule].priority < priority;
    if (yields && !saying.under_way) continue;
    if (&other != &guard && !share_radio(guard, other) && !within_earshot(other, guard)) continue;
    if (!yields) return false;
    in_the_way_.push_back(beat_.number_of(other));
  }
  for (const Index other : in_the_way_) end(beat_.guards[other], Reason::guard, beat_.events, guard.id);
  return true;
}

void Speech::begin(const Guard& guard, const Cue& cue, Index rule) {
  Voice& voice = voice_of(guard);
  GuardFacts facts(guard, voice, cue, *this, beat_.now);
  Saying& saying = voice.saying;
  saying.under_way = true;
  saying.rule = rule;
  saying.line = repertoire_.use(rule, voice, guard.squad, beat_.now, random_);
  saying.since = beat_.now;
  saying.quiet_until = 0;
  saying.answered = cue.answered;
  saying.depth = cue.depth;
  for (Index room = 0; room < room_fact_count; ++room) {
    saying.rooms[room].clear();
    if ((book().rules[rule].rooms >> room & 1U) != 0)
      saying.rooms[room] = rooms().rooms[facts.room(static_cast<Fact>(room_fact(room)))].name;
  }
  const BarkLine& line = book().set.rules[rule].lines[saying.line];
  book().fill_in(line, saying.rooms, saying.text);
  saying.seconds = line.seconds > 0 ? line.seconds : speaking_time(saying.text);
  voice.filler_at = next_filler() + saying.seconds;
  beat_.events.push_back(bark_event(EventKind::bark_started, beat_, guard, book().rules[rule].first_line + saying.line,
                                    cue.reason == Reason::none ? guard.reason : cue.reason, cue.answered));
  list_bark(voice);
}

void Speech::end(const Guard& guard, Reason reason, std::vector<Event>& events, AgentId cut_off_by) {
  Saying& saying = voice_of(guard).saying;
  if (!saying.under_way) return;
  saying.under_way = false;
  const Index line = book().rules[saying.rule].first_line + saying.line;
  events.push_back(bark_event(EventKind::bark_ended, beat_, guard, line, reason, cut_off_by));
  list_bark(voice_of(guard));
}

void Speech::finish(const Guard& guard, Reason reason, std::vector<Event>& events) {
  Saying& saying = voice_of(guard).saying;
  if (!saying.under_way) return;
  end(guard, reason, events);
  saying.quiet_until = beat_.now + def().pause;
  if (book().rules[saying.rule].answered) offer_reply(guard, saying);
}

void Speech::silence(const Guard& guard, Reason reason, std::vector<Event>& events) {
  if (guard.id.slot >= voices_.size() || voices_[guard.id.slot].id != guard.id) return;
  Voice& voice = voice_of(guard);
  end(guard, reason, events);
  voice.cues.clear();
  voice.intention = {};
  for (Voice& other : voices_) std::erase_if(other.cues, [&](const Cue& cue) { return cue.answered == guard.id; });
  if (reason != Reason::missing_guard) return;
  repertoire_.leave(guard.squad);
  voice = {};
}

const GuardSet& Speech::audience_of(const Guard& guard) {
  audience_.clear();
  beat_.team.add_audience(guard, def().earshot, audience_);
  return audience_;
}

void Speech::list_bark(const Voice& voice) {
  auto place = std::partition_point(barks_.begin(), barks_.end(),
                                    [&](const Bark& bark) { return bark.speaker.slot < voice.id.slot; });
  if (place != barks_.end() && place->speaker.slot == voice.id.slot) place = barks_.erase(place);
  const Saying& saying = voice.saying;
  if (!saying.under_way) return;
  const BarkRule& rule = book().set.rules[saying.rule];
  const auto& [here, there, last_seen, heading_for] = saying.rooms;
  barks_.insert(place, {voice.id, rule.lines[saying.line].id, saying.text, saying.seconds, saying.since, rule.id,
                        saying.answered, here, there, last_seen, heading_for});
}

void Speech::list_barks() {
  barks_.clear();
  for (const Voice& voice : voices_)
    if (voice.saying.under_way) list_bark(voice);
}

}  // namespace skulk
