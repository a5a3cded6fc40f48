#include "analysis/audit/verdict.h"

#include <algorithm>
#include <cmath>

#include "analysis/audit/wording.h"

namespace skulk {
namespace {

std::string on_skill(const Audit& audit) {
  const AuditTrial& novice = audit.by_skill.front();
  const std::string figures = "a novice wins " + in_percent(novice.score.share()) +
                              ", and someone who just runs for the goal " + in_percent(audit.heedless->score.share()) +
                              ".";
  if (novice.change.clear() && novice.change.lost > novice.change.gained) return "Skill pays: " + figures;
  if (audit.heedless->change.clear() && audit.heedless->change.lost > audit.heedless->change.gained)
    return "Care matters more than skill: " + figures;
  return "No clear gain from skill: " + figures;
}

std::string on_fairness(const AuditDef& def, const Audit& audit) {
  if (def.sneak.full_senses)
    return "The expert won, or perfect foresight could keep out of the guards' bare cones, in " +
           in_percent(audit.foresight.share()) + " of rounds.";
  const int hopeless = audit.foresight.rounds - audit.foresight.won;
  const int losses = audit.expert.score.rounds - audit.expert.score.won;
  if (hopeless == 0) return "It is fair: every round could be won with perfect foresight.";
  const std::string figure = in_percent(audit.foresight.share()) + " of rounds could be won with perfect foresight";
  if (2 * hopeless <= losses) return "Most losses could be avoided: " + figure + ".";
  return "Most losses cannot be avoided: " + figure + ".";
}

std::string on_choke(const ChokePoint& choke) {
  const std::string when = choke.share < 1 ? "In " + in_percent(choke.share) + " of rounds, every" : "Every";
  return when + (std::isinf(choke.detour) ? " way" : " short way") + " leads through " + choke_in_words(choke) + ".";
}

/// The least change of a sweep that clearly moves the wins one way, or else the one that moves them most.
const AuditTrial* best_lever(const std::vector<AuditTrial>& sweep, const AuditTrial& standard, bool harder) {
  const auto same = [&](const AuditTrial& trial) { return trial.setting == standard.setting; };
  const std::ptrdiff_t way = harder ? 1 : -1;
  const AuditTrial* best = nullptr;
  std::ptrdiff_t most = 0;
  for (std::ptrdiff_t at = std::find_if(sweep.begin(), sweep.end(), same) - sweep.begin() + way;
       at >= 0 && at < std::ssize(sweep); at += way) {
    const std::ptrdiff_t moved = way * (standard.score.won - sweep[at].score.won);
    if (moved <= most) continue;
    most = moved;
    best = &sweep[at];
    if (best->change.clear()) break;
  }
  return best;
}

std::vector<std::string> levers_of(const Audit& audit, bool harder) {
  std::vector<std::string> advice;
  const auto effect = [](const AuditTrial& trial) {
    return ": an expert wins " + in_percent(trial.score.share()) + (trial.change.clear() ? "." : " (may be chance).");
  };
  if (const AuditTrial* trial = best_lever(audit.by_guards, audit.expert, harder))
    advice.push_back("Use " + with_count(trial->setting.guards, "guard") + effect(*trial));
  if (const AuditTrial* trial = best_lever(audit.by_range, audit.expert, harder))
    advice.push_back("Let guards see " + in_metres(trial->setting.range) + effect(*trial));
  return advice;
}

/// The worst that is worth a guard's time: large enough to wait in, and in a room that a safe route goes on to.
const BlindSpot* blind_spot_on_the_way(const Audit& audit) {
  constexpr double least_area = 2;  // Square metres.
  for (const BlindSpot& spot : audit.survey.record.blind_spots)
    for (const SafeRoute& route : audit.routes)
      if (spot.area >= least_area && !route.rooms.empty() && spot.region != route.rooms.front() &&
          std::find(route.rooms.begin(), route.rooms.end(), spot.region) != route.rooms.end())
        return &spot;
  return nullptr;
}

void add_reasons(const AuditDef& def, const Audit& audit, AuditVerdict& verdict) {
  if (audit.false_starts > 0)
    verdict.reasons.push_back("The expert was seen within half a second of starting in " +
                              with_count(audit.false_starts, "round") + ".");
  if (audit.heedless) verdict.reasons.push_back(on_skill(audit));
  verdict.reasons.push_back(on_fairness(def, audit));
  if (audit.timeouts > 0)
    verdict.reasons.push_back("The expert ran out of time in " + with_count(audit.timeouts, "round") + ".");
  if (audit.deadliest.count > 1)
    verdict.reasons.push_back("T" + with_article(audit.deadliest.room).substr(1) +
                              " is the most dangerous place, with " + std::to_string(audit.deadliest.count) + " of " +
                              std::to_string(audit.catches.size()) + " catches.");
  if (!audit.choke_points.empty()) verdict.reasons.push_back(on_choke(audit.choke_points.front()));
}

void add_advice(const Audit& audit, AuditVerdict& verdict) {
  verdict.harder = levers_of(audit, true);
  verdict.easier = levers_of(audit, false);
  if (const BlindSpot* spot = blind_spot_on_the_way(audit))
    verdict.harder.push_back("Patrol " + with_article(spot->region) +
                             ": winners pass through, and part of it goes unseen for " +
                             text(std::round(spot->unseen)) + " s.");
  if (audit.expert.score.won == audit.expert.score.rounds) return;
  if (2 * audit.false_starts > audit.expert.score.rounds - audit.expert.score.won)
    verdict.easier.emplace_back("Put a start marker out of the guards' sight.");
  else if (audit.deadliest.count > 1)
    verdict.easier.push_back("Add cover, or another way out," + in_room(audit.deadliest.room) + ".");
  if (2 * audit.timeouts > audit.expert.score.rounds - audit.expert.score.won)
    verdict.easier.emplace_back("Allow more time.");
}

}  // namespace

std::string grade_of(double success) {
  if (success >= 0.9) return "very easy";
  if (success >= 0.7) return "easy";
  if (success >= 0.4) return "moderate";
  return success >= 0.15 ? "hard" : "very hard";
}

AuditVerdict judge_audit(const AuditDef& def, const Audit& audit) {
  const AuditScore& score = audit.expert.score;
  AuditVerdict verdict;
  verdict.grade = grade_of(score.share());
  verdict.summary =
      "An expert gets through unseen in " + std::to_string(score.won) + " of " + with_count(score.rounds, "round");
  if (audit.winning_seconds) verdict.summary += ", typically in " + text(std::round(*audit.winning_seconds)) + " s";
  verdict.summary += ".";
  add_reasons(def, audit, verdict);
  add_advice(audit, verdict);
  return verdict;
}

}  // namespace skulk
