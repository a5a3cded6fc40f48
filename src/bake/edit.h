#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// How a level differs from the one before it, in the world's own coordinates.
struct Edit {
  /// By shape: which of the old level's it is, or `no_index` if it is new or changed.
  std::vector<Index> old_shapes;
  std::vector<Volume> touched;  ///< The bounds of each triangle or outline that came or went.
  /// Fewer and larger bounds that hold all of those, and the links and doors that came or went.
  std::vector<Volume> changes;
};

/// `world` has the new level, and the surfaces of both.
Edit compare_levels(const WorldData& world, const Level& old);

}  // namespace skulk
