#pragma once

#include <string>

#include "analysis/sneak_record.h"
#include "analysis/sneak_replay.h"

namespace skulk {

/// Sets on a JSON object how the rounds were played, how they went in all, and how each did.
JsonText with_sneak_figures(JsonText object, const SneakRoundDef& def, const SneakRecord& record);

/// One HTML page that needs no other file and no network.
std::string sneak_report(const Level& level, const World& world, const SneakRoundDef& def, const SneakRecord& record,
                         const SneakReplay& replay);

}  // namespace skulk
