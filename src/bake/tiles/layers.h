#pragma once

#include <memory>
#include <vector>

#include "bake/tiles/tiling.h"

namespace skulk {

/// Sews the tiles into a mesh for each layer. It leaves out floor that is shut inside a solid, and floor on which no
/// body can stand. A variant that differs nowhere shares the plain one's mesh.
std::vector<std::shared_ptr<const Mesh>> sew_layers(const WorldData& world, const Tiling& tiling);

}  // namespace skulk
