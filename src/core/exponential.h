#pragma once

#include <algorithm>
#include <cmath>

// Powers from operations that IEEE 754 defines exactly, so that they agree on every platform.
namespace skulk {

inline constexpr double natural_log_of_two = 0.6931471805599453;

/// Two to a power that is a number, to within 1e-14 of itself.
inline double two_to_the(double power) {
  power = std::clamp(power, -2000.0, 2000.0);
  const double whole = std::round(power);
  const double rest = (power - whole) * natural_log_of_two;
  double series = 1;
  for (int term = 12; term > 0; --term) series = 1 + series * (rest / term);
  return std::ldexp(series, static_cast<int>(whole));
}

/// The logarithm to the base two of a finite number above 0, to within 1e-12.
inline double binary_log(double number) {
  int whole = 0;
  const double fraction = std::frexp(number, &whole);
  const double ratio = (fraction - std::sqrt(0.5)) / (fraction + std::sqrt(0.5));
  double series = 0;
  for (int term = 15; term > 0; term -= 2) series = 1.0 / term + series * ratio * ratio;
  return whole - 0.5 + 2 * ratio * series / natural_log_of_two;
}

}  // namespace skulk
