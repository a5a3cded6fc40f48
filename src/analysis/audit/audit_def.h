#pragma once

#include <functional>
#include <optional>
#include <tuple>
#include <vector>

#include "analysis/audit/ends.h"
#include "core/failure.h"
#include "games/sneak_round.h"

namespace skulk {

/// A TaskHook that is also told what the work is, in a few words for a progress line.
using AuditTasks =
    std::function<void(const char* doing, std::size_t count, const std::function<void(std::size_t)>& task)>;

inline constexpr int most_audit_rounds = 10'000;

/// What an audit varies.
struct AuditSetting {
  SneakMethod method = SneakMethod::lookahead;
  double skill = 1;
  int guards = 4;
  double range = 6;  ///< Metres that the guards see.

  friend bool operator==(const AuditSetting&, const AuditSetting&) = default;
  friend bool operator<(const AuditSetting& a, const AuditSetting& b) {
    return std::tie(a.method, a.skill, a.guards, a.range) < std::tie(b.method, b.skill, b.guards, b.range);
  }
};

struct AuditDef {
  SneakRoundDef sneak{};  ///< The expert against the default guards.
  AuditEnds ends{};
  int rounds = 40;                 ///< Of each setting.
  bool sweeps = true;              ///< Play other skills, numbers of guards and ranges too.
  std::optional<double> target{};  ///< A share of wins, 0 to 1, to find guards for.
  AuditTasks tasks{};              ///< With none, all runs on the calling thread.

  AuditSetting standard() const {
    return {sneak.sneak.method, sneak.sneak.skill, sneak.round.guards, sneak.round.director.body.view_range};
  }

  SneakRoundDef round_def(const AuditSetting& setting, int round) const {
    SneakRoundDef def = sneak;
    def.sneak.method = setting.method;
    def.sneak.skill = setting.skill;
    def.round.guards = setting.guards;
    def.round.director.body.view_range = setting.range;
    def.start = ends.start_of(round);
    def.goal = ends.goal_of(round);
    return def;
  }

  /// Shares out `make(number)` for each number below `count`. The values are in order, and the error is that of the
  /// lowest number, so neither depends on the threads.
  template <typename Value, typename Make>
  Result<std::vector<Value>> gather(const char* doing, std::size_t count, const Make& make) const {
    std::vector<Result<Value>> results(count, failure("a task was not run"));
    const auto task = [&](std::size_t number) { results[number] = make(number); };
    if (tasks) tasks(doing, count, task);
    for (std::size_t number = 0; number < count && !tasks; ++number) task(number);
    std::vector<Value> values;
    for (Result<Value>& result : results) {
      if (!result) return failure(result);
      values.push_back(std::move(*result));
    }
    return values;
  }
};

}  // namespace skulk
