#pragma once

#include <vector>

#include "core/graph.h"
#include "core/vectors.h"

namespace skulk {

/// The centre lines of a floor: its medial axis without the spurs into corners, as few straight edges.
struct Skeleton {
  struct Edge {
    Index from = 0;
    Index to = 0;
    double length = 0;     ///< Metres.
    bool is_link = false;  ///< It stands for a link and the walks to its ends, and is no straight line of floor.
  };

  std::vector<Vec3> nodes;
  std::vector<Edge> edges;
  bool uneven = false;  ///< Whether its floor is. Its edges then keep close to the floor.

  /// With an arc each way for each edge.
  Graph graph() const;
};

/// Metres along the skeleton's longest connected part.
struct Reach {
  double radius = 0;
  double diameter = 0;
};

Reach measure_reach(const Skeleton& skeleton);

}  // namespace skulk
