#pragma once

#include <cstdint>

namespace skulk {

/// Scrambles all 64 bits: the output stage of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// Random numbers that are the same on every platform, which the standard distributions are not.
struct Random {
  std::uint64_t state = 0;

  Random() = default;
  /// Each `stream` of one seed is an independent sequence.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state(scrambled(scrambled(seed) + stream)) {}

  std::uint64_t bits() { return scrambled(state += 0x9e3779b97f4a7c15U); }
  /// From 0 up to but not including 1.
  double share() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * share(); }
  /// From 0 up to but not including `count`.
  std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>(((bits() >> 32U) * count) >> 32U); }
};

}  // namespace skulk
