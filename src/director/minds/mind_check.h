#pragma once

#include "skulk/mind.h"

namespace skulk {

/// Whether `Director::set_mind` would take it, with no vocabulary of the game's.
Result<void> check_guard_mind(const MindDef& def);

}  // namespace skulk
