#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// The walls and upper floors of a flat level that reach into `area`, as facets. A wall rises to the first floor that
/// covers it, or else to the height `sky`.
std::vector<Facet> flat_barriers(const WorldData& world, const Box& area, double sky);

}  // namespace skulk
