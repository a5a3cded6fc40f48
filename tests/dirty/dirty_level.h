#pragma once

#include <cstdint>

#include "skulk/level.h"

namespace skulk::dirty {

/// A flat level about 20 m across with the flaws of real ones: overlaps, touches, slivers, self-crossings, spikes,
/// T-junctions, and repeated and collinear points. Some are turned, or far from the origin.
Level dirty_level(std::uint64_t seed);

}  // namespace skulk::dirty
