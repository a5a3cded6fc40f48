#pragma once

#include <span>
#include <vector>

#include "core/queue.h"
#include "core/scratch.h"
#include "geometry/beam.h"
#include "world/walkable.h"

namespace skulk {

/// A short exact search, for whether a jump is needed. It needs no path index, and looks no further than its limit.
class Detours {
 public:
  /// No call may give more than `most_jumps`.
  Detours(const Mesh& mesh, Index most_jumps);

  /// Whether walking and `jumps` join two places in at most `limit` metres, seen from above.
  bool joins(Place from, Place to, double limit, std::span<const PlacedLink> jumps);

 private:
  const Mesh& mesh_;
  Scratch<double> metres_;  // By vertex, then by each end of each jump.
  Queue queue_;
  std::vector<Beam> pending_;
};

}  // namespace skulk
