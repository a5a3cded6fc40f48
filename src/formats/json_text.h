#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skulk/vector.h"

namespace skulk {

/// The text of one JSON value, built from the inside out. Keys stay in the order given.
class JsonText {
 public:
  /// The shortest digits that read back as the same double; null if it is not finite.
  static JsonText number(double value);
  /// To `decimals` places, for figures whose last digits mean nothing.
  static JsonText rounded(double value, int decimals = 6);
  static JsonText flag(bool value) { return JsonText(value ? "true" : "false"); }
  /// Safe inside an HTML script element too. Bytes that are not UTF-8 are replaced.
  static JsonText string(std::string_view value);
  static JsonText list() { return JsonText("[]"); }
  static JsonText object() { return JsonText("{}"); }
  /// [x, y, z], to the micrometre.
  static JsonText point(Vec3 value);

  /// A list of `convert(item)`.
  template <typename Items, typename Convert>
  static JsonText list_of(const Items& items, const Convert& convert) {
    JsonText made = list();
    for (const auto& item : items) made.add(convert(item));
    return made;
  }

  /// To a list. `indent` is white space to put before the item.
  JsonText& add(const JsonText& item, std::string_view indent = "");
  /// To an object.
  JsonText& set(std::string_view key, const JsonText& value, std::string_view indent = "");

  /// Puts white space before the closing bracket. Nothing may be added after.
  JsonText& close(std::string_view indent) {
    text_.insert(text_.size() - 1, indent);
    return *this;
  }

  const std::string& text() const { return text_; }

 private:
  explicit JsonText(std::string text) : text_(std::move(text)) {}

  std::string text_;
};

}  // namespace skulk
