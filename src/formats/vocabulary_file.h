#pragma once

#include <string_view>

#include "formats/json_text.h"
#include "skulk/mind.h"

namespace skulk {

/// What a game offers to minds, without its functions. The error starts with the line of the first fault.
Result<Vocabulary> parse_vocabulary(std::string_view contents);
JsonText vocabulary_json(const Vocabulary& vocabulary);

}  // namespace skulk
