#pragma once

#include "core/archive.h"
#include "skulk/director.h"

namespace skulk {

/// Reads the arguments of one of `recorded_calls`, and makes the call if there is a director. A number that is not
/// one of them is a bad read. The error is the director's, after the name of the call.
Result<void> play_call(Index number, Archive& archive, Director* director);

}  // namespace skulk
