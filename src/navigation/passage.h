#pragma once

#include "navigation/walker.h"

// Taking a walker along a line or over a link.
namespace skulk {

/// That of the link which leads from near `start` to `end`.
Passage passage_to(const WorldData& world, const Walkable& walkable, Vec3 start, Place end);

/// Where a walker that is crossing to `end` should be after `seconds`. `speed` is its own, in metres a second.
Vec3 aim_across(Walker& walker, Vec3 end, double speed, double seconds);

inline double distance_to_line(Vec3 point, Vec3 from, Vec3 to) {
  return distance(point, nearest_on_segment(point, from, to));
}

/// As far from one point towards another as `most` metres allow.
inline Vec3 towards(Vec3 from, Vec3 to, double most) {
  const double gap = distance(from, to);
  return gap <= most ? to : from + (to - from) * (most / gap);
}

}  // namespace skulk
