#include "world/roadmap.h"

#include <cmath>
#include <utility>

#include "core/groups.h"

namespace skulk {
namespace {

void add_points(Roadmap& roadmap, double view_range) {
  constexpr int points_per_segment = 4;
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
  roadmap.points = make_point_sites(points, box.low, std::clamp(1.5 * view_range, 4.0, 16.0), sites);
  for (auto& owner : owners) owner.second = sites[owner.second];
  roadmap.points_of = Lists<Index>(count_of(roadmap.segments), owners);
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
  add_points(roadmap, view_range);
  return roadmap;
}

std::vector<Index> find_dead_ends(const Roadmap& roadmap) {
  // Peel tips off, those with the shortest branch behind them first, until a part has only loops or two tips left.
  const Index count = count_of(roadmap.nodes);
  Groups parts(count);
  for (const Roadmap::Segment& segment : roadmap.segments) parts.join(segment.from, segment.to);
  std::vector<int> loops(count, 1);  // By part: segments less nodes, plus 1.
  std::vector<Index> tips_left(count, 0);
  std::vector<Index> degrees(count);
  for (const Roadmap::Segment& segment : roadmap.segments) ++loops[parts.of(segment.from)];
  Queue tips;
  for (Index node = 0; node < count; ++node) {
    --loops[parts.of(node)];
    degrees[node] = count_of(roadmap.touching[node]);
    if (degrees[node] != 1) continue;
    tips.push(0, node);
    ++tips_left[parts.of(node)];
  }
  std::vector<bool> peeled(roadmap.segments.size(), false);
  while (!tips.empty()) {
    const auto [depth, tip] = tips.pop();
    const Index part = parts.of(tip);
    if (loops[part] == 0 && tips_left[part] <= 2) continue;
    for (const Index number : roadmap.touching[tip]) {
      if (peeled[number]) continue;
      peeled[number] = true;
      degrees[tip] = 0;
      const Index next = roadmap.segments[number].other_end(tip);
      if (next != tip && --degrees[next] == 1) {
        tips.push(depth + roadmap.segments[number].length, next);
      } else {
        --tips_left[part];
      }
    }
  }

  Groups branches(count_of(roadmap.segments));
  for (Index node = 0; node < count; ++node)
    for (const Index number : roadmap.touching[node])
      if (degrees[node] == 0) branches.join(number, roadmap.touching[node].front());
  std::vector<Index> dead_ends;
  for (Index number = 0; number < peeled.size(); ++number) dead_ends.push_back(peeled[number] ? branches.of(number) : no_index);
  return dead_ends;
}

}  // namespace skulk
