#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "behaviour/barks/condition.h"
#include "behaviour/barks/vocabulary.h"
#include "core/archive.h"
#include "skulk/barks.h"
#include "skulk/error.h"

namespace skulk {

inline constexpr std::size_t most_bark_faults = 200;  ///< That are listed.
inline constexpr const char* left_blank = " is missing or empty";

/// A part of a set, as `rules[3].lines[0]`. The names are those of both the structs and the file.
struct SetPart {
  std::string_view list;
  Index entry = no_index;
  std::string_view key{};
  Index item = no_index;
};

struct SetFault {
  SetPart part;
  Complaint complaint;
};

/// A set of barks with its names turned into numbers. It never changes.
struct RuleBook {
  struct Rule {
    Index trigger = no_index;
    std::vector<Condition> conditions;  ///< Its own, its rooms' and its trigger's, by rising fact.
    std::vector<Index> replies_to;      ///< Rising.
    unsigned rooms = 0;                 ///< A bit for each room fact that its lines name.
    Index specificity = 0;
    Index first_line = 0;   ///< Lines are numbered through the whole set.
    bool answered = false;  ///< Some rule replies to it.
    bool sound = true;      ///< It has no fault.

    /// Whether it answers that rule, or is no reply.
    bool may_follow(Index rule) const {
      return replies_to.empty() || std::binary_search(replies_to.begin(), replies_to.end(), rule);
    }
  };

  /// Adds all that is wrong with the set to `faults`. Only a book with none may be spoken from.
  RuleBook(BarkSet given, std::vector<SetFault>& faults);

  /// The conditions that are part of every rule of a trigger.
  std::vector<Condition> implied_by(Index trigger) const;
  /// What the set calls a room.
  std::string_view spoken(std::string_view room) const;
  /// Overwrites `text` with a line as it is said, given the name of the room for each room fact.
  void fill_in(const BarkLine& line, const std::array<std::string, room_fact_count>& rooms, std::string& text) const;

  BarkSet set;
  std::vector<BarkFact> facts;        ///< Skulk's, then the set's.
  std::vector<std::string> triggers;  ///< Likewise.
  std::vector<Rule> rules;
  std::vector<std::vector<Index>>
      candidates;                   ///< By trigger: the rules that have lines, in the order that they are tried.
  std::vector<Index> sorted_rooms;  ///< The set's, by name.
  Index line_count = 0;
};

/// The conditions of `RuleBook::implied_by`, as a writer would put them.
std::vector<std::string> implied_texts(Index trigger);

/// The book of a definition's set, or the first fault of the set or the settings.
Result<std::shared_ptr<const RuleBook>> open_book(const BarksDef& def);
inline Result<void> check(const BarksDef& def) {
  return open_book(def).map([](const auto& /*book*/) {});
}

/// The set goes in whole, even the default one, so that a snapshot opens in a later Skulk with other default lines.
void transfer(Archive& archive, BarksDef& def);

}  // namespace skulk
