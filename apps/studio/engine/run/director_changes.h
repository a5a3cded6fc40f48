#pragma once

#include "engine/run/run.h"
#include "skulk/senses.h"

namespace skulk::studio {

/// Makes a change that concerns only the director: "tuning" (but for its `guards`), "noise", "alert", "calm", "barks"
/// or "mind". Any other kind does nothing.
Result<void> change_director(Director& director, const Change& change);

/// The value of a "noise".
Noise read_noise(const JsonNode& value);

}  // namespace skulk::studio
