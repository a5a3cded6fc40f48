#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// What could be closed to shut one way off: a line from wall to wall, or a hand-made link. Its points are the world's.
struct Cordon {
  Vec3 from;
  Vec3 to;
  Index link = no_index;  ///< Which of the world's it is.

  Vec3 middle() const { return between(from, to, 0.5); }
  /// Whether a straight walk on a body's mesh, or a move over a link, goes through it.
  bool stops(const Mesh& mesh, Place start, Place end, bool by_link) const;
  /// The same for a track whose points are close together.
  bool passed_by(const std::vector<Vec3>& track) const;
};

/// The links that a body can take, and the shortest line across each passage of under `width` metres.
std::vector<Cordon> find_cordons(const WorldData& world, const Walkable& walkable, double width);

}  // namespace skulk
