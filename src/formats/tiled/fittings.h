#pragma once

#include <set>

#include "formats/tiled/map.h"
#include "skulk/formats.h"

namespace skulk::tiled {

/// By its class, or else by the last word of its name.
bool is_door(const Object& object);
bool holds_doors(const Layer& layer);

/// Makes regions, doors, lights and markers of the objects that are not `taken`. The level has its walls already.
Result<void> add_fittings(const Map& map, const std::set<const Object*>& taken, double scale, LevelFile& file);

}  // namespace skulk::tiled
