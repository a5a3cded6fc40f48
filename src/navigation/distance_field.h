#pragma once

#include <memory>
#include <vector>

#include "skulk/path.h"
#include "world/world_data.h"

namespace skulk {

/// The exact distance to every node. Any other point is one straight line from a node or a source.
struct DistanceField::Data {
  std::shared_ptr<const WorldData> world;
  std::shared_ptr<const Walkable> walkable;
  std::vector<Place> sources;
  std::vector<double> distances;  ///< By node; metres.
};

DistanceField spread_distances(DistanceField::Data data);

}  // namespace skulk
