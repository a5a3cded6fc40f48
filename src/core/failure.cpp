#include "core/failure.h"

#include <array>
#include <cmath>
#include <cstdio>

namespace skulk {

std::string text(double number) {
  if (std::isnan(number)) return "NaN";
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.10g", number);
  return digits.data();
}

std::string text(Vec3 point) {
  return "(" + text(point.x) + ", " + text(point.y) + (point.z == 0 ? "" : ", " + text(point.z)) + ")";
}

Result<void> check_limits(std::initializer_list<Limit> limits) {
  for (const Limit& limit : limits) {
    if (limit.value >= limit.lowest && limit.value <= limit.highest) continue;
    return failure(std::string(limit.name) + " is " + text(limit.value) + ", but must be from " + text(limit.lowest) +
                   " to " + text(limit.highest));
  }
  return {};
}

}  // namespace skulk
