#pragma once

#include <memory>
#include <span>
#include <vector>

#include "navigation/planning/terrain.h"
#include "navigation/waypoints.h"

namespace skulk {

/// Bends shortest paths round the regions and surfaces that cost more than 1, by way of the waypoints.
class CostlyFloor {
 public:
  /// Whether a world has any.
  static bool is_in(const WorldData& world);

  /// `known` is the graph of another for the same floor, which saves working it out.
  CostlyFloor(const WorldData& world, std::shared_ptr<const Walkable> walkable, DoorRouter& router,
              const Waypoints& waypoints, const Graph* known = nullptr);

  /// The waypoints' graph, with each arc as long as the plain floor that would cost the same.
  const Graph& graph() const { return graph_; }
  /// Replaces the bends of a path with those of a cheaper one, if it finds one.
  void cheapen(Place from, const Keyring& keys, std::vector<Bend>& bends);

 private:
  /// In metres of plain floor.
  double cost(Place from, const Bend& move);
  double cost(Place from, std::span<const Bend> bends);
  bool find_chain(Place from, Place to, const Keyring& keys, double most);
  void pull_taut(Place from, const Keyring& keys);

  planning::Terrain terrain_;
  DoorRouter& router_;
  const Waypoints& waypoints_;
  Graph graph_;
  GraphSearch search_;
  std::vector<Index> chain_;  // Of waypoints.
  std::vector<Bend> loose_;
  std::vector<Bend> taut_;
};

}  // namespace skulk
