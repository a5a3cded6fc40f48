#pragma once

#include "geometry/mesh.h"
#include "skulk/error.h"
#include "world/point_sites.h"

namespace skulk {

/// The cells of a square grid whose centres are on the floor, in blocks of 8 by 8.
///
/// With `inset` above 0, a cell's point is moved within the cell until it is that many metres from the walls, and the
/// cell is left out if it cannot be. The points then reach into every corner, whichever way the grid happens to fall.
Result<PointSites> make_grid_cells(const Mesh& floor, double cell_size, double inset);

}  // namespace skulk
