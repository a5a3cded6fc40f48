#pragma once

#include <cstdint>

// The inner loop of lookahead, compiled once for each instruction set, as in seen_kernel.h and with the same care
// about what it includes. Plain arrays keep the standard library's inline functions out of it.
namespace skulk {

inline constexpr unsigned view_blocks = 4;
inline constexpr unsigned weight_bits = 4;

/// The cells of one block that are in a view. The mask is in halves, so that there is no padding.
struct ViewPart {
  std::uint32_t low;
  std::uint32_t high;
  std::uint32_t block;
};

/// The cells in view from one waypoint at one heading, in up to `view_blocks` blocks that hold most of them.
struct PlannedView {
  const ViewPart* first;
  const ViewPart* last;  ///< Just beyond.
};

/// What a block's cells are worth seeing. Bit k of each weight is in plane k, so a sum is a few counts of bits.
struct Prospect {
  std::uint64_t planes[weight_bits];  // NOLINT(modernize-avoid-c-arrays)
  std::uint64_t worn;                 ///< Cells that have had more than their share of attention.
  float scale;                        ///< The worth of weight 1.
};

struct GainTables {
  const std::uint8_t* slots;  ///< By block: its place in `prospects`.
  const Prospect* prospects;
  const std::uint64_t* seen;  ///< By slot: what the plan has seen already.
  float wear_cost;            ///< For each worn cell in view.
};

/// `Build` is a type of the including file, so that each file gets a copy of its own.
template <typename Build>
float sum_gain(PlannedView view, const GainTables& tables) {
  float gain = 0;
  int worn = 0;
  for (const ViewPart* part = view.first; part != view.last; ++part) {
    const unsigned slot = tables.slots[part->block];
    const std::uint64_t mask = std::uint64_t{part->high} << 32U | part->low;
    const Prospect& prospect = tables.prospects[slot];
    const std::uint64_t fresh = mask & ~tables.seen[slot];
    int weight = 0;
    for (unsigned bit = 0; bit < weight_bits; ++bit)
      weight += __builtin_popcountll(fresh & prospect.planes[bit]) << bit;
    gain += static_cast<float>(weight) * prospect.scale;
    worn += __builtin_popcountll(mask & prospect.worn);
  }
  return gain - static_cast<float>(worn) * tables.wear_cost;
}

float sum_gain_baseline(PlannedView view, const GainTables& tables);
/// Only where `has_avx2()`.
float sum_gain_avx2(PlannedView view, const GainTables& tables);

}  // namespace skulk
