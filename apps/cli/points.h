#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "skulk/world.h"

namespace skulk::cli {

/// The z of a point that was given as two numbers, which say where it is as seen from above.
inline constexpr double no_height = NAN;

/// "X,Y" or "X,Y,Z". It throws as flags do.
Vec3 read_point(const std::string& flag, std::string_view text);

/// A point with no height is put on the floor. Of several it takes the one at height 0, and without one it is an error.
/// Where there is none it is put at height 0, for whatever uses it to refuse.
Result<Vec3> as_feet(const World& world, Vec3 point);
/// The same, but at the height of the body's eyes, wherever a height matters.
Result<Vec3> as_eye(const World& world, const Body& body, Vec3 point);

/// To the centimetre, for a summary. A flat level's points have two numbers where that is enough.
std::string shown(Vec3 point, const Level& level);

}  // namespace skulk::cli
