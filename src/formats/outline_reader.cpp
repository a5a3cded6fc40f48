#include "formats/outline_reader.h"

#include <algorithm>
#include <utility>

#include "formats/text.h"
#include "formats/text_file.h"

namespace skulk {

tl::expected<JsonValue, LineFault> outline_of_file(std::string_view contents, std::size_t largest) {
  using Fault = tl::unexpected<LineFault>;
  if (contents.size() > largest)
    return Fault({1, "it is larger than the limit of " + std::to_string(largest >> 20U) + " MiB"});
  std::string storage;
  const auto text = text_of_file(contents, storage);
  if (!text) return Fault({1, text.error().message});
  auto root = parse_json_outline(*text);
  if (!root) return Fault({root.error().line, root.error().message});
  return std::move(*root);
}

bool OutlineReader::expect_version(const JsonValue& root, std::string_view key, const char* what) {
  if (const JsonValue* version = root.find(key)) {
    if (version->kind == Kind::number && version->number == 1) return true;
    refuse(*version, in_quotes(key) + " must be 1, the only version that this Skulk reads");
    return false;
  }
  const auto slip = std::find_if(root.items.begin(), root.items.end(),
                                 [&](const JsonValue& item) { return item.key != key && is_slip_for(item.key, key); });
  if (slip != root.items.end()) {
    refuse(*slip, "unknown key " + in_quotes(slip->key) + "; did you mean " + in_quotes(key) + "?");
  } else {
    refuse(root, std::string("this is not ") + what + ", which is an object with " + in_quotes(key) + ": 1");
  }
  return false;
}

bool OutlineReader::expect_at_most(const JsonValue& list, std::size_t entries) {
  if (list.items.size() <= entries) return true;
  refuse(list, in_quotes(list.key) + " has " + std::to_string(list.items.size()) + " entries, but the limit is " +
                   std::to_string(entries));
  return false;
}

bool OutlineReader::flag(const JsonValue& object, std::string_view key, bool usual) {
  const JsonValue* value = member(object, key, Kind::flag, "true or false");
  return value == nullptr ? usual : value->number != 0;
}

std::vector<LineFault> OutlineReader::listed() {
  const auto by_line = [](const LineFault& a, const LineFault& b) { return a.line < b.line; };
  std::stable_sort(faults_.begin(), faults_.end(), by_line);
  if (unlisted_.line > 0) faults_.push_back(unlisted_);
  return std::move(faults_);
}

void OutlineReader::refuse(const JsonValue& value, std::string message, bool fatal) {
  if (fatal) ++errors_;
  if (faults_.size() < most_faults_) {
    faults_.push_back({value.line, std::move(message), fatal});
  } else if (unlisted_.line == 0 || (fatal && !unlisted_.fatal)) {
    unlisted_ = {value.line, message + " (and there may be more faults than are listed)", fatal};
  }
}

bool OutlineReader::expect(const JsonValue& value, Kind kind, const std::string& name, const char* wanted) {
  if (value.kind == kind) return true;
  refuse(value, name + " must be " + wanted);
  misread_.insert(&value);
  return false;
}

const JsonValue* OutlineReader::member(const JsonValue& object, std::string_view key, Kind kind, const char* wanted) {
  const JsonValue* value = object.find(key);
  return value != nullptr && expect(*value, kind, in_quotes(key), wanted) ? value : nullptr;
}

std::string OutlineReader::word(const JsonValue& object, std::string_view key) {
  const JsonValue* value = member(object, key, Kind::text, "text in quotes");
  return value == nullptr ? "" : std::string(key == "text" ? value->text : trimmed(value->text));
}

double OutlineReader::number(const JsonValue& object, std::string_view key, double usual) {
  const JsonValue* value = member(object, key, Kind::number, "a number");
  return value == nullptr ? usual : value->number;
}

std::vector<std::string> OutlineReader::words(const JsonValue& object, std::string_view key) {
  if (const JsonValue* one = object.find(key); one != nullptr && one->kind == Kind::text) return {word(object, key)};
  std::vector<std::string> texts;
  if (const JsonValue* list = member(object, key, Kind::list, "a list of texts")) {
    for (const JsonValue& item : list->items) {
      expect(item, Kind::text, "each of " + in_quotes(key), "text in quotes");
      texts.emplace_back(trimmed(item.text));
    }
  }
  return texts;
}

std::span<const JsonValue> OutlineReader::objects(const JsonValue& object, std::string_view key, const char* wanted) {
  const JsonValue* list = member(object, key, Kind::list, "a list");
  if (list == nullptr) return {};
  for (const JsonValue& item : list->items) expect(item, Kind::object, "each of " + in_quotes(key), wanted);
  return list->items;
}

void OutlineReader::expect_keys(const JsonValue& object, std::vector<std::string_view> keys) {
  if (object.kind != Kind::object) return;
  keys.push_back(remark_key_);
  std::set<std::string_view> seen;
  for (const JsonValue& item : object.items) {
    if (!seen.insert(item.key).second) refuse(item, "the key " + in_quotes(item.key) + " is given twice");
    if (std::count(keys.begin(), keys.end(), item.key) > 0 || item.key == "$schema") continue;
    const auto meant = likely_meant(item.key, keys);
    const std::string hint = meant ? "; did you mean " + in_quotes(*meant) + "?"
                                   : ", which is ignored; the keys here are " + joined(keys, ", ");
    refuse(item, "unknown key " + in_quotes(item.key) + hint, meant.has_value());
  }
}

}  // namespace skulk
