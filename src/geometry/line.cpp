#include "geometry/line.h"

#include "geometry/beam.h"

namespace skulk {
namespace {

/// Follows the line from `root` out through `beam` as far as `goal`, a wall (invalid) or a vertex on the way.
Place follow(const Mesh& mesh, Vec2 root, const Beam& beam, Vec2 goal) {
  const Vec2 way = goal - root;
  Vec2 right = beam.right;
  Vec2 left = beam.left;
  Index triangle = triangle_of(beam.edge);
  if (side(right, left, way) >= 0) return {goal, triangle};
  if (cross(right, way) == 0) return {root + right, triangle};
  if (cross(way, left) == 0) return {root + left, triangle};
  for (Index edge = beam.edge;;) {
    const Portal& portal = mesh.portals[edge];
    if (portal.apex_vertex == no_index) return {};
    triangle = portal.triangle;
    const Vec2 apex = portal.apex - root;
    const double apex_side = cross(way, apex);
    if (apex_side == 0) return {squared(apex) < squared(way) ? portal.apex : goal, triangle};
    (apex_side > 0 ? left : right) = apex;
    edge = apex_side > 0 ? portal.right : portal.left;
    if (side(right, left, way) >= 0) return {goal, triangle};
  }
}

template <typename Accept>
Place trace(const Mesh& mesh, Place from, Vec2 goal, const Accept& accept) {
  // From the tip of a thin wall the line may run along either face, so a second way is kept for later.
  constexpr std::size_t most_ways = 8;
  std::array<Place, most_ways> ways;
  std::size_t count = 0;
  for (Place place = from;; place = ways[--count]) {
    if (place.point == goal) {
      if (accept(place)) return place;
    } else {
      Index first_edge = no_index;
      beams_from(mesh, place, [&](const Beam& beam) {
        if (!beam.holds(goal - place.point) || count == most_ways) return;
        const bool along_wall = cross(goal - place.point, beam.left) == 0 && mesh.is_wall(next_edge(beam.edge));
        if (first_edge != no_index && !along_wall) return;
        const Place reached = follow(mesh, place.point, beam, goal);
        const bool same_vertex = first_edge != no_index && reached.point != goal &&
                                 mesh.origins[first_edge] == mesh.origins[next_edge(beam.edge)];
        if (reached.valid() && !same_vertex) ways[count++] = reached;
        first_edge = beam.edge;
      });
    }
    if (count == 0) return {};
  }
}

}  // namespace

Place go_straight(const Mesh& mesh, Place from, Vec2 goal) {
  goal = mesh.lattice.snap(goal);
  if (!mesh.buckets.box().contains(goal)) return {};
  if (mesh.holds(from.triangle, goal)) return {goal, from.triangle};
  return trace(mesh, from, goal, [](Place /*end*/) { return true; });
}

bool in_line(const Mesh& mesh, Place from, Place to) {
  if (from.triangle == to.triangle) return true;
  return trace(mesh, from, to.point, [&](Place end) { return touches(mesh, end.triangle, to); }).valid();
}

bool touches(const Mesh& mesh, Index triangle, Place place) {
  bool found = triangle == place.triangle;
  if (!found) beams_from(mesh, place, [&](const Beam& beam) { found = found || triangle_of(beam.edge) == triangle; });
  return found;
}

}  // namespace skulk
