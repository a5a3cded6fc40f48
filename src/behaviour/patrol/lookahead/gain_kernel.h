#pragma once

#include <cstdint>

// The inner loop of lookahead, compiled once for each instruction set, as in seen_kernel.h and with the same care
// about what it includes. Plain arrays keep the standard library's inline functions out of it.
namespace skulk {

inline constexpr unsigned weight_bits = 4;
inline constexpr unsigned glance_count = 3;  ///< To the right, ahead and to the left.

/// What is seen of one block from a waypoint, all round.
struct BlockView {
  std::uint64_t cells;
  std::uint32_t block;
  std::uint32_t stencils;  ///< Plus a heading's number: the stencil of that heading's cone over this block.
};

/// What a block's cells are worth seeing. Bit k of each weight is in plane k, so a sum is a few counts of bits.
struct Prospect {
  std::uint64_t planes[weight_bits];  // NOLINT(modernize-avoid-c-arrays)
  std::uint64_t worn;                 ///< Cells that have had more than their share of attention.
  float scale;                        ///< The worth of weight 1.
};

struct GainTables {
  const std::uint64_t* stencils;
  const std::uint8_t* slots;  ///< By block: its place in `prospects`.
  const Prospect* prospects;
  const std::uint64_t* seen;  ///< By slot: what the plan has seen already.
  float wear_cost;            ///< For each worn cell in view.
};

/// Ways to look from one waypoint, and what each would gain.
struct Glances {
  std::uint32_t headings[glance_count];  // NOLINT(modernize-avoid-c-arrays)
  float gains[glance_count];             // NOLINT(modernize-avoid-c-arrays)
};

/// `Build` is a type of the including file, so that each file gets a copy of its own.
template <typename Build>
void sum_gains(const BlockView* first, const BlockView* last, const GainTables& tables, Glances& glances) {
  float gains[glance_count] = {};  // NOLINT(modernize-avoid-c-arrays)
  int worn[glance_count] = {};     // NOLINT(modernize-avoid-c-arrays)
  for (const BlockView* outlook = first; outlook != last; ++outlook) {
    const unsigned slot = tables.slots[outlook->block];
    const Prospect& prospect = tables.prospects[slot];
    for (unsigned glance = 0; glance < glance_count; ++glance) {
      const std::uint64_t mask = outlook->cells & tables.stencils[outlook->stencils + glances.headings[glance]];
      const std::uint64_t fresh = mask & ~tables.seen[slot];
      int weight = 0;
      for (unsigned bit = 0; bit < weight_bits; ++bit)
        weight += __builtin_popcountll(fresh & prospect.planes[bit]) << bit;
      gains[glance] += static_cast<float>(weight) * prospect.scale;
      worn[glance] += __builtin_popcountll(mask & prospect.worn);
    }
  }
  for (unsigned glance = 0; glance < glance_count; ++glance)
    glances.gains[glance] = gains[glance] - static_cast<float>(worn[glance]) * tables.wear_cost;
}

void sum_gains_baseline(const BlockView* first, const BlockView* last, const GainTables& tables, Glances& glances);
/// Only where `has_avx2()`.
void sum_gains_avx2(const BlockView* first, const BlockView* last, const GainTables& tables, Glances& glances);

}  // namespace skulk
