#pragma once

#include "core/prefetch.h"
#include "geometry/mesh.h"

// Hints that a triangle will soon be read. The later ones read what the first has fetched.
namespace skulk {

inline void fetch_triangle(const Mesh& mesh, Index triangle) {
  prefetch(&mesh.origins[std::size_t{3} * triangle], 3);
  prefetch(&mesh.portals[std::size_t{3} * triangle], 3);
}

inline void fetch_corners(const Mesh& mesh, Index triangle) {
  for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) prefetch(&mesh.points[mesh.origins[edge]].x);
}

inline void fetch_neighbours(const Mesh& mesh, Index triangle) {
  for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge)
    if (const Portal& portal = mesh.portals[edge]; portal.apex_vertex != no_index)
      fetch_triangle(mesh, portal.triangle);
}

}  // namespace skulk
