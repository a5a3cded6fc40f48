#pragma once

#include <map>
#include <memory>
#include <vector>

#include "behaviour/barks/guard_facts.h"
#include "behaviour/barks/rule_book.h"
#include "core/random.h"

namespace skulk {

/// A book of rules in use: which lines have been said, which rules are cooling down, and the game's own facts.
class Repertoire {
 public:
  explicit Repertoire(std::shared_ptr<const RuleBook> book);

  const RuleBook& book() const { return *book_; }
  /// Gives a new voice its cooldowns, and a place in its squad's.
  void join(Voice& voice, Index squad);
  void leave(Index squad);

  /// The most specific rule that holds and is ready, or `no_index`.
  Index choose(const Voice& voice, Index squad, const Cue& cue, GuardFacts& facts, BarkStyle style, double now) const;
  /// When the last of the rule's cooldowns ends for a speaker.
  double ready_at(Index rule, const Voice& voice, Index squad) const;
  /// A speaker's value of one of the set's own facts.
  double own_fact(const Voice& voice, std::size_t fact) const { return voice.facts[fact].value_or(facts[fact]); }
  /// Starts the rule's cooldowns, and gives the number within it of its next line.
  Index use(Index rule, Voice& voice, Index squad, double now, Random& random);

  /// Changes the book. Cooldowns, used lines and facts go to those of the same names.
  void rebind(std::shared_ptr<const RuleBook> book, std::vector<Voice>& voices);
  /// After all voices have joined.
  void transfer(Archive& archive, std::vector<Voice>& voices, double now);

  std::vector<double> facts;  ///< The set's own, for every guard that has no value for them.

 private:
  struct Squad {
    Index members = 0;
    std::vector<double> ready_at;  // By rule.
  };

  double ready_at(Index rule, const Voice& voice, const Squad& squad) const;
  Index deal(Index rule, Random& random);

  std::shared_ptr<const RuleBook> book_;
  std::vector<double> ready_at_;  // By rule.
  std::map<Index, Squad> squads_;
  std::vector<bool> used_;         // By line of the set.
  std::vector<Index> last_lines_;  // By rule.
};

}  // namespace skulk
