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
  bool by_name = false;              ///< Whether anything was taken but for having collision shapes.
};

/// As wall, a tile is its collision shapes if it has any, and a door is none. As floor, a tile is its whole cell.
enum class Purpose { walls, floors };

Result<Survey> survey(const Map& map, const Names& names, const LoadDef& def, Purpose purpose,
                      std::vector<std::string>& warnings);

}  // namespace skulk::tiled
