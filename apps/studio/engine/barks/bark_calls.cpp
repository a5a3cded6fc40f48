// The calls of the bark editor. To the page a fact's value is a word, a number, or "unknown"; and a file's text comes
// as the request's bytes.
#include <algorithm>
#include <cmath>

#include "director/director_access.h"
#include "engine/barks/trial.h"
#include "engine/core/call.h"
#include "engine/run/runs.h"
#include "formats/bark_file.h"
#include "formats/text.h"
#include "skulk/formats.h"

namespace skulk::studio {
namespace {

constexpr std::string_view unknown_fact = "unknown";

template <typename Items, typename Test>
Index first_that(const Items& items, const Test& test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? no_index : static_cast<Index>(found - items.begin());
}

bool may_be_unknown(Index fact) { return fact < known_facts.size() && known_facts[fact].may_be_unknown; }

RuleBook book_from(BarkSet set) {
  std::vector<SetFault> told_already;
  return {std::move(set), told_already};
}

JsonText facts_text(const RuleBook& book, const std::vector<double>& values) {
  JsonText text = JsonText::object();
  for (Index fact = 0; fact < values.size(); ++fact) {
    const auto& [name, words] = book.facts[fact];
    if (std::isnan(values[fact])) {
      text.set(name, JsonText::string(unknown_fact));
    } else {
      text.set(name, words.empty() ? JsonText::number(values[fact])
                                   : JsonText::string(words[static_cast<Index>(values[fact])]));
    }
  }
  return text;
}

/// A fact that is left out, or whose value no longer fits it, is as it starts.
double read_fact(const RuleBook& book, Index fact, const JsonNode& given) {
  const auto& [name, words] = book.facts[fact];
  const std::string value = given.has(name) ? given[name].spelt() : std::string(unknown_fact);
  if (words.empty()) return parse_number(value).value_or(may_be_unknown(fact) ? std::nan("") : 0);
  const Index word = first_that(words, [&](const std::string& each) { return each == value; });
  return word == no_index ? 0 : word;
}

Index rule_named(const RuleBook& book, const JsonNode& request, std::string_view key) {
  const std::string id = request.has(key) ? request[key].string() : "";
  return first_that(book.set.rules, [&](const BarkRule& rule) { return rule.id == id; });
}

Result<Index> trigger_named(const RuleBook& book, const JsonNode& request) {
  const std::string name = request["trigger"].string();
  const Index trigger = first_that(book.triggers, [&](const std::string& each) { return each == name; });
  if (trigger == no_index) return failure("there is no trigger " + cited(name));
  return trigger;
}

/// {trigger, answers?, facts, rooms, waits}.
Result<BarkTrial> read_trial(const RuleBook& book, const JsonNode& request) {
  return trigger_named(book, request).map([&](Index trigger) {
    BarkTrial trial{trigger, rule_named(book, request, "answers"), {}};
    auto& [facts, rooms, waits] = trial.circumstances;
    for (Index fact = 0; fact < book.facts.size(); ++fact) facts.push_back(read_fact(book, fact, request["facts"]));
    for (Index room = 0; room < room_fact_count; ++room) {
      const std::string& name = book.facts[room_fact(room)].name;
      rooms[room] = request["rooms"].has(name) ? request["rooms"][name].string() : "{" + name + "}";
    }
    for (const BarkRule& rule : book.set.rules)
      waits.push_back(request["waits"].has(rule.id) ? request["waits"][rule.id].number() : 0);
    return trial;
  });
}

/// Gives the faults that `skulk lint` would, and the triggers, facts and rooms that the file may use.
Result<Reply> check_barks(const Request& request) {
  BarkFile file = lint_barks(request.text());
  const RuleBook book = book_from(std::move(file.set));
  JsonText facts = JsonText::list();
  for (Index fact = 0; fact < book.facts.size(); ++fact)
    facts.add(JsonText::object()
                  .set("name", JsonText::string(book.facts[fact].name))
                  .set("words", JsonText::list_of(book.facts[fact].words, JsonText::string))
                  .set("optional", JsonText::flag(may_be_unknown(fact)))
                  .set("room", JsonText::flag(fact >= room_fact(0) && fact < room_fact(room_fact_count))));
  const auto fault_text = [](const LineFault& fault) {
    return JsonText::object()
        .set("line", JsonText::number(fault.line))
        .set("message", JsonText::string(fault.message))
        .set("fatal", JsonText::flag(fault.fatal));
  };
  return Reply{JsonText::object()
                   .set("faults", JsonText::list_of(file.faults, fault_text))
                   .set("triggers", JsonText::list_of(book.triggers, JsonText::string))
                   .set("facts", facts)};
}

JsonText outcome_text(const RuleBook& book, const BarkTrial& trial, const RuleOutcome& outcome) {
  const BarkRule& rule = book.set.rules[outcome.rule];
  const auto condition_text = [&](const NamedCondition& named) {
    return JsonText::object()
        .set("text", JsonText::string(named.text))
        .set("source", JsonText::string(named.source))
        .set("fact", JsonText::string(book.facts[named.condition.fact].name))
        .set("holds", JsonText::flag(named.condition.holds(trial.circumstances.facts[named.condition.fact])));
  };
  const auto line_text = [&](const BarkLine& line) {
    std::string text;
    book.fill_in(line, trial.circumstances.rooms, text);
    return JsonText::string(text);
  };
  return JsonText::object()
      .set("id", JsonText::string(rule.id))
      .set("holds", JsonText::flag(outcome.holds))
      .set("share", JsonText::number(outcome.share))
      .set("chance", JsonText::number(rule.chance))
      .set("specificity", JsonText::number(book.rules[outcome.rule].specificity))
      .set("wait", JsonText::number(trial.circumstances.waits[outcome.rule]))
      .set("answers", JsonText::flag(book.rules[outcome.rule].may_follow(trial.answered_rule)))
      .set("conditions", JsonText::list_of(conditions_of(book, trial.trigger, outcome.rule), condition_text))
      .set("lines", JsonText::list_of(outcome.holds ? rule.lines : std::vector<BarkLine>{}, line_text));
}

/// A trial gives the facts as they were taken, and how each rule of its trigger fares. With `suit`, the facts are first
/// made to fit the trigger, and the rule that has that id if there is one.
Result<Reply> try_barks(const Request& request) {
  auto set = parse_barks(request.text());
  if (!set) return failure(set);
  const RuleBook book = book_from(std::move(*set));
  auto trial = read_trial(book, request.json);
  if (!trial) return failure(trial);
  std::vector<double>& facts = trial->circumstances.facts;
  if (request.json.has("suit"))
    suit_facts(book, conditions_of(book, trial->trigger, rule_named(book, request.json, "suit")), facts);
  const auto text_of = [&](const RuleOutcome& outcome) { return outcome_text(book, *trial, outcome); };
  return Reply{JsonText::object()
                   .set("facts", facts_text(book, facts))
                   .set("rules", JsonText::list_of(try_rules(book, *trial), text_of))};
}

/// {run, actor, trigger} gives the {facts, rooms, waits} of a running guard, as if the trigger came now, at its lead or
/// else at its feet.
Result<Reply> tell_circumstances(const Request& request) {
  const auto run = find_run(request.json);
  if (!run) return failure(run);
  const std::vector<Actor> actors = (*run)->actors();
  const auto id = static_cast<int>(request.json["actor"].whole_number(INT32_MAX));
  const Index actor = first_that(actors, [&](const Actor& each) { return each.id == id; });
  if (actor == no_index || (*run)->director() == nullptr) return failure("there is no such guard");
  DirectorAccess::Data& data = DirectorAccess::data(*(*run)->director());
  const RuleBook& book = data.speech.book();
  if (const auto expected = data.expect(actors[actor].agent, Role::guard); !expected) return failure(expected);
  const Guard& guard = *data.beat.team.roster.find(actors[actor].agent);
  const auto trigger = trigger_named(book, request.json);
  if (!trigger) return failure(trigger);
  const Cue cue{*trigger, *trigger == number_of(Trigger::heard) ? Reason::noise : Reason::none,
                guard.lead ? guard.lead->position : guard.walker.pose.position};
  const auto found = data.speech.circumstances(guard, cue);
  if (!found) return failure("the guard has not taken its first step");
  JsonText rooms = JsonText::object();
  for (Index room = 0; room < room_fact_count; ++room)
    if (!found->rooms[room].empty()) rooms.set(known_facts[room_fact(room)].name, JsonText::string(found->rooms[room]));
  JsonText waits = JsonText::object();
  for (Index rule = 0; rule < found->waits.size(); ++rule)
    if (found->waits[rule] > 0) waits.set(book.set.rules[rule].id, JsonText::number(found->waits[rule]));
  return Reply{JsonText::object().set("facts", facts_text(book, found->facts)).set("rooms", rooms).set("waits", waits)};
}

constexpr auto bark_calls =
    std::to_array<Call>({{"check", check_barks}, {"try", try_barks}, {"circumstances", tell_circumstances}});
const Area bark_area("barks", bark_calls);

}  // namespace
}  // namespace skulk::studio
