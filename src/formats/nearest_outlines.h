#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "skulk/level.h"

namespace skulk {

struct NearOutline {
  std::size_t outline;  ///< Its place among those given.
  double distance;      ///< To its nearest edge, even from inside it.
};

/// For each point, up to eight outlines with an edge within `reach` of it, nearest first and each once. Elevations do
/// not count. Points and edges that are not finite, or are beyond 1e100, are near nothing. Time is about linear, as
/// long as few points are within reach of any one edge.
std::vector<std::vector<NearOutline>> outlines_near(std::span<const Outline* const> outlines,
                                                    std::span<const Vec2> points, double reach);

}  // namespace skulk
