#pragma once

#include "world/world_data.h"

namespace skulk {

/// Gives the world of a flat level its floors and its sight mesh. `extent` is in metres across the level.
Result<void> carve_floors(WorldData& world, double extent);

}  // namespace skulk
