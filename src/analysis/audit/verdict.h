#pragma once

#include <string>
#include <vector>

#include "analysis/audit/audit.h"

namespace skulk {

/// An audit in plain sentences.
struct AuditVerdict {
  std::string grade;  ///< From "very easy" to "very hard".
  std::string summary;
  std::vector<std::string> reasons;
  std::vector<std::string> harder;  ///< What would make the level so.
  std::vector<std::string> easier;
};

/// By the share of rounds that an expert wins.
std::string grade_of(double success);

AuditVerdict judge_audit(const AuditDef& def, const Audit& audit);

}  // namespace skulk
