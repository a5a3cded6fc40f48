#pragma once

#include <span>
#include <vector>

#include "behaviour/barks/repertoire.h"
#include "behaviour/beat.h"

namespace skulk {

class Perception;
struct RoomNames;

/// All that would decide a guard's line at one moment.
struct Circumstances {
  std::vector<double> facts;                       ///< As the book numbers them, and as `Condition::holds` takes them.
  std::array<std::string, room_fact_count> rooms;  ///< The name of each, or nothing while it is unknown.
  std::vector<double> waits;                       ///< By rule: seconds until it is ready, or 0.
};

/// Who says what, and when. It reads the guards and the tick's events, and changes nothing that they do.
class Speech : private Vicinity {
 public:
  /// The beat's definition must have been checked. All that it asks of `perception` is how far a voice carries.
  Speech(Beat& beat, Perception& perception);

  /// Finds the level's rooms, if it will need them, so that no tick has to.
  void prepare();
  /// Call it once a tick, when all have planned. It adds its own events.
  void talk();
  /// Stops the line of a guard who is knocked out (`body`) or about to be removed (`missing_guard`).
  void silence(const Guard& guard, Reason reason, std::vector<Event>& events);
  /// Ends the guard's line as said in full.
  void finish(const Guard& guard, Reason reason, std::vector<Event>& events);
  std::span<const Bark> barks() const { return barks_; }
  const RuleBook& book() const { return repertoire_.book(); }
  /// If the guard had the cue now; nothing before its first tick. It changes nothing that is said.
  std::optional<Circumstances> circumstances(const Guard& guard, const Cue& cue);

  Result<void> change(const BarksDef& next, std::vector<Event>& events);
  Result<void> prompt(const Guard& guard, std::string_view trigger);
  /// Of a word if there is one, or else of the number. With no guard it is for all.
  Result<void> set_fact(std::string_view name, std::optional<std::string_view> word, double number, const Guard* guard);

  /// Call it when the beat has its guards.
  void inherit(Speech& old);
  void transfer(Archive& archive);

 private:
  /// A cue that is due, and has a rule.
  struct Bid {
    int priority = 0;
    Index rank = 0;  ///< Among equals, the lowest goes first.
    Index guard = 0;
    Index trigger = 0;
  };

  // Why to speak: speech_cues.cpp.
  void notice(const Event& event);
  void notice_state(Voice& voice, const Event& event);
  void follow_plan(const Guard& guard, Voice& voice);
  /// It takes the place of any with the same trigger. `patience` is the seconds that it may wait.
  void give_cue(Voice& voice, Cue cue, double patience);
  void offer_reply(const Guard& speaker, Saying& saying);

  // Taking turns: speech.cpp.
  Index choose(const Guard& guard, const Cue& cue);
  void gather_bids(Index guard);
  void settle(const Bid& bid);
  /// Cuts off whoever is in the way, if all of them may be.
  bool take_turn(const Guard& guard, int priority, bool is_reply);
  void begin(const Guard& guard, const Cue& cue, Index rule);
  void end(const Guard& guard, Reason reason, std::vector<Event>& events, AgentId cut_off_by = {});
  /// Brings the list of lines up to date for one voice, or for all.
  void list_bark(const Voice& voice);
  void list_barks();
  /// All who might hear the guard, by radio or not, and itself. Valid until the next call.
  const GuardSet& audience_of(const Guard& guard);

  // What it keeps: speech_state.cpp.
  Voice& voice_of(const Guard& guard);
  void reserve_text();
  void reserve_text(Voice& voice) const;
  const RoomNames& rooms();
  bool within_earshot(const Guard& speaker, const Guard& listener);
  Index room_of(Vec3 point) override;
  Vec3 position_of(Place place) const override { return beat_.mesh().position(place); }
  Index company_of(const Guard& guard) override;
  const BarksDef& def() const { return beat_.def.barks; }
  double next_filler() { return beat_.now + def().filler_seconds * random_.between(0.5, 1.5); }

  Beat& beat_;
  Perception& perception_;
  Repertoire repertoire_;
  Random random_;
  std::vector<Voice> voices_;    // By slot.
  std::vector<double> wake_at_;  // By slot: a voice of a guard at ease needs nothing before. Any use resets it.
  GuardSet awake_;
  GuardSet audience_;
  const RoomNames* rooms_ = nullptr;  // Null until they are needed.
  bool prepared_ = false;
  std::size_t longest_room_ = 0;  // Bytes.
  std::size_t longest_text_ = 0;
  std::vector<Bark> barks_;
  std::vector<Bid> bids_;
  std::vector<Index> in_the_way_;
};

inline bool share_radio(const Guard& a, const Guard& b) { return a.radio && b.radio && a.squad == b.squad; }

}  // namespace skulk
