#pragma once

#include <set>

#include "formats/tiled/map.h"
#include "skulk/formats.h"

namespace skulk::tiled {

/// By its class or its layer's name. Such an object is no wall, even in a group of walls.
bool is_door(const Object& object, const Layer& layer);

/// Makes regions, doors, lights and markers of the objects that are not `taken`. The level has its walls already.
Result<void> add_fittings(const Map& map, const std::set<const Object*>& taken, double scale, LevelFile& file);

}  // namespace skulk::tiled
