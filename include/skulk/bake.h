#pragma once

#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/world.h"

namespace skulk {

struct BakeDef {
  /// Who will move here; with none, the level's standard body. A flat world serves any other body too, with slower
  /// queries and some work when its Pathfinder or Director is made. A 3D world serves another body with the floor of
  /// the smallest of these that it can follow.
  std::vector<Body> bodies{};
  bool index = true;  ///< Give each body an index, which makes paths fast and baking slower.
  /// Metres along the squares in which a 3D level is sampled, 0.01 to 10. With 0, it suits the level and the bodies.
  double cell = 0;
};

/// Turns a level into a world. Outlines may overlap, touch, cross themselves or repeat points.
Result<World> bake(const Level& level, const BakeDef& def = {});

}  // namespace skulk
