#include "director/drawing/floor_squares.h"

#include <algorithm>
#include <cmath>

namespace skulk {
namespace {

Box common_part(const Box& first, const Box& second) {
  return {{std::max(first.low.x, second.low.x), std::max(first.low.y, second.low.y)},
          {std::min(first.high.x, second.high.x), std::min(first.high.y, second.high.y)}};
}

/// Cuts a shape into strips across one axis, and calls `visit(strip, middle)` for those that meet the area.
template <typename Visit>
void each_strip(Convex shape, Vec2 axis, const Box& area, double side, const Visit& visit) {
  const Box wanted = common_part(shape.box(), area);
  const Vec2 along = left_of(axis);  // What is nearer the origin lies to its left.
  double start = std::floor(dot(wanted.low, axis) / side) * side;
  Convex strip;
  Convex rest;
  cut(shape, axis * start, axis * start + along, strip, rest);
  for (; rest.count > 0 && start <= dot(wanted.high, axis); start += side) {
    shape = rest;
    cut(shape, axis * (start + side), axis * (start + side) + along, strip, rest);
    if (strip.count > 0) visit(strip, start + side / 2);
  }
}

}  // namespace

std::vector<Index> triangles_near(const Mesh& mesh, const Box& area) {
  std::vector<Index> triangles;
  if (!area.overlaps(mesh.buckets.box())) return triangles;
  mesh.buckets.within(area, [&](Index triangle) { triangles.push_back(triangle); });
  std::sort(triangles.begin(), triangles.end());
  triangles.erase(std::unique(triangles.begin(), triangles.end()), triangles.end());
  return triangles;
}

Convex shape_of_triangle(const Mesh& mesh, Index triangle) {
  Convex shape;
  for (const Vec2 corner : mesh.corners(triangle)) shape.add(corner);
  return shape;
}

void each_floor_square(const Mesh& mesh, const Box& area, double side,
                       const std::function<void(const SquarePiece&)>& visit) {
  constexpr double most_squares = 1e5;
  if (!area.overlaps(mesh.buckets.box())) return;
  const Vec2 size = common_part(area, mesh.buckets.box()).size();
  side = std::max({side, std::sqrt(std::min(size.x * size.y, mesh.total_area()) / most_squares),
                   std::max(size.x, size.y) / most_squares});
  for (const Index triangle : triangles_near(mesh, area)) {
    const Convex shape = shape_of_triangle(mesh, triangle);
    if (!shape.box().overlaps(area)) continue;
    each_strip(shape, {0, 1}, area, side, [&](const Convex& row, double y) {
      if (!row.box().overlaps(area)) return;
      each_strip(row, {1, 0}, area, side, [&](const Convex& piece, double x) { visit({triangle, piece, {x, y}}); });
    });
  }
}

}  // namespace skulk
