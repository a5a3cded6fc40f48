#pragma once

#include "behaviour/patrol/lookahead/prospects.h"

namespace skulk {

/// Draws a plan towards one neglected cell that may lie beyond its horizon, so that no dead end is left for good.
class Pull {
 public:
  Pull(const Beat& beat, const PointSites& cells, const ViewTable& table, const Watch& watch);

  /// Chooses the guard's errand, or none, and measures the way to it from around the waypoint `start`.
  void aim(Guard& guard, const Prospects& prospects, Index start);
  /// Seconds of walking from a waypoint to where the errand's cell can be seen.
  float seconds_from(Index waypoint) const {
    return static_cast<float>(std::min(search_[waypoint].distance, farthest_));
  }

 private:
  /// With `all`, it leaves out no block for being worse than another, and adds the best cell of each.
  Index choose(const Guard& guard, const Prospects& prospects, std::vector<Contender>* all = nullptr);
  void explain(const Guard& guard, const Prospects& prospects, Index cell);
  Index oldest_joined(const Guard& guard, Index block, SiteMask open, std::span<const float> ages, double bonus,
                      double least) const;
  bool measure(const Guard& guard, Index cell, Index start);

  const Beat& beat_;
  const PointSites& cells_;
  const ViewTable& table_;
  const Watch& watch_;
  GraphSearch search_;
  std::vector<Neighbours::Found> mates_;
  double farthest_ = 0;  // Seconds, as are the search's distances.
  double per_metre_;
};

}  // namespace skulk
