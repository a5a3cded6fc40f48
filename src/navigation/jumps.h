#pragma once

#include <optional>
#include <vector>

#include "world/world_data.h"

namespace skulk {

/// Adds the jumps that a body can make between places of its mesh, each checked along its arc. With an `area`, only
/// those whose `from` it contains, so that a rebake can keep the others: they are the ones that a whole search finds.
void add_jumps(const WorldData& world, const Mesh& body_mesh, const Body& body, const std::optional<Box>& area,
               std::vector<PlacedLink>& links);

/// The area whose jumps may differ once the solids or the body's mesh have changed within `changed`.
Box jumps_affected(const Body& body, const Box& changed);

/// Puts jumps in the order in which a whole search gives them.
bool jump_before(const PlacedLink& a, const PlacedLink& b);

}  // namespace skulk
