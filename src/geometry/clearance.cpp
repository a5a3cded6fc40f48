#include "geometry/clearance.h"

#include "geometry/line.h"

namespace skulk {
namespace {

/// Calls `found(edge, nearest point)` for the walls in sight within `range`, which `found` may shorten.
template <typename Found>
struct NearWalls : SweepVisitor {
  const Mesh& mesh;
  Vec2 root;
  const double& range;
  const Found& found;

  bool follows(const Beam& beam) const { return within_range(mesh, beam.edge, root, range); }
  void hits_wall(const Beam& beam) const {
    found(beam.edge, nearest_on_segment(root, mesh.start(beam.edge), mesh.end(beam.edge)));
  }
};

template <typename Found>
void visit_near_walls(const Mesh& mesh, Place place, const double& range, std::vector<Beam>& pending,
                      const Found& found) {
  NearWalls<Found> visitor{{}, mesh, place.point, range, found};
  beams_from(mesh, place, [&](const Beam& beam) { sweep(mesh, place.point, beam, pending, visitor); });
}

/// Whether both walls of a wedge fall away from `offset`, so that the vertex is their nearest point to it.
bool faces(const Wedge& wedge, Vec2 offset) {
  const double slack = 1e-4 * length(offset);  // Walls that were parallel before rounding still count.
  return dot(offset, unit(wedge.ahead)) <= slack && dot(offset, unit(wedge.behind)) <= slack;
}

/// A thin wall that points at a corner is seen edge on, so no beam hits it. But an edge of the mesh joins the two.
void add_narrows_to_tips(const Mesh& mesh, Index vertex, double width, std::vector<Narrow>& narrows) {
  beams_from(mesh, mesh.place_of(vertex), [&](const Beam& beam) {
    for (const Index other : {mesh.origins[beam.edge], mesh.origins[next_edge(beam.edge)]}) {
      const Wedge& wedge = mesh.wedges[other];
      const Vec2 across = mesh.points[other] - mesh.points[vertex];
      const bool is_tip =
          wedge.is_corner && cross(wedge.ahead, wedge.behind) == 0 && dot(wedge.ahead, wedge.behind) > 0;
      if (!is_tip || length(across) >= width || !faces(mesh.wedges[vertex], across) || !faces(wedge, opposite(across)))
        continue;
      auto listed = narrows.rbegin();
      while (listed != narrows.rend() && listed->vertex == vertex && listed->across != across) ++listed;
      if (listed == narrows.rend() || listed->vertex != vertex) narrows.push_back({vertex, across});
    }
  });
}

}  // namespace

std::vector<Narrow> find_narrows(const Mesh& mesh, double width) {
  std::vector<Narrow> narrows;
  std::vector<Beam> pending;
  for (Index vertex = 0; vertex < mesh.points.size(); ++vertex) {
    if (!mesh.wedges[vertex].is_corner) continue;
    const Place place = mesh.place_of(vertex);
    visit_near_walls(mesh, place, width, pending, [&](Index edge, Vec2 nearest) {
      const Vec2 across = nearest - place.point;
      if (length(across) >= width || !faces(mesh.wedges[vertex], across)) return;
      for (const Index end : {mesh.origins[edge], mesh.origins[next_edge(edge)]})
        if (nearest == mesh.points[end] && !faces(mesh.wedges[end], opposite(across))) return;
      if (!narrows.empty() && narrows.back().vertex == vertex && narrows.back().across == across) return;
      if (go_straight(mesh, place, nearest - unit(across) * (2 * mesh.lattice.step)).valid())
        narrows.push_back({vertex, across});
    });
    add_narrows_to_tips(mesh, vertex, width, narrows);
  }
  return narrows;
}

Clearance find_clearance(const Mesh& mesh, Place place, double limit, std::vector<Beam>& pending) {
  Clearance clearance{limit, place.point};
  const auto consider = [&](Index /*edge*/, Vec2 nearest) {
    if (distance(nearest, place.point) < clearance.distance) clearance = {distance(nearest, place.point), nearest};
  };
  // No beam leaves through a wall that the place is on.
  beams_from(mesh, place, [&](const Beam& beam) {
    for (const Index edge : {next_edge(beam.edge), previous_edge(beam.edge)})
      if (mesh.is_wall(edge)) consider(edge, nearest_on_segment(place.point, mesh.start(edge), mesh.end(edge)));
  });
  visit_near_walls(mesh, place, clearance.distance, pending, consider);
  return clearance;
}

}  // namespace skulk
