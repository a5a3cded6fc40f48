#include "geometry/carve.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/failure.h"
#include "core/lists.h"
#include "core/random.h"
#include "geometry/delaunay.h"

namespace skulk {
namespace {

/// An outline that runs along an edge, and how leaving the edge's triangle that way changes its winding.
struct Crossing {
  Index outline = 0;
  int change = 0;
};

/// How often each outline winds round one place, and whether that makes the place floor.
class Windings {
 public:
  explicit Windings(const std::vector<OutlineRole>& roles) : roles_(roles), turns_(roles.size(), 0) {}

  void cross(std::span<const Crossing> crossings) {
    for (const Crossing& crossing : crossings) {
      int& count = roles_[crossing.outline] == OutlineRole::solid ? solids_ : floors_;
      count -= inside(crossing.outline);
      turns_[crossing.outline] += crossing.change;
      count += inside(crossing.outline);
    }
  }
  bool on_floor() const { return floors_ > 0 && solids_ == 0; }

 private:
  int inside(Index outline) const {
    return (roles_[outline] == OutlineRole::boundary ? turns_[outline] > 0 : turns_[outline] != 0) ? 1 : 0;
  }

  const std::vector<OutlineRole>& roles_;
  std::vector<int> turns_;
  int floors_ = 0;
  int solids_ = 0;
};

/// Walks depth first from a triangle outside every outline, undoing each crossing on the way back.
std::vector<bool> find_floor(const Triangles& all, Index outside, const Lists<Crossing>& crossings,
                             const std::vector<OutlineRole>& roles) {
  struct Visit {
    Index way_back;
    Index edge;
    int edges_left;
  };
  Windings windings(roles);
  std::vector<bool> floor(all.triangle_count(), false);
  std::vector<bool> visited(all.triangle_count(), false);
  std::vector<Visit> stack{{no_index, 3 * outside, 3}};
  visited[outside] = true;
  while (!stack.empty()) {
    Visit& visit = stack.back();
    if (visit.edges_left-- == 0) {
      if (visit.way_back != no_index) windings.cross(crossings[visit.way_back]);
      stack.pop_back();
      continue;
    }
    const Index edge = visit.edge = next_edge(visit.edge);
    const Index twin = all.twins[edge];
    if (twin == no_index || visited[triangle_of(twin)]) continue;
    windings.cross(crossings[edge]);
    visited[triangle_of(twin)] = true;
    floor[triangle_of(twin)] = windings.on_floor();
    stack.push_back({twin, twin, 2});
  }
  return floor;
}

/// Long strokes that lie side by side would each undo the triangles of the last, so those are shuffled.
std::vector<Index> fixing_order(const std::vector<Stroke>& strokes) {
  std::vector<Index> order(strokes.size());
  std::iota(order.begin(), order.end(), 0);
  if (!mostly_long(strokes)) return order;
  Random random;
  for (Index left = count_of(order); left > 1; --left) std::swap(order[left - 1], order[random.below(left)]);
  return order;
}

/// Triangulates strokes that do not cross, and keeps the floor. Wedges that touch still share a vertex.
Result<Triangles> triangulate_floor(const Drawing& drawing, Lattice lattice) {
  if (drawing.strokes.empty()) return Triangles{};
  const std::vector<Vec2> points = distinct_ends(drawing.strokes);
  const auto vertex_at = [&](Vec2 point) {
    return static_cast<Index>(std::lower_bound(points.begin(), points.end(), point, before) - points.begin());
  };
  Delaunay delaunay(points, 1024 * lattice.step);
  std::vector<std::array<Index, 2>> fixed;
  std::vector<Index> outlines;
  for (const Index index : fixing_order(drawing.strokes)) {
    const Stroke& stroke = drawing.strokes[index];
    if (!delaunay.fix(vertex_at(stroke.from), vertex_at(stroke.to), fixed))
      return failure("some outlines cross each other too finely to be untangled");
    outlines.resize(fixed.size(), stroke.outline);
  }

  const Triangles& all = delaunay.triangles();
  std::vector<std::pair<Index, Crossing>> crossings;
  std::vector<bool> blocked(all.edge_count(), false);
  for (std::size_t index = 0; index < fixed.size(); ++index) {
    const Index edge = delaunay.edge_between(fixed[index][0], fixed[index][1]);
    crossings.push_back({edge, {outlines[index], -1}});
    crossings.push_back({all.twins[edge], {outlines[index], 1}});
    if (drawing.roles[outlines[index]] == OutlineRole::solid) blocked[edge] = blocked[all.twins[edge]] = true;
  }
  const Index outside = triangle_of(delaunay.edge_between(count_of(points), count_of(points) + 1));
  const std::vector<bool> floor = find_floor(all, outside, {all.edge_count(), crossings}, drawing.roles);

  Triangles kept{points, {}, {}};
  std::vector<Index> renumbered(all.edge_count(), no_index);
  for (Index edge = 0; edge < all.edge_count(); ++edge) {
    if (!floor[triangle_of(edge)]) continue;
    renumbered[edge] = kept.edge_count();
    kept.origins.push_back(all.origins[edge]);
    kept.twins.push_back(blocked[edge] ? no_index : all.twins[edge]);
  }
  for (Index& twin : kept.twins) twin = twin == no_index ? no_index : renumbered[twin];
  return kept;
}

/// The wall edge that follows `wall` along the same wedge of floor.
Index next_wall(const Triangles& floor, Index wall) {
  Index edge = next_edge(wall);
  while (!floor.is_wall(edge)) edge = next_edge(floor.twins[edge]);
  return edge;
}

/// The walls alone, with each straight run made one stroke.
std::vector<Stroke> redraw(const Triangles& floor) {
  std::vector<bool> bends(floor.points.size(), false);
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    if (!floor.is_wall(edge)) continue;
    const Index next = next_wall(floor, edge);
    const Vec2 in = floor.end(edge) - floor.start(edge);
    const Vec2 out = floor.end(next) - floor.start(next);
    if (cross(in, out) != 0 || dot(in, out) < 0) bends[floor.origins[next]] = true;
  }
  std::vector<Stroke> walls;
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    if (!floor.is_wall(edge) || !bends[floor.origins[edge]]) continue;
    Index next = next_wall(floor, edge);
    while (!bends[floor.origins[next]]) next = next_wall(floor, next);
    walls.push_back({floor.start(edge), floor.start(next), 0});
  }
  return walls;
}

}  // namespace

void separate_wedges(Triangles& floor) {
  std::vector<Vec2> points;
  std::vector<Index> origins(floor.edge_count(), no_index);
  for (const bool from_walls : {true, false}) {
    for (Index first = 0; first < floor.edge_count(); ++first) {
      if (origins[first] != no_index || floor.is_wall(first) != from_walls) continue;
      for (Index edge = first; edge != no_index && origins[edge] == no_index; edge = floor.turn_left(edge))
        origins[edge] = count_of(points);
      points.push_back(floor.start(first));
    }
  }
  floor.points = std::move(points);
  floor.origins = std::move(origins);
}

void Drawing::add_ring(const std::vector<Vec2>& ring) {
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const Vec2 next = ring[(index + 1) % ring.size()];
    if (ring[index] != next) strokes.push_back({ring[index], next, count_of(roles) - 1});
  }
}

Result<Triangles> fill_walls(std::vector<Stroke> walls, Lattice lattice) {
  // A thin wall is drawn once each way, which changes no winding. Make it solid, so that it still blocks.
  std::sort(walls.begin(), walls.end(), by_ends);
  for (Stroke& wall : walls)
    wall.outline = std::binary_search(walls.begin(), walls.end(), Stroke{wall.to, wall.from}, by_ends) ? 1 : 0;
  return triangulate_floor({std::move(walls), {OutlineRole::boundary, OutlineRole::solid}}, lattice);
}

Result<Triangles> carve(Drawing drawing, Lattice lattice) {
  return split_at_crossings(drawing.strokes, lattice)
      .and_then([&] { return triangulate_floor(drawing, lattice); })
      .and_then([&](const Triangles& rough) { return fill_walls(redraw(rough), lattice); })
      .map([](Triangles floor) {
        separate_wedges(floor);
        return floor;
      });
}

}  // namespace skulk
