#pragma once

#include <vector>

#include "geometry/beam.h"

namespace skulk {

/// The shortest way across a passage, from a corner to the wall or corner that faces it.
struct Narrow {
  Index vertex = 0;
  Vec2 across;  ///< From the vertex to the other side.
};

/// Every narrow of less than `width` metres, by rising vertex. One between two corners is listed from each.
std::vector<Narrow> find_narrows(const Mesh& mesh, double width);

struct Clearance {
  double distance = 0;  ///< Metres.
  Vec2 wall;            ///< The nearest point of any wall, if one is within the limit.
};

/// The nearest wall, looking no farther than `limit` metres. `pending` is working memory.
Clearance find_clearance(const Mesh& mesh, Place place, double limit, std::vector<Beam>& pending);

}  // namespace skulk
