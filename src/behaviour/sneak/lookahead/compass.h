#pragma once

#include <cmath>
#include <cstdint>

#include "core/angles.h"

namespace skulk {

/// A direction in 256ths of a turn, so that its arithmetic wraps by itself.
using Compass = std::uint8_t;
inline constexpr int compass_points = 256;

/// The same measure for an angle that may be any size.
inline int points_of(double degrees) { return static_cast<int>(std::lround(degrees * compass_points / 360)); }
inline Compass compass_of(double degrees) { return static_cast<Compass>(points_of(degrees)); }
/// From -128 to 127, anticlockwise.
constexpr int turn_between(Compass from, Compass to) {
  return static_cast<Compass>(to - from + compass_points / 2) - compass_points / 2;
}

}  // namespace skulk
