#pragma once

#include <string>

#include "core/archive.h"
#include "skulk/error.h"
#include "skulk/patrol.h"

// The settings that patrols and searches share. An error's name for a field begins with `prefix`.
namespace skulk {

Result<void> check(const GridDef& def, const std::string& prefix);
Result<void> check(const RoadmapDef& def, const std::string& prefix);
void transfer(Archive& archive, GridDef& def);
void transfer(Archive& archive, RoadmapDef& def);
void transfer(Archive& archive, PatrolDef& def);

}  // namespace skulk
