#include "formats/nearest_outlines.h"

#include <algorithm>
#include <array>

#include "geometry/buckets.h"

namespace skulk {
namespace {

/// Whether the squares of its distances are finite.
bool is_measurable(Vec2 point) { return std::abs(point.x) < 1e100 && std::abs(point.y) < 1e100; }

bool is_nearer(const NearOutline& a, const NearOutline& b) { return a.distance < b.distance; }

/// Outlines come in order, so only the last entry can be of this one.
void note_near_outline(std::vector<NearOutline>& found, NearOutline next) {
  constexpr std::size_t most_near = 8;
  if (!found.empty() && found.back().outline == next.outline) {
    found.back().distance = std::min(found.back().distance, next.distance);
    return;
  }
  if (found.size() == most_near) {
    const auto farthest = std::max_element(found.begin(), found.end(), is_nearer);
    if (!is_nearer(next, *farthest)) return;
    found.erase(farthest);
  }
  found.push_back(next);
}

}  // namespace

std::vector<std::vector<NearOutline>> outlines_near(std::span<const Outline* const> outlines,
                                                    std::span<const Vec2> points, double reach) {
  std::vector<std::vector<NearOutline>> found(points.size());
  std::vector<Vec2> sound;
  std::vector<std::size_t> owners;
  for (std::size_t point = 0; point < points.size(); ++point) {
    if (!is_measurable(points[point])) continue;
    sound.push_back(points[point]);
    owners.push_back(point);
  }
  if (sound.empty() || !(reach >= 0)) return found;
  const Buckets buckets = bucket_points(sound);
  const Box within = buckets.box().grown(reach);
  for (std::size_t outline = 0; outline < outlines.size(); ++outline) {
    const std::vector<Vec2>& ring = outlines[outline]->points;
    for (std::size_t corner = 0; corner < ring.size(); ++corner) {
      const Vec2 a = ring[corner];
      const Vec2 b = ring[(corner + 1) % ring.size()];
      Box edge{a, a};
      edge.add(b);
      if (!is_measurable(a) || !is_measurable(b) || !edge.overlaps(within)) continue;
      buckets.along(std::array{a, b}, std::min(reach, 1e101), [&](Index bucket) {
        for (const Index point : buckets[bucket])
          if (const double away = distance(sound[point], nearest_on_segment(sound[point], a, b)); away <= reach)
            note_near_outline(found[owners[point]], {outline, away});
      });
    }
  }
  for (std::vector<NearOutline>& list : found) std::stable_sort(list.begin(), list.end(), is_nearer);
  return found;
}

}  // namespace skulk
