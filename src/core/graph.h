#pragma once

#include <vector>

#include "core/index.h"
#include "core/lists.h"
#include "core/queue.h"
#include "core/scratch.h"

namespace skulk {

struct Arc {
  Index to = 0;
  double length = 0;  ///< Metres.
};

/// The arcs that leave each node.
using Graph = Lists<Arc>;

/// Dijkstra's search, in steps, so that the caller decides where it stops.
class GraphSearch {
 public:
  struct Visit {
    double distance = infinity;
    Index parent = no_index;
  };

  GraphSearch() = default;
  explicit GraphSearch(Index nodes) : visits_(nodes, {}) {}

  void clear() {
    visits_.clear();
    queue_.clear();
  }
  void offer(Index node, double distance, Index parent = no_index) {
    if (distance >= visits_[node].distance) return;
    visits_.write(node) = {distance, parent};
    queue_.push(distance, node);
  }
  /// The nearest node not yet taken, whose distance is now final; `no_index` when there is none.
  Index take() {
    while (!queue_.empty()) {
      const auto [distance, node] = queue_.pop();
      if (distance == visits_[node].distance) return node;
    }
    return no_index;
  }
  void spread(const Graph& graph, Index node) {
    const double distance = visits_[node].distance;
    for (const Arc& arc : graph[node]) offer(arc.to, distance + arc.length, node);
  }
  /// Takes and spreads from every node within reach. Returns the farthest.
  Index finish(const Graph& graph) {
    Index farthest = no_index;
    for (Index node = take(); node != no_index; node = take()) {
      spread(graph, node);
      farthest = node;
    }
    return farthest;
  }
  /// Searches the whole graph afresh from one node. Returns the farthest.
  Index from(const Graph& graph, Index node) {
    clear();
    offer(node, 0);
    return finish(graph);
  }

  const Visit& operator[](Index node) const { return visits_[node]; }
  std::span<const Index> reached() const { return visits_.written(); }

 private:
  Scratch<Visit> visits_;
  Queue queue_;
};

}  // namespace skulk
