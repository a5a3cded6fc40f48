#include <algorithm>
#include <array>
#include <utility>

#include "director/drawing/floor_squares.h"
#include "director/drawing/parts.h"
#include "world/seen_outline.h"

namespace skulk {
namespace {

/// A side of what is seen, as offsets from the eye, anticlockwise.
struct Rim {
  Vec2 right;
  Vec2 left;
};

/// Where the line from the eye along `way` meets a rim's.
Vec2 meet_rim(const Rim& rim, Vec2 way) {
  return way * (cross(rim.right, rim.left) / cross(way, rim.left - rim.right));
}

/// Adds what is left of a rim, in up to three parts, once a door's leaf has hidden what is behind it.
void add_screened(const Rim& rim, const Rim& leaf, std::vector<Rim>& rims) {
  double first = 0;  // Shares of the leaf, between which it is in the triangle that the rim makes with the eye.
  double last = 1;
  for (const auto& [from, to] : {Rim{{}, rim.right}, rim, Rim{rim.left, {}}}) {
    const double start = side(from, to, leaf.right);
    const double end = side(from, to, leaf.left);
    if (start < 0 && end < 0) last = 0;
    if (start < 0 && end >= 0) first = std::max(first, start / (start - end));
    if (start >= 0 && end < 0) last = std::min(last, start / (start - end));
  }
  if (first >= last) return rims.push_back(rim);
  const Rim shown{between(leaf.right, leaf.left, first), between(leaf.right, leaf.left, last)};
  rims.push_back({rim.right, meet_rim(rim, shown.right)});
  rims.push_back(shown);
  rims.push_back({meet_rim(rim, shown.left), rim.left});
}

void draw_swept_cone(const Mesh& sight, const Eye& eye, const Cone& cone, Colour colour, SketchPen& pen) {
  const Vec3 apex = sight.position(eye.place);
  std::vector<Beam> pending;
  std::vector<Vec3> outline;
  trace_seen_outline(sight, eye.place, cone, 5, {}, pending, outline);
  std::vector<Rim> rims;
  rims.reserve(outline.size());
  for (std::size_t corner = 0; corner < outline.size(); ++corner)
    rims.push_back({plan(outline[corner]), plan(outline[(corner + 1) % outline.size()])});
  // The sides of shadows run straight away from the eye, and bound nothing.
  const auto edge_on = [](const Rim& rim) { return !(cross(rim.right, rim.left) > 1e-9); };
  std::erase_if(rims, edge_on);
  std::vector<Rim> screened;
  eye.doors->each_screen(apex, box_around(plan(apex), cone.range), [&](Vec2 right, Vec2 left) {
    screened.clear();
    for (const Rim& rim : rims) add_screened(rim, {right, left}, screened);
    std::erase_if(screened, edge_on);
    rims.swap(screened);
  });
  for (const Rim& rim : rims) pen.polygon({apex, apex + raised(rim.right, 0), apex + raised(rim.left, 0)}, colour);
}

void draw_sampled_cone(const WorldData& world, const Eye& eye, const Cone& cone, const Box& area, Colour colour,
                       SketchPen& pen) {
  constexpr double squares_in_range = 20;
  const Mesh& floor = *world.floor;
  const double reach = std::min(cone.range, floor.buckets.box().longer_side());
  each_floor_square(floor, area, reach / squares_in_range, [&](const SquarePiece& square) {
    if (sees_floor(world, eye, cone, floor.position({square.piece.centroid(), square.triangle})))
      pen.floor_piece(floor, square.triangle, square.piece, colour);
  });
}

}  // namespace

void draw_cone(const WorldData& world, const Eye& eye, const Cone& cone, Colour colour, SketchPen& pen) {
  const Box bounds = cone.bounds();
  const Box area{plan(eye.feet) + bounds.low, plan(eye.feet) + bounds.high};
  if (!eye.open || !area.overlaps(pen.area())) return;
  if (sees_by_rays(world)) {
    draw_sampled_cone(world, eye, cone, area, colour, pen);
  } else {
    draw_swept_cone(*world.sight, eye, cone, colour, pen);
  }
}

}  // namespace skulk
