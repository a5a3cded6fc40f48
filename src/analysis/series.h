#pragma once

#include <cmath>
#include <vector>

namespace skulk {

/// A share, as a Series keeps it.
inline int percent(double share) { return static_cast<int>(std::lround(100 * share)); }

/// A whole number through a round, kept as its changes.
struct Series {
  std::vector<int> changes;  ///< A tick, the value from then on, the next tick, and so on.

  void note(int tick, int value) {
    if (changes.empty() || changes.back() != value) changes.insert(changes.end(), {tick, value});
  }
};

}  // namespace skulk
