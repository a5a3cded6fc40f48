#pragma once

#include <utility>
#include <vector>

#include "navigation/waypoints.h"
#include "navigation/ways.h"

namespace skulk {

/// Finds the node of a roadmap that stands for a place. In a wide hall it may be far away.
class NodeFinder {
 public:
  NodeFinder(const Ways& ways, const Waypoints& nodes);

  /// The nearest in a straight line, or failing that the nearest; never one behind a door or on another island.
  /// `no_index` if the place is not valid.
  Index nearest(Place place);

 private:
  const Ways& ways_;
  const Waypoints& nodes_;
  std::vector<std::pair<double, Index>> ring_;  // Metres and nodes.
};

}  // namespace skulk
