#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "formats/json_node.h"
#include "skulk/drawing.h"

// Bulky answers, which the page reads as typed arrays.
namespace skulk::studio {

template <typename Value>
void append(std::vector<std::byte>& bytes, const Value& value) {
  static_assert(std::is_trivially_copyable_v<Value>);
  const auto added = std::as_bytes(std::span(&value, 1));
  bytes.insert(bytes.end(), added.begin(), added.end());
}

/// As three floats of 32 bits.
void append(std::vector<std::byte>& bytes, Vec3 point);
std::vector<std::byte> text_bytes(std::string_view text);

inline constexpr std::array<std::string_view, 16> sketch_layer_names = {
    "floor",    "staleness",    "pheromones", "belief", "cones",     "walls", "links", "doors",
    "skeleton", "hiding_spots", "routes",     "bodies", "suspicion", "light", "risk",  "sound"};

/// From the keys "layers" (a list of names), "box", "agent", "lift" and "cell", each of which may be absent.
SketchDef read_sketch_def(const JsonNode& node);

/// Words of four bytes: the numbers of lines, polygons and corners; for each line its two points, colour, layer and
/// agent; for each polygon its first corner, count, colour, layer and agent; and each corner's point.
std::vector<std::byte> sketch_bytes(const Sketch& sketch);

}  // namespace skulk::studio
