#include "geometry/locate.h"

#include <algorithm>
#include <array>

namespace skulk {
namespace {

/// Whether a triangle that holds `point` also holds the points a hair towards +x, +y from it.
bool holds_upper_side(const Mesh& mesh, Index triangle, Vec2 point) {
  for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
    const Vec2 along = mesh.end(edge) - mesh.start(edge);
    if (cross(along, point - mesh.start(edge)) > 0) continue;
    if (along.x < along.y || (along.x == along.y && along.x < 0)) return false;
  }
  return true;
}

Place snap_on_storey(const Mesh& mesh, Vec2 point, double elevation, double reach) {
  const Place place = locate(mesh, point, elevation);
  if (place.valid()) return place;
  return nearest_place(mesh, raised(point, elevation), reach,
                       [&](Place near) { return mesh.elevation(near.triangle) == elevation; });
}

constexpr double sinking = 0.25;  // Metres. Feet this far under a floor still stand on it, not on the one below.

/// The place straight over or under `point` whose height is from `low` to `high` and nearest to the point's.
Place locate_uneven(const Mesh& mesh, Vec3 point, double low, double high) {
  const Vec2 at = mesh.lattice.snap(plan(point));
  Place found;
  double least = infinity;
  for (const Index triangle : mesh.buckets.at(at)) {
    if (!mesh.holds(triangle, at)) continue;
    const double height = mesh.height({at, triangle});
    if (height < low || height > high || std::abs(height - point.z) >= least) continue;
    least = std::abs(height - point.z);
    found = {at, triangle};
  }
  return found;
}

Place snap_uneven(const Mesh& mesh, Vec3 point, double reach, double headroom) {
  const Place under = locate_uneven(mesh, point, point.z - headroom, point.z + sinking);
  if (under.valid() && point.z - mesh.height(under) <= same_floor) return under;
  // Feet beside a ledge belong on it, not on the floor far under them.
  const Place near = nearest_place(mesh, point, reach, [](Place /*any*/) { return true; });
  if (near.valid() && (!under.valid() || mesh.height(near) <= point.z + sinking)) return near;
  if (under.valid() || headroom <= reach) return under;
  return nearest_place(mesh, lifted(point, -headroom / 2), headroom, [&](Place place) {
    const double drop = point.z - mesh.height(place);
    return drop >= 0 && drop <= headroom && distance(place.point, plan(point)) <= reach;
  });
}

/// The place nearest to `point` in `last`, or in the triangles that `from` reaches without going farther from it.
Place nearest_around(const Mesh& mesh, Place from, Index last, Vec2 point) {
  const double reach = distance(from.point, point) + mesh.lattice.step;
  Place best = nearest_in_triangle(mesh, last, point);
  std::array<Index, 48> triangles{from.triangle};
  for (std::size_t next = 0, count = 1; next < count && best.point != point; ++next) {
    const Place place = nearest_in_triangle(mesh, triangles[next], point);
    if (squared(place.point - point) < squared(best.point - point)) best = place;
    for (Index edge = 3 * place.triangle; edge < 3 * place.triangle + 3 && count < triangles.size(); ++edge) {
      if (mesh.is_wall(edge) || distance(nearest_on_segment(point, mesh.start(edge), mesh.end(edge)), point) > reach)
        continue;
      const Index beyond = mesh.portals[edge].triangle;
      if (std::count(triangles.data(), triangles.data() + count, beyond) == 0) triangles[count++] = beyond;
    }
  }
  return best;
}

}  // namespace

Place locate(const Mesh& mesh, Vec2 point, double elevation) {
  if (!mesh.buckets.box().grown(mesh.lattice.step).contains(point)) return {};
  if (mesh.uneven())
    return locate_uneven(mesh, raised(point, elevation), elevation - same_floor, elevation + same_floor);
  Place found{mesh.lattice.snap(point)};
  for (const Index triangle : mesh.buckets.at(found.point)) {
    const auto [a, b, c] = mesh.corners(triangle);
    const double least = std::min(std::min(side(a, b, found.point), side(b, c, found.point)), side(c, a, found.point));
    if (least < 0 || mesh.elevation(triangle) != elevation) continue;
    found.triangle = triangle;
    if (least > 0 || holds_upper_side(mesh, triangle, found.point)) break;
  }
  return found;
}

Place nearest_in_triangle(const Mesh& mesh, Index triangle, Vec2 point) {
  const auto [a, b, c] = mesh.corners(triangle);
  const auto nearer = [&](Vec2 first, Vec2 second) { return squared(first - point) < squared(second - point); };
  const Vec2 exact = mesh.holds(triangle, point)
                         ? point
                         : std::min({nearest_on_segment(point, a, b), nearest_on_segment(point, b, c),
                                     nearest_on_segment(point, c, a)},
                                    nearer);
  const Vec2 rounded = mesh.lattice.snap(exact);
  if (mesh.holds(triangle, rounded)) return {rounded, triangle};
  // Rounding left the triangle. Try the lattice points beside it, then go ever farther towards the middle.
  const double step = mesh.lattice.step;
  for (const Vec2 nudge : {Vec2{step, 0}, Vec2{-step, 0}, Vec2{0, step}, Vec2{0, -step}})
    if (mesh.holds(triangle, rounded + nudge)) return {rounded + nudge, triangle};
  const Vec2 corner = std::min({a, b, c}, nearer);
  const Vec2 inward = unit(mesh.centroid(triangle) - exact);
  double travel = 2 * step;
  while (travel < distance(exact, corner)) {
    const Vec2 inner = mesh.lattice.snap(exact + inward * travel);
    if (mesh.holds(triangle, inner)) return {inner, triangle};
    travel *= 2;
  }
  return {corner, triangle};
}

Place slide(const Mesh& mesh, Place from, Vec2 point) {
  constexpr int most_steps = 16;
  point = mesh.lattice.snap(point);
  Index triangle = from.triangle;
  for (int step = 0; step < most_steps; ++step) {
    Index beyond = no_index;
    for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (side(mesh.start(edge), mesh.end(edge), point) >= 0) continue;
      if (!mesh.is_wall(edge)) beyond = mesh.portals[edge].triangle;
      if (beyond == no_index) beyond = triangle;
    }
    if (beyond == no_index) return {point, triangle};
    if (std::exchange(triangle, beyond) == beyond) break;
  }
  return nearest_around(mesh, from, triangle, point);
}

Place snap(const Mesh& mesh, Vec3 point, double reach, double headroom) {
  if (!finite(point) || !mesh.buckets.box().grown(2 * reach + mesh.lattice.step).contains(plan(point))) return {};
  if (mesh.uneven()) return snap_uneven(mesh, point, reach, headroom);
  const std::vector<double>& elevations = mesh.elevations;
  const auto above = std::upper_bound(elevations.begin(), elevations.end(), point.z + std::min(sinking, reach));
  for (auto storey = above; storey != elevations.begin() && point.z - *(storey - 1) <= headroom; --storey)
    if (const Place place = snap_on_storey(mesh, plan(point), *(storey - 1), reach); place.valid()) return place;
  for (auto storey = above; storey != elevations.end() && *storey - point.z <= reach; ++storey)
    if (const Place place = snap_on_storey(mesh, plan(point), *storey, reach); place.valid()) return place;
  return {};
}

}  // namespace skulk
