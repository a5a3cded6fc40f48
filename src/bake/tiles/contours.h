#pragma once

#include "bake/tiles/fitting.h"
#include "bake/tiles/patch.h"

namespace skulk {

/// One sheet of a tile, as cells.
struct SheetCells {
  const TileGrid& grid;
  const Footholds& floor;
  const std::vector<Fit>& fits;
  const std::vector<Index>& cells;    ///< By cell: the sheet's foothold there, or `no_index`.
  const std::vector<Index>& members;  ///< The sheet's footholds.
};

/// Covers the sheet with triangles, and adds its seams. Jagged walls are straightened by cutting floor off, never by
/// adding any, so every point of the triangles is in a cell where the body fits.
Triangles triangulate_sheet(const SheetCells& sheet, Lattice lattice, std::vector<Seam>& seams);

}  // namespace skulk
