#pragma once

#include <span>
#include <string>

#include "analysis/audit/audit.h"
#include "formats/json_text.h"

namespace skulk {

/// All that the page shows of one level; page/audit/levels.js describes it. It plays the chosen rounds again.
Result<JsonText> audit_sheet(const Level& level, const World& world, const AuditDef& def, const Audit& audit,
                             const Playtest& playtest);

/// One HTML page that needs no other file and no network. Several sheets are ranked in the order given.
std::string audit_report(std::span<const JsonText> sheets);

}  // namespace skulk
