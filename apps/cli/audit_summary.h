#pragma once

#include <span>
#include <string>

#include "analysis/audit/audit.h"
#include "formats/json_text.h"

namespace skulk::cli {

/// What is kept of a level once it has been audited.
struct AuditedLevel {
  std::string path;
  AuditScore expert;
  double lesser_wins = 0;  ///< The sum of the shares that all skills won, which ends ties in the ranking.
  std::string summary;     ///< For when it is the only one.
  std::string row;         ///< Of the ranking's table.
  std::string tuning;      ///< A sentence, if a target was given.
  bool target_met = true;
  JsonText json = JsonText::object();
  JsonText sheet = JsonText::object();  ///< For the page.
};

/// All but the sheet.
AuditedLevel summarise_audit(const std::string& path, const Level& level, const AuditDef& def, const Audit& audit);

/// A table of levels that are already in order.
std::string ranking_table(std::span<const AuditedLevel> levels);

}  // namespace skulk::cli
