#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// The walls of one of a world's meshes, in the level's coordinates, each ring with the open side on its left. On
/// uneven floor, a ring's elevation is that of its lowest corner.
inline std::vector<Outline> outlines_of(const Mesh& mesh, const Frame& frame) {
  std::vector<Outline> outlines;
  for (const auto& ring : mesh.rings()) {
    Outline& outline = outlines.emplace_back();
    outline.elevation = mesh.heights[ring.front()];
    for (const Index vertex : ring) {
      outline.elevation = std::min(outline.elevation, mesh.heights[vertex]);
      outline.points.push_back(mesh.points[vertex] + frame.origin);
    }
  }
  return outlines;
}

}  // namespace skulk
