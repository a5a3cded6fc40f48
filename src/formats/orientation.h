#pragma once

#include <optional>
#include <string>

#include "skulk/level.h"

namespace skulk {

/// A warning if a 3D level looks as if it lay on its side, or as if all its faces were reversed. Both are guesses: an
/// empty room turned inside out is just a solid block.
std::optional<std::string> orientation_warning(const Level& level);

}  // namespace skulk
