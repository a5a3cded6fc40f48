#pragma once

#include <array>

#include "world/walkable.h"

namespace skulk {

/// Where the feet go in a jump: a parabola, as the chords that are checked against the level.
struct JumpArc {
  std::array<Vec3, 9> points;  ///< In the world's own coordinates, with both ends.
  std::size_t count = 0;

  const Vec3* begin() const { return points.data(); }
  const Vec3* end() const { return points.data() + count; }
  double length() const;
};

/// `apex` is the height of the top, and counts as no lower than either end.
JumpArc jump_arc(Vec3 from, Vec3 to, double apex);

/// The arc of a link that is a jump, from its `from` to its `to`. The way back is the same points in reverse.
inline JumpArc jump_arc(const Mesh& body_mesh, const PlacedLink& link) {
  return jump_arc(body_mesh.position(link.from), body_mesh.position(link.to), link.apex);
}

}  // namespace skulk
