// What the debug nodes ask: lines and triangles in the scene's coordinates, with a colour for each point.
#include <algorithm>
#include <array>

#include "core.h"

namespace skulk::godot {
namespace {

/// (whether to draw the director or else the world, the bits of the layers)
Value sketch_value(Core& core, std::span<const Value> in) {
  const SketchDef def{.layers = static_cast<std::uint32_t>(in[1].integer())};
  Sketch sketch;
  must(in[0].truth() ? draw(core.director(), def, sketch) : draw(core.stage().world, def, sketch));
  std::stable_sort(sketch.polygons.begin(), sketch.polygons.end(),
                   [](const SketchPolygon& a, const SketchPolygon& b) { return a.layer < b.layer; });

  const Axes& axes = core.axes();
  std::vector<Value> ends;
  std::vector<Value> end_colours;
  for (const SketchLine& line : sketch.lines)
    for (const Vec3 end : {line.from, line.to}) {
      ends.push_back(axes.scene(end));
      end_colours.emplace_back(line.colour);
    }
  std::vector<Value> corners;
  std::vector<Value> corner_colours;
  for (const SketchPolygon& polygon : sketch.polygons)
    for (std::uint32_t last = 2; last < polygon.count; ++last)
      for (const std::uint32_t corner : {0U, last - 1, last}) {
        corners.push_back(axes.scene(sketch.corners[polygon.first + corner]));
        corner_colours.emplace_back(polygon.colour);
      }
  return Value::of_fields({{"lines", Value::of_list(ends)},
                           {"line_colours", Value::of_list(end_colours)},
                           {"triangles", Value::of_list(corners)},
                           {"triangle_colours", Value::of_list(corner_colours)}});
}

}  // namespace

std::span<const Call> drawing_calls() {
  static constexpr std::array calls{Call{"sketch", 2, sketch_value}};
  return calls;
}

}  // namespace skulk::godot
