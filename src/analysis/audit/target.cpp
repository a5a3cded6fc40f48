#include "analysis/audit/target.h"

#include <algorithm>
#include <cmath>

namespace skulk {
namespace {

/// The values of one setting, numbered from the easiest to the hardest.
struct Ladder {
  int lowest = 0;
  int highest = 0;
  int start = 0;
  int stride = 1;  ///< Of the first step. Each next one is twice as long.
};

struct Rung {
  int number = 0;
  double excess = 0;     ///< The share of wins, less the target.
  bool run_out = false;  ///< It is at an end, and the target lies beyond.
};

/// Strides until it has passed the target, and then halves the gap, until the excess is `near_enough` to 0.
template <typename Excess>
Result<Rung> climb(const Ladder& ladder, double near_enough, const Excess& excess_at) {
  auto excess = excess_at(ladder.start);
  if (!excess) return failure(excess);
  Rung before{ladder.start, *excess};
  std::optional<Rung> beyond;
  const int way = *excess > 0 ? 1 : -1;
  for (int stride = ladder.stride;; stride *= 2) {
    const Rung nearest = beyond && std::abs(beyond->excess) < std::abs(before.excess) ? *beyond : before;
    if (std::abs(nearest.excess) <= near_enough || (beyond && std::abs(beyond->number - before.number) <= 1))
      return nearest;
    const int next = beyond ? before.number + (beyond->number - before.number) / 2
                            : std::clamp(before.number + way * stride, ladder.lowest, ladder.highest);
    if (next == before.number) return Rung{next, before.excess, true};
    if (excess = excess_at(next); !excess) return failure(excess);
    if (*excess * way > 0)
      before = {next, *excess};
    else
      beyond = Rung{next, *excess};
  }
}

/// Each step is a tenth longer or shorter. It is rounded to 0.1 m, so that the range can be typed as it is shown.
double stepped_range(double range, int steps) {
  if (steps == 0) return range;
  for (int step = 0; step < std::abs(steps); ++step) range *= steps > 0 ? 1.1 : 1 / 1.1;
  return std::clamp(std::round(10 * range) / 10, 0.1, 10'000.0);
}

/// Most settings are far off, and a part of the rounds is enough to show which way.
Result<double> excess_over(double target, const AuditSetting& setting, int rounds, const ScoreSetting& score) {
  constexpr int fewest_rounds = 10;
  for (int count = std::max(rounds / 4, fewest_rounds);; count *= 2) {
    const auto played = score(setting, 0, std::min(count, rounds));
    if (!played) return failure(played);
    if (count >= rounds || target < played->interval().low || target > played->interval().high)
      return played->share() - target;
  }
}

Result<Tuning> seek_setting(const AuditSetting& standard, double target, int rounds, const ScoreSetting& score) {
  Tuning tuning{target, TuningStatus::unconfirmed, standard, {}};
  const auto excess_of = [&](const AuditSetting& setting) { return excess_over(target, setting, rounds, score); };
  const double near_enough =
      0.3 / std::sqrt(rounds);  // Under one standard error. To go nearer would be to chase noise.
  const Ladder counts{1, std::max(16, 2 * standard.guards), standard.guards, std::max(1, standard.guards / 2)};
  const auto count = climb(counts, near_enough, [&](int guards) {
    return excess_of({standard.method, standard.skill, guards, standard.range});
  });
  if (!count) return failure(count);
  const Ladder ranges{-15, 12, 0, 3};  // From about a quarter of the default to three times it.
  const auto range = climb(ranges, near_enough, [&](int steps) {
    return excess_of({standard.method, standard.skill, count->number, stepped_range(standard.range, steps)});
  });
  if (!range) return failure(range);
  tuning.setting.guards = count->number;
  tuning.setting.range = stepped_range(standard.range, range->number);
  if (count->run_out && range->run_out)
    tuning.status = range->excess > 0 ? TuningStatus::too_easy : TuningStatus::too_hard;
  return tuning;
}

}  // namespace

Result<Tuning> tune_guards(const AuditSetting& standard, double target, int rounds, const ScoreSetting& score) {
  for (int known = rounds;; known += rounds) {
    auto tuning = seek_setting(standard, target, known, score);
    if (!tuning) return tuning;
    const auto fresh = score(tuning->setting, known, rounds);
    if (!fresh) return failure(fresh);
    tuning->fresh = *fresh;
    constexpr double rounding = 1e-9;  // A target of 0 or 1 is at the very end of an interval.
    if (target >= fresh->interval().low - rounding && target <= fresh->interval().high + rounding)
      tuning->status = TuningStatus::confirmed;
    if (tuning->status != TuningStatus::unconfirmed || known > rounds) return tuning;
  }
}

}  // namespace skulk
