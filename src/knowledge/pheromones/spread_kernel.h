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
/// A word is this many cells of a row.
inline constexpr unsigned word_cells = 8;
inline constexpr unsigned patch_words = patch_cells / word_cells;
/// Less than this becomes 0. No rate is smaller either, so no product or sum is ever a slow subnormal number.
inline constexpr float faintest_pheromone = 1e-12F;

/// What a word of cells takes from the west, east, south and north: 1 over that neighbour's number of neighbours, or
/// 0 at a wall. A level has few different ones, so they stay in the cache.
struct alignas(64) WordPattern {
  float taken[4][word_cells]{};  // NOLINT(*-avoid-c-arrays): no header may be included.
};

/// For one pass of the rule.
struct SpreadRates {
  float keep;  ///< The share of a cell's value that stays in it.
  float give;  ///< The share that its neighbours divide among them.
  float cap;
};

/// The old values round a patch. Patches are updated in place, from west to east and then from south to north, so each
/// leaves its rim for those to come.
struct PatchRim {
  const float* west;   ///< The last vector of each row.
  const float* south;  ///< The last row.
  const float* east;   ///< The whole patch.
  const float* north;
  float* for_east;  ///< It may be `west`.
  float* for_north;
};

struct SpreadKernel {
  /// The rule, on one patch. Each of `words` is how many bytes into the patterns that word's is. False if nothing is
  /// left.
  bool (*spread)(const SpreadRates& rates, const WordPattern* patterns, const std::uint32_t* words, const PatchRim& rim,
                 float* values);
  /// The same, where nothing spreads.
  bool (*fade)(const SpreadRates& rates, float* values);
};

/// `Lanes` gives vector types of floats and of integers, their width, and the steps that instruction sets do
/// differently.
template <typename Lanes>
struct SpreadLanes {
  using Floats = typename Lanes::Floats;
  using Mask = typename Lanes::Mask;
  static constexpr unsigned width = Lanes::width;

  static Floats load(const void* from) {
    Floats values;
    std::memcpy(&values, from, sizeof values);
    return values;
  }
  static void store(float* to, Floats values) { std::memcpy(to, &values, sizeof values); }
  static Floats only(Mask mask, Floats values) {
    return reinterpret_cast<Floats>(mask & reinterpret_cast<Mask>(values));
  }
  static const WordPattern& pattern_of(const WordPattern* patterns, const std::uint32_t* words, unsigned cell) {
    return *reinterpret_cast<const WordPattern*>(reinterpret_cast<const char*>(patterns) + words[cell / word_cells]);
  }
  /// Stores values, with 0 for the faint ones, and notes the greatest size.
  static void settle(float* to, Floats values, Floats& greatest) {
    const Floats size = only(Mask{} + 0x7fffffff, values);
    store(to, only(size >= faintest_pheromone, values));
    greatest = Lanes::higher(greatest, size);
  }
  /// Caps a patch if it needs that, which is seldom. False if nothing is left in it.
  static bool finish(float* values, Floats greatest, float cap) {
    const Floats top = Floats{} + cap;
    if (Lanes::any(greatest > top))
      for (unsigned cell = 0; cell < patch_cells; cell += width)
        store(values + cell, Lanes::lower(Lanes::higher(load(values + cell), -top), top));
    return Lanes::any(greatest >= faintest_pheromone);
  }

  static bool spread(const SpreadRates& rates, const WordPattern* patterns, const std::uint32_t* words,
                     const PatchRim& around, float* values) {
    constexpr unsigned last_row = patch_cells - patch_side;
    constexpr unsigned parts = patch_side / width;
    const PatchRim rim = around;
    const float keep = rates.keep;
    const float give = rates.give;
    Floats greatest{};
    Floats south[parts];  // NOLINT(*-avoid-c-arrays)
    Floats own[parts];    // NOLINT(*-avoid-c-arrays)
    Floats sums[parts];   // NOLINT(*-avoid-c-arrays)
#pragma GCC unroll 4
    for (unsigned part = 0, cell = 0; part < parts; ++part, cell += width) {
      south[part] = load(rim.south + cell);
      own[part] = load(values + cell);
    }
#pragma GCC unroll 16
    for (unsigned row = 0; row < patch_cells; row += patch_side) {
      const float* above = row == last_row ? rim.north : values + row + patch_side;
#pragma GCC unroll 4
      for (unsigned part = 0; part < parts; ++part) {
        const unsigned cell = row + part * width;
        const WordPattern& pattern = pattern_of(patterns, words, cell);
        const auto taken = [&](unsigned side) { return load(&pattern.taken[side][cell % word_cells]); };
        const Floats here = own[part];
        const Floats west = part == 0 ? Lanes::west_of(load(rim.west + row / parts), here) : load(values + cell - 1);
        const Floats east = part == parts - 1 ? Lanes::east_of(here, load(rim.east + row)) : load(values + cell + 1);
        const Floats north = load(above + (cell - row));
        sums[part] =
            here * keep + ((west * taken(0) + east * taken(1)) + (south[part] * taken(2) + north * taken(3))) * give;
        south[part] = here;
        own[part] = north;
      }
      store(rim.for_east + row / parts, south[parts - 1]);
#pragma GCC unroll 4
      for (unsigned part = 0, cell = row; part < parts; ++part, cell += width)
        settle(values + cell, sums[part], greatest);
    }
#pragma GCC unroll 4
    for (unsigned part = 0, cell = 0; part < parts; ++part, cell += width) store(rim.for_north + cell, south[part]);
    return finish(values, greatest, rates.cap);
  }

  static bool fade(const SpreadRates& rates, float* values) {
    const float keep = rates.keep;
    Floats greatest{};
    for (unsigned cell = 0; cell < patch_cells; cell += width)
      settle(values + cell, load(values + cell) * keep, greatest);
    return finish(values, greatest, rates.cap);
  }
};

SpreadKernel spread_kernel_baseline();
/// Only where `has_avx2()`.
SpreadKernel spread_kernel_avx2();
/// The fastest that this processor runs.
SpreadKernel best_spread_kernel();

}  // namespace skulk
