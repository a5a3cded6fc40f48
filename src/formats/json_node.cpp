#include "formats/json_node.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "core/failure.h"
#include "formats/json_survey.h"
#include "formats/text.h"

namespace skulk {
namespace {

using Json = nlohmann::json;

/// A first pass that finds what the parser would throw on, crash on or pass over in silence.
class Inspector : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_integer(number_integer_t /*value*/) override { return true; }
  bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
  bool string(string_t& /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) reason = "the key " + in_quotes(name) + " is given twice in one object";
    return reason.empty();
  }
  bool parse_error(std::size_t position, const std::string& token, const Json::exception& error) override {
    offset = position;
    constexpr int number_overflow = 406;
    const std::string_view message = error.what();
    const std::size_t start = message.find(" - ") == std::string_view::npos ? 0 : message.find(" - ") + 3;
    reason = error.id == number_overflow
                 ? "the number " + in_quotes(token) + " is not finite"
                 : "malformed JSON: " + std::string(message.substr(start, message.find("; last read") - start));
    return false;
  }

  std::string reason;
  std::size_t offset = 0;  // Bytes read before a syntax error.

 private:
  bool open() {
    keys_.emplace_back();
    return true;
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  std::vector<std::set<std::string>> keys_;
};

/// The value, with a whole number such as 3.0 made an integer.
Json without_point(const Json& value) {
  if (!value.is_number_float()) return value;
  const double number = value.get<double>();
  if (number != std::floor(number) || std::abs(number) > 1e15) return value;
  return number < 0 ? Json(static_cast<std::int64_t>(number)) : Json(static_cast<std::uint64_t>(number));
}

std::string explain(const Inspector& inspector, std::string_view text) {
  if (inspector.offset == 0) return inspector.reason;
  const std::string_view before = text.substr(0, inspector.offset - 1);
  const std::string place = "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", column " +
                            std::to_string(before.size() - before.rfind('\n')) + ": ";
  const std::string around = lower_case(text.substr(before.size() - std::min<std::size_t>(before.size(), 1), 5));
  if (around.find("nan") != std::string::npos || around.find("inf") != std::string::npos)
    return place + "a number is not finite (NaN or infinity)";
  const bool closes = text.substr(before.size()).starts_with(']') || text.substr(before.size()).starts_with('}');
  if (closes && trimmed(before).ends_with(',')) return place + "malformed JSON: remove the comma before this bracket";
  for (const std::string_view quote : {"“", "”", "„", "‘", "'"})
    if (text.substr(before.size()).starts_with(quote))
      return place + "malformed JSON: " + std::string(quote) + " must be a straight double quotation mark";
  return place + inspector.reason;
}

}  // namespace

JsonNode::JsonNode(std::shared_ptr<const Json> value, std::string path, JsonProblems& problems)
    : value_(std::move(value)), path_(std::move(path)), problems_(&problems) {}

Result<JsonNode> JsonNode::parse(std::string_view text, JsonProblems& problems) {
  if (const auto survey = survey_json(text); !survey) return failure(survey);
  Inspector inspector;
  if (!Json::sax_parse(text, &inspector, Json::input_format_t::json, true, true))
    return failure(explain(inspector, text));
  return JsonNode(std::make_shared<const Json>(Json::parse(text, nullptr, false, true)), "", problems);
}

JsonNode JsonNode::child(const Json& value, std::string path) const {
  return {{value_, &value}, std::move(path), *problems_};
}

void JsonNode::refuse(const std::string& reason) const {
  if (!problems_->error) problems_->error = Error{(path_.empty() ? "the file" : path_) + " " + reason};
}

bool JsonNode::expect(bool holds, const char* wanted) const {
  if (holds) return true;
  std::string found = value_->is_array() ? "a list" : "an object";
  if (value_->is_primitive()) found = value_->is_string() ? "the text " + in_quotes(string()) : value_->dump();
  refuse(std::string("must be ") + wanted + ", but is " + found);
  return false;
}

bool JsonNode::is_object() const { return value_->is_object(); }

bool JsonNode::is_list() const { return value_->is_array(); }

bool JsonNode::is_decimal() const { return value_->is_number_float(); }

bool JsonNode::has(std::string_view key) const {
  const auto found = value_->find(key);
  return found != value_->end() && !found->is_null();
}

JsonNode JsonNode::operator[](std::string_view key) const {
  if (!expect(is_object(), "an object")) return *this;
  const auto found = value_->find(key);
  if (found != value_->end()) return child(*found, (path_.empty() ? "" : path_ + ".") + std::string(clipped(key, 40)));
  if (failed()) return *this;
  const std::vector<std::string> given = keys();
  const auto slip =
      std::find_if(given.begin(), given.end(), [&](const std::string& other) { return is_slip_for(other, key); });
  refuse("has no " + in_quotes(key) + (slip == given.end() ? "" : "; is " + in_quotes(*slip) + " a slip for it?"));
  return *this;
}

std::vector<JsonNode> JsonNode::items() const {
  std::vector<JsonNode> nodes;
  if (!expect(value_->is_array(), "a list") || problems_->error) return nodes;
  nodes.reserve(value_->size());
  for (const Json& item : *value_) nodes.push_back(child(item, path_ + "[" + std::to_string(nodes.size()) + "]"));
  return nodes;
}

std::vector<JsonNode> JsonNode::items(std::string_view key) const {
  return has(key) ? (*this)[key].items() : std::vector<JsonNode>{};
}

std::vector<std::string> JsonNode::keys() const {
  std::vector<std::string> names;
  if (expect(is_object(), "an object"))
    for (const auto& entry : value_->items()) names.push_back(entry.key());
  return names;
}

std::string JsonNode::spelt() const {
  if (value_->is_string()) return string();
  const auto written = [](const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); };
  if (!is_list()) return written(without_point(*value_));
  std::string all;
  for (const Json& item : *value_) {
    if (!all.empty()) all += ',';
    all += item.is_number_unsigned() ? std::to_string(item.get<std::uint64_t>()) : written(without_point(item));
  }
  return all;
}

double JsonNode::number() const { return expect(value_->is_number(), "a finite number") ? value_->get<double>() : 0; }

std::size_t JsonNode::whole_number(std::size_t highest) const {
  const Json whole = value_->is_number() ? without_point(*value_) : Json();
  if (whole.is_number_unsigned() && whole.get<std::uint64_t>() <= highest) return whole.get<std::size_t>();
  expect(false, ("a whole number from 0 to " + std::to_string(highest)).c_str());
  return 0;
}

bool JsonNode::flag() const { return expect(value_->is_boolean(), "true or false") && value_->get<bool>(); }

std::string JsonNode::string() const {
  if (value_->is_string()) return value_->get<std::string>();
  refuse("must be text in quotes");
  return {};
}

std::size_t JsonNode::choice(std::span<const std::string_view> words) const {
  const auto found = std::find(words.begin(), words.end(), lower_case(trimmed(string())));
  if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
  refuse("is " + in_quotes(string()) + ", but must be one of " + joined(words, ", "));
  return 0;
}

void JsonNode::warn(std::string warning) const {
  constexpr std::size_t most_warnings = 20;
  if (problems_->warnings.size() < most_warnings) problems_->warnings.push_back(std::move(warning));
}

void JsonNode::expect_keys(const std::vector<std::string_view>& keys) const {
  if (!expect(is_object(), "an object") || failed()) return;
  for (const auto& entry : value_->items()) {
    if (std::find(keys.begin(), keys.end(), entry.key()) != keys.end() || entry.key() == "$schema") continue;
    const std::string unknown = "has the unknown key " + in_quotes(entry.key());
    if (const auto meant = likely_meant(entry.key(), keys)) {
      refuse(unknown + "; did you mean " + in_quotes(*meant) + "?");
    } else {
      warn((path_.empty() ? "the file" : path_) + " " + unknown + ", which is ignored");
    }
  }
}

}  // namespace skulk
