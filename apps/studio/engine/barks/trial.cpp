#include "engine/barks/trial.h"

#include <algorithm>
#include <cmath>

#include "behaviour/barks/repertoire.h"

namespace skulk::studio {
namespace {

/// It is never asked, since every fact is supposed.
class Nowhere final : public Vicinity {
 public:
  Index room_of(Vec3 /*point*/) override { return no_index; }
  Vec3 position_of(Place /*place*/) const override { return {}; }
  Index company_of(const Guard& /*guard*/) override { return 0; }
};

/// With each rule that has any chance sure to win it, so that the selector's answers do not depend on luck.
std::shared_ptr<const RuleBook> without_luck(const RuleBook& book) {
  auto sure = std::make_shared<RuleBook>(book);
  for (BarkRule& rule : sure->set.rules) rule.chance = std::ceil(rule.chance);
  return sure;
}

/// Values of a fact among which is one that meets its conditions, if any does. The rounder come first.
std::vector<double> values_to_try(const BarkFact& fact, const std::vector<Condition>& conditions) {
  std::vector<double> values;
  values.reserve(fact.words.size());
  for (std::size_t word = 0; word < fact.words.size(); ++word) values.push_back(static_cast<double>(word));
  if (!values.empty()) return values;
  double low = -infinity;
  double high = infinity;
  for (const Condition& condition : conditions) {
    if (condition.outside) continue;
    low = std::max(low, condition.low);
    high = std::min(high, condition.high);
  }
  values = {0, std::ceil(low), std::floor(high), (low + high) / 2, std::ceil(low) + 1, 1, low, high};
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  return values;
}

}  // namespace

std::vector<NamedCondition> conditions_of(const RuleBook& book, Index trigger, Index rule) {
  std::vector<NamedCondition> named;
  const auto add = [&](std::string_view text, const char* source) {
    if (const auto condition = read_condition(text, book.facts))
      named.push_back({*condition, std::string(text), source});
  };
  if (rule != no_index) {
    for (const std::string& text : book.set.rules[rule].when) add(text, "rule");
    for (Index room = 0; room < room_fact_count; ++room)
      if ((book.rules[rule].rooms >> room & 1U) != 0) add(known_facts[room_fact(room)].name, "room");
  }
  for (const std::string& text : implied_texts(trigger)) add(text, "trigger");
  return named;
}

std::vector<RuleOutcome> try_rules(const RuleBook& book, const BarkTrial& trial) {
  const auto& [facts, rooms, waits] = trial.circumstances;
  Repertoire repertoire(without_luck(book));
  repertoire.facts.assign(facts.begin() + known_facts.size(), facts.end());
  Voice voice;
  repertoire.join(voice, 0);
  voice.ready_at = waits;
  const Guard nobody{};
  const Cue cue{.trigger = trial.trigger, .answered_rule = trial.answered_rule};
  Nowhere nowhere;
  GuardFacts supposed(nobody, voice, cue, nowhere, 0);
  for (Index fact = 0; fact < known_facts.size(); ++fact) supposed.suppose(static_cast<Fact>(fact), facts[fact]);

  std::vector<RuleOutcome> outcomes;
  const auto choose = [&] { return repertoire.choose(voice, 0, cue, supposed, BarkStyle::contextual, 0); };
  Index chosen = choose();
  double left = 1;  // The chance that no earlier rule has spoken.
  for (const Index rule : book.candidates[trial.trigger]) {
    outcomes.push_back({rule, rule == chosen, rule == chosen ? left * book.set.rules[rule].chance : 0});
    if (rule != chosen) continue;
    left -= outcomes.back().share;
    voice.ready_at[rule] = infinity;  // So that the selector tells which would come next.
    chosen = choose();
  }
  return outcomes;
}

void suit_facts(const RuleBook& book, const std::vector<NamedCondition>& conditions, std::vector<double>& facts) {
  for (Index fact = 0; fact < facts.size(); ++fact) {
    std::vector<Condition> own;
    for (const NamedCondition& named : conditions)
      if (named.condition.fact == fact) own.push_back(named.condition);
    const auto suits = [&](double value) {
      return std::all_of(own.begin(), own.end(), [&](const Condition& condition) { return condition.holds(value); });
    };
    if (suits(facts[fact])) continue;
    const std::vector<double> values = values_to_try(book.facts[fact], own);
    if (const auto found = std::find_if(values.begin(), values.end(), suits); found != values.end())
      facts[fact] = *found;
  }
}

}  // namespace skulk::studio
