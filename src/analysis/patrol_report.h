#pragma once

#include <string>

#include "analysis/floors.h"
#include "analysis/patrol_record.h"
#include "formats/json_text.h"

namespace skulk {

/// For page/patrol/heat.js. On a large level, squares of cells are averaged into one.
JsonText heat_text(const World& world, const Floors& floors, const PatrolRecord& record);

/// The worst few.
JsonText blind_spots_text(const PatrolRecord& record);

/// One HTML page that needs no other file and no network.
std::string patrol_report(const Level& level, const World& world, const RoundDef& def, const PatrolRecord& record);

}  // namespace skulk
