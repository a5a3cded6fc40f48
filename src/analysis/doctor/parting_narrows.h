#pragma once

#include <vector>

#include "world/world_data.h"

namespace skulk {

/// The places where a floor is too narrow for a body and so parts where it can go: for each two neighbouring parts that
/// no link or jump joins, the narrowest place of the widest way between them. Each is a line across the floor, shorter
/// than `width` metres, in the world's own coordinates. The many notches of a ragged edge part nothing.
std::vector<Segment> parting_narrows(const Walkable& walker, double width);

}  // namespace skulk
