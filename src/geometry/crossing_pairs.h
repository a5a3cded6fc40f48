#pragma once

#include <array>
#include <optional>
#include <vector>

#include "geometry/noding.h"

namespace skulk {

/// The pairs of strokes that pass through each other, by number, the lower first. A pair may come more than once.
/// Empty if there are more than `most` pairs, or if telling takes over 100 steps for each of those and 1,000 for each
/// stroke.
std::optional<std::vector<std::array<Index, 2>>> crossing_pairs(const std::vector<Stroke>& strokes, std::size_t most);

}  // namespace skulk
