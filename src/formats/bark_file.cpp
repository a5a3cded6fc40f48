#include "formats/bark_file.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "behaviour/barks/dead_rules.h"
#include "core/failure.h"
#include "formats/files.h"
#include "formats/json_survey.h"
#include "formats/text.h"
#include "skulk/formats.h"

namespace skulk {
namespace {

constexpr std::size_t largest_bark_file = std::size_t{16} << 20U;  // Bytes.

/// Turns JSON into a set. A value of the wrong kind is a fault and is read as blank, so every entry keeps its number.
class BarkReader : OutlineReader {
 public:
  explicit BarkReader(const JsonValue& root) : OutlineReader("note", most_bark_faults), root_(root) {}

  BarkFile read(bool find_dead) {
    if (!expect_version(root_, "skulk_barks", "a file of barks")) return {{}, listed()};
    BarkSet set;
    expect_keys(root_, {"skulk_barks", "rules", "facts", "triggers", "rooms"});
    if (root_.find("rules") == nullptr) refuse(root_, R"(the file has no "rules")");
    for (const JsonValue& rule : objects(root_, "rules")) set.rules.push_back(read_rule(rule));
    for (const JsonValue& fact : objects(root_, "facts")) {
      expect_keys(fact, {"name", "words"});
      set.facts.push_back({word(fact, "name"), words(fact, "words")});
    }
    set.triggers = words(root_, "triggers");
    for (const JsonValue& room : objects(root_, "rooms")) {
      expect_keys(room, {"name", "text"});
      set.rooms.push_back({word(room, "name"), word(room, "text")});
    }

    std::vector<SetFault> faults;
    RuleBook book(std::move(set), faults);
    for (const SetFault& fault : faults) add(fault, true);
    for (const Index rule : misread_rules_)
      if (rule < book.rules.size()) book.rules[rule].sound = false;
    if (find_dead)
      for (const SetFault& fault : find_dead_rules(book)) add(fault, false);
    return {std::move(book.set), listed()};
  }

 private:
  /// The value that a part of the set was read from, or the nearest that holds it.
  const JsonValue& source_of(const SetPart& part) const {
    const JsonValue* value = &root_;
    for (const auto& [key, item] : {std::pair{part.list, part.entry}, std::pair{part.key, part.item}}) {
      const JsonValue* member = key.empty() ? nullptr : value->find(key);
      if (member == nullptr) break;
      value = item < member->items.size() ? &member->items[item] : member;
    }
    return *value;
  }

  void add(const SetFault& fault, bool fatal) {
    constexpr std::size_t most_choices_shown = 40;
    const JsonValue& value = source_of(fault.part);
    // It may follow from a fault that has been named.
    const auto was_misread = [&](const JsonValue& each) { return misread(each); };
    if (was_misread(value) || (fault.complaint.message.ends_with(left_blank) &&
                               std::any_of(value.items.begin(), value.items.end(), was_misread)))
      return;
    std::string message = fault.complaint.message;
    const std::vector<std::string_view> choices(fault.complaint.choices.begin(), fault.complaint.choices.end());
    if (const auto meant = likely_meant(fault.complaint.unknown, choices)) {
      message += "; did you mean " + in_quotes(*meant) + "?";
    } else if (!choices.empty() && choices.size() <= most_choices_shown && fault.part.key != "replies_to") {
      message += "; the choices are " + joined(choices, ", ");
    }
    refuse(value, std::move(message), fatal);
  }

  BarkRule read_rule(const JsonValue& object) {
    const std::size_t errors_before = errors();
    expect_keys(object, {"id", "trigger", "when", "replies_to", "priority", "chance", "cooldown", "squad_cooldown",
                         "speaker_cooldown", "in_order", "lines"});
    BarkRule rule{word(object, "id"), word(object, "trigger"), words(object, "when"), words(object, "replies_to")};
    const double priority = number(object, "priority", 0);
    if (priority != std::floor(priority) || priority < 0 || priority > 100) {
      refuse(*object.find("priority"), R"("priority" must be a whole number from 0 to 100)");
    } else {
      rule.priority = static_cast<int>(priority);
    }
    rule.chance = number(object, "chance", 1);
    rule.cooldown = number(object, "cooldown", 0);
    rule.squad_cooldown = number(object, "squad_cooldown", 0);
    rule.speaker_cooldown = number(object, "speaker_cooldown", 0);
    rule.in_order = flag(object, "in_order", false);
    for (const JsonValue& line : objects(object, "lines", R"(an object such as {"id": "halt_1", "text": "Halt!"})")) {
      expect_keys(line, {"id", "text", "seconds"});
      rule.lines.push_back({word(line, "id"), word(line, "text"), number(line, "seconds", 0)});
    }
    if (errors() > errors_before) misread_rules_.push_back(rules_read_);
    ++rules_read_;
    return rule;
  }

  const JsonValue& root_;
  std::vector<Index> misread_rules_;
  Index rules_read_ = 0;
};

BarkFile read_barks(std::string_view contents, bool find_dead) {
  const auto root = outline_of_file(contents, largest_bark_file);
  if (!root) return {{}, {root.error()}};
  return BarkReader(*root).read(find_dead);
}

/// Each line of the error is `prefix`, the number of a line of the file, and its fault.
Result<BarkSet> usable_barks(std::string_view contents, const std::string& prefix) {
  BarkFile file = read_barks(contents, false);
  std::string message;
  for (const LineFault& fault : file.faults)
    if (fault.fatal)
      message.append(message.empty() ? "" : "\n").append(prefix + std::to_string(fault.line) + ": " + fault.message);
  if (!message.empty()) return failure(message);
  return std::move(file.set);
}

}  // namespace

bool is_bark_file(std::string_view contents) {
  if (is_world(contents)) return false;
  std::string storage;
  const std::string_view text = decode_text(contents.substr(0, largest_bark_file), storage);
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  if (has("\"skulk_level\"")) return false;
  if (has("skulk_barks") || (has("\"rules\"") && has("\"trigger\""))) return true;
  const auto survey = survey_json(text);
  return survey && std::any_of(survey->keys.begin(), survey->keys.end(),
                               [](std::string_view key) { return is_slip_for(key, "skulk_barks"); });
}

BarkFile lint_barks(std::string_view contents) { return read_barks(contents, true); }

Result<BarkSet> parse_barks(std::string_view contents) { return usable_barks(contents, "line "); }

Result<BarkSet> load_barks(const std::string& path) {
  return read_file(path).and_then(
      [&](const std::string& contents) { return usable_barks(contents, path + ": line "); });
}

}  // namespace skulk
