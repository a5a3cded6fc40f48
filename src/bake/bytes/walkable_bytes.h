#pragma once

#include "bake/bytes/floor_bytes.h"

namespace skulk {

/// With its links and its index. The world must have its links already.
void transfer_walkable(Archive& archive, FloorBytes& floors, const WorldData& world, Walkable& walkable);

}  // namespace skulk
