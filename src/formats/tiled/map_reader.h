#pragma once

#include <pugixml.hpp>
#include <string>
#include <vector>

#include "formats/mesh_readers.h"
#include "formats/tiled/map.h"

namespace skulk::tiled {

/// Fills an empty map from its element. `sources` gets the paths of the tilesets and templates that were read.
Result<void> read_map(pugi::xml_node root, const Origin& path, Map& map, std::vector<std::string>& sources);

}  // namespace skulk::tiled
