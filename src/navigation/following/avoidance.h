#pragma once

#include "navigation/following/turns.h"

namespace skulk {

/// Keeps movers from walking into each other. They swerve where there is room and take turns where there is none. No
/// two that are apart come to overlap, even if one of them does not move as it is told, unless that one is `fixed`.
/// It holds only working memory.
class Avoidance {
 public:
  /// So that a tick with that many movers does not allocate.
  void reserve(std::size_t count);
  /// Sets each mover's `diverted`, and updates its manners.
  void resolve(std::span<Mover> movers, double seconds);

 private:
  Crowd crowd_;
  Turns turns_;
};

}  // namespace skulk
