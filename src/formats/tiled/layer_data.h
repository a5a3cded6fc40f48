#pragma once

#include <cstdint>
#include <pugixml.hpp>
#include <string>
#include <vector>

#include "skulk/error.h"

namespace skulk::tiled {

/// As a layer's `data` gives them, in lower case.
struct Packing {
  std::string encoding;
  std::string compression;
};

/// The `count` tile numbers in `holder`, which is a layer's `data` or one of its chunks. No more than that is ever
/// inflated. An error goes on from the layer's name.
Result<std::vector<std::uint32_t>> decode_tiles(const Packing& packing, pugi::xml_node holder, std::size_t count);

}  // namespace skulk::tiled
