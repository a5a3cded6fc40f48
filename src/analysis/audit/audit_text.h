#pragma once

#include "analysis/audit/audit.h"
#include "formats/json_text.h"

namespace skulk {

/// The answer of `skulk audit --json` for one level, which the page reads too. Points are in the level's own axes.
JsonText audit_text(const Level& level, const AuditDef& def, const Audit& audit);

}  // namespace skulk
