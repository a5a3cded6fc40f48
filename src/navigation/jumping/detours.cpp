#include "navigation/jumping/detours.h"

#include "geometry/line.h"

namespace skulk {
namespace {

/// Reports the corners in sight, as far as a way by them could still be short enough.
template <typename Report>
struct CornersInSight : SweepVisitor {
  const Mesh& mesh;
  Vec2 root;
  Vec2 goal;
  double range;
  const Report& report;

  bool follows(const Beam& beam) const { return within_range(mesh, beam.edge, between(root, goal, 0.5), range / 2); }
  void sees(Index vertex) const {
    if (mesh.wedges[vertex].is_corner) report(vertex);
  }
};

}  // namespace

Detours::Detours(const Mesh& mesh, Index most_jumps)
    : mesh_(mesh), metres_(count_of(mesh.points) + 2 * most_jumps, infinity) {}

bool Detours::joins(Place from, Place to, double limit, std::span<const PlacedLink> jumps) {
  const Index vertices = count_of(mesh_.points);
  const auto end_of = [&](Index end) { return end % 2 == 0 ? jumps[end / 2].from : jumps[end / 2].to; };
  const auto walks = [&](Place a, Place b) {
    return mesh_.islands[a.triangle] == mesh_.islands[b.triangle] && in_line(mesh_, a, b);
  };
  const auto helps = [&](Index node, Vec2 point, double metres) {
    return metres < metres_[node] && metres + distance(point, to.point) <= limit;
  };
  const auto reach = [&](Index node, Vec2 point, double metres) {
    metres_.write(node) = metres;
    queue_.push(metres + distance(point, to.point), node);
  };
  metres_.clear();
  queue_.clear();
  Place place = from;
  for (double metres = 0; !walks(place, to);) {
    for (Index end = 0; end < 2 * jumps.size(); ++end) {
      if (end % 2 == 1 && jumps[end / 2].one_way) continue;
      const Place start = end_of(end);
      const Vec2 landing = end_of(end ^ 1U).point;
      const double total = metres + distance(place.point, start.point) + distance(start.point, landing);
      if (helps(vertices + (end ^ 1U), landing, total) && walks(place, start))
        reach(vertices + (end ^ 1U), landing, total);
    }
    const auto report = [&](Index vertex) {
      const double total = metres + distance(place.point, mesh_.points[vertex]);
      if (helps(vertex, mesh_.points[vertex], total)) reach(vertex, mesh_.points[vertex], total);
    };
    CornersInSight<decltype(report)> corners{{}, mesh_, place.point, to.point, limit - metres, report};
    beams_from(mesh_, place, [&](const Beam& beam) {
      corners.sees(mesh_.origins[beam.edge]);
      corners.sees(mesh_.origins[next_edge(beam.edge)]);
      sweep(mesh_, place.point, beam, pending_, corners);
    });
    for (bool stale = true; stale;) {
      if (queue_.empty()) return false;
      const auto [estimate, node] = queue_.pop();
      place = node < vertices ? mesh_.place_of(node) : end_of(node - vertices);
      metres = metres_[node];
      stale = estimate > metres + distance(place.point, to.point);
    }
  }
  return true;
}

}  // namespace skulk
