#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// The walls and upper floors of a flat level that reach into `area`, as facets. A wall rises to the first floor that
/// covers it, or else to the height `sky`.
std::vector<Facet> flat_barriers(const WorldData& world, const Box& area, double sky);

/// The same for the edges of its floor that have neither an obstacle nor a lower storey beyond them. They are the outer
/// walls of a piece of floor, and stop the jumps that would come back to that piece.
std::vector<Facet> flat_edges(const WorldData& world, const Box& area, double sky);

}  // namespace skulk
