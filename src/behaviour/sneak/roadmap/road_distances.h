#pragma once

#include "behaviour/sneak/roadmap/node_finder.h"
#include "behaviour/sneak/roadmap/roads.h"

namespace skulk {

/// Metres along the roads, worked out only as far as they are asked for. Each is infinite where there is no way.
class RoadDistances {
 public:
  explicit RoadDistances(const SneakRoads& roads) : roads_(roads), search_(roads.nodes.size()) {}

  /// From now on they are from the nearest guard, who may have any key. Cameras do not count.
  void start_from_guards(const Prowl& prowl, NodeFinder& finder);
  /// From now on they are to a node, which may be `no_index`, round the doors that the sneaker has no key to. What it
  /// has worked out is kept if neither that nor the locks have changed.
  void lead_to(const Prowl& prowl, Index node);

  double at(Index node);
  double at_spot(Index spot);

 private:
  const SneakRoads& roads_;
  GraphSearch search_;
  double settled_ = -1;             // Distances up to this are final.
  const Prowl* sneaker_ = nullptr;  // Whose keys count. Null when the distances are from the guards.
  Index goal_ = no_index;
  std::uint64_t locks_ = 0;
  std::uint64_t keys_ = 0;
};

}  // namespace skulk
