#include "geometry/facet_contact.h"

#include <tuple>

namespace skulk {
namespace {

constexpr double on_plane = 1e-9;  // Metres. An end this near a facet's plane is on it.

/// Whether a facet has a plane that is more than rounding.
bool has_plane(const Facet& facet, Vec3 normal) {
  const auto& [a, b, c] = facet.corners;
  return squared(normal) > 1e-22 * squared(b - a) * squared(c - a);
}

bool lies_over(const Facet& facet, Vec3 normal, Vec3 point) {
  const auto& [a, b, c] = facet.corners;
  return dot(cross(b - a, point - a), normal) >= 0 && dot(cross(c - b, point - b), normal) >= 0 &&
         dot(cross(a - c, point - c), normal) >= 0 && has_plane(facet, normal);
}

double squared_gap(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  // The point of the first segment that is nearest to the second's line, then each in turn nearest to the other.
  const Vec3 across = cross(b - a, d - c);
  const double share = squared(across) > 0 ? dot(cross(c - a, d - c), across) / squared(across) : 0;
  const Vec3 on_second = nearest_on_segment(between(a, b, std::clamp(share, 0.0, 1.0)), c, d);
  return squared(nearest_on_segment(on_second, a, b) - on_second);
}

bool near_segment(const Facet& facet, Vec3 normal, Vec3 from, Vec3 to, double radius) {
  const auto& [a, b, c] = facet.corners;
  const double start = dot(from - a, normal);
  const double end = dot(to - a, normal);
  const double reach = squared(radius) * squared(normal);
  if (start * end > 0 && std::min(squared(start), squared(end)) >= reach && has_plane(facet, normal)) return false;
  if (squared(start) < reach && lies_over(facet, normal, from)) return true;
  if (squared(end) < reach && lies_over(facet, normal, to)) return true;
  if (start * end < 0 && crossing(facet, from, to)) return true;
  return squared_gap(from, to, a, b) < squared(radius) || squared_gap(from, to, b, c) < squared(radius) ||
         squared_gap(from, to, c, a) < squared(radius);
}

/// Whether a corner or a side of a facet is near the inside of the upright parallelogram that an axis sweeps.
bool near_inside(const Facet& facet, const Sweep& sweep) {
  const Vec2 way = plan(sweep.to - sweep.from);
  if (squared(way) == 0) return false;
  const auto inside = [&](Vec3 point) {
    const double share = dot(plan(point - sweep.from), way) / squared(way);
    const double rise = point.z - between(sweep.from, sweep.to, share).z;
    return share >= 0 && share <= 1 && rise >= 0 && rise <= sweep.height;
  };
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const Vec3 a = facet.corners[corner];
    const Vec3 b = facet.corners[(corner + 1) % 3];
    const double a_side = cross(way, plan(a - sweep.from));
    const double b_side = cross(way, plan(b - sweep.from));
    if (squared(a_side) < squared(sweep.radius) * squared(way) && inside(a)) return true;
    if (a_side * b_side < 0 && inside(between(a, b, a_side / (a_side - b_side)))) return true;
  }
  return false;
}

}  // namespace

std::optional<double> crossing(const Facet& facet, Vec3 from, Vec3 to) {
  const Vec3 normal = facet.normal();
  const Vec3 a = facet.corners[0] - from;
  const Vec3 b = facet.corners[1] - from;
  const Vec3 c = facet.corners[2] - from;
  const double start = dot(a, normal);
  const double end = dot(facet.corners[0] - to, normal);
  if (!(start * end < 0) || std::min(squared(start), squared(end)) <= squared(on_plane) * squared(normal))
    return std::nullopt;
  // Each side must pass the segment the same way round, give or take more than all rounding.
  const Vec3 way = to - from;
  const double slack = 1e-14 * (std::abs(way.x) + std::abs(way.y) + std::abs(way.z)) *
                       std::max(std::max(squared(a), squared(b)), squared(c));
  const double sign = start > 0 ? 1 : -1;
  const double least =
      std::min(std::min(sign * dot(way, cross(a, b)), sign * dot(way, cross(b, c))), sign * dot(way, cross(c, a)));
  if (least < -slack || !has_plane(facet, normal)) return std::nullopt;
  return start / (start - end);
}

Vec3 nearest_on_facet(const Facet& facet, Vec3 point) {
  const auto& [a, b, c] = facet.corners;
  const Vec3 normal = facet.normal();
  if (lies_over(facet, normal, point)) return point - normal * (dot(point - a, normal) / squared(normal));
  return std::min({nearest_on_segment(point, a, b), nearest_on_segment(point, b, c), nearest_on_segment(point, c, a)},
                  [&](Vec3 first, Vec3 second) { return squared(first - point) < squared(second - point); });
}

bool touches(const Facet& facet, const Sweep& sweep) {
  const Vec3 normal = facet.normal();
  if (sweep.height == 0) return near_segment(facet, normal, sweep.from, sweep.to, sweep.radius);
  const Vec3 from_top = lifted(sweep.from, sweep.height);
  const Vec3 to_top = lifted(sweep.to, sweep.height);
  return near_segment(facet, normal, sweep.from, sweep.to, sweep.radius) ||
         near_segment(facet, normal, sweep.to, to_top, sweep.radius) ||
         near_segment(facet, normal, from_top, to_top, sweep.radius) ||
         near_segment(facet, normal, sweep.from, from_top, sweep.radius) || near_inside(facet, sweep);
}

bool comes_before(const Facet& a, const Facet& b) {
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const Vec3 first = a.corners[corner];
    const Vec3 second = b.corners[corner];
    if (first != second) return std::tie(first.x, first.y, first.z) < std::tie(second.x, second.y, second.z);
  }
  return std::tie(a.surface, a.blocks) < std::tie(b.surface, b.blocks);
}

}  // namespace skulk
