#pragma once

#include <optional>
#include <vector>

#include "world/world_data.h"

namespace skulk {

/// Adds the jumps that a body can make between places of its mesh, each checked along its arc. With an `area`, only
/// those that take off in it, so that a rebake can keep the others.
void add_jumps(const WorldData& world, const Mesh& body_mesh, const Body& body, const std::optional<Box>& area,
               std::vector<PlacedLink>& links);

}  // namespace skulk
