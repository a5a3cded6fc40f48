// The circumcentres of a Delaunay triangulation of closely sampled walls lie on the medial axis, and its triangles
// join as the floor does. Unlike a planar Voronoi diagram, this needs no second code path for floors that overlap.
#include "world/medial_axis.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/queue.h"
#include "geometry/delaunay.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/inner_vertices.h"

namespace skulk {
namespace {

struct Sampled {
  Triangles triangles;
  std::vector<Index> walls;  // By vertex: the vertex of the floor whose wall it is on.
};

Sampled sample_walls(const Mesh& floor, double spacing) {
  double perimeter = 0;
  for (const Wedge& wedge : floor.wedges) perimeter += length(wedge.ahead);
  constexpr double most_samples = 150'000;  // Holds the time on a huge level to about a second.
  spacing = std::max(spacing, perimeter / most_samples);

  struct Stretch {
    Index from;
    Vec2 start;
    Vec2 end;
  };
  std::vector<Stretch> stretches;
  stretches.reserve(floor.points.size());
  for (Index vertex = 0; vertex < floor.points.size(); ++vertex)
    stretches.push_back({vertex, floor.points[vertex], floor.points[vertex] + floor.wedges[vertex].ahead});
  Delaunay delaunay(floor.uneven() ? without_inner_vertices(floor) : static_cast<const Triangles&>(floor));
  if (floor.uneven()) delaunay.even_out();
  std::vector<Index> walls(floor.points.size());
  std::iota(walls.begin(), walls.end(), 0);
  // Halving all walls in turn keeps the flips local; sampling one wall at a time would fan out again and again.
  for (std::size_t next = 0; next < stretches.size(); ++next) {
    const auto [from, start, end] = stretches[next];
    const Vec2 middle = between(start, end, 0.5);
    if (distance(start, end) <= 1.5 * spacing || !delaunay.split_wall(from, floor.lattice.snap(middle))) continue;
    stretches.push_back({from, start, middle});
    stretches.push_back({count_of(walls), middle, end});
    walls.push_back(walls[from]);
  }
  return {delaunay.triangles(), std::move(walls)};
}

/// The place on the floor of a sampled triangle's centroid.
Place place_inside(const Mesh& floor, const Sampled& sampled, Index triangle) {
  const Triangles& triangles = sampled.triangles;
  const Vec2 centroid = triangles.centroid(triangle);
  const auto wall = [&](Index edge) { return sampled.walls[triangles.origins[edge]]; };
  if (!floor.uneven())
    return snap(floor, raised(centroid, floor.heights[wall(3 * triangle)]), 8 * floor.lattice.step, 0);
  // Its height could be any, so it is reached from a corner.
  Place corner;
  for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
    corner = nearest_in_triangle(floor, floor.place_of(wall(edge)).triangle, triangles.start(edge));
    if (const Place inside = go_straight(floor, corner, centroid); inside.valid()) return inside;
  }
  return corner;
}

void place_centres(const Mesh& floor, const Sampled& sampled, double margin, MedialAxis& axis) {
  const Triangles& triangles = sampled.triangles;
  for (Index triangle = 0; triangle < triangles.triangle_count(); ++triangle) {
    const auto [a, b, c] = triangles.corners(triangle);
    const Vec2 centre = a + left_of((b - a) * squared(c - a) - (c - a) * squared(b - a)) * (0.5 / side(a, b, c));
    const Place inside = place_inside(floor, sampled, triangle);
    const Place place = inside.valid() ? go_straight(floor, inside, centre) : inside;
    axis.centres.push_back(place.valid() ? place : inside);
    const Vec2 at = axis.centres.back().point;
    axis.radii.push_back(std::min({distance(at, a), distance(at, b), distance(at, c)}) + margin);
  }
}

/// Burns the axis in from its tips at unit speed, each tip starting when a fire from the walls would reach it. The
/// longer a node outlasts that fire, the more floor lies beyond it; in a right-angled corner it is 0.41 radii.
void burn_spurs(MedialAxis& axis, double body_radius) {
  const Index count = count_of(axis.centres);
  std::vector<Index> degrees(count);
  Queue tips;
  for (Index node = 0; node < count; ++node) {
    degrees[node] = count_of(axis.neighbours[node]);
    if (degrees[node] == 1) tips.push(axis.radii[node], node);
  }
  std::vector<double> times = axis.radii;
  while (!tips.empty()) {
    const Index tip = tips.pop().index;
    if (degrees[tip] != 1) continue;
    const auto ways = axis.neighbours[tip];
    const Index next = *std::find_if(ways.begin(), ways.end(), [&](Index node) { return axis.kept[node]; });
    // Judged at the far end of the step, which from a room's centre to its door can be metres long.
    const double arrival = times[tip] + distance(axis.centres[tip].point, axis.centres[next].point);
    if (arrival - axis.radii[next] > 0.5 * axis.radii[next] + body_radius) continue;
    axis.kept[tip] = false;
    times[next] = std::max(times[next], arrival);
    if (--degrees[next] == 1) tips.push(times[next], next);
  }
  // What is left of a sharp corner's tip, cut off by the body's width, is no room.
  for (Index node = 0; node < count; ++node)
    if (degrees[node] == 0 && axis.radii[node] < 3 * body_radius) axis.kept[node] = false;
}

}  // namespace

MedialAxis find_medial_axis(const Mesh& floor, double radius, double margin) {
  const Sampled sampled = sample_walls(floor, 2.5 * radius);
  const Triangles& triangles = sampled.triangles;
  MedialAxis axis;
  place_centres(floor, sampled, margin, axis);
  for (const Place centre : axis.centres) axis.kept.push_back(centre.valid());
  const auto join_kept = [&] {
    std::vector<std::pair<Index, Index>> pairs;
    for (Index edge = 0; edge < triangles.edge_count(); ++edge) {
      const double width = distance(triangles.start(edge), triangles.end(edge)) + 2 * margin;
      if (triangles.is_wall(edge) || width < 1.999 * radius) continue;
      const Index beyond = triangle_of(triangles.twins[edge]);
      if (axis.kept[triangle_of(edge)] && axis.kept[beyond]) pairs.emplace_back(triangle_of(edge), beyond);
    }
    axis.neighbours = Lists<Index>(triangles.triangle_count(), pairs);
  };
  join_kept();
  burn_spurs(axis, radius);
  join_kept();
  return axis;
}

}  // namespace skulk
