#pragma once

#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/world.h"

namespace skulk {

struct BakeDef {
  /// Radii of the bodies that will walk here, in metres from 0 to 100. These get an index that makes paths fast.
  /// Any other radius works too, with slower queries and some work when its Pathfinder or Director is made.
  std::vector<double> radii = {0.15};
};

/// Turns a level into a world. Outlines may overlap, touch, cross themselves or repeat points.
Result<World> bake(const Level& level, const BakeDef& def = {});

}  // namespace skulk
