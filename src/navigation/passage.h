#pragma once

#include "navigation/walker.h"

// Taking a walker over a link.
namespace skulk {

/// That of the link which leads from near `start` to `end`.
Passage passage_to(const WorldData& world, const Walkable& walkable, Vec3 start, Place end);

/// Where a walker that is crossing to `end` should be after `seconds`. `speed` is its own, in metres a second.
Vec3 aim_across(Walker& walker, Vec3 end, double speed, double seconds);

/// As far from one point towards another as `most` metres allow.
inline Vec3 towards(Vec3 from, Vec3 to, double most) {
  const double gap = distance(from, to);
  return gap <= most ? to : from + (to - from) * (most / gap);
}

}  // namespace skulk
