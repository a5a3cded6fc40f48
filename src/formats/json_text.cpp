#include "formats/json_text.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/decimal.h"

namespace skulk {

JsonText JsonText::number(double value) {
  if (!std::isfinite(value)) return JsonText("null");
  const bool plain = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
  return JsonText(shortest_decimal(value + 0.0, plain ? Notation::fixed : Notation::scientific));
}

JsonText JsonText::rounded(double value, int decimals) {
  double scale = 1;
  for (int place = 0; place < decimals; ++place) scale *= 10;
  return number(std::round(value * scale) / scale);
}

JsonText JsonText::string(std::string_view value) {
  std::string text;
  for (const char letter : nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
    text += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  return JsonText(text);
}

JsonText JsonText::point(Vec3 value) {
  return list().add(rounded(value.x)).add(rounded(value.y)).add(rounded(value.z));
}

JsonText& JsonText::add(const JsonText& item, std::string_view indent) {
  const char closer = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += indent.empty() ? ", " : ",";
  text_.append(indent).append(item.text_).push_back(closer);
  return *this;
}

JsonText& JsonText::set(std::string_view key, const JsonText& value, std::string_view indent) {
  return add(JsonText(string(key).text_ + ": " + value.text_), indent);
}

}  // namespace skulk
