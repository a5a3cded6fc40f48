#include "navigation/jumps.h"

namespace skulk {

void add_jumps(const WorldData& /*world*/, const Mesh& /*body_mesh*/, const Body& /*body*/,
               const std::optional<Box>& /*area*/, std::vector<PlacedLink>& /*links*/) {}

}  // namespace skulk
