#pragma once

#include <vector>

#include "skulk/level.h"
#include "skulk/world.h"

namespace skulk::testing {

/// Slow, obvious geometry from a level's own outlines, sharing nothing with the baker. It is right for points in
/// general position, on a level of one rectangular floor.
class Oracle {
 public:
  explicit Oracle(const Level& level);

  bool on_floor(Vec2 point) const;
  bool sees(Vec2 from, Vec2 to) const;
  /// Metres from a line to the nearest wall.
  double clearance(Vec2 from, Vec2 to) const;
  /// Dijkstra's search over points on a circle round every vertex; infinite if there is no way. At a radius above 0
  /// this is a little over the true length: by 0.15% of each arc.
  double path_length(Vec2 from, Vec2 to, double radius) const;

 private:
  struct Edge {
    Vec2 from;
    Vec2 to;
  };

  Level level_;
  std::vector<Edge> edges_;
};

}  // namespace skulk::testing
