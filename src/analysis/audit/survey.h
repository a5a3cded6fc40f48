#pragma once

#include <vector>

#include "analysis/audit/audit_def.h"
#include "analysis/patrol_record.h"

namespace skulk {

/// What the default guards do when nobody is about. Sneak rounds end too soon to show it.
struct PatrolSurvey {
  PatrolRecord record;            ///< Its cells, their means, the mean's seconds and the blind spots.
  std::vector<double> chances{};  ///< By cell: chances of an ambush in a round, as AmbushMeter counts them.

  /// The share of the time, 0 to 1, that a cell is in view.
  double watched(Index cell) const;
  /// The same for the cell nearest to a point; 0 if none is near.
  double watched_at(const World& world, Vec3 point) const;
};

/// Plays as many whole rounds of patrol as the audit has rounds, but at most 8.
Result<PatrolSurvey> survey_patrols(const World& world, const AuditDef& def);

}  // namespace skulk
