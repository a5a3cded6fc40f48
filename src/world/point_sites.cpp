#include "world/point_sites.h"

#include <algorithm>
#include <tuple>

namespace skulk {

PointSites make_point_sites(const std::vector<Vec3>& points, Vec2 corner, double tile, std::vector<Index>& numbers) {
  using Key = std::tuple<double, int, int, Index>;  // Storey, row, column, point.
  std::vector<Key> order;
  order.reserve(points.size());
  for (const Vec3 point : points)
    order.emplace_back(point.z, static_cast<int>((point.y - corner.y) / tile),
                       static_cast<int>((point.x - corner.x) / tile), count_of(order));
  if (!std::is_sorted(order.begin(), order.end())) std::sort(order.begin(), order.end());

  PointSites sites;
  numbers.assign(points.size(), no_index);
  Index slot = block_size;
  for (const auto& [elevation, row, column, point] : order) {
    const Vec3 centre = raised(corner + Vec2{column + 0.5, row + 0.5} * tile, elevation);
    if (slot == block_size || sites.blocks.back().centre != centre) {
      sites.blocks.emplace_back().centre = centre;
      slot = 0;
    }
    SiteBlock& block = sites.blocks.back();
    block.x[slot] = static_cast<float>(points[point].x - centre.x);
    block.y[slot] = static_cast<float>(points[point].y - centre.y);
    block.present |= SiteMask{1} << slot;
    block.box.add(plan(points[point]));
    numbers[point] = sites.size() - block_size + slot++;
  }
  sites.block_reach = tile / 2;
  sites.buckets = Buckets(count_of(sites.blocks), 0.7 * count_of(sites.blocks),
                          [&](Index block) { return std::array{plan(sites.blocks[block].centre)}; });
  return sites;
}

}  // namespace skulk
