#pragma once

#include "engine/run/run.h"
#include "games/heist/heist.h"

namespace skulk::studio {

/// The `HeistGame` of page/heist/game.ts.
JsonText heist_text(const Heist& heist);
Happening heist_happening(const HeistEvent& event);

}  // namespace skulk::studio
