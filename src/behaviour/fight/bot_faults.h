#pragma once

#include <vector>

#include "behaviour/utility/mind_faults.h"
#include "skulk/bot.h"

namespace skulk {

/// The actions whose behaviour a bot cannot do with their kind of target.
std::vector<MindFault> find_bot_faults(const MindDef& def);
/// The first of those, or a name of the game's that is already the bot's.
Result<void> check_bot_names(const BotDef& def);

}  // namespace skulk
