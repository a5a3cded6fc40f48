#pragma once

#include "core/vectors.h"
#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

/// Refuses a level that cannot be baked, naming the object at fault. Otherwise gives the bounds of what shapes its
/// floor.
Result<Box> check_level(const Level& level);

}  // namespace skulk
