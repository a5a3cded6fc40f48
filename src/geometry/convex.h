#pragma once

#include <array>
#include <span>

#include "core/index.h"
#include "core/vectors.h"

namespace skulk {

/// A small convex polygon, anticlockwise, that needs no allocation.
struct Convex {
  static constexpr Index capacity = 16;

  std::array<Vec2, capacity> points;
  Index count = 0;

  std::span<const Vec2> corners() const { return {points.data(), count}; }
  Vec2 after(Index corner) const { return points[corner + 1 == count ? 0 : corner + 1]; }
  void add(Vec2 point) {
    if (count < capacity) points[count++] = point;
  }
  double area() const;
  Vec2 centroid() const;
  Box box() const;
};

/// Cuts a shape along the line from `a` to `b`. A part that is empty has no corners.
void cut(const Convex& shape, Vec2 a, Vec2 b, Convex& left, Convex& right);

/// Whether the two overlap by more than rounding.
bool overlap(const Convex& first, const Convex& second);

/// Makes `first` the union of the two, if they share a whole edge and that is convex with at most `most` corners.
bool merge(Convex& first, const Convex& second, Index most);

}  // namespace skulk
