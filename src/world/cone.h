#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/angles.h"
#include "geometry/beam.h"

namespace skulk {

/// The shape of a view, without the place that it is from.
struct Cone {
  Vec2 facing{1, 0};  ///< Unit.
  Vec2 half{-1, 0};   ///< The unit vector at half the cone's angle.
  double angle = 360;
  double range = 1e12;

  static Cone of(double heading, double angle, double range) {
    return {direction(heading), direction(angle / 2), angle, range};
  }
  bool all_round() const { return angle >= 360; }
  Vec2 right() const { return rotated(facing, {half.x, -half.y}); }
  Vec2 left() const { return rotated(facing, half); }
  /// Offsets from the eye that it stays within: its sides, and each axis that it spans.
  Box bounds() const {
    Box box;
    for (const Vec2 point : {Vec2{}, right(), left()}) box.add(point);
    if (facing.x >= half.x) box.high.x = 1;
    if (facing.y >= half.x) box.high.y = 1;
    if (-facing.x >= half.x) box.low.x = -1;
    if (-facing.y >= half.x) box.low.y = -1;
    return {box.low * range, box.high * range};
  }
  bool holds(Vec2 offset) const {
    if (squared(offset) > squared(range)) return false;
    return all_round() || dot(facing, offset) * half.y >= std::abs(cross(facing, offset)) * half.x;
  }
};

/// Sweeps a cone from its right side to its left. The visitor's `follows` must apply the range.
template <typename Visitor>
void sweep_cone(const Mesh& mesh, Place eye, const Cone& cone, std::vector<Beam>& pending, Visitor& visitor) {
  if (cone.all_round()) {
    beams_from(mesh, eye, [&](const Beam& beam) { sweep(mesh, eye.point, beam, pending, visitor); });
    return;
  }
  const int parts = 1 + static_cast<int>(cone.angle / 170);  // Each must be well under half a turn.
  Vec2 right = cone.right();
  for (int part = 1; part <= parts; ++part) {
    const Vec2 left = part == parts ? cone.left() : rotated(right, direction(cone.angle / parts));
    beams_from(mesh, eye, [&](Beam beam) {
      if (!beam.keep_left_of(right) || !beam.keep_left_of(opposite(left))) return;
      pending.push_back(beam);  // Kept with the rightmost on top.
      for (auto at = pending.end() - 1; at != pending.begin() && cross((at - 1)->right, at->right) > 0; --at)
        std::iter_swap(at, at - 1);
    });
    if (!pending.empty()) {
      const Beam first = pending.back();
      pending.pop_back();
      sweep(mesh, eye.point, first, pending, visitor);
    }
    right = left;
  }
}

}  // namespace skulk
