#pragma once

#include <array>
#include <string_view>

#include "analysis/audit/audit_def.h"
#include "analysis/audit/score.h"

namespace skulk {

enum class TuningStatus {
  confirmed,    ///< The target is within the interval of the fresh rounds.
  unconfirmed,  ///< Settings on both sides of it were found, but the fresh rounds missed it.
  too_easy,     ///< The most guards with the longest sight still leave more wins.
  too_hard,     ///< One guard with the shortest sight still leaves fewer.
};

inline constexpr std::array<std::string_view, 4> tuning_names = {"confirmed", "unconfirmed", "too_easy", "too_hard"};
constexpr std::string_view name_of(TuningStatus status) { return tuning_names[static_cast<std::size_t>(status)]; }

struct Tuning {
  double target = 0;
  TuningStatus status = TuningStatus::unconfirmed;
  AuditSetting setting;  ///< The nearest that was found.
  AuditScore fresh;      ///< Of that setting, in rounds that played no part in choosing it.
};

/// The wins of a setting in `count` rounds from number `first`.
using ScoreSetting = std::function<Result<AuditScore>(const AuditSetting&, int first, int count)>;

/// Seeks the number of guards whose share of wins is nearest the target, and then the range, and plays as many rounds
/// again to confirm it. If they do not, it tries once more, seeking on twice the rounds.
Result<Tuning> tune_guards(const AuditSetting& standard, double target, int rounds, const ScoreSetting& score);

}  // namespace skulk
