#include "formats/sample_queue.h"

#include <algorithm>
#include <utility>

#include "core/vectors.h"

namespace skulk {
namespace {

constexpr double gap_ratio = 3.5;  // Of a gap to a step. Recordings jitter by a factor of two, and drop a frame or two.
constexpr double lone_row_seconds = 0.02;  // Where a file shows no step at all, a tick of Skulk's own.
constexpr double same_place = 0.5;         // Metres.
constexpr std::size_t least_rows_held = 4000;
constexpr std::size_t rows_held_by_agent = 3;  // As far as `pop` looks.

}  // namespace

std::optional<double> SampleQueue::last_time(Index agent) const {
  if (static_cast<std::size_t>(agent) >= paces_.size() || paces_[agent].last_row < round_start_) return std::nullopt;
  return paces_[agent].last_time;
}

bool SampleQueue::full() const { return end_ - first_ > least_rows_held + rows_held_by_agent * paces_.size(); }

void SampleQueue::push(const TraceSample& sample) {
  if (end_ - first_ == rows_.size()) {
    std::vector<Waiting> larger(2 * rows_.size());
    for (std::uint64_t row = first_; row < end_; ++row) larger[row & (larger.size() - 1)] = at(row);
    rows_ = std::move(larger);
  }
  if (static_cast<std::size_t>(sample.agent) >= paces_.size()) paces_.resize(sample.agent + 1);
  Pace& pace = paces_[sample.agent];
  if (pace.last_row < round_start_) pace = {};
  if (pace.last_row >= first_) {
    at(pace.last_row).next = end_;
    if (any_step_ == 0) any_step_ = sample.time - pace.last_time;
  }
  pace.last_row = end_;
  pace.last_time = sample.time;
  if (std::exchange(tick_time_, sample.time) != sample.time) ++tick_;
  at(end_++) = {sample, tick_};
}

/// The dead miss the ticks of the living, or come back elsewhere, or healed.
bool SampleQueue::stood_between(const Waiting& row, const Waiting& next) {
  return next.tick == row.tick + 1 && distance(row.sample.position, next.sample.position) < same_place &&
         next.sample.health.value_or(0) <= row.sample.health.value_or(0);
}

/// The shorter of the two steps from a row on, so that a life of one tick does not pass for a slower rate; or 0.
double SampleQueue::later_step(std::uint64_t row) {
  double shortest = 0;
  for (int count = 0; count < 2 && at(row).next != 0; ++count, row = at(row).next) {
    const double step = at(at(row).next).sample.time - at(row).sample.time;
    if (step > 0 && (shortest == 0 || step < shortest)) shortest = step;
  }
  return shortest;
}

const TraceSample& SampleQueue::pop() {
  Waiting& row = at(first_++);
  TraceSample& sample = row.sample;
  const std::uint64_t next = row.next;
  Pace& pace = paces_[sample.agent];
  const double step = next == 0 ? 0 : at(next).sample.time - sample.time;
  const double later = next == 0 ? 0 : later_step(next);
  const double expected = std::max({pace.last_step, pace.usual_step, later});
  const bool overlong = expected > 0 && step > gap_ratio * expected;
  sample.continues = std::exchange(pace.continues, next != 0 && (!overlong || stood_between(row, at(next))));
  if (pace.continues) {
    sample.seconds = step;
    if (step == 0 || overlong) return sample;
    any_step_ = pace.last_step = step;
    pace.usual_step += (step - pace.usual_step) / (pace.usual_step == 0 ? 1 : 8);
    return sample;
  }
  sample.seconds = lone_row_seconds;
  for (const double known : {any_step_, later, pace.last_step})
    if (known > 0) sample.seconds = known;
  return sample;
}

}  // namespace skulk
