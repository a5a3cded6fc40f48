#pragma once

#include <string>
#include <vector>

#include "skulk/error.h"
#include "skulk/world.h"

namespace skulk {

/// Reads path queries from a CSV file with the columns from_x, from_y, to_x and to_y, and perhaps from_z and to_z.
Result<std::vector<Segment>> load_queries(const std::string& path, double missing_z = 0);

}  // namespace skulk
