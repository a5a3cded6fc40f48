#include "behaviour/barks/rule_book.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "behaviour/barks/line_text.h"
#include "core/failure.h"

namespace skulk {
namespace {

constexpr std::size_t most_rules = 4096;
constexpr std::size_t most_lines = 100000;   // Of a set, and as many rooms.
constexpr std::size_t most_own_names = 256;  // Of facts, and as many triggers.
constexpr std::size_t most_fact_words = 64;
constexpr std::size_t most_conditions = 32;
constexpr std::size_t longest_name = 100;  // Bytes.
constexpr std::size_t longest_text = 1000;

/// Fills a book from its set.
class Binder {
 public:
  Binder(RuleBook& book, std::vector<SetFault>& faults) : book_(book), set_(book.set), faults_(faults) {}

  void bind() {
    for (const BarkRule& rule : set_.rules) book_.line_count += count_of(rule.lines);
    const std::size_t before = faults_.size();
    fits({"rules"}, set_.rules.size(), most_rules, "rules");
    fits({"rules"}, book_.line_count, most_lines, "lines");
    fits({"rooms"}, set_.rooms.size(), most_lines, "rooms");
    fits({"facts"}, set_.facts.size(), most_own_names, "facts");
    fits({"triggers"}, set_.triggers.size(), most_own_names, "triggers");
    if (faults_.size() > before) return;
    bind_facts();
    bind_triggers();
    bind_rooms();
    book_.rules.resize(set_.rules.size());
    for (Index rule = 0; rule < set_.rules.size(); ++rule) rule_numbers_.emplace(set_.rules[rule].id, rule);
    for (Index rule = 0; rule < set_.rules.size(); ++rule) bind_rule(rule);
    const auto more_specific = [&](Index a, Index b) {
      return book_.rules[a].specificity > book_.rules[b].specificity;
    };
    for (std::vector<Index>& rules : book_.candidates) std::stable_sort(rules.begin(), rules.end(), more_specific);
  }

 private:
  void refuse(SetPart part, Complaint complaint) {
    if (part.list == "rules" && part.entry != no_index) book_.rules[part.entry].sound = false;
    if (faults_.size() <= most_bark_faults) faults_.push_back({part, std::move(complaint)});
  }

  bool fits(SetPart part, std::size_t count, std::size_t most, const char* what) {
    if (count > most)
      refuse(part, {"there are " + std::to_string(count) + " " + what + ", and the limit is " + std::to_string(most)});
    return count <= most;
  }

  void check_text(SetPart part, std::string_view text, std::size_t most, const std::string& what) {
    if (text.empty()) refuse(part, {what + left_blank});
    if (text.size() > most) refuse(part, {what + " is longer than " + std::to_string(most) + " bytes"});
  }

  /// It must be able to stand in a condition.
  void check_word(SetPart part, const std::string& word, const std::string& what, bool repeated) {
    check_text(part, word, longest_name, what);
    if (word.find_first_of(" \t=!<>|") != std::string::npos)
      refuse(part, {what + " " + cited(word) + " holds a space or one of = ! < > |"});
    if (repeated) refuse(part, {what + " " + cited(word) + " is already in use"});
  }

  void bind_facts() {
    for (const FactWords& fact : known_facts)
      book_.facts.push_back({std::string(fact.name), parts_of(fact.words, '|')});
    for (Index entry = 0; entry < set_.facts.size(); ++entry) {
      BarkFact fact = set_.facts[entry];
      const auto same = [&](const BarkFact& other) { return other.name == fact.name; };
      check_word({"facts", entry}, fact.name, "the fact", std::any_of(book_.facts.begin(), book_.facts.end(), same));
      if (!fits({"facts", entry}, fact.words.size(), most_fact_words, "words")) fact.words.resize(most_fact_words);
      for (Index word = 0; word < fact.words.size(); ++word)
        check_word({"facts", entry, "words", word}, fact.words[word], "the word",
                   std::count(fact.words.begin(), fact.words.begin() + word, fact.words[word]) > 0);
      book_.facts.push_back(std::move(fact));
    }
  }

  void bind_triggers() {
    std::vector<std::string>& names = book_.triggers;
    for (const TriggerWords& trigger : known_triggers) names.emplace_back(trigger.name);
    for (Index entry = 0; entry < set_.triggers.size(); ++entry) {
      const std::string& name = set_.triggers[entry];
      check_word({"triggers", entry}, name, "the trigger", std::count(names.begin(), names.end(), name) > 0);
      names.push_back(name);
    }
    book_.candidates.resize(names.size());
  }

  void bind_rooms() {
    std::set<std::string_view> names;
    for (Index entry = 0; entry < set_.rooms.size(); ++entry) {
      const auto& [name, text] = set_.rooms[entry];
      check_text({"rooms", entry}, name, longest_text, "the room's name");
      check_text({"rooms", entry}, text, longest_text, "the room's text");
      if (!names.insert(name).second) refuse({"rooms", entry}, {"the room " + cited(name) + " is given twice"});
      book_.sorted_rooms.push_back(entry);
    }
    std::stable_sort(book_.sorted_rooms.begin(), book_.sorted_rooms.end(),
                     [&](Index a, Index b) { return set_.rooms[a].name < set_.rooms[b].name; });
  }

  void check_range(SetPart part, const Limit& limit) {
    if (const auto checked = check_limits({limit}); !checked) refuse(part, {checked.error().message});
  }

  void bind_rule(Index number) {
    const BarkRule& given = set_.rules[number];
    RuleBook::Rule& rule = book_.rules[number];
    check_text({"rules", number, "id"}, given.id, longest_name, "the rule's id");
    if (!given.id.empty() && rule_numbers_[given.id] != number)
      refuse({"rules", number, "id"}, {"an earlier rule has the id " + cited(given.id) + " too"});
    for (const Limit& limit :
         {Limit{"priority", static_cast<double>(given.priority), 0, 100}, Limit{"chance", given.chance, 0, 1},
          Limit{"cooldown", given.cooldown, 0, 1e9}, Limit{"squad_cooldown", given.squad_cooldown, 0, 1e9},
          Limit{"speaker_cooldown", given.speaker_cooldown, 0, 1e9}})
      check_range({"rules", number, limit.name}, limit);

    const auto trigger = std::find(book_.triggers.begin(), book_.triggers.end(), given.trigger);
    if (trigger == book_.triggers.end()) {
      refuse({"rules", number, "trigger"},
             {given.trigger.empty() ? "the rule has no trigger" : "unknown trigger " + cited(given.trigger),
              given.trigger, book_.triggers});
    } else {
      rule.trigger = static_cast<Index>(trigger - book_.triggers.begin());
      rule.conditions = book_.implied_by(rule.trigger);
      if (!given.lines.empty()) book_.candidates[rule.trigger].push_back(number);
    }
    bind_replies(number);
    rule.first_line = lines_bound_;
    for (Index line = 0; line < given.lines.size(); ++line) bind_line({"rules", number, "lines", line});
    bind_conditions(number);
  }

  void bind_conditions(Index number) {
    const std::vector<std::string>& when = set_.rules[number].when;
    RuleBook::Rule& rule = book_.rules[number];
    if (!fits({"rules", number, "when"}, when.size(), most_conditions, "conditions")) return;
    rule.specificity = count_of(when);
    for (Index item = 0; item < when.size(); ++item) {
      auto condition = read_condition(when[item], book_.facts);
      if (condition) rule.conditions.push_back(*condition);
      if (!condition) refuse({"rules", number, "when", item}, std::move(condition.error()));
    }
    for (Index room = 0; room < room_fact_count; ++room) {
      if ((rule.rooms >> room & 1U) == 0) continue;
      rule.conditions.push_back(*read_condition(known_facts[room_fact(room)].name, book_.facts));
      ++rule.specificity;
    }
    std::stable_sort(rule.conditions.begin(), rule.conditions.end(),
                     [](const Condition& a, const Condition& b) { return a.fact < b.fact; });
  }

  void bind_replies(Index number) {
    const std::vector<std::string>& ids = set_.rules[number].replies_to;
    RuleBook::Rule& rule = book_.rules[number];
    const bool is_reply = rule.trigger == number_of(Trigger::reply);
    if (is_reply && ids.empty())
      refuse({"rules", number, "replies_to"}, {R"(a reply needs "replies_to": the ids of the rules that it answers)"});
    if (!is_reply && !ids.empty() && rule.trigger != no_index)
      refuse({"rules", number, "replies_to"}, {R"(a rule with "replies_to" must have the trigger "reply")"});
    for (Index item = 0; item < ids.size() && faults_.size() <= most_bark_faults; ++item) {
      if (const auto found = rule_numbers_.find(ids[item]); found != rule_numbers_.end()) {
        rule.replies_to.push_back(found->second);
        book_.rules[found->second].answered = true;
        continue;
      }
      Complaint complaint{"it replies to " + cited(ids[item]) + ", which is no rule's id", ids[item]};
      for (const BarkRule& other : set_.rules) complaint.choices.push_back(other.id.substr(0, longest_name));
      refuse({"rules", number, "replies_to", item}, std::move(complaint));
    }
    std::sort(rule.replies_to.begin(), rule.replies_to.end());
  }

  void bind_line(SetPart part) {
    const BarkLine& line = set_.rules[part.entry].lines[part.item];
    ++lines_bound_;
    check_text(part, line.id, longest_name, "the line's id");
    check_text(part, line.text, longest_text, "the line's text");
    check_range(part, {"seconds", line.seconds, 0, 600});
    if (!line.id.empty() && !line_ids_.insert(line.id).second)
      refuse(part, {"an earlier line has the id " + cited(line.id) + " too"});
    for (std::string_view rest = line.text; !rest.empty() && line.text.size() <= longest_text;) {
      const TextPiece piece = take_piece(rest);
      if (piece.room() != no_index) {
        book_.rules[part.entry].rooms |= 1U << piece.room();
      } else if (!piece.placeholder.empty()) {
        Complaint complaint{"unknown placeholder " + cited(piece.placeholder), std::string(piece.placeholder)};
        for (Index room = 0; room < room_fact_count; ++room)
          complaint.choices.push_back("{" + std::string(known_facts[room_fact(room)].name) + "}");
        refuse(part, std::move(complaint));
      }
    }
  }

  RuleBook& book_;
  const BarkSet& set_;
  std::vector<SetFault>& faults_;
  std::map<std::string_view, Index> rule_numbers_;
  std::set<std::string_view> line_ids_;
  Index lines_bound_ = 0;
};

Result<std::shared_ptr<const RuleBook>> bound(BarkSet set) {
  std::vector<SetFault> faults;
  auto book = std::make_shared<const RuleBook>(std::move(set), faults);
  if (faults.empty()) return book;
  const auto& [list, entry, key, item] = faults.front().part;
  const auto subscript = [](Index number) { return number == no_index ? "" : "[" + std::to_string(number) + "]"; };
  return failure("barks.set." + std::string(list) + subscript(entry) + (key.empty() ? "" : ".") + std::string(key) +
                 subscript(item) + ": " + faults.front().complaint.message);
}

}  // namespace

RuleBook::RuleBook(BarkSet given, std::vector<SetFault>& faults) : set(std::move(given)) {
  Binder(*this, faults).bind();
}

std::vector<std::string> implied_texts(Index trigger) {
  const bool known = trigger < known_triggers.size();
  std::vector<std::string> texts = parts_of(known ? known_triggers[trigger].implies : "", ',');
  if (!known || !known_triggers[trigger].has_place) texts.emplace_back("not there");
  if (trigger != number_of(Trigger::reply)) texts.emplace_back("not by_radio");
  return texts;
}

std::vector<Condition> RuleBook::implied_by(Index trigger) const {
  const std::vector<std::string> texts = implied_texts(trigger);
  std::vector<Condition> conditions;
  conditions.reserve(texts.size());
  for (const std::string& text : texts) conditions.push_back(*read_condition(text, facts));
  return conditions;
}

std::string_view RuleBook::spoken(std::string_view room) const {
  const auto found = std::partition_point(sorted_rooms.begin(), sorted_rooms.end(),
                                          [&](Index entry) { return set.rooms[entry].name < room; });
  return found != sorted_rooms.end() && set.rooms[*found].name == room ? set.rooms[*found].text : room;
}

void RuleBook::fill_in(const BarkLine& line, const std::array<std::string, room_fact_count>& rooms,
                       std::string& text) const {
  text.clear();
  for (std::string_view rest = line.text; !rest.empty();) {
    const TextPiece piece = take_piece(rest);
    text += piece.words;
    if (piece.room() != no_index) append_room(spoken(rooms[piece.room()]), text);
  }
}

Result<std::shared_ptr<const RuleBook>> open_book(const BarksDef& def) {
  const auto checked = check_limits({
      {"barks.style", static_cast<double>(def.style), 0, static_cast<double>(BarkStyle::contextual)},
      {"barks.earshot", def.earshot, 0, 1000},
      {"barks.pause", def.pause, 0, 3600},
      {"barks.filler_seconds", def.filler_seconds, 1, 1e9},
  });
  if (!checked) return failure(checked);
  if (def.set) return bound(*def.set);
  static const auto default_book = bound(default_barks());  // A constant, which all directors share.
  return default_book;
}

}  // namespace skulk
