#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/queue.h"
#include "core/scratch.h"
#include "world/roadmap.h"

namespace skulk {

/// The chooser that builds the route with the greatest sum of utility along the roadmap: algorithm 2 of the thesis.
class BestRoute {
 public:
  explicit BestRoute(const Roadmap& roadmap) : roadmap_(roadmap), visits_(count_of(roadmap.segments), {}) {
    route_.reserve(horizon + 1);
  }

  /// The segments from `start` on, for at most `longest` metres. `utility(segment)` is negative for one that is shut.
  /// The distance limit ends one branch and not the search, and a segment is visited once.
  template <typename Utility>
  const std::vector<Index>& choose(Index start, double longest, const Utility& utility) {
    visits_.clear();
    queue_.clear();
    visits_.write(start).utility = 0;
    queue_.push(0, start);
    Index best = start;
    for (std::size_t visited = 0; !queue_.empty() && visited < horizon;) {
      const Index current = queue_.pop().index;
      if (std::exchange(visits_.write(current).visited, true)) continue;
      ++visited;
      const Visit here = visits_[current];
      if (here.utility > visits_[best].utility) best = current;
      for (const Index node : {roadmap_.segments[current].from, roadmap_.segments[current].to}) {
        if (node == here.entry || here.distance >= longest) continue;
        for (const Index next : roadmap_.touching[node]) {
          const double gain = visits_[next].visited ? -1 : utility(next);
          if (gain < 0 || here.utility + gain <= visits_[next].utility) continue;
          visits_.write(next) = {here.utility + gain, here.distance + roadmap_.segments[next].length, current, node};
          queue_.push(-visits_[next].utility, next);
        }
      }
    }
    route_.clear();
    for (Index segment = best; segment != no_index; segment = visits_[segment].parent) route_.push_back(segment);
    std::reverse(route_.begin(), route_.end());
    return route_;
  }

  /// The node by which the last route came into a segment.
  Index entry(Index segment) const { return visits_[segment].entry; }
  /// The one before it on the best route to it, or `no_index`.
  Index parent(Index segment) const { return visits_[segment].parent; }
  /// Calls `visit(segment, utility)` for the end of each route that the last choice weighed.
  template <typename Visitor>
  void each_end(const Visitor& visit) const {
    for (const Index segment : visits_.written())
      if (visits_[segment].visited) visit(segment, visits_[segment].utility);
  }

 private:
  static constexpr std::size_t horizon = 400;  // Segments; twice what the thesis's largest level has.

  struct Visit {
    double utility = -1;
    double distance = 0;
    Index parent = no_index;
    Index entry = no_index;
    bool visited = false;
  };

  const Roadmap& roadmap_;
  Scratch<Visit> visits_;
  Queue queue_;
  std::vector<Index> route_;
};

}  // namespace skulk
