#pragma once

#include <algorithm>
#include <cmath>

#include "core/angles.h"
#include "skulk/mind.h"

namespace skulk::testing {

/// An axis's score straight from the formulas, with the C library's functions.
template <typename Number>
Number plain_score(const Axis& axis, double input) {
  const Curve& curve = axis.curve;
  const auto x = static_cast<Number>(std::clamp((input - axis.from) / (axis.to - axis.from), 0.0, 1.0));
  const auto m = static_cast<Number>(curve.slope);
  const auto k = static_cast<Number>(curve.shape);
  const auto b = static_cast<Number>(curve.rise);
  const auto c = static_cast<Number>(curve.shift);
  Number y = 0;
  switch (curve.kind) {
    case CurveKind::linear:
      y = m * (x - c) + b;
      break;
    case CurveKind::polynomial:
      y = m * (k == 2 ? (x - c) * (x - c) : std::pow(x - c, k)) + b;
      break;
    case CurveKind::logit:
      y = (std::log(x / (1 - x)) / std::log(k) + 10 * b) * m / 10;
      break;
    case CurveKind::sine:
      y = (std::sin(static_cast<Number>(2 * pi) * m * (x - c)) * k + 1) / 2 + b;
      break;
    case CurveKind::boolean:
      y = (x > static_cast<Number>(curve.threshold)) == curve.above ? 1 : 0;
      break;
  }
  return std::clamp<Number>(y, 0, 1);
}

}  // namespace skulk::testing
