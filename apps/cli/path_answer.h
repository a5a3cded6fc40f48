#pragma once

#include "commands.h"
#include "skulk/path.h"

namespace skulk::cli {

const char* name_of(PathStatus status);
/// Its status, length and seconds.
JsonText outcome_text(const Path& path);

/// The points and steps of a path, and the markers beside it. `pickups` are indices of the level's markers.
Answer describe(const Path& path, const Level& level, const Body& body, const std::vector<std::size_t>& pickups);

}  // namespace skulk::cli
