#pragma once

#include <cstdint>

namespace skulk {

/// A bit for each future, under each of four cones: the guard's own, a wider one, the same seeing a stride round
/// corners, and one that sees all round as well. To be safe from a wider one is to be safe from a turn that no future
/// foresaw.
using Peril = std::uint32_t __attribute__((vector_size(16)));
inline constexpr int cone_count = 4;

inline bool any_future(Peril peril) { return (peril[0] | peril[1] | peril[2] | peril[3]) != 0; }

/// By cone.
inline Peril count_futures(Peril bits) {
  bits -= (bits >> 1U) & 0x55555555U;
  bits = (bits & 0x33333333U) + ((bits >> 2U) & 0x33333333U);
  bits = (bits + (bits >> 4U)) & 0x0F0F0F0FU;
  bits += bits >> 8U;
  return (bits + (bits >> 16U)) & 0xFFU;
}

}  // namespace skulk
