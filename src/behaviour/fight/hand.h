#pragma once

#include "core/random.h"

namespace skulk {

/// Turns a fighter's view as a hand moves a mouse.
class Hand {
 public:
  explicit Hand(std::uint64_t seed) : random_(seed, 7) {}

 private:
  Random random_;
};

}  // namespace skulk
