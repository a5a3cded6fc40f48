#pragma once

#include <span>

#include "world/world_data.h"

// What a world gets once it has its floors.
namespace skulk {

/// Gives the world its level's links, with their ends on the floor. An end that is off the floor is an error, unless
/// it is beside a solid: a crate may cover the foot of a ladder for a while.
Result<void> anchor_links(WorldData& world);

/// The walkable that a world has for a body on one variant of its floor, or null.
const Walkable* baked_walkable(const WorldData& world, const Body& body, Index variant);

/// The same as `make_walkable`, but it keeps the jumps of `old`, from the world `before`, that are far from all
/// `changes`.
Result<Walkable> mend_walkable(const WorldData& world, const std::shared_ptr<const Mesh>& source,
                               const std::shared_ptr<const Mesh>& mesh, const WorldData& before, const Walkable& old,
                               std::span<const Volume> changes);

/// Never 0.
std::uint64_t fingerprint(const WorldData& world);

}  // namespace skulk
