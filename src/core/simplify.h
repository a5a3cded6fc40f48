#pragma once

#include <utility>
#include <vector>

#include "core/index.h"

namespace skulk {

/// Douglas and Peucker's method on points numbered from 0 to `count` - 1: returns those to keep, in order.
/// `error(first, point, last)` is how far a point is off the shortcut, in tolerances; `allowed(first, last)` may
/// forbid a shortcut.
template <typename Deviation, typename Allowed>
std::vector<Index> simplify(Index count, const Deviation& error, const Allowed& allowed) {
  std::vector<Index> kept{0};
  std::vector<Index> ends;
  if (count > 1) ends.push_back(count - 1);
  while (!ends.empty()) {
    const Index first = kept.back();
    const Index last = ends.back();
    std::pair<double, Index> worst{0, (first + last) / 2};
    for (Index point = first + 1; point < last; ++point) worst = std::max(worst, {error(first, point, last), point});
    if (last > first + 1 && (worst.first > 1 || !allowed(first, last))) {
      ends.push_back(worst.second);
    } else {
      kept.push_back(last);
      ends.pop_back();
    }
  }
  return kept;
}

}  // namespace skulk
