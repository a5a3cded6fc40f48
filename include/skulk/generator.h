#pragma once

#include <cstdint>

#include "skulk/error.h"
#include "skulk/level.h"

namespace skulk {

struct GeneratorDef {
  std::uint64_t seed = 1;
  int columns = 4;  ///< Of rooms, 1 to 1,000. Each room has a plot of 10 by 10 m.
  int rows = 3;     ///< 1 to 1,000, and at most 100,000 rooms in all.
};

/// Named rooms with crates, all joined by corridors, with both loops and dead ends. The same on every platform.
Result<Level> generate_level(const GeneratorDef& def = {});

}  // namespace skulk
