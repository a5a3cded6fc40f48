#pragma once

#include <functional>
#include <vector>

#include "skulk/level.h"

namespace skulk::bench {

/// Computes the visibility polygon of every eye and returns the sum of their areas.
using SightBatch = std::function<double()>;

/// CGAL's triangular expansion. The triangulation and the face of each eye are found beforehand. It uses the kernel
/// with exact constructions; with the inexact one it throws on these levels.
SightBatch cgal_sight(const std::vector<Outline>& outlines, const std::vector<Vec3>& eyes);

}  // namespace skulk::bench
