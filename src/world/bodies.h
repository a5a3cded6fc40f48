#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "geometry/facet.h"
#include "skulk/body.h"
#include "skulk/error.h"

namespace skulk {

/// Names the first setting that is out of range, as a field of `name`.
Result<void> check_body(const Body& body, const std::string& name);

/// Whether a body has a named ability. Every body has the one with no name.
inline bool has(const Body& body, std::string_view ability) {
  return ability.empty() || std::find(body.can.named.begin(), body.can.named.end(), ability) != body.can.named.end();
}

/// Metres of headroom that it needs.
inline double lowest_top(const Body& body) { return body.top(body.can.crouch ? Stance::crouching : Stance::standing); }

/// The part of a body that nothing may touch: a capsule from its step height to its top. One too short to be round
/// at full radius is a ball that fits between the two.
struct Capsule {
  double low = 0;  ///< Metres above the feet, to each end of its axis.
  double high = 0;
  double radius = 0;
};

inline Capsule capsule_of(const Body& body, double top) {
  const double bottom = std::min(body.step_height, top / 2);
  const double radius = std::min(body.radius, (top - bottom) / 2);
  return {bottom + radius, top - radius, radius};
}

}  // namespace skulk
