#pragma once

#include <array>
#include <vector>

#include "core/index.h"
#include "core/vectors.h"

namespace skulk {

// Triangle t has the directed edges 3t, 3t + 1 and 3t + 2, anticlockwise, so each has its triangle on its left.
constexpr Index triangle_of(Index edge) { return edge / 3; }
constexpr Index next_edge(Index edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
constexpr Index previous_edge(Index edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }

/// Triangles and how they join.
struct Triangles {
  std::vector<Vec2> points;    ///< By vertex.
  std::vector<Index> origins;  ///< By edge: the vertex that it starts at.
  std::vector<Index> twins;    ///< By edge: the same edge in the next triangle, or `no_index` at a wall.

  Index edge_count() const { return count_of(origins); }
  Index triangle_count() const { return edge_count() / 3; }
  Vec2 start(Index edge) const { return points[origins[edge]]; }
  Vec2 end(Index edge) const { return start(next_edge(edge)); }
  bool is_wall(Index edge) const { return twins[edge] == no_index; }
  std::array<Vec2, 3> corners(Index triangle) const {
    return {start(3 * triangle), start(3 * triangle + 1), start(3 * triangle + 2)};
  }
  double area(Index triangle) const {
    const auto [a, b, c] = corners(triangle);
    return side(a, b, c) / 2;
  }
  Vec2 centroid(Index triangle) const {
    const auto [a, b, c] = corners(triangle);
    return (a + b + c) * (1.0 / 3);
  }
  /// The next edge anticlockwise among those that leave the same vertex, or `no_index` at a wall.
  Index turn_left(Index edge) const { return twins[previous_edge(edge)]; }
};

}  // namespace skulk
