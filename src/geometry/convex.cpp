#include "geometry/convex.h"

#include <algorithm>

namespace skulk {
namespace {

/// Metres. Points that were computed by different cuts but are this close are the same point.
constexpr double slack = 1e-7;

/// The value of `side` for a point that is `slack` off a line, or up to 1.5 times that.
double side_slack(Vec2 along) { return slack * (std::abs(along.x) + std::abs(along.y)); }

bool separates(const Convex& edges, const Convex& other) {
  for (Index corner = 0; corner < edges.count; ++corner) {
    const Vec2 start = edges.points[corner];
    const Vec2 along = edges.after(corner) - start;
    double deepest = -infinity;
    for (const Vec2 point : other.corners()) deepest = std::max(deepest, cross(along, point - start));
    if (deepest <= side_slack(along)) return true;
  }
  return false;
}

/// Joins along the edge that leaves `own` in `first` and `theirs` in `second`.
bool join(Convex& first, Index own, const Convex& second, Index theirs, Index most) {
  const auto at = [](const Convex& shape, Index corner) { return shape.points[corner % shape.count]; };
  const auto bend = [&](const Convex& from, Index corner, const Convex& to, Index other) {
    const Vec2 before = at(from, corner + from.count - 1);
    const Vec2 after = at(to, other + 2);
    return side(before, from.points[corner], after) / side_slack(after - before);
  };
  const double at_start = bend(first, own, second, theirs);
  const double at_end = bend(second, theirs, first, own);
  const Index straight = (at_start <= 1 ? 1 : 0) + (at_end <= 1 ? 1 : 0);
  if (at_start < -1 || at_end < -1 || first.count + second.count - 2 - straight > most) return false;
  Convex both;
  for (Index step = 2; step < first.count; ++step) both.add(at(first, own + step));
  if (at_start > 1) both.add(first.points[own]);
  for (Index step = 2; step < second.count; ++step) both.add(at(second, theirs + step));
  if (at_end > 1) both.add(second.points[theirs]);
  if (both.count < 3) return false;
  first = both;
  return true;
}

}  // namespace

double Convex::area() const {
  double twice = 0;
  for (Index corner = 2; corner < count; ++corner) twice += side(points[0], points[corner - 1], points[corner]);
  return twice / 2;
}

Vec2 Convex::centroid() const {
  Vec2 sum;
  double total = 0;
  for (Index corner = 2; corner < count; ++corner) {
    const double weight = side(points[0], points[corner - 1], points[corner]);
    sum = sum + (points[0] + points[corner - 1] + points[corner]) * weight;
    total += weight;
  }
  return total > 0 ? sum * (1 / (3 * total)) : points[0];
}

Box Convex::box() const {
  Box box;
  for (const Vec2 point : corners()) box.add(point);
  return box;
}

void cut(const Convex& shape, Vec2 a, Vec2 b, Convex& left, Convex& right) {
  left.count = right.count = 0;
  const double margin = side_slack(b - a);
  const auto side_of = [&](Vec2 point) {
    const double value = side(a, b, point);
    return std::abs(value) > margin ? value : 0;
  };
  double here = side_of(shape.points[0]);
  for (Index corner = 0; corner < shape.count; ++corner) {
    const double next = side_of(shape.after(corner));
    if (here >= 0) left.add(shape.points[corner]);
    if (here <= 0) right.add(shape.points[corner]);
    if (here * next < 0) {
      const Vec2 crossing = between(shape.points[corner], shape.after(corner), here / (here - next));
      left.add(crossing);
      right.add(crossing);
    }
    here = next;
  }
  if (left.count < 3) left.count = 0;
  if (right.count < 3) right.count = 0;
}

bool overlap(const Convex& first, const Convex& second) {
  return !separates(first, second) && !separates(second, first);
}

bool merge(Convex& first, const Convex& second, Index most) {
  const auto same = [](Vec2 a, Vec2 b) { return squared(a - b) < squared(slack); };
  for (Index own = 0; own < first.count; ++own)
    for (Index theirs = 0; theirs < second.count; ++theirs)
      if (same(first.after(own), second.points[theirs]) && same(first.points[own], second.after(theirs)))
        return join(first, own, second, theirs, most);
  return false;
}

}  // namespace skulk
