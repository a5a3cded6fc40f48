#pragma once

#include "geometry/mesh.h"

namespace skulk {

/// Goes straight from a place to `goal`, rounded to the lattice, and returns the place there; an invalid one if a wall
/// is in the way. The line may graze corners and run along walls.
Place go_straight(const Mesh& mesh, Place from, Vec2 goal);

/// Whether a straight line joins two places.
bool in_line(const Mesh& mesh, Place from, Place to);

/// Whether a triangle touches a place with no wall between them.
bool touches(const Mesh& mesh, Index triangle, Place place);

}  // namespace skulk
