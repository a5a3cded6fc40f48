#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

namespace skulk {

/// A position in an array. Four bytes on every platform, so that saved state and hashes agree.
using Index = std::uint32_t;
inline constexpr Index no_index = std::numeric_limits<Index>::max();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

template <typename Container>
constexpr Index count_of(const Container& items) {
  return static_cast<Index>(items.size());
}

}  // namespace skulk
