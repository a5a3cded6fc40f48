#pragma once

#include <string>
#include <vector>

#include "engine/core/call.h"
#include "skulk/formats.h"
#include "skulk/world.h"

namespace skulk::studio {

/// The world whose number is at the key "world".
Result<World> world_of(const Request& request);
/// The level in the request's bytes, which are Skulk's JSON or a .skw file.
Result<LevelFile> level_of(const Request& request);
/// Keeps the world until the page drops it, and returns its number with what the page needs to show it.
JsonText hold_world(const World& world, const std::vector<std::string>& warnings = {});

}  // namespace skulk::studio
