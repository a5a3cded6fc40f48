#pragma once

#include <vector>

#include "geometry/triangles.h"

namespace skulk {

/// Makes an edge from the corner that faces `first_crossed` to the vertex `to`, by filling the strip of triangles on
/// the way afresh, and returns those. No vertex may lie between the two. `marks` are by edge, and move with their
/// edges.
std::vector<Index> cut_through_strip(Triangles& mesh, std::vector<bool>& marks, Index first_crossed, Index to);

}  // namespace skulk
