#pragma once

#include <span>
#include <vector>

#include "world/world_data.h"

namespace skulk {

/// Adds the jumps that a body can make between places of its mesh, each checked along its arc.
void add_jumps(const WorldData& world, const Mesh& body_mesh, const Body& body, std::vector<PlacedLink>& links);

/// Adds the same jumps on a level that has been rebaked, but searches only near what has changed and takes the rest
/// from `old`, a walkable of the world `before`. The solids must be the same outside `changes`.
void mend_jumps(const WorldData& world, const Mesh& body_mesh, const WorldData& before, const Walkable& old,
                std::span<const Volume> changes, std::vector<PlacedLink>& links);

}  // namespace skulk
