#pragma once

#include <vector>

#include "geometry/clearance.h"

namespace skulk {

/// The narrows of less than `width` metres that lead somewhere: not the mouths of notches, such as a picture's stray
/// pixels make, which have less than `least_area` square metres behind them.
std::vector<Narrow> find_passages(const Mesh& floor, double width, double least_area);

}  // namespace skulk
