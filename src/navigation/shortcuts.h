#pragma once

#include <span>
#include <vector>

#include "world/walkable.h"

namespace skulk {

/// The links that are shorter than the straight line between their ends, such as teleporters. Where there are any, a
/// straight line is neither the shortest way nor a bound on it.
class Shortcuts {
 public:
  struct Entrance {
    Vec2 point;
    double rest = 0;  ///< Metres that the way from here to the goal has at least.
  };

  explicit Shortcuts(const Walkable& walkable);

  bool empty() const { return links_.empty(); }
  /// Those that may bring `goal` nearer. Valid until the next call.
  std::span<const Entrance> towards(Vec2 goal);

 private:
  struct Shortcut {
    Vec2 from;
    Vec2 to;
    double length;
  };

  std::vector<Shortcut> links_;
  std::vector<Entrance> entrances_;
};

}  // namespace skulk
