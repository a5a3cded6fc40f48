#include "world/skeleton.h"

#include <algorithm>
#include <utility>

#include "core/groups.h"

namespace skulk {
namespace {

Index node_of_longest_part(const Skeleton& skeleton) {
  Groups parts(count_of(skeleton.nodes));
  for (const Skeleton::Edge& edge : skeleton.edges) parts.join(edge.from, edge.to);
  std::vector<double> lengths(skeleton.nodes.size(), 0);
  for (const Skeleton::Edge& edge : skeleton.edges) lengths[parts.of(edge.from)] += edge.length;
  return static_cast<Index>(std::max_element(lengths.begin(), lengths.end()) - lengths.begin());
}

}  // namespace

Graph Skeleton::graph() const {
  std::vector<std::pair<Index, Arc>> arcs;
  for (const Edge& edge : edges) {
    arcs.push_back({edge.from, {edge.to, edge.length}});
    arcs.push_back({edge.to, {edge.from, edge.length}});
  }
  return {count_of(nodes), arcs};
}

// Takes and Kosters' method: each search bounds every node's eccentricity, and few nodes need a search of their own.
Reach measure_reach(const Skeleton& skeleton) {
  if (skeleton.edges.empty()) return {};
  const Graph graph = skeleton.graph();
  GraphSearch search(graph.size());
  std::vector<double> lowest(graph.size(), 0);
  std::vector<double> highest(graph.size(), infinity);
  Reach reach{infinity, 0};
  constexpr double precision = 1e-6;  // Metres; keeps rounding from asking for the same node again.
  bool outward = true;
  for (Index node = node_of_longest_part(skeleton); node != no_index; outward = !outward) {
    const double eccentricity = search[search.from(graph, node)].distance;
    reach = {std::min(reach.radius, eccentricity), std::max(reach.diameter, eccentricity)};
    node = no_index;
    for (const Index other : search.reached()) {
      const double apart = search[other].distance;
      lowest[other] = std::max({lowest[other], apart, eccentricity - apart});
      highest[other] = std::min(highest[other], eccentricity + apart);
      if (lowest[other] > reach.radius - precision && highest[other] < reach.diameter + precision) continue;
      if (node == no_index || (outward ? highest[other] > highest[node] : lowest[other] < lowest[node])) node = other;
    }
  }
  return reach;
}

}  // namespace skulk
