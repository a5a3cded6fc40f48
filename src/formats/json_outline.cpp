#include "formats/json_outline.h"

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/json_node.h"
#include "formats/json_survey.h"

namespace skulk {
namespace {

struct LineCount {
  int reached = 1;
  int of_token = 1;  // The parser reads one character past a number, and that may be a line feed.
};

/// Feeds the parser, and counts the lines that it has taken.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char& operator*() const { return *at; }
  CountingIterator& operator++() {
    if (*at == '\n') {
      ++lines->reached;
    } else if (*at != ' ' && *at != '\t') {
      lines->of_token = lines->reached;
    }
    ++at;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }

  const char* at;
  LineCount* lines;
};

class Outliner : public nlohmann::json_sax<nlohmann::json> {
 public:
  using Kind = JsonValue::Kind;

  bool null() override { return add({}); }
  bool boolean(bool value) override { return add({.kind = Kind::flag, .number = value ? 1.0 : 0.0}); }
  bool number_integer(number_integer_t value) override { return add_number(static_cast<double>(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add_number(static_cast<double>(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add_number(value); }
  bool string(string_t& value) override { return add({.kind = Kind::text, .text = value}); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }
  bool key(string_t& name) override {
    key_ = name;
    key_line_ = lines.of_token;
    return true;
  }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

  LineCount lines;
  JsonValue holder;  // Of the document.

 private:
  bool add(JsonValue value) {
    const bool member = open_.back()->kind == Kind::object;
    value.line = member ? key_line_ : lines.of_token;
    if (member) value.key = std::move(key_);
    open_.back()->items.push_back(std::move(value));
    return true;
  }
  bool add_number(double value) { return add({.kind = Kind::number, .number = value}); }
  bool open(Kind kind) {
    add({.kind = kind});
    open_.push_back(&open_.back()->items.back());
    return true;
  }

  std::vector<JsonValue*> open_{&holder};
  std::string key_;
  int key_line_ = 1;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
  for (const JsonValue& item : items)
    if (item.key == name) return item.kind == Kind::null ? nullptr : &item;
  return nullptr;
}

tl::expected<JsonValue, JsonSyntaxError> parse_json_outline(std::string_view text) {
  constexpr std::size_t most_values = 1'000'000;
  if (const auto survey = survey_json(text, {most_values, most_values}); !survey)
    return tl::unexpected<JsonSyntaxError>({1, survey.error().message});
  Outliner outliner;
  const CountingIterator first{text.data(), &outliner.lines};
  const CountingIterator last{text.data() + text.size(), &outliner.lines};
  if (nlohmann::json::sax_parse(first, last, &outliner, nlohmann::json::input_format_t::json, true, true))
    return std::move(outliner.holder.items.front());
  JsonProblems problems;
  const auto explained = JsonNode::parse(text, problems);
  JsonSyntaxError error{outliner.lines.of_token, explained ? "malformed JSON" : explained.error().message};
  if (error.message.starts_with("line ")) error.message.erase(0, error.message.find(", ") + 2);
  return tl::unexpected<JsonSyntaxError>(std::move(error));
}

}  // namespace skulk
