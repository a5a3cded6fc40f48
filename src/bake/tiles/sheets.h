#pragma once

#include "bake/tiles/fitting.h"
#include "bake/tiles/patch.h"

namespace skulk {

/// Divides the footholds of a tile on which a body fits into sheets, and gives each its triangles and relief.
/// `step` is the body's step height, in metres.
Patches make_patches(const TileGrid& grid, const Footholds& floor, const std::vector<Fit>& fits, double step,
                     Lattice lattice);

}  // namespace skulk
