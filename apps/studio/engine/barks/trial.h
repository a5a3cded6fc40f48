// Asks the selector what a guard would say in circumstances that a writer has made up.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "behaviour/barks/rule_book.h"
#include "director/speech.h"

namespace skulk::studio {

struct BarkTrial {
  Index trigger = 0;
  Index answered_rule = no_index;  ///< For a reply.
  Circumstances circumstances;
};

/// A condition, as it is written or as a trigger or a room implies it.
struct NamedCondition {
  Condition condition;
  std::string text;
  const char* source = "";  ///< "rule", "room" or "trigger".
};

struct RuleOutcome {
  Index rule = 0;
  bool holds = false;  ///< It would speak if it were the only rule, and won its chance.
  double share = 0;    ///< Of such occasions on which it is the one that speaks, 0 to 1.
};

/// All of a rule's. With `no_index`, the trigger's alone.
std::vector<NamedCondition> conditions_of(const RuleBook& book, Index trigger, Index rule);
/// The trigger's rules, in the order that they are tried.
std::vector<RuleOutcome> try_rules(const RuleBook& book, const BarkTrial& trial);
/// Changes as few facts as it must for the conditions to hold. A fact on which they disagree is left alone.
void suit_facts(const RuleBook& book, const std::vector<NamedCondition>& conditions, std::vector<double>& facts);

}  // namespace skulk::studio
