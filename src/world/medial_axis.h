#pragma once

#include <vector>

#include "core/lists.h"
#include "geometry/mesh.h"

namespace skulk {

/// The centres of the largest discs that fit a floor, joined in order.
struct MedialAxis {
  std::vector<Place> centres;
  std::vector<double> radii;  ///< Metres.
  Lists<Index> neighbours;    ///< Only between nodes that are kept.
  std::vector<bool> kept;     ///< False for the spurs into corners.
};

/// Leaves out passages too narrow for a body of `radius` metres, which also sets how finely walls are sampled.
/// The mesh's edges keep `margin` metres from the true walls.
MedialAxis find_medial_axis(const Mesh& floor, double radius, double margin);

}  // namespace skulk
