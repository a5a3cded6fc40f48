#pragma once

#include "core/vectors.h"
#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

inline constexpr std::size_t most_points = 5'000'000;  ///< Of all the outlines of a level.

/// Refuses a level that cannot be baked, naming the object at fault. Otherwise gives the bounds of what shapes its
/// floor.
Result<Box> check_level(const Level& level);

}  // namespace skulk
