#pragma once

#include "skulk/bot.h"

namespace skulk {

/// Names the first thing that has a number out of range.
Result<void> check_battle(const Battle& battle);

}  // namespace skulk
