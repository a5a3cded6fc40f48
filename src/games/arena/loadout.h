#pragma once

#include "games/arena/arena.h"

namespace skulk {

/// From a mind's traits "weapon" and "equipment", a list with spaces. The error says what the rules do not allow.
Result<Loadout> loadout_of(const MindDef& mind, const ArenaRules& rules);

/// Its number among the rules'.
Result<int> weapon_in(const ArenaRules& rules, const Loadout& loadout);
/// All its equipment and mods together.
Result<GearEffects> gear_in(const ArenaRules& rules, const Loadout& loadout);

}  // namespace skulk
