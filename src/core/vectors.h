#pragma once

#include <algorithm>
#include <cmath>

#include "skulk/vector.h"

namespace skulk {

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// Positive when `point` is to the left of the line from `a` to `b`. Exact for points of a Lattice.
constexpr double side(Vec2 a, Vec2 b, Vec2 point) { return cross(b - a, point - a); }
constexpr Vec2 left_of(Vec2 a) { return {-a.y, a.x}; }
constexpr Vec2 opposite(Vec2 a) { return {-a.x, -a.y}; }
constexpr Vec2 plan(Vec3 a) { return {a.x, a.y}; }
constexpr Vec3 raised(Vec2 a, double z) { return {a.x, a.y, z}; }
constexpr Vec2 between(Vec2 a, Vec2 b, double share) { return a + (b - a) * share; }
constexpr double squared(double a) { return a * a; }
constexpr double squared(Vec2 a) { return dot(a, a); }

constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr Vec3 lifted(Vec3 a, double rise) { return {a.x, a.y, a.z + rise}; }
constexpr Vec3 between(Vec3 a, Vec3 b, double share) { return a + (b - a) * share; }
constexpr double squared(Vec3 a) { return dot(a, a); }

inline double length(Vec2 a) { return std::sqrt(squared(a)); }
inline double length(Vec3 a) { return std::sqrt(a.x * a.x + a.y * a.y + a.z * a.z); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }
inline double distance(Vec3 a, Vec3 b) { return length(b - a); }
inline bool finite(Vec2 a) { return std::isfinite(a.x) && std::isfinite(a.y); }
inline bool finite(Vec3 a) { return finite(plan(a)) && std::isfinite(a.z); }

/// `a` at length 1; a zero vector stays zero.
inline Vec2 unit(Vec2 a) {
  const double size = length(a);
  return size > 0 ? a * (1 / size) : a;
}

inline Vec3 unit(Vec3 a) {
  const double size = length(a);
  return size > 0 ? a * (1 / size) : a;
}

/// `a` turned anticlockwise by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 a, Vec2 turn) { return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x}; }

inline Vec2 nearest_on_segment(Vec2 point, Vec2 a, Vec2 b) {
  const double along = dot(point - a, b - a);
  const double size = squared(b - a);
  if (along <= 0) return a;
  return along >= size ? b : between(a, b, along / size);
}

inline Vec3 nearest_on_segment(Vec3 point, Vec3 a, Vec3 b) {
  const double along = dot(point - a, b - a);
  const double size = squared(b - a);
  if (along <= 0) return a;
  return along >= size ? b : between(a, b, along / size);
}

/// An upright rectangle; empty until it has been given a point.
struct Box {
  Vec2 low{1e300, 1e300};
  Vec2 high{-1e300, -1e300};

  void add(Vec2 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  bool empty() const { return low.x > high.x; }
  Vec2 size() const { return high - low; }
  double longer_side() const { return std::max(size().x, size().y); }
  Box grown(double margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
  bool contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }
  bool overlaps(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
};

/// An upright box; empty until it has been given a point.
struct Volume {
  Box base;
  double bottom = 1e300;
  double top = -1e300;

  void add(Vec3 point) {
    base.add(plan(point));
    bottom = std::min(bottom, point.z);
    top = std::max(top, point.z);
  }
  bool empty() const { return base.empty(); }
  Vec3 low() const { return raised(base.low, bottom); }
  Vec3 high() const { return raised(base.high, top); }
  Volume grown(double margin) const { return {base.grown(margin), bottom - margin, top + margin}; }
  bool contains(Vec3 point) const { return base.contains(plan(point)) && point.z >= bottom && point.z <= top; }
  bool overlaps(const Volume& other) const {
    return base.overlaps(other.base) && bottom <= other.top && other.bottom <= top;
  }
};

}  // namespace skulk
