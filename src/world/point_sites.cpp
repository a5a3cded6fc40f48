#include "world/point_sites.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "geometry/locate.h"

namespace skulk {

namespace {

using Key = std::tuple<double, int, int, Index>;  // Floor, row, column, point.

/// Gives the points of each tile the height of their floor there: the middle one of a run of heights with no wide gap.
void find_floors(std::vector<Key>& order) {
  constexpr double widest_gap = 1.5;  // Metres; less than floors that lie over each other are apart.
  const auto tile_of = [](const Key& key) { return std::pair{std::get<1>(key), std::get<2>(key)}; };
  std::sort(order.begin(), order.end(), [&](const Key& a, const Key& b) {
    return std::pair{tile_of(a), a} < std::pair{tile_of(b), b};
  });
  for (std::size_t first = 0, last = 1; first < order.size(); first = last++) {
    while (last < order.size() && last - first < block_size && tile_of(order[last]) == tile_of(order[first]) &&
           std::get<0>(order[last]) - std::get<0>(order[last - 1]) <= widest_gap)
      ++last;
    const double height = std::get<0>(order[(first + last) / 2]);
    for (std::size_t index = first; index < last; ++index) std::get<0>(order[index]) = height;
  }
}

/// `offset` is from the block's centre, in tiles.
Index lattice_slot(Vec2 offset) {
  const auto along = [](double share) {
    return std::min(static_cast<Index>(std::max(share + 0.5, 0.0) * block_side), block_side - 1);
  };
  return along(offset.y) * block_side + along(offset.x);
}

}  // namespace

Index PointSites::nearest(Vec3 point, double reach, Index likely_slot) const {
  Index best = no_index;
  double least = squared(reach);
  const auto consider = [&](Index site) {
    const Vec3 offset = position(site) - point;
    if (squared(offset) >= least || std::abs(offset.z) > same_floor) return;
    least = squared(offset);
    best = site;
  };
  buckets.within(box_around(plan(point), block_reach), [&](Index block) {
    if (has(block * block_size + likely_slot)) consider(block * block_size + likely_slot);
  });
  if (least < squared(1e-4)) return best;
  buckets.within(box_around(plan(point), block_reach + reach), [&](Index block) {
    if (boxes[block].grown(std::sqrt(least)).contains(plan(point)))
      each_slot(blocks[block].present, [&](Index slot) { consider(block * block_size + slot); });
  });
  return best;
}

PointSites make_point_sites(const std::vector<Vec3>& points, Vec2 corner, double tile, bool uneven,
                            std::vector<Index>& numbers, Slots slots) {
  std::vector<Key> order;
  order.reserve(points.size());
  for (const Vec3 point : points)
    order.emplace_back(point.z, static_cast<int>((point.y - corner.y) / tile),
                       static_cast<int>((point.x - corner.x) / tile), count_of(order));
  if (uneven) find_floors(order);
  if (!std::is_sorted(order.begin(), order.end())) std::sort(order.begin(), order.end());

  PointSites sites;
  numbers.assign(points.size(), no_index);
  Index first = 0;  // Of the blocks that share the present centre.
  for (const auto& [elevation, row, column, point] : order) {
    const Vec3 centre = raised(corner + Vec2{column + 0.5, row + 0.5} * tile, elevation);
    if (sites.blocks.empty() || sites.blocks.back().centre != centre) first = count_of(sites.blocks);
    const SiteMask wanted =
        slots == Slots::packed ? ~SiteMask{0} : SiteMask{1} << lattice_slot(plan(points[point] - centre) * (1 / tile));
    Index number = first;
    while (number < sites.blocks.size() && (wanted & ~sites.blocks[number].present) == 0) ++number;
    if (number == sites.blocks.size()) {
      sites.blocks.emplace_back().centre = centre;
      sites.boxes.emplace_back();
    }
    SiteBlock& block = sites.blocks[number];
    const auto slot = static_cast<Index>(std::countr_zero(wanted & ~block.present));
    block.x[slot] = static_cast<float>(points[point].x - centre.x);
    block.y[slot] = static_cast<float>(points[point].y - centre.y);
    block.present |= SiteMask{1} << slot;
    sites.boxes[number].add(plan(points[point]));
    numbers[point] = number * block_size + slot;
    if (!uneven) continue;
    sites.rises.resize(sites.size(), 0);
    sites.rises[numbers[point]] = static_cast<float>(points[point].z - elevation);
  }
  sites.blocks.shrink_to_fit();
  sites.boxes.shrink_to_fit();
  sites.block_reach = tile / 2;
  sites.buckets = Buckets(count_of(sites.blocks), 0.7 * count_of(sites.blocks),
                          [&](Index block) { return std::array{plan(sites.blocks[block].centre)}; });
  return sites;
}

}  // namespace skulk
