#pragma once

#include "engine/arena/line_up.h"
#include "formats/json_text.h"

namespace skulk::studio {

/// The match as it stands: `ArenaGame` of page/arena/game.ts, but for what `Afterglow` adds.
JsonText match_text(const Match& match, const LineUp& line_up);

}  // namespace skulk::studio
