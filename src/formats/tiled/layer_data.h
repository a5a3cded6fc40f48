#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <vector>

#include "skulk/error.h"

namespace skulk::tiled {

/// The `count` tile numbers in `holder`, which is a layer's `data` or one of its chunks. No more than that is ever
/// inflated. An error goes on from the layer's name.
Result<std::vector<std::uint32_t>> decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count);

}  // namespace skulk::tiled
