#pragma once

#include "director/recording/entries.h"
#include "skulk/recording.h"

namespace skulk {

/// An error unless `def` has a way to that world. The director moved there after `tick`, or else began there.
Result<void> check_recorded_world(const WorldEntry& entry, const ReplayDef& def, std::optional<std::size_t> tick);
/// Of an entry that has passed that check. It is a new object each time, as the host's was.
Result<World> recorded_world(const WorldEntry& entry, const ReplayDef& def);

}  // namespace skulk
