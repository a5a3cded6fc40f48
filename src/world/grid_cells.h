#pragma once

#include "geometry/mesh.h"
#include "skulk/error.h"
#include "world/point_sites.h"

namespace skulk {

/// Where the centres of a square grid meet the floor: once for each floor that lies
/// under or over them. `corner` is that of some cell, at or below the mesh's low corner.
std::vector<Place> grid_places(const Mesh& floor, Vec2 corner, double cell_size);

/// The cells of a square grid whose centres are on the floor, in blocks of 8 by 8 with `Slots::lattice`.
///
/// With `inset` above 0, a cell's point is moved within the cell until it is that many metres from the walls, and the
/// cell is left out if it cannot be. The points then reach into every corner, whichever way the grid happens to fall.
Result<PointSites> make_grid_cells(const Mesh& floor, double cell_size, double inset);

}  // namespace skulk
