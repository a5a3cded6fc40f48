#pragma once

#include <span>
#include <vector>

#include "behaviour/sneak/roadmap/road_distances.h"
#include "behaviour/sneak/roadmap/trajectories.h"

namespace skulk {

/// A search of the roads that leaves out the risky nodes: section 7.2.3. It goes only as far as it is asked to.
class SafeSearch {
 public:
  SafeSearch(Prowl& prowl, const SneakRoads& roads, const Trajectories& trajectories);

  /// A*, guided by the distances to the goal, which must be finite at the start.
  void begin_towards(Index start, RoadDistances& to_goal);
  /// Dijkstra's search out to `radius` metres, which it finishes.
  void spread_around(Index start, double radius);
  /// Goes on until it has come to a node. False if it cannot.
  bool reach(Index node);

  /// The nodes so far at which a risky node, the end of a road or the radius stopped it.
  std::span<const Index> ends() const { return ends_; }
  /// The node about `metres` along the way to one that it has reached.
  Index node_along(Index node, double metres);
  /// Overwrites `route` with the way from the sneaker's feet, past the nodes that lead to one that it has reached, to
  /// `place`. It is pulled tight, but keeps to the same side of everything. False if a lock is in the way.
  bool find_route(Index node, Place place, std::vector<Bend>& route);

 private:
  void begin(Index start, RoadDistances* to_goal, double radius);
  /// False when there is no node left.
  bool take_next();
  /// Fills `chain_` with the way to a node, last first.
  void trace(Index node);

  Prowl& prowl_;
  const SneakRoads& roads_;
  const Trajectories& trajectories_;
  RoadDistances* to_goal_ = nullptr;
  double radius_ = 0;
  GraphSearch search_;
  Scratch<Index> taken_;
  std::vector<Index> ends_;
  std::vector<Index> chain_;
};

}  // namespace skulk
