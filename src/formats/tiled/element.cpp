#include "formats/tiled/element.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk::tiled {

Result<void> parse_xml(std::string_view text, pugi::xml_document& document) {
  constexpr std::size_t most_tags = 5'000'000;  // Each takes about 100 bytes, with its attributes.
  constexpr std::size_t most_attributes = 20'000'000;
  std::size_t tags = 0;
  std::size_t attributes = 0;
  for (const char letter : text) {
    tags += letter == '<' ? 1 : 0;
    attributes += letter == '=' ? 1 : 0;
  }
  if (tags > most_tags || attributes > most_attributes)
    return failure("the XML is past the limit of " + std::to_string(most_tags) + " tags or " +
                   std::to_string(most_attributes) + " attributes");
  const auto parsed = document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed) return {};
  const std::string_view before = text.substr(0, static_cast<std::size_t>(parsed.offset));
  const bool at_end = trimmed(text.substr(before.size())).size() <= 1;
  std::string reason = "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ": " +
                       (at_end ? "the XML is cut short" : "malformed XML: " + lower_case(parsed.description()));
  // What was read is kept, so the last layer in it is where the fault lies.
  pugi::xml_node layer;
  for (pugi::xml_node node = document.last_child(); !node.empty(); node = node.last_child())
    if (std::string_view(node.name()) == "layer" || std::string_view(node.name()) == "objectgroup") layer = node;
  if (!layer.attribute("name").empty())
    reason += ", in or after the layer " + in_quotes(layer.attribute("name").value());
  return failure(reason);
}

Element::Element(pugi::xml_node node, std::string title, std::optional<Error>& error)
    : node_(node), title_(std::move(title)), error_(&error) {}

Element Element::with(pugi::xml_node node, const std::string& title) const {
  return {node, title.empty() ? title_ : title, *error_};
}

double Element::number(const char* attribute, double absent) const {
  if (!has(attribute)) return absent;
  const auto value = parse_number(word(attribute));
  if (value && std::abs(*value) <= 1e9) return *value;
  refuse("has " + std::string(attribute) + " " + in_quotes(word(attribute)) +
         ", which is not a number within 1e9 of 0");
  return absent;
}

std::int64_t Element::whole(const char* attribute, std::int64_t lowest, std::int64_t highest,
                            std::optional<std::int64_t> absent) const {
  if (!has(attribute)) {
    if (!absent) refuse_missing(attribute);
    return absent.value_or(lowest);
  }
  const auto value = parse_number(word(attribute));
  if (value && *value == std::floor(*value) && *value >= static_cast<double>(lowest) &&
      *value <= static_cast<double>(highest))
    return static_cast<std::int64_t>(*value);
  refuse("has " + std::string(attribute) + " " + in_quotes(word(attribute)) + ", which is not a whole number from " +
         std::to_string(lowest) + " to " + std::to_string(highest));
  return lowest;
}

void Element::refuse(const std::string& reason) const {
  if (!failed()) *error_ = Error{title_ + " " + reason};
}

void Element::refuse_missing(const char* attribute) const {
  std::string reason = "has no " + in_quotes(attribute);
  for (const pugi::xml_attribute other : node_.attributes()) {
    if (!is_slip_for(other.name(), attribute)) continue;
    reason += "; is " + in_quotes(other.name()) + " a slip for it?";
    break;
  }
  refuse(reason);
}

}  // namespace skulk::tiled
