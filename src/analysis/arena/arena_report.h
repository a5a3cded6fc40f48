#pragma once

#include <string>

#include "analysis/arena/arena_replay.h"
#include "analysis/arena/standings.h"

namespace skulk {

/// One HTML page that needs no other file and no network.
std::string arena_report(const Level& level, const Contest& contest, const Standings& standings,
                         const ArenaReplay& replay);

}  // namespace skulk
