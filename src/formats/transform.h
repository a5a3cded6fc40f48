#pragma once

#include <array>

#include "core/vectors.h"

namespace skulk {

/// An affine map, as where it takes the three axes and the origin.
struct Transform {
  std::array<Vec3, 3> axes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
  Vec3 origin{};

  Vec3 direction(Vec3 vector) const { return axes[0] * vector.x + axes[1] * vector.y + axes[2] * vector.z; }
  Vec3 point(Vec3 vector) const { return direction(vector) + origin; }
  bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }
  /// This map after `inner`.
  Transform after(const Transform& inner) const {
    return {{direction(inner.axes[0]), direction(inner.axes[1]), direction(inner.axes[2])}, point(inner.origin)};
  }
};

/// `vector` turned by the quaternion whose parts are `axis` and `real`. It need not be of length 1.
inline Vec3 turned_by(Vec3 vector, Vec3 axis, double real) {
  const double size = squared(axis) + squared(real);
  return size > 0 ? vector + cross(axis, cross(axis, vector) + vector * real) * (2 / size) : vector;
}

}  // namespace skulk
