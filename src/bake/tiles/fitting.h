#pragma once

#include <vector>

#include "bake/tiles/footholds.h"

namespace skulk {

/// How a body fits on a foothold, wherever in the cell its centre is.
struct Fit {
  bool fits = true;
  bool low = false;    ///< Only when it crouches.
  bool tight = false;  ///< With no room to rise off the floor.
  /// If not 4, it does not fit at the corner between this way and the next, but does on the other half of the cell.
  std::uint8_t cut = 4;
  float lift = 0;  ///< Metres that it rides above the floor, where stairs are too steep for its rounded foot.
};

/// Cells round a tile that decide how a body of `radius` metres fits in it, and on its neighbours' first cells.
int margin_for(double radius, double cell);

/// By foothold. The body keeps its radius from every edge of the floor, and its capsule is clear.
std::vector<Fit> fit_body(const TileGrid& grid, const Footholds& floor, const Body& body);

/// The same on ready polygons, which already leave room for the body except round obstacles.
std::vector<Fit> fit_round_obstacles(const TileGrid& grid, const Columns& columns, const Footholds& floor,
                                     const Body& body, bool pushes);

}  // namespace skulk
