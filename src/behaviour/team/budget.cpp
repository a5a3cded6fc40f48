#include "behaviour/team/budget.h"

#include <algorithm>
#include <utility>

namespace skulk {
namespace {

// Seconds of waiting that a guard is credited with.
constexpr double roused_credit = 5;  // Off patrol or on a hunt, where a delay shows.
constexpr double near_credit = 1;
constexpr double party_credit = 1e6;

double credit_of(const Guard& guard) {
  const bool at_rest = guard.patrols() && (guard.state == AlertState::calm || guard.state == AlertState::wary);
  return (at_rest ? 0 : roused_credit) + (guard.far ? 0 : near_credit);
}

}  // namespace

void Budget::begin_tick(double now, const GuardSet& guards) {
  now_ = now;
  spent_ = 0;
  if (limit_ == 0) return;
  queue_.clear();
  for (Guard& guard : guards)
    if (guard.waits_since) queue_.emplace_back(*guard.waits_since - credit_of(guard), &guard);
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

bool Budget::take_for_party(Guard& guard) {
  if (guard.has_turn) guard.waits_since = now_ - party_credit;
  return take(guard);
}

}  // namespace skulk
