#include "bake/edit.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "bake/facets.h"
#include "bake/matching.h"

namespace skulk {
namespace {

std::vector<Facet> in_only_one(std::vector<Facet> first, std::vector<Facet> second) {
  const auto earlier = [](const Facet& a, const Facet& b) {
    const auto key = [](const Facet& facet) {
      const auto& [p, q, r] = facet.corners;
      return std::tie(p.x, p.y, p.z, q.x, q.y, q.z, r.x, r.y, r.z, facet.surface, facet.blocks);
    };
    return key(a) < key(b);
  };
  std::sort(first.begin(), first.end(), earlier);
  std::sort(second.begin(), second.end(), earlier);
  std::vector<Facet> found;
  std::set_symmetric_difference(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(found),
                                earlier);
  return found;
}

Volume bounds_of(const Frame& frame, const Outline& outline, double depth, double height) {
  Volume volume;
  for (const Vec2 point : outline.points)
    for (const double rise : {-depth, height}) volume.add(raised(point - frame.origin, outline.elevation + rise));
  return volume;
}

Volume bounds_of(Vec3 a, Vec3 b) {
  Volume volume;
  volume.add(a);
  volume.add(b);
  return volume;
}

/// Joins the volumes that overlap. Past a few hundred, they all become one.
std::vector<Volume> merged(const std::vector<Volume>& volumes) {
  constexpr std::size_t most = 256;
  std::vector<Volume> groups;
  for (Volume volume : volumes) {
    const bool crowded = groups.size() >= most;
    const auto absorbs = [&](const Volume& other) {
      if (!crowded && !other.overlaps(volume)) return false;
      volume.add(other.low());
      volume.add(other.high());
      return true;
    };
    groups.erase(std::remove_if(groups.begin(), groups.end(), absorbs), groups.end());
    groups.push_back(volume);
  }
  return groups;
}

}  // namespace

Edit compare_levels(const WorldData& world, const Level& old) {
  const Level& level = *world.level;
  const Frame& frame = world.frame;
  Edit edit;
  std::vector<Facet> gone;
  std::vector<Facet> come;
  edit.old_shapes = each_change(old.shapes, level.shapes, [&](const Shape& shape, bool is_new) {
    add_facets(world, shape, is_new ? come : gone);
  });
  each_change(old.obstacles, level.obstacles,
              [&](const Obstacle& obstacle, bool is_new) { add_facets(frame, obstacle, is_new ? come : gone); });
  if (old.polygons != level.polygons || old.shapes.empty() != level.shapes.empty()) {
    add_polygon_facets(world, old, gone);
    add_polygon_facets(world, level, come);
  }
  for (const Facet& facet : in_only_one(std::move(gone), std::move(come))) edit.touched.push_back(facet.bounds());

  const auto touch_outline = [&](const Outline& outline, bool /*is_new*/) {
    edit.touched.push_back(bounds_of(frame, outline, 0, world.bodies.front().height));
  };
  each_change(old.floors, level.floors, touch_outline);
  each_change(old.walls, level.walls, [&](const Wall& wall, bool is_new) { touch_outline(wall.outline, is_new); });
  std::vector<Volume> marked;
  each_change(old.regions, level.regions, [&](const Region& region, bool /*is_new*/) {
    const Volume volume = bounds_of(frame, region.outline, region_depth, level.flat() ? region_depth : region.height);
    (region.off_limits ? edit.touched : marked).push_back(volume);
  });
  each_change(old.links, level.links, [&](const Link& link, bool /*is_new*/) {
    for (const Vec3 end : {link.from, link.to}) marked.push_back(bounds_of(frame.inward(end), frame.inward(end)));
  });
  each_change(old.doors, level.doors, [&](const Door& door, bool /*is_new*/) {
    marked.push_back(bounds_of(frame.inward(door.from), lifted(frame.inward(door.to), door.height)));
  });
  marked.insert(marked.end(), edit.touched.begin(), edit.touched.end());
  edit.changes = merged(marked);
  return edit;
}

}  // namespace skulk
