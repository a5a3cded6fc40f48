#pragma once

#include <string_view>
#include <vector>

#include "skulk/mind.h"

namespace skulk::studio {

/// A point of an axis's plot by which it can be reshaped.
struct CurveHandle {
  std::string_view name;
  double input = 0;  ///< In the concern's units.
  double score = 0;  ///< Before it is clamped to 0 to 1.
  bool moves_across = false;
  bool moves_up = false;
};

/// The axis must have passed `check_axis`. The first two are `from` and `to`, which lie at a score of 0.
std::vector<CurveHandle> handles_of(const Axis& axis);
/// The axis with a handle as near to a point as round numbers allow; or as it was, if that would make no curve.
Axis with_handle_at(const Axis& axis, std::string_view handle, double input, double score);

}  // namespace skulk::studio
