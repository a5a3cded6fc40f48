#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "formats/json_node.h"
#include "formats/json_text.h"
#include "formats/level_writer.h"
#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/world.h"

// Skulk's values as the page writes and reads them. `JsonText::point` and `body_text` write points and bodies.
namespace skulk::studio {

/// [x, y] or [x, y, z].
Vec3 read_point(const JsonNode& node);
/// {"low": point, "high": point}.
Bounds read_bounds(const JsonNode& node);
JsonText bounds_text(const Bounds& bounds);
/// `base`, with the keys of a level file's "body". If either list of abilities is given, both replace those of `base`.
Body read_body(const JsonNode& node, Body base);

/// To the page an agent is one number, and 0 is nobody. Slots and generations are each below 65,536 there.
constexpr std::uint32_t agent_number(AgentId agent) { return agent.generation << 16U | agent.slot; }
AgentId read_agent(const JsonNode& node);
inline JsonText agent_text(AgentId agent) { return JsonText::number(agent_number(agent)); }

/// `names` are in the enumeration's order.
template <typename Enum>
Enum read_choice(const JsonNode& node, std::span<const std::string_view> names) {
  return static_cast<Enum>(node.choice(names));
}

template <typename Enum>
JsonText choice_text(Enum value, std::span<const std::string_view> names) {
  return JsonText::string(names[static_cast<std::size_t>(value)]);
}

/// Leaves `value` as it is if the key is absent or null. A whole number is from 0 to what its type and 32 bits hold.
template <typename Value>
void read_if(const JsonNode& node, std::string_view key, Value& value) {
  if (!node.has(key)) return;
  if constexpr (std::is_same_v<Value, bool>) {
    value = node[key].flag();
  } else if constexpr (std::is_integral_v<Value>) {
    constexpr auto highest = static_cast<std::uint64_t>(std::numeric_limits<Value>::max());
    value = static_cast<Value>(node[key].whole_number(highest < UINT32_MAX ? highest : UINT32_MAX));
  } else if constexpr (std::is_same_v<Value, std::string>) {
    value = node[key].string();
  } else if constexpr (std::is_same_v<Value, Vec3>) {
    value = read_point(node[key]);
  } else if constexpr (std::is_same_v<Value, AgentId>) {
    value = read_agent(node[key]);
  } else {
    value = node[key].number();
  }
}

template <typename Enum>
void read_if(const JsonNode& node, std::string_view key, Enum& value, std::span<const std::string_view> names) {
  if (node.has(key)) value = read_choice<Enum>(node[key], names);
}

}  // namespace skulk::studio
