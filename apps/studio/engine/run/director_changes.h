#pragma once

#include "engine/run/run.h"

namespace skulk::studio {

/// Makes a change that concerns only the director: "tuning" (but for its `guards`), "noise", "alert", "barks" or
/// "mind". Any other kind does nothing.
Result<void> change_director(Director& director, const Change& change);

}  // namespace skulk::studio
