#pragma once

#include <initializer_list>
#include <span>

#include "geometry/convex.h"
#include "skulk/drawing.h"
#include "world/world_data.h"

namespace skulk {

/// Adds to a sketch what its definition wants. It is given points in a frame's own coordinates, which have z up.
class SketchPen {
 public:
  /// The error names the setting that is out of range.
  static Result<SketchPen> create(const Frame& frame, const SketchDef& def, Sketch& sketch);

  /// What follows is in that layer, and is that agent's. False if it is not wanted.
  bool choose(SketchLayer layer, AgentId agent = {});
  const Frame& frame() const { return frame_; }
  double cell() const { return def_.cell; }
  /// Where anything is wanted, as seen from above.
  const Box& area() const { return volume_.base; }

  void line(Vec3 from, Vec3 to, Colour colour);
  /// With its head at `to`.
  void arrow(Vec3 from, Vec3 to, Colour colour);
  void arrowhead(Vec3 from, Vec3 to, Colour colour);
  void polygon(std::span<const Vec3> corners, Colour colour);
  void polygon(std::initializer_list<Vec3> corners, Colour colour) {
    polygon(std::span(corners.begin(), corners.size()), colour);
  }
  /// Part of one of a mesh's triangles, at the floor's heights.
  void floor_piece(const Mesh& mesh, Index triangle, const Convex& piece, Colour colour);
  void square(Vec3 centre, double side, Colour colour);
  /// A level regular polygon with a corner along +x, filled or as lines.
  void disc(Vec3 centre, double radius, int sides, Colour colour);
  void ring(Vec3 centre, double radius, int sides, Colour colour);

 private:
  SketchPen(const Frame& frame, const SketchDef& def, Sketch& sketch);

  bool shows(std::span<const Vec3> points) const;
  Vec3 placed(Vec3 point) const { return frame_.outward(lifted(point, def_.lift * static_cast<int>(layer_))); }

  Frame frame_;
  SketchDef def_;
  Sketch* sketch_;
  Volume volume_{{{-1e300, -1e300}, {1e300, 1e300}}, -1e300, 1e300};
  SketchLayer layer_ = SketchLayer::floor;
  AgentId agent_;
};

}  // namespace skulk
