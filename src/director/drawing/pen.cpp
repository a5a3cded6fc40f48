#include "director/drawing/pen.h"

#include <array>

#include "core/angles.h"
#include "core/failure.h"

namespace skulk {
namespace {

Vec3 corner_of_disc(Vec3 centre, double radius, int sides, int corner) {
  return centre + raised(direction(360.0 * corner / sides) * radius, 0);
}

}  // namespace

Result<SketchPen> SketchPen::create(const Frame& frame, const SketchDef& def, Sketch& sketch) {
  const auto checked =
      check_limits({{"the sketch's lift", def.lift, 0, 10}, {"the sketch's cell", def.cell, 0.05, 100}});
  if (!checked) return failure(checked);
  if (def.box) {
    const auto [low, high] = *def.box;
    if (!(low.x <= high.x && low.y <= high.y && low.z <= high.z))
      return failure("the sketch's box runs from " + text(low) + " to " + text(high) + ", which is not low to high");
  }
  return SketchPen(frame, def, sketch);
}

SketchPen::SketchPen(const Frame& frame, const SketchDef& def, Sketch& sketch)
    : frame_(frame), def_(def), sketch_(&sketch) {
  if (!def.box) return;
  const Vec3 low = frame.inward(def.box->low);
  const Vec3 high = frame.inward(def.box->high);
  volume_ = {{plan(low), plan(high)}, low.z, high.z};
}

bool SketchPen::choose(SketchLayer layer, AgentId agent) {
  layer_ = layer;
  agent_ = agent;
  return (def_.layers & layer_bit(layer)) != 0 &&
         (def_.agent == AgentId{} || agent == AgentId{} || agent == def_.agent);
}

bool SketchPen::shows(std::span<const Vec3> points) const {
  Volume bounds;
  for (const Vec3 point : points) {
    if (!finite(point)) return false;
    bounds.add(point);
  }
  return bounds.overlaps(volume_);
}

void SketchPen::line(Vec3 from, Vec3 to, Colour colour) {
  if (from != to && shows(std::array{from, to}))
    sketch_->lines.push_back({placed(from), placed(to), colour, layer_, agent_});
}

void SketchPen::arrow(Vec3 from, Vec3 to, Colour colour) {
  line(from, to, colour);
  arrowhead(from, to, colour);
}

void SketchPen::arrowhead(Vec3 from, Vec3 to, Colour colour) {
  constexpr double barb = 0.25;  // Metres.
  const Vec3 back = unit(from - to) * barb;
  const Vec2 across = plan(back) == Vec2{} ? Vec2{1, 0} : left_of(unit(plan(back)));
  for (const double side : {-0.5, 0.5}) line(to + back + raised(across * (side * barb), 0), to, colour);
}

void SketchPen::polygon(std::span<const Vec3> corners, Colour colour) {
  if (corners.size() < 3 || colour.alpha == 0 || !shows(corners)) return;
  sketch_->polygons.push_back({count_of(sketch_->corners), count_of(corners), colour, layer_, agent_});
  for (const Vec3 corner : corners) sketch_->corners.push_back(placed(corner));
}

void SketchPen::floor_piece(const Mesh& mesh, Index triangle, const Convex& piece, Colour colour) {
  std::array<Vec3, Convex::capacity> corners;
  for (Index corner = 0; corner < piece.count; ++corner)
    corners[corner] = mesh.position({piece.points[corner], triangle});
  polygon(std::span(corners).first(piece.count), colour);
}

void SketchPen::square(Vec3 centre, double side, Colour colour) {
  const Vec3 rising{side / 2, side / 2};
  const Vec3 falling{side / 2, -side / 2};
  polygon({centre - rising, centre + falling, centre + rising, centre - falling}, colour);
}

void SketchPen::disc(Vec3 centre, double radius, int sides, Colour colour) {
  std::array<Vec3, 16> corners;
  const std::span own = std::span(corners).first(std::min<std::size_t>(sides, corners.size()));
  int corner = 0;
  for (Vec3& point : own) point = corner_of_disc(centre, radius, static_cast<int>(own.size()), corner++);
  polygon(own, colour);
}

void SketchPen::ring(Vec3 centre, double radius, int sides, Colour colour) {
  for (int corner = 0; corner < sides; ++corner)
    line(corner_of_disc(centre, radius, sides, corner), corner_of_disc(centre, radius, sides, corner + 1), colour);
}

}  // namespace skulk
