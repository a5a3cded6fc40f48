#pragma once

#include <string>
#include <vector>

#include "formats/tiled/map.h"
#include "formats/tiled/names.h"
#include "skulk/error.h"

namespace skulk::tiled {

/// What `--walls` could name in this map, as a sentence.
std::string candidates_text(const Map& map);

/// Refuses a name that nothing in the map has. One that has commas may be several. `flag` is for the message.
Result<Names> checked_names(const Map& map, const std::vector<std::string>& names, const std::string& flag);

/// At most the first few, with commas and "and".
std::string listed(const std::vector<std::string>& items);

}  // namespace skulk::tiled
