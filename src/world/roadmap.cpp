#include "world/roadmap.h"

#include <cmath>
#include <utility>

#include "core/groups.h"

namespace skulk {
namespace {

void add_points(Roadmap& roadmap, double view_range, bool uneven) {
  constexpr int points_per_segment = Roadmap::points_per_segment;
  std::vector<Vec3> points;
  std::vector<std::pair<Index, Index>> owners;
  Box box;
  for (Index number = 0; number < roadmap.segments.size(); ++number) {
    const Roadmap::Segment& segment = roadmap.segments[number];
    const Vec3 from = roadmap.nodes[segment.from];
    for (int point = 0; point < points_per_segment && !segment.is_link; ++point) {
      owners.emplace_back(number, count_of(points));
      points.push_back(from + (roadmap.nodes[segment.to] - from) * ((point + 0.5) / points_per_segment));
      box.add(plan(points.back()));
    }
  }
  std::vector<Index> sites;
  roadmap.points = make_point_sites(points, box.low, std::clamp(1.5 * view_range, 4.0, 16.0), uneven, sites);
  for (auto& owner : owners) owner.second = sites[owner.second];
  roadmap.points_of = Lists<Index>(count_of(roadmap.segments), owners);
}

/// By node: whether it ends the middle half of the longest path of a part that has no loop.
std::vector<bool> ends_of_trunks(const Roadmap& roadmap) {
  Skeleton cut{roadmap.nodes, {}};
  for (const Roadmap::Segment& segment : roadmap.segments)
    if (segment.from != segment.to) cut.edges.push_back({segment.from, segment.to, segment.length});
  const Graph graph = cut.graph();
  GraphSearch search(graph.size());
  std::vector<bool> reached(graph.size(), false);
  std::vector<bool> ends(graph.size(), false);
  for (Index node = 0; node < graph.size(); ++node) {
    if (reached[node]) continue;
    const Index first = search.from(graph, node);
    std::size_t arcs = 0;
    for (const Index member : search.reached()) {
      reached[member] = true;
      arcs += graph[member].size();
    }
    if (arcs / 2 >= search.reached().size()) continue;
    Index along = search.from(graph, first);
    const double length = search[along].distance;
    for (const double share : {0.75, 0.25}) {
      while (search[along].distance > share * length) along = search[along].parent;
      ends[along] = true;
    }
  }
  return ends;
}

}  // namespace

Roadmap make_roadmap(const Skeleton& skeleton, double segment_length, double view_range) {
  Roadmap roadmap;
  roadmap.nodes = skeleton.nodes;
  std::vector<bool> joined(skeleton.nodes.size(), false);
  for (const Skeleton::Edge& edge : skeleton.edges) {
    const int parts = edge.is_link ? 1 : std::max(1, static_cast<int>(std::ceil(edge.length / segment_length)));
    const Vec3 start = skeleton.nodes[edge.from];
    Index from = edge.from;
    for (int part = 1; part <= parts; ++part) {
      const Index to = part == parts ? edge.to : count_of(roadmap.nodes);
      if (part < parts) roadmap.nodes.push_back(start + (skeleton.nodes[edge.to] - start) * (1.0 * part / parts));
      roadmap.segments.push_back({from, to, edge.length / parts, edge.is_link});
      from = to;
    }
    if (!edge.is_link) joined[edge.from] = joined[edge.to] = true;
  }
  for (Index node = 0; node < joined.size(); ++node)
    if (!joined[node]) roadmap.segments.push_back({node, node, 0, false});

  std::vector<std::pair<Index, Index>> ends;
  for (Index number = 0; number < roadmap.segments.size(); ++number) {
    const Roadmap::Segment& segment = roadmap.segments[number];
    ends.emplace_back(segment.from, number);
    if (segment.to != segment.from) ends.emplace_back(segment.to, number);
  }
  roadmap.touching = Lists<Index>(count_of(roadmap.nodes), ends);
  add_points(roadmap, view_range, skeleton.uneven);
  return roadmap;
}

std::vector<Index> find_dead_ends(const Roadmap& roadmap) {
  // Peel tips off until only loops and trunks are left.
  const Index count = count_of(roadmap.nodes);
  const std::vector<bool> kept = ends_of_trunks(roadmap);
  std::vector<Index> degrees(count);
  std::vector<Index> tips;
  for (Index node = 0; node < count; ++node) {
    degrees[node] = count_of(roadmap.touching[node]);
    if (degrees[node] == 1) tips.push_back(node);
  }
  std::vector<bool> peeled(roadmap.segments.size(), false);
  while (!tips.empty()) {
    const Index tip = tips.back();
    tips.pop_back();
    for (const Index number : roadmap.touching[tip]) {
      const Index next = roadmap.segments[number].other_end(tip);
      if (kept[tip] || peeled[number] || next == tip) continue;
      peeled[number] = true;
      degrees[tip] = 0;
      if (--degrees[next] == 1) tips.push_back(next);
    }
  }

  Groups branches(count_of(roadmap.segments));
  for (Index node = 0; node < count; ++node)
    for (const Index number : roadmap.touching[node])
      if (degrees[node] == 0) branches.join(number, roadmap.touching[node].front());
  std::vector<Index> dead_ends;
  dead_ends.reserve(peeled.size());
  for (Index number = 0; number < peeled.size(); ++number)
    dead_ends.push_back(peeled[number] ? branches.of(number) : no_index);
  return dead_ends;
}

}  // namespace skulk
