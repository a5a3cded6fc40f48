#pragma once

#include <memory>
#include <numeric>
#include <vector>

#include "geometry/buckets.h"
#include "geometry/lattice.h"
#include "geometry/relief.h"
#include "geometry/triangles.h"

namespace skulk {

/// A lattice point in or on the border of a triangle. The triangle tells storeys, and the sides of a wall, apart.
struct Place {
  Vec2 point;
  Index triangle = no_index;

  bool valid() const { return triangle != no_index; }
};

/// The triangle beyond an edge, as seen from this side. One cache line serves two.
struct Portal {
  Vec2 apex;                     ///< Its far corner.
  Index apex_vertex = no_index;  ///< `no_index` at a wall.
  Index triangle = no_index;
  Index right = no_index;  ///< Its edge that ends at the apex.
  Index left = no_index;   ///< Its edge that starts at the apex.
};

/// The two walls that meet at a vertex, as offsets to their far ends. The floor lies anticlockwise from `ahead`.
struct Wedge {
  Vec2 ahead;
  Vec2 behind;
  Index edge = no_index;  ///< The first edge that leaves the vertex: the wall along `ahead`, if there is one.
  /// The floor fills half a turn or more, so a shortest path may bend here.
  bool is_corner = false;
};

struct Storey {
  double elevation = 0;
  Triangles triangles;
};

/// A piece of uneven floor that nowhere lies over itself.
struct Sheet {
  Triangles triangles;
  Relief relief;
};

/// Open floor as joined triangles, in metres from the world's origin. Storeys may lie over each other, so every
/// query travels from triangle to triangle and none leaks through a ceiling. The triangles are seen from above; on
/// uneven floor each takes its heights from the relief of its sheet.
struct Mesh : Triangles {
  Lattice lattice;
  std::vector<double> elevations;                    ///< Of the storeys, rising. Uneven floor has none.
  std::vector<double> heights;                       ///< By vertex.
  std::vector<Wedge> wedges;                         ///< By vertex.
  std::vector<Portal> portals;                       ///< By edge.
  std::vector<Index> islands;                        ///< By triangle: which piece of joined floor it is in.
  std::vector<double> island_areas;                  ///< Square metres.
  Buckets buckets;                                   ///< Of triangles.
  std::vector<std::shared_ptr<const Sheet>> sheets;  ///< Only of uneven floor.
  std::vector<Index> triangle_sheets;                ///< By triangle.
  double lowest = 0;                                 ///< Metres; the range of all heights.
  double highest = 0;

  Mesh() = default;
  Mesh(const std::vector<Storey>& storeys, Lattice lattice);
  Mesh(Triangles triangles, std::vector<std::shared_ptr<const Sheet>> sheets, std::vector<Index> triangle_sheets,
       Lattice lattice);

  /// Works out the rest from the triangles, and from either the sheets or the elevations and heights.
  void complete();

  /// Square metres.
  double total_area() const { return std::accumulate(island_areas.begin(), island_areas.end(), 0.0); }
  bool uneven() const { return !sheets.empty(); }
  /// The height of a triangle's first corner, which is that of all of it unless the floor is uneven.
  double elevation(Index triangle) const {
    return elevations.size() == 1 ? elevations.front() : heights[origins[std::size_t{3} * triangle]];
  }
  const Relief& relief(Index triangle) const { return sheets[triangle_sheets[triangle]]->relief; }
  double height(Place place) const {
    return uneven() ? relief(place.triangle).height(place.point) : elevation(place.triangle);
  }
  Ground ground(Place place) const { return uneven() ? relief(place.triangle).ground(place.point) : Ground{}; }
  Vec3 position(Place place) const { return raised(place.point, height(place)); }
  /// Metres by which `z` is at least above or below all of a triangle.
  double height_gap(Index triangle, double z) const {
    if (!uneven()) return std::abs(elevation(triangle) - z);
    return std::max({relief(triangle).lowest - z, z - relief(triangle).highest, 0.0});
  }
  Place place_of(Index vertex) const { return {points[vertex], triangle_of(wedges[vertex].edge)}; }
  /// Whether the point is in the triangle or on its border.
  bool holds(Index triangle, Vec2 point) const {
    const auto [a, b, c] = corners(triangle);
    return std::min(std::min(side(a, b, point), side(b, c, point)), side(c, a, point)) >= 0;
  }
  /// The vertex at the far end of the wall that leaves `vertex`.
  Index next_vertex(Index vertex) const { return origins[next_edge(wedges[vertex].edge)]; }
  /// The vertices of each closed run of walls, with the floor on the left.
  std::vector<std::vector<Index>> rings() const;
};

}  // namespace skulk
