#pragma once

#include <span>
#include <string>

#include "skulk/error.h"

namespace skulk {

struct ArenaGround;

/// What was learnt from people.
struct Schooling {
  double seconds = 0;
  double seconds_off_floor = 0;  ///< Such as in jumps over pits, which taught nothing.
  int kills = 0;
  int deaths = 0;
  int pickups = 0;
};

/// Starts a ground's lore from the `human` rows of traces, and from their events where they have any. With a trace, the
/// ground must have a lore. The error starts with the path of the file at fault.
Result<Schooling> learn_from_traces(std::span<const std::string> paths, ArenaGround& ground);

}  // namespace skulk
