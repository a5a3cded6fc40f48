#pragma once

#include <functional>
#include <vector>

#include "geometry/convex.h"
#include "geometry/mesh.h"

namespace skulk {

/// Rising. They include all that meet the area.
std::vector<Index> triangles_near(const Mesh& mesh, const Box& area);
Convex shape_of_triangle(const Mesh& mesh, Index triangle);

/// The part of a square of a grid that lies in one triangle.
struct SquarePiece {
  Index triangle = 0;
  Convex piece;
  Vec2 middle;  ///< Of the whole square, which need not be on the floor.
};

/// Where a field is read for a piece: the middle of its square, if that is in it.
inline Place place_in(const Mesh& mesh, const SquarePiece& square) {
  return {mesh.holds(square.triangle, square.middle) ? square.middle : square.piece.centroid(), square.triangle};
}

/// Visits the floor in each square that meets an area. The squares are `side` metres, or larger if there would be more
/// than about 100,000.
void each_floor_square(const Mesh& mesh, const Box& area, double side,
                       const std::function<void(const SquarePiece&)>& visit);

}  // namespace skulk
