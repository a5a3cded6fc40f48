#pragma once

#include <set>
#include <string>
#include <vector>

#include "formats/tiled/map.h"
#include "formats/tiled/names.h"
#include "skulk/formats.h"

namespace skulk::tiled {

/// The outlines of all that some names mean.
struct Survey {
  std::vector<Wall> walls;
  std::vector<std::string> origins;  ///< By wall.
  std::vector<std::string> reasons;  ///< Each once, such as `the tile layer "Walls" (12 tiles)`.
  std::set<const Object*> objects;   ///< That were taken.
};

/// A tile is its collision shapes if it has any and they are wanted, and otherwise its whole cell.
Result<Survey> survey(const Map& map, const Names& names, const LoadDef& def, bool use_shapes,
                      std::vector<std::string>& warnings);

}  // namespace skulk::tiled
