#include "audit_summary.h"

#include <fmt/core.h>

#include "analysis/audit/audit_text.h"
#include "analysis/audit/verdict.h"
#include "analysis/audit/wording.h"

namespace skulk::cli {
namespace {

constexpr const char* ranking_columns = "{:<11}{:>6}  {:<13}{:>6}{:>11}{:>8}{:>7}";

std::string bullets(const char* heading, const std::vector<std::string>& sentences) {
  std::string lines = sentences.empty() ? "" : fmt::format("{}\n", heading);
  for (const std::string& sentence : sentences) lines += "  - " + sentence + "\n";
  return lines;
}

template <typename Label>
std::string sweep_line(const char* heading, const std::vector<AuditTrial>& sweep, const Label& label) {
  std::string line;
  for (const AuditTrial& trial : sweep)
    line += fmt::format("{}{}: {}", line.empty() ? "" : ", ", label(trial.setting), in_percent(trial.score.share()));
  return line.empty() ? "" : fmt::format("  {:<11}{}\n", heading, line);
}

std::string full_summary(const std::string& path, const AuditDef& def, const Audit& audit) {
  const AuditVerdict verdict = judge_audit(def, audit);
  const AuditScore& score = audit.expert.score;
  std::string lines = fmt::format("{}: {}. {}\n", path, verdict.grade, verdict.summary);
  lines += fmt::format("  success    {} (95% interval {})\n", in_percent(score.share()), interval_in_words(score));
  lines += fmt::format("  against    {}, by {}, with {}\n", guards_in_words(audit.expert.setting),
                       name_of(def.sneak.round.director.patrol.method),
                       def.sneak.full_senses ? "the full senses" : "the plain cone");
  lines += sweep_line("by skill", audit.by_skill, intruder_in_words);
  lines += sweep_line("by guards", audit.by_guards, [](const AuditSetting& setting) { return setting.guards; });
  lines += sweep_line("by range", audit.by_range, [](const AuditSetting& setting) { return in_metres(setting.range); });
  lines +=
      fmt::format("  places     {}, {}, {}\n", with_count(static_cast<int>(audit.choke_points.size()), "choke point"),
                  with_count(static_cast<int>(audit.survey.record.blind_spots.size()), "blind spot"),
                  with_count(static_cast<int>(audit.ambush_points.size()), "ambush point"));
  return lines + ends_in_words(def.ends) + "\n" + bullets("Why", verdict.reasons) +
         bullets("To make it harder", verdict.harder) + bullets("To make it easier", verdict.easier);
}

}  // namespace

AuditedLevel summarise_audit(const std::string& path, const Level& level, const AuditDef& def, const Audit& audit) {
  AuditedLevel kept;
  kept.path = path;
  kept.expert = audit.expert.score;
  for (const AuditTrial& trial : audit.by_skill) kept.lesser_wins += trial.score.share();
  kept.summary = full_summary(path, def, audit);
  kept.row = fmt::format(
      ranking_columns, grade_of(kept.expert.share()), in_percent(kept.expert.share()), interval_in_words(kept.expert),
      audit.by_skill.empty() ? "" : in_percent(audit.by_skill.front().score.share()),
      in_percent(audit.foresight.share()), audit.choke_points.size(), audit.survey.record.blind_spots.size());
  if (audit.tuning) {
    kept.tuning = tuning_in_words(*audit.tuning);
    kept.target_met = audit.tuning->status == TuningStatus::confirmed;
  }
  kept.json = audit_text(level, def, audit).set("level", JsonText::string(path));
  return kept;
}

std::string ranking_table(std::span<const AuditedLevel> levels) {
  const std::string heading =
      fmt::format(ranking_columns, "verdict", "expert", "95% interval", "novice", "foresight", "chokes", "blind");
  std::string table = fmt::format("{} levels, hardest first\n     {}  level\n", levels.size(), heading);
  for (std::size_t rank = 0; rank < levels.size(); ++rank)
    table += fmt::format("{:>3}  {}  {}\n", rank + 1, levels[rank].row, levels[rank].path);
  return table;
}

}  // namespace skulk::cli
