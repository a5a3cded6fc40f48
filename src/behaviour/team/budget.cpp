#include "behaviour/team/budget.h"

#include <algorithm>
#include <utility>

namespace skulk {
namespace {

// Seconds of waiting that a guard is credited with.
constexpr double roused_credit = 5;  // For any duty but its patrol, where a delay shows.
constexpr double near_credit = 1;

}  // namespace

void Budget::begin_tick(double now, const GuardSet& guards) {
  now_ = now;
  spent_ = 0;
  if (limit_ == 0) return;
  queue_.clear();
  for (Guard& guard : guards)
    if (guard.waits_since)
      queue_.emplace_back(*guard.waits_since - (guard.patrols() ? 0 : roused_credit) - (guard.far ? 0 : near_credit),
                          &guard);
  const Index served = std::min(limit_, count_of(queue_));
  // The guards lie in one array by rising slot, which is how their addresses end a tie.
  std::partial_sort(queue_.begin(), queue_.begin() + served, queue_.end());
  for (const auto& [rank, guard] : std::span(queue_).first(served)) {
    guard->has_turn = true;
    guard->waits_since.reset();
  }
  spare_ = limit_ - served;
}

bool Budget::take(Guard& guard) {
  if (limit_ != 0 && !std::exchange(guard.has_turn, false)) {
    if (spare_ == 0) {
      if (!guard.waits_since) guard.waits_since = now_;
      return false;
    }
    --spare_;
  }
  ++spent_;
  return true;
}

}  // namespace skulk
