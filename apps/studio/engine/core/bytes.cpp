#include "engine/core/bytes.h"

#include "engine/core/json.h"

namespace skulk::studio {
namespace {

template <typename Figure>
void append_look(std::vector<std::byte>& bytes, const Figure& figure) {
  append(bytes, figure.colour);
  append(bytes, std::array{static_cast<std::uint32_t>(figure.layer), agent_number(figure.agent)});
}

}  // namespace

void append(std::vector<std::byte>& bytes, Vec3 point) {
  append(bytes, std::array{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)});
}

std::vector<std::byte> text_bytes(std::string_view text) {
  const auto bytes = std::as_bytes(std::span(text.data(), text.size()));
  return {bytes.begin(), bytes.end()};
}

SketchDef read_sketch_def(const JsonNode& node) {
  SketchDef def;
  if (node.has("layers")) def.layers = 0;
  for (const JsonNode& name : node.items("layers"))
    def.layers |= layer_bit(read_choice<SketchLayer>(name, sketch_layer_names));
  if (node.has("box")) def.box = read_bounds(node["box"]);
  read_if(node, "agent", def.agent);
  read_if(node, "lift", def.lift);
  read_if(node, "cell", def.cell);
  return def;
}

std::vector<std::byte> sketch_bytes(const Sketch& sketch) {
  std::vector<std::byte> bytes;
  bytes.reserve(4 * (3 + 9 * sketch.lines.size() + 5 * sketch.polygons.size() + 3 * sketch.corners.size()));
  for (const std::size_t count : {sketch.lines.size(), sketch.polygons.size(), sketch.corners.size()})
    append(bytes, static_cast<std::uint32_t>(count));
  for (const SketchLine& line : sketch.lines) {
    append(bytes, line.from);
    append(bytes, line.to);
    append_look(bytes, line);
  }
  for (const SketchPolygon& polygon : sketch.polygons) {
    append(bytes, std::array{polygon.first, polygon.count});
    append_look(bytes, polygon);
  }
  for (const Vec3 corner : sketch.corners) append(bytes, corner);
  return bytes;
}

}  // namespace skulk::studio
