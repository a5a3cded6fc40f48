#pragma once

#include <string>

#include "formats/json_text.h"
#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

/// As a level file has it: the radius, and whatever else is not the default.
JsonText body_text(const Body& body);
/// The contents of a file in Skulk's JSON. A number that is not finite is an error.
Result<std::string> level_text(const Level& level);

}  // namespace skulk
