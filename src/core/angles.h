#pragma once

#include <cmath>

#include "skulk/vector.h"

// The C library's sine and arc tangent differ between platforms in their last bits. These use only operations that
// IEEE 754 defines exactly, so they agree everywhere. Angles are degrees from +x towards +y.
namespace skulk {

inline constexpr double pi = 3.14159265358979323846;
inline constexpr double radians_per_degree = pi / 180;

/// The unit vector at `degrees`, to within 1e-15. Exact at right angles.
Vec2 direction(double degrees);

/// The angle of `vector`, from -180 to 180, to within 1e-11; 0 for a zero vector.
double bearing(Vec2 vector);

/// The same angle, from -180 to 180.
inline double wrapped(double degrees) {
  if (std::abs(degrees) > 540) return std::remainder(degrees, 360.0);
  if (degrees > 180) return degrees - 360;
  return degrees < -180 ? degrees + 360 : degrees;
}

}  // namespace skulk
