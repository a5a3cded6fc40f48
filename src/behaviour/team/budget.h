#pragma once

#include <vector>

#include "behaviour/team/roster.h"

namespace skulk {

/// Hands out a tick's plans. Those who were refused are served first in later ticks, the longest waiting first, so
/// that nobody waits for good. Only one thread may use it.
class Budget {
 public:
  /// With a `limit` of 0 there is none.
  explicit Budget(Index limit) : limit_(limit) {}

  void reserve(std::size_t guards) { queue_.reserve(limit_ == 0 ? 0 : guards); }
  /// Call it when no guard holds a turn. All who wait must be among `guards`.
  void begin_tick(double now, const GuardSet& guards);
  /// Whether the guard may make a plan now. If not, it joins the queue, and should ask again at each tick.
  bool take(Guard& guard);
  /// The same for a plan that serves its whole party. If that uses up its turn, it is first in line for its own.
  bool take_for_party(Guard& guard);
  /// Plans in this tick so far.
  Index spent() const { return spent_; }

 private:
  Index limit_;
  Index spare_ = 0;
  Index spent_ = 0;
  double now_ = 0;
  std::vector<std::pair<double, Guard*>> queue_;
};

}  // namespace skulk
