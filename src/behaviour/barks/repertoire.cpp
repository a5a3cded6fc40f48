#include "behaviour/barks/repertoire.h"

#include <algorithm>
#include <string_view>
#include <utility>

namespace skulk {
namespace {

/// For each of `now`, the number of the one of `before` that has its name, or `no_index`.
template <typename Item>
std::vector<Index> namesakes(const std::vector<Item>& now, const std::vector<Item>& before, std::string Item::*name) {
  std::map<std::string_view, Index> numbers;
  for (Index item = 0; item < before.size(); ++item) numbers.emplace(before[item].*name, item);
  std::vector<Index> found;
  found.reserve(now.size());
  for (const Item& item : now) found.push_back(numbers.contains(item.*name) ? numbers[item.*name] : no_index);
  return found;
}

/// A fact's value under its new definition, if it has one.
std::optional<double> carried_fact(std::optional<double> value, const BarkFact& before, const BarkFact& now) {
  if (!value || before.words.empty() != now.words.empty()) return std::nullopt;
  if (now.words.empty()) return value;
  const auto word = std::find(now.words.begin(), now.words.end(), before.words[static_cast<std::size_t>(*value)]);
  if (word == now.words.end()) return std::nullopt;
  return static_cast<double>(word - now.words.begin());
}

/// Lists only the numbers below `count` that are `kept`; `each` then transfers what goes with one.
template <typename Kept, typename Each>
void transfer_few(Archive& archive, Index count, const Kept& kept, const Each& each) {
  std::vector<Index> numbers;
  for (Index number = 0; number < count && !archive.reading(); ++number)
    if (kept(number)) numbers.push_back(number);
  archive.list(numbers, [&](Index& number) {
    archive.index(number, count);
    if (archive.ok()) each(number);
  });
}

}  // namespace

Repertoire::Repertoire(std::shared_ptr<const RuleBook> book)
    : facts(book->set.facts.size()),
      book_(std::move(book)),
      ready_at_(book_->rules.size()),
      used_(book_->line_count),
      last_lines_(book_->rules.size(), no_index) {}

void Repertoire::join(Voice& voice, Index squad) {
  voice.ready_at.resize(ready_at_.size());
  voice.facts.resize(facts.size());
  ++squads_[squad].members;
  squads_[squad].ready_at.resize(ready_at_.size());
}

void Repertoire::leave(Index squad) {
  if (--squads_[squad].members == 0) squads_.erase(squad);
}

Index Repertoire::choose(const Voice& voice, Index squad, const Cue& cue, GuardFacts& guard_facts, BarkStyle style,
                         double now) const {
  const auto holds = [&](const Condition& condition) {
    if (condition.fact < known_facts.size())
      return condition.holds(guard_facts.value(static_cast<Fact>(condition.fact)));
    return condition.holds(own_fact(voice, condition.fact - known_facts.size()));
  };
  const Squad& own_squad = squads_.find(squad)->second;
  for (const Index number : book_->candidates[cue.trigger]) {
    const RuleBook::Rule& rule = book_->rules[number];
    if (rule.rooms != 0 && style == BarkStyle::abstract) continue;
    if (now < ready_at(number, voice, own_squad) || !rule.may_follow(cue.answered_rule)) continue;
    if (Random(cue.luck, number).share() >= book_->set.rules[number].chance) continue;
    if (std::all_of(rule.conditions.begin(), rule.conditions.end(), holds)) return number;
  }
  return no_index;
}

double Repertoire::ready_at(Index rule, const Voice& voice, const Squad& squad) const {
  return std::max({ready_at_[rule], squad.ready_at[rule], voice.ready_at[rule]});
}

double Repertoire::ready_at(Index rule, const Voice& voice, Index squad) const {
  return ready_at(rule, voice, squads_.find(squad)->second);
}

Index Repertoire::use(Index rule, Voice& voice, Index squad, double now, Random& random) {
  const BarkRule& given = book_->set.rules[rule];
  ready_at_[rule] = now + given.cooldown;
  squads_[squad].ready_at[rule] = now + given.squad_cooldown;
  voice.ready_at[rule] = now + given.speaker_cooldown;
  return last_lines_[rule] = deal(rule, random);
}

Index Repertoire::deal(Index rule, Random& random) {
  const BarkRule& given = book_->set.rules[rule];
  const Index count = count_of(given.lines);
  const auto used = used_.begin() + book_->rules[rule].first_line;
  auto left = static_cast<Index>(std::count(used, used + count, false));
  Index barred = no_index;  // The last of one round must not be the first of the next.
  if (left == 0) {
    std::fill(used, used + count, false);
    if (count > 1 && !given.in_order) barred = last_lines_[rule];
    left = barred == no_index ? count : count - 1;
  }
  Index line = 0;
  for (Index skips = given.in_order ? 0 : random.below(left);; ++line)
    if (!used[line] && line != barred && skips-- == 0) break;
  used[line] = true;
  return line;
}

void Repertoire::rebind(std::shared_ptr<const RuleBook> book, std::vector<Voice>& voices) {
  Repertoire next(std::move(book));
  const BarkSet& before = book_->set;
  const BarkSet& set = next.book_->set;
  const std::vector<Index> old_rules = namesakes(set.rules, before.rules, &BarkRule::id);
  const auto carried = [&](const std::vector<double>& ready_at) {
    std::vector<double> times;
    times.reserve(old_rules.size());
    for (const Index old : old_rules) times.push_back(old == no_index ? 0 : ready_at[old]);
    return times;
  };
  next.ready_at_ = carried(ready_at_);
  for (const auto& [number, squad] : squads_) next.squads_[number] = {squad.members, carried(squad.ready_at)};
  for (Index rule = 0; rule < set.rules.size(); ++rule) {
    const Index old = old_rules[rule];
    if (old == no_index) continue;
    const std::vector<Index> old_lines = namesakes(set.rules[rule].lines, before.rules[old].lines, &BarkLine::id);
    for (Index line = 0; line < old_lines.size(); ++line) {
      if (old_lines[line] == no_index) continue;
      next.used_[next.book_->rules[rule].first_line + line] = used_[book_->rules[old].first_line + old_lines[line]];
      if (old_lines[line] == last_lines_[old]) next.last_lines_[rule] = line;
    }
  }
  const std::vector<Index> old_facts = namesakes(set.facts, before.facts, &BarkFact::name);
  const auto fact_from = [&](const auto& values, Index fact) {
    const Index old = old_facts[fact];
    return old == no_index ? std::nullopt : carried_fact(values[old], before.facts[old], set.facts[fact]);
  };
  for (Index fact = 0; fact < old_facts.size(); ++fact) next.facts[fact] = fact_from(facts, fact).value_or(0);
  for (Voice& voice : voices) {
    if (voice.id.generation == 0) continue;
    voice.ready_at = carried(voice.ready_at);
    std::vector<std::optional<double>> values;
    values.reserve(old_facts.size());
    for (Index fact = 0; fact < old_facts.size(); ++fact) values.push_back(fact_from(voice.facts, fact));
    voice.facts = std::move(values);
  }
  *this = std::move(next);
}

void Repertoire::transfer(Archive& archive, std::vector<Voice>& voices, double now) {
  const auto transfer_times = [&](std::vector<double>& times) {
    transfer_few(
        archive, count_of(times), [&](Index rule) { return times[rule] > now; },
        [&](Index rule) { archive.field(times[rule]); });
  };
  const auto transfer_fact = [&](Index fact, double& value) {
    const auto words = static_cast<double>(book_->set.facts[fact].words.size());
    archive.field(value);
    archive.require(words == 0 || (value >= 0 && value < words));
  };
  transfer_times(ready_at_);
  for (auto& [number, squad] : squads_) transfer_times(squad.ready_at);
  transfer_few(
      archive, book_->line_count, [&](Index line) { return static_cast<bool>(used_[line]); },
      [&](Index line) { used_[line] = true; });
  transfer_few(
      archive, count_of(last_lines_), [&](Index rule) { return last_lines_[rule] != no_index; },
      [&](Index rule) { archive.index(last_lines_[rule], count_of(book_->set.rules[rule].lines)); });
  for (Index fact = 0; fact < facts.size(); ++fact) transfer_fact(fact, facts[fact]);
  for (Voice& voice : voices) {
    if (voice.id.generation == 0) continue;
    transfer_times(voice.ready_at);
    transfer_few(
        archive, count_of(voice.facts), [&](Index fact) { return voice.facts[fact].has_value(); },
        [&](Index fact) { transfer_fact(fact, voice.facts[fact].emplace(voice.facts[fact].value_or(0))); });
  }
}

}  // namespace skulk
