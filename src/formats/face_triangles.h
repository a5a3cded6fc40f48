#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "skulk/vector.h"

namespace skulk {

/// Cuts a face into triangles that are wound as it is. It may be concave, a little warped, or have a hole that is
/// joined to its rim by a doubled edge. The numbers are indices of `corners`.
std::vector<std::array<std::uint32_t, 3>> face_triangles(std::span<const Vec3> corners);

}  // namespace skulk
