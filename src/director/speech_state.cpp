// What speech keeps, and how that outlasts a change of lines, a change of world and a snapshot.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "director/perception.h"
#include "director/speech.h"
#include "world/room_names.h"

namespace skulk {
namespace {

constexpr std::uint64_t speech_stream = 0x6261726b73;  // Far from the guards' own, which count from 0.

void transfer_cue(Archive& archive, const RuleBook& book, Cue& cue) {
  archive.index(cue.trigger, count_of(book.triggers));
  archive.choice(cue.reason, Reason::host);
  archive.optional_index(cue.answered_rule, count_of(book.rules));
  archive.fields(cue.place, cue.try_at, cue.last_try, cue.luck, cue.answered.slot, cue.answered.generation,
                 cue.by_radio, cue.depth);
}

void transfer_saying(Archive& archive, const RuleBook& book, Saying& saying) {
  archive.fields(saying.under_way, saying.quiet_until);
  if (!saying.under_way && saying.quiet_until == 0) return;
  archive.index(saying.rule, count_of(book.rules));
  if (!saying.under_way || !archive.ok()) return;
  archive.index(saying.line, count_of(book.set.rules[saying.rule].lines));
  archive.fields(saying.since, saying.seconds, saying.answered.slot, saying.answered.generation, saying.depth,
                 saying.text);
  for (std::string& room : saying.rooms) archive.field(room);
}

void transfer_voice(Archive& archive, const RuleBook& book, Voice& voice) {
  Intention& plan = voice.intention;
  archive.choice(plan.duty, Duty::none);
  archive.fields(plan.room, plan.settles_at, plan.cued, plan.look_at);
  archive.choice(voice.state, AlertState::unconscious);
  archive.choice(voice.previous_state, AlertState::unconscious);
  archive.fields(voice.filler_at, voice.woken_at, voice.search_began, voice.search_ended, voice.sighted.slot,
                 voice.sighted.generation, voice.sightings);
  archive.list(voice.cues, [&](Cue& cue) {
    transfer_cue(archive, book, cue);
    const auto same = [&](const Cue& other) { return other.trigger == cue.trigger; };
    archive.require(voice.cues.size() <= Voice::most_cues &&
                    std::count_if(voice.cues.begin(), voice.cues.end(), same) == 1);
  });
  transfer_saying(archive, book, voice.saying);
}

}  // namespace

Speech::Speech(Beat& beat, Perception& perception)
    : beat_(beat),
      perception_(perception),
      repertoire_(*open_book(def())),
      random_(beat.def.seed, speech_stream),
      awake_(beat.team.roster),
      audience_(beat.team.roster) {
  reserve_text();
}

Voice& Speech::voice_of(const Guard& guard) {
  const Index slot = guard.id.slot;
  if (slot < wake_at_.size()) wake_at_[slot] = 0;
  // The first call makes room for all, so that one guard's voice stays where it is while another's is made.
  if (const std::size_t slots = std::size_t{beat_.guards.back().id.slot} + 1; voices_.size() < slots) {
    voices_.resize(slots);
    wake_at_.resize(std::max(slots, wake_at_.size()), 0);
    audience_.make_room(count_of(voices_));
    barks_.reserve(voices_.capacity());
    bids_.reserve(voices_.capacity() * Voice::most_cues);
    in_the_way_.reserve(voices_.capacity());
    if (!barks_.empty()) list_barks();
  }
  Voice& voice = voices_[slot];
  if (voice.id == guard.id) return voice;
  voice.id = guard.id;
  voice.filler_at = next_filler();
  voice.cues.reserve(Voice::most_cues);
  repertoire_.join(voice, guard.squad);
  reserve_text(voice);
  return voice;
}

void Speech::reserve_text() {
  longest_room_ = longest_text_ = 0;
  if (rooms_ != nullptr)
    for (const Room& room : rooms_->rooms)
      longest_room_ = std::max({longest_room_, room.name.size(), book().spoken(room.name).size()});
  for (const BarkRule& rule : book().set.rules) {
    for (const BarkLine& line : rule.lines) {
      const auto named = static_cast<std::size_t>(std::count(line.text.begin(), line.text.end(), '{'));
      longest_text_ = std::max(longest_text_, line.text.size() + named * longest_room_);
    }
  }
  for (Voice& voice : voices_)
    if (voice.id.generation != 0) reserve_text(voice);
  list_barks();
}

void Speech::reserve_text(Voice& voice) const {
  const auto grow = [](std::string& text, std::size_t bytes) { text.reserve(std::max(bytes, text.capacity())); };
  grow(voice.saying.text, longest_text_);
  for (std::string& room : voice.saying.rooms) grow(room, longest_room_);
}

const RoomNames& Speech::rooms() {
  if (rooms_ == nullptr) {
    rooms_ = &room_names(beat_.world);
    reserve_text();
  }
  return *rooms_;
}

void Speech::prepare() {
  prepared_ = true;
  if (def().enabled) rooms();
}

Index Speech::room_of(Vec3 point) { return rooms().at(beat_.world, point); }

bool Speech::within_earshot(const Guard& speaker, const Guard& listener) {
  const Vec3 from = speaker.walker.pose.position;
  const Vec3 to = listener.walker.pose.position;
  return distance(from, to) <= def().earshot && perception_.carries(from, to, def().earshot);
}

Index Speech::company_of(const Guard& guard) {
  Index count = 0;
  beat_.team.neighbours.each(plan(guard.walker.pose.position), def().earshot, [&](Index number, double /*gap*/) {
    const Guard& other = beat_.guards[number];
    if (&other != &guard && other.conscious() && within_earshot(guard, other)) ++count;
  });
  return count;
}

Result<void> Speech::change(const BarksDef& next, std::vector<Event>& events) {
  auto opened = open_book(next);
  if (!opened) return failure(opened);
  const bool was_enabled = def().enabled;
  for (const Guard& guard : beat_.guards) end(guard, Reason::host, events);
  repertoire_.rebind(std::move(*opened), voices_);
  beat_.def.barks = next;
  for (const Guard& guard : beat_.guards) {
    Voice& voice = voice_of(guard);
    voice.cues.clear();
    voice.saying.quiet_until = 0;
    voice.saying.rule = 0;
    voice.filler_at = next_filler();
    if (was_enabled) continue;
    voice.state = voice.previous_state = guard.state;  // It has not kept up.
    voice.search_began = voice.search_ended = guard.state_since;
  }
  reserve_text();
  if (prepared_) prepare();
  return {};
}

Result<void> Speech::set_fact(std::string_view name, std::optional<std::string_view> word, double number,
                              const Guard* guard) {
  const std::vector<BarkFact>& own = book().set.facts;
  const auto fact = std::find_if(own.begin(), own.end(), [&](const BarkFact& each) { return each.name == name; });
  if (fact == own.end()) return failure("the set of barks has no fact of its own called " + cited(name));
  if (word.has_value() == fact->words.empty())
    return failure("the fact " + cited(name) + (word ? " is a number, not a word" : " is a word, not a number"));
  if (!std::isfinite(number)) return failure("the fact " + cited(name) + " must be finite");
  if (word) {
    const auto found = std::find(fact->words.begin(), fact->words.end(), *word);
    if (found == fact->words.end()) return failure("the fact " + cited(name) + " is never " + cited(*word));
    number = static_cast<double>(found - fact->words.begin());
  }
  const auto entry = static_cast<std::size_t>(fact - own.begin());
  if (guard == nullptr) {
    repertoire_.facts[entry] = number;
  } else {
    voice_of(*guard).facts[entry] = number;
  }
  return {};
}

std::optional<Circumstances> Speech::circumstances(const Guard& guard, const Cue& cue) {
  // `voice_of` would draw a random number for a new voice.
  if (guard.id.slot >= voices_.size() || voices_[guard.id.slot].id != guard.id) return std::nullopt;
  const Voice& voice = voices_[guard.id.slot];
  GuardFacts facts(guard, voice, cue, *this, beat_.now);
  Circumstances found;
  for (Index fact = 0; fact < known_facts.size(); ++fact) found.facts.push_back(facts.value(static_cast<Fact>(fact)));
  for (Index fact = 0; fact < voice.facts.size(); ++fact) found.facts.push_back(repertoire_.own_fact(voice, fact));
  for (Index room = 0; room < room_fact_count; ++room)
    if (const Index known = facts.room(static_cast<Fact>(room_fact(room))); known != no_index)
      found.rooms[room] = rooms().rooms[known].name;
  for (Index rule = 0; rule < book().rules.size(); ++rule)
    found.waits.push_back(std::max(0.0, repertoire_.ready_at(rule, voice, guard.squad) - beat_.now));
  return found;
}

void Speech::inherit(Speech& old) {
  repertoire_ = std::move(old.repertoire_);
  random_ = old.random_;
  voices_ = std::move(old.voices_);
  wake_at_.assign(voices_.size(), 0);
  audience_.make_room(count_of(voices_));
  barks_ = std::move(old.barks_);
  bids_ = std::move(old.bids_);
  in_the_way_ = std::move(old.in_the_way_);
  const Vec3 shift = raised(old.beat_.world.frame.origin - beat_.world.frame.origin, 0);
  for (Voice& voice : voices_) {
    voice.intention.room = no_index;
    std::erase_if(voice.cues, [](const Cue& cue) { return cue.trigger == number_of(Trigger::intention); });
    for (Cue& cue : voice.cues) cue.place = cue.place + shift;
  }
  reserve_text();
  if (old.prepared_) prepare();
}

void Speech::transfer(Archive& archive) {
  for (const Guard& guard : beat_.guards) {
    bool has_voice = guard.id.slot < voices_.size() && voices_[guard.id.slot].id == guard.id;
    archive.field(has_voice);
    archive.require(guard.id.generation != 0);  // That marks a voice as unused.
    if (has_voice && archive.ok()) transfer_voice(archive, book(), voice_of(guard));
  }
  repertoire_.transfer(archive, voices_, beat_.now);
  archive.fields(random_.state, prepared_);
  if (!archive.reading() || !archive.ok()) return;
  reserve_text();
  if (prepared_) prepare();
}

}  // namespace skulk
