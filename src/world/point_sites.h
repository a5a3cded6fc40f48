#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "geometry/buckets.h"

namespace skulk {

/// One bit for each site of a block.
using SiteMask = std::uint64_t;
inline constexpr Index block_side = 8;
inline constexpr Index block_size = block_side * block_side;

/// Calls `visit(slot)` for each bit that is set, lowest first.
template <typename Visit>
void each_slot(SiteMask mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) visit(static_cast<Index>(std::countr_zero(mask)));
}

/// Up to 64 sites that lie close together on one floor, laid out to be tested against a view 8 at a time.
struct SiteBlock {
  std::array<float, block_size> x{};  ///< Metres from `centre`.
  std::array<float, block_size> y{};
  SiteMask present = 0;
  Vec3 centre;
};

/// Sites that count as seen when one point is: grid cells, or points along the roadmap.
/// A site's number is 64 times its block's, plus its slot.
struct PointSites {
  std::vector<SiteBlock> blocks;
  std::vector<Box> boxes;    ///< By block. They lie apart from it, as most blocks are passed over by them.
  Buckets buckets;           ///< Of the blocks' centres.
  double block_reach = 0;    ///< Metres along x or y from a block's centre to its farthest site.
  std::vector<float> rises;  ///< By site: metres above its block's centre. Empty on a flat level.

  /// Above every site's number. Slots that are not present have numbers too.
  Index size() const { return count_of(blocks) * block_size; }
  bool has(Index site) const {
    return site < size() && (blocks[site / block_size].present >> site % block_size & 1U) != 0;
  }
  Vec3 position(Index site) const {
    const SiteBlock& block = blocks[site / block_size];
    return block.centre + Vec3{block.x[site % block_size], block.y[site % block_size], rises.empty() ? 0 : rises[site]};
  }
  /// The nearest site on the same floor within `reach` metres, or `no_index`. `likely_slot` is tried first.
  Index nearest(Vec3 point, double reach, Index likely_slot) const;
  template <typename Visit>
  void each(const Visit& visit) const {
    for (Index block = 0; block < blocks.size(); ++block)
      each_slot(blocks[block].present, [&](Index slot) { visit(block * block_size + slot); });
  }
};

/// How the sites of a block are numbered.
enum class Slots {
  packed,   ///< From 0, with no gaps.
  lattice,  ///< 8 times the row, plus the column, of the square of an eighth of a tile that the site is in.
};

/// Sorts points into blocks by floor and by square tiles of `tile` metres. Unless the floor is `uneven`, each height is
/// a floor of its own. `numbers` receives each point's site number.
PointSites make_point_sites(const std::vector<Vec3>& points, Vec2 corner, double tile, bool uneven,
                            std::vector<Index>& numbers, Slots slots = Slots::packed);

}  // namespace skulk
