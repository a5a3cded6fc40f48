#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

// The inner loops of a pheromone update, compiled once for each instruction set. Every version does the same float
// operations on each cell, so all agree to the bit. Nothing else may be included here: an inline function that is
// compiled for AVX2 could be the copy that the linker keeps.
namespace skulk {

/// Cells are kept in square patches, row by row.
inline constexpr unsigned patch_side = 16;
inline constexpr unsigned patch_cells = patch_side * patch_side;
/// A word describes this many cells, with four bits for each.
inline constexpr unsigned word_cells = 8;
/// Less than this becomes 0. No rate is smaller either, so no product or sum is ever a slow subnormal number.
inline constexpr float faintest_pheromone = 1e-12F;

/// For one pass of the rule.
struct SpreadRates {
  float keep;  ///< The share of a cell's value that stays in it.
  float give;  ///< The share that its neighbours divide among them.
  float cap;
};

/// What the cells of a patch, and of the four beside it, give to each neighbour. A row's length before and after each
/// must be readable.
struct SharesAround {
  const float* own;
  const float* west;
  const float* east;
  const float* south;
  const float* north;
};

struct SpreadKernel {
  /// Leaves in `values` what each cell keeps, and in `shares` what it gives to each of its `degrees` neighbours.
  void (*give)(const SpreadRates& rates, const std::uint32_t* degrees, float* values, float* shares);
  /// Adds the shares from the `sides` that are open, then caps. False if nothing is left in the patch.
  bool (*take)(const SpreadRates& rates, const std::uint32_t* sides, const SharesAround& shares, float* values);
  /// The whole rule, where nothing spreads.
  bool (*fade)(const SpreadRates& rates, float* values);
};

/// `Lanes` gives vector types of floats and of integers, their width, and the lower and the higher of two.
template <typename Lanes>
struct SpreadLanes {
  using Floats = typename Lanes::Floats;
  using Mask = typename Lanes::Mask;
  static constexpr unsigned width = Lanes::width;

  static Floats load(const float* from) {
    Floats values;
    std::memcpy(&values, from, sizeof values);
    return values;
  }
  static void store(float* to, Floats values) { std::memcpy(to, &values, sizeof values); }
  static Floats only(Mask mask, Floats values) {
    return reinterpret_cast<Floats>(mask & reinterpret_cast<Mask>(values));
  }
  /// The lowest of each lane's four bits.
  static Mask lane_bits() {
    Mask bits{};
    for (unsigned lane = 0; lane < width; ++lane) bits[lane] = 1 << (4 * lane);
    return bits;
  }
  static Mask word_at(const std::uint32_t* words, unsigned cell) {
    const unsigned skipped = width == word_cells ? 0 : cell % word_cells;
    return Mask{} + static_cast<int>(words[cell / word_cells] >> (4 * skipped));
  }
  static Floats settled(Floats values, Floats cap) {
    const auto size = only(Mask{} + 0x7fffffff, values);
    return only(size >= faintest_pheromone, Lanes::lower(Lanes::higher(values, -cap), cap));
  }
  static bool any(Mask bits) {
    int all = 0;
    for (unsigned lane = 0; lane < width; ++lane) all |= bits[lane];
    return all != 0;
  }

  static void give(const SpreadRates& rates, const std::uint32_t* degrees, float* values, float* shares) {
    // A degree is not shifted down to its lane's lowest bit. The power of two that this leaves cancels exactly.
    const Mask bits = lane_bits();
    const Floats given = __builtin_convertvector(bits, Floats) * rates.give;
    const float keep = rates.keep;
    for (unsigned cell = 0; cell < patch_cells; cell += width) {
      const Floats old = load(values + cell);
      store(shares + cell, old * (given / __builtin_convertvector(word_at(degrees, cell) & (bits * 7), Floats)));
      store(values + cell, old * keep);
    }
  }

  static bool take(const SpreadRates& rates, const std::uint32_t* sides, const SharesAround& shares, float* values) {
    const Mask bits = lane_bits();
    const Mask first_lane = bits == 1;
    const Mask last_lane = bits == 1 << (4 * (width - 1));
    const Floats cap = Floats{} + rates.cap;
    const SharesAround from = shares;
    Mask left{};
    for (unsigned row = 0; row < patch_cells; row += patch_side) {
      const float* own = from.own + row;
      const float* below = row == 0 ? from.south + (patch_cells - patch_side) : own - patch_side;
      const float* above = row == patch_cells - patch_side ? from.north : own + patch_side;
#pragma GCC unroll 4
      for (unsigned column = 0; column < patch_side; column += width) {
        Floats west = load(own + column - 1);
        Floats east = load(own + column + 1);
        if (column == 0) west = first_lane ? load(from.west + row + (patch_side - 1)) : west;
        if (column == patch_side - width) east = last_lane ? load(from.east + row - (width - 1)) : east;
        const Mask shut = ~word_at(sides, row + column);
        const auto through = [&](unsigned side, Floats share) { return only((shut & (bits << side)) == 0, share); };
        const Floats across = through(0, west) + through(1, east);
        const Floats along = through(2, load(below + column)) + through(3, load(above + column));
        const Floats sum = settled(load(values + row + column) + (across + along), cap);
        store(values + row + column, sum);
        left |= reinterpret_cast<Mask>(sum);
      }
    }
    return any(left);
  }

  static bool fade(const SpreadRates& rates, float* values) {
    const Floats cap = Floats{} + rates.cap;
    const float keep = rates.keep;
    Mask left{};
    for (unsigned cell = 0; cell < patch_cells; cell += width) {
      const Floats kept = settled(load(values + cell) * keep, cap);
      store(values + cell, kept);
      left |= reinterpret_cast<Mask>(kept);
    }
    return any(left);
  }
};

SpreadKernel spread_kernel_baseline();
/// Only where `has_avx2()`.
SpreadKernel spread_kernel_avx2();
/// The fastest that this processor runs.
SpreadKernel best_spread_kernel();

}  // namespace skulk
