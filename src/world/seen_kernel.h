#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

// The inner loop of sight, compiled once for each instruction set. Every version does the same float operations on
// each site, so all agree to the bit. Nothing else may be included here: an inline function that is compiled for
// AVX2 could be the copy that the linker keeps.
namespace skulk {

/// A wall, by its ends' offsets from the eye, right end first.
struct Shadow {
  float right_x;
  float right_y;
  float left_x;
  float left_y;
};

struct KernelView {
  float facing_x;
  float facing_y;
  float half_cosine;
  float half_sine;
  float range_squared;
  const Shadow* shadows;
  std::size_t shadow_count;
};

struct KernelBlock {
  const float* x;
  const float* y;
  std::uint64_t present;
  float offset_x;  ///< From the eye to the block's centre.
  float offset_y;
};

/// Which sites are in the cone and in no shadow. `Lanes` gives a vector type, its width and its sign bits.
template <typename Lanes>
std::uint64_t test_block(const KernelView& view, const KernelBlock& block) {
  using Floats = typename Lanes::Floats;
  std::uint64_t seen = 0;
  for (unsigned slot = 0; slot < 64 && block.present >> slot != 0; slot += Lanes::width) {
    if ((block.present >> slot & ((1U << Lanes::width) - 1)) == 0) continue;
    Floats x;
    Floats y;
    std::memcpy(&x, block.x + slot, sizeof x);
    std::memcpy(&y, block.y + slot, sizeof y);
    x += block.offset_x;
    y += block.offset_y;
    const Floats ahead = (x * view.facing_x + y * view.facing_y) * view.half_sine;
    const Floats aside = (y * view.facing_x - x * view.facing_y) * view.half_cosine;
    const auto within =
        view.half_cosine >= 0 ? (ahead >= aside) & (ahead >= -aside) : (ahead >= aside) | (ahead >= -aside);
    auto lit = within & (x * x + y * y <= view.range_squared);
    if (Lanes::signs(lit) == 0) continue;
    for (const Shadow* wall = view.shadows; wall != view.shadows + view.shadow_count; ++wall) {
      const Floats from_right = y * wall->right_x - x * wall->right_y;
      const Floats to_left = x * wall->left_y - y * wall->left_x;
      // The two add up to the wall's own cross product exactly on the wall, and to more behind it.
      const float on_wall = wall->right_x * wall->left_y - wall->right_y * wall->left_x;
      lit &= ~((from_right >= 0) & (to_left >= 0) & (from_right + to_left > on_wall));
    }
    seen |= std::uint64_t{Lanes::signs(lit)} << slot;
  }
  return seen & block.present;
}

std::uint64_t test_block_baseline(const KernelView& view, const KernelBlock& block);
/// Only where `has_avx2()`.
std::uint64_t test_block_avx2(const KernelView& view, const KernelBlock& block);

}  // namespace skulk
