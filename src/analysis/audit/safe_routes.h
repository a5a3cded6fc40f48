#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "skulk/world.h"

namespace skulk {

/// A way by which rounds were won.
struct SafeRoute {
  std::vector<Vec3> points;
  std::vector<std::string> rooms;  ///< That it goes through, in order.
  double length = 0;               ///< Metres.
  double watched = 0;              ///< The share of the time that its places are in view, on average.
  int wins = 0;                    ///< By it, or by a way like it.
};

/// Cuts out of each track what it spent on dodging and coming back, and orders them by length times `watched`, least
/// first. A track is like an earlier one if four fifths of it lie within 2.5 m of that. The points of a track are about
/// half a metre apart, and `watched` gives the share of the time that a place is in view.
std::vector<SafeRoute> find_safe_routes(const World& world, std::span<const std::vector<Vec3>> tracks,
                                        const std::function<double(Vec3)>& watched, std::size_t most);

}  // namespace skulk
