#include "engine/core/json.h"

#include <utility>

#include "formats/level_readers.h"

namespace skulk::studio {

Vec3 read_point(const JsonNode& node) {
  const std::vector<JsonNode> numbers = node.items();
  if (numbers.size() == 2 || numbers.size() == 3)
    return {numbers[0].number(), numbers[1].number(), numbers.size() == 3 ? numbers[2].number() : 0};
  node.refuse("must be [x, y] or [x, y, z]");
  return {};
}

Bounds read_bounds(const JsonNode& node) { return {read_point(node["low"]), read_point(node["high"])}; }

JsonText bounds_text(const Bounds& bounds) {
  return JsonText::object().set("low", JsonText::point(bounds.low)).set("high", JsonText::point(bounds.high));
}

Body read_body(const JsonNode& node, Body base) {
  if (node.has("can") || node.has("abilities")) base.can = {};
  return body_in(node, std::move(base));
}

AgentId read_agent(const JsonNode& node) {
  const auto number = static_cast<std::uint32_t>(node.whole_number(UINT32_MAX));
  return {number & 0xFFFFU, number >> 16U};
}

}  // namespace skulk::studio
