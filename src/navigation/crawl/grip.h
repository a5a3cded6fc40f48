#pragma once

#include <cstdint>

#include "core/angles.h"
#include "core/vectors.h"
#include "skulk/body.h"

namespace skulk {

/// Where a crawler holds on, in the world's own coordinates. Its body is a ball that stands off the surface.
struct Grip {
  Vec3 point;   ///< On the surface.
  Vec3 normal;  ///< The unit vector from there to the middle of the body. It swings round an edge.
  Vec3 centre;  ///< The middle of the body. Nothing touches the ball on the straight line from one to the next.
  std::uint16_t surface = 0;  ///< Among the world's surfaces.
};

/// Whether a move is on ground flat enough to be called walking.
inline bool is_walk(const Body& body, const Grip& from, const Grip& to) {
  return std::min(from.normal.z, to.normal.z) >= direction(body.slope).x - 1e-9;
}

}  // namespace skulk
