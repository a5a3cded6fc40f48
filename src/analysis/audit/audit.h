#pragma once

#include <optional>
#include <vector>

#include "analysis/audit/ambush_points.h"
#include "analysis/audit/catches.h"
#include "analysis/audit/choke_points.h"
#include "analysis/audit/playtest.h"
#include "analysis/audit/safe_routes.h"
#include "analysis/audit/target.h"

namespace skulk {

/// How one setting did.
struct AuditTrial {
  AuditSetting setting;
  AuditScore score;
  PairedChange change;  ///< From the expert against the default guards.
};

struct ChosenRound {
  AuditSetting setting;
  int round = 0;
};

/// How hard a level is to sneak through, and where. docs/audit.md defines each measure.
struct Audit {
  AuditTrial expert;                      ///< Against the default guards. Each sweep holds it too.
  int timeouts = 0;                       ///< The expert's rounds that ran out of time.
  int false_starts = 0;                   ///< Those in which it was seen within half a second.
  std::optional<double> winning_seconds;  ///< The median length of its won rounds.
  AuditScore foresight;                   ///< Its rounds that could be won.
  std::optional<AuditTrial> heedless;     ///< The shortest path, whatever the guards do.
  std::vector<AuditTrial> by_skill;       ///< Each of these rises.
  std::vector<AuditTrial> by_guards;
  std::vector<AuditTrial> by_range;

  std::vector<Vec3> catches;  ///< Of every skill and the heedless, against the default guards.
  std::vector<CatchSpot> catch_spots;
  CatchSpot deadliest;   ///< The room with most catches.
  int studied_wins = 0;  ///< The expert's won rounds that routes and crossings are counted in.
  std::vector<SafeRoute> routes;
  std::vector<ChokePoint> choke_points;
  std::vector<AmbushPoint> ambush_points;
  PatrolSurvey survey;

  std::optional<ChosenRound> won_round;  ///< To replay: the expert's if it has one, or else another setting's.
  std::optional<ChosenRound> lost_round;
  std::optional<Tuning> tuning;
};

/// `playtest` is of the same world and definition, and can afterwards replay any round.
Result<Audit> audit_level(const World& world, const AuditDef& def, Playtest& playtest);

}  // namespace skulk
