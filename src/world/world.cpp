// The World's answers about its shape.
#include "skulk/world.h"

#include <algorithm>
#include <utility>

#include "core/groups.h"
#include "geometry/clearance.h"
#include "geometry/locate.h"
#include "world/outlines.h"
#include "world/world_data.h"

namespace skulk {
namespace {

/// A doorway is narrowest at both faces of its wall, seen from both of its posts. Makes each such cluster one gap.
std::vector<Gap> merge_neighbours(const std::vector<Gap>& gaps) {
  std::vector<Vec2> points;
  points.reserve(gaps.size());
  for (const Gap& gap : gaps) points.push_back(plan(gap.position));
  const Buckets buckets = bucket_points(points);
  Groups groups(count_of(gaps));
  for (Index gap = 0; gap < gaps.size(); ++gap) {
    const double reach = std::max(gaps[gap].width, 0.5);
    buckets.within(box_around(points[gap], reach), [&](Index other) {
      if (std::abs(gaps[gap].width - gaps[other].width) < 1e-3 && gaps[gap].position.z == gaps[other].position.z &&
          distance(points[gap], points[other]) <= reach * 1.001)
        groups.join(gap, other);
    });
  }
  std::vector<Box> spans(gaps.size());
  for (Index gap = 0; gap < gaps.size(); ++gap) spans[groups.of(gap)].add(points[gap]);
  std::vector<Gap> merged;
  for (Index gap = 0; gap < gaps.size(); ++gap) {
    if (spans[gap].empty()) continue;
    const bool compact = length(spans[gap].size()) <= std::max(gaps[gap].width, 0.5) * 1.001;
    const Vec2 middle = compact ? between(spans[gap].low, spans[gap].high, 0.5) : points[gap];
    merged.push_back({raised(middle, gaps[gap].position.z), gaps[gap].width});
  }
  return merged;
}

}  // namespace

World::World(std::shared_ptr<const WorldData> data) : data_(std::move(data)) {}

const Level& World::level() const { return *data_->level; }

const Body& World::body() const { return data_->bodies.front(); }

Bounds World::bounds() const {
  const Mesh& floor = *data_->floor;
  return {data_->frame.outward(raised(floor.buckets.box().low, floor.lowest)),
          data_->frame.outward(raised(floor.buckets.box().high, floor.highest))};
}

LevelFigures World::figures() const {
  const Mesh& floor = *data_->floor;
  const Reach reach = measure_reach(data_->skeleton());
  return {floor.total_area(), static_cast<int>(floor.island_areas.size()),
          static_cast<int>(data_->skeleton().edges.size()), reach.radius, reach.diameter};
}

std::vector<Outline> World::outlines() const { return outlines_of(*data_->floor, data_->frame); }

std::vector<Segment> World::skeleton() const {
  const Skeleton& skeleton = data_->skeleton();
  std::vector<Segment> segments;
  segments.reserve(skeleton.edges.size());
  for (const Skeleton::Edge& edge : skeleton.edges)
    segments.push_back(
        {data_->frame.outward(skeleton.nodes[edge.from]), data_->frame.outward(skeleton.nodes[edge.to])});
  return segments;
}

const std::vector<Region>& World::regions() const { return data_->regions.all(); }

std::vector<Gap> World::gaps(double width) const {
  const Mesh& floor = *data_->floor;
  if (!(width > 0)) return {};
  std::vector<Gap> gaps;
  // A passage within rounding of `width` lets such a body through, so it is not narrower.
  for (const Narrow& narrow : find_narrows(floor, width - 3 * floor.lattice.step)) {
    const Vec2 middle = floor.points[narrow.vertex] + narrow.across * 0.5;
    gaps.push_back({raised(middle, floor.heights[narrow.vertex]), length(narrow.across)});
  }
  gaps = merge_neighbours(gaps);
  for (Gap& gap : gaps) gap.position = data_->frame.outward(gap.position);
  std::stable_sort(gaps.begin(), gaps.end(), [](const Gap& a, const Gap& b) { return a.width < b.width; });
  return gaps;
}

std::optional<Vec3> World::nearest_floor(Vec3 point) const {
  const Place place = snap(*data_->floor, data_->frame.inward(point), snap_distance, snap_distance);
  if (!place.valid()) return std::nullopt;
  return data_->frame.outward(data_->floor->position(place));
}

std::optional<double> World::clearance(Vec3 point, double limit) const {
  const Place place = snap(*data_->floor, data_->frame.inward(point), 0, snap_distance);
  if (!place.valid()) return std::nullopt;
  std::vector<Beam> pending;
  return find_clearance(*data_->floor, place, limit > 0 ? limit : 0, pending).distance;
}

}  // namespace skulk
