#pragma once

#include "analysis/floors.h"
#include "formats/json_text.h"

// The level as the report's page draws it. Its points are x and y seen from above, then height, then the floor's
// number.
namespace skulk {

/// Of a point in the level's coordinates.
JsonText spot_text(const WorldData& world, const Floors& floors, Vec3 point);

/// `body` is the guards'. Its outlines are the rings of each floor in turn, as Floors lists them.
JsonText map_text(const Level& level, const World& world, const Floors& floors, const Body& body);

}  // namespace skulk
