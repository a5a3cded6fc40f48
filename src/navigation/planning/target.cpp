#include "navigation/planning/target.h"

#include <algorithm>
#include <tuple>

#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk::planning {

Result<void> check_marker_word(const Level& level, std::string_view role, std::string_view word) {
  for (const Marker& marker : level.markers)
    if (answers_to(marker, word)) return {};
  return failure(std::string(role) + " \"" + std::string(word) +
                 "\" is not the kind or name of any marker of the level");
}

double Target::distance_to(const Volume& volume, Vec3 point) {
  const Vec3 low = volume.low();
  const Vec3 high = volume.high();
  return distance(point, {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y),
                          std::clamp(point.z, low.z, high.z)});
}

Result<void> Target::add_point(std::string_view name, Vec3 point, double headroom, const OffFloor& off_floor) {
  const auto place = terrain_.stand(name, point, headroom);
  const bool clings = off_floor && off_floor(point, place.value_or(Place{}));
  if (!place && !clings) return failure(place);
  points_.push_back({clings ? Place{} : doors_.stand_clear(*place), point});
  return {};
}

Result<void> Target::add_markers(const std::string& word) {
  const Level& level = *terrain_.world().level;
  for (Index marker = 0; marker < level.markers.size(); ++marker)
    if (answers_to(level.markers[marker], word) && fixtures_.markers[marker])
      points_.push_back({terrain_.stand_at_marker(marker), level.markers[marker].position, marker});
  return check_marker_word(level, "the goal", word);
}

Result<void> Target::add_regions(const std::string& name, Vec3 from) {
  const WorldData& world = terrain_.world();
  const Mesh& mesh = terrain_.mesh();
  zone_.clear();
  for (Index index = 0; index < world.regions.all().size(); ++index) {
    const Region& region = world.regions.all()[index];
    if (region.name != name) continue;
    zone_.push_back(index);
    Volume volume;
    for (const Vec2 point : region.outline.points)
      for (const double rise : {-region_depth, region.height})
        volume.add(raised(point - world.frame.origin, region.outline.elevation + rise));
    bounds_.add(volume.low());
    bounds_.add(volume.high());
    const Vec3 middle = world.regions.middle(index);
    if (!aim_ || distance(middle, from) < distance(*aim_, from)) aim_ = middle;
    // One end inside it, since a small region may hold no sample.
    const Place inside = nearest_place(mesh, middle, distance(volume.low(), volume.high()), [&](Place place) {
      return world.regions.contains(index, mesh.position(place));
    });
    if (inside.valid()) ends_.push_back({inside, world.frame.outward(mesh.position(inside))});
  }
  if (zone_.empty()) return failure("the goal \"" + name + "\" is not a region of the level");
  return {};
}

Result<void> Target::add(const Goal& goal, Vec3 from, const OffFloor& off_floor, ReadingsCache& cache) {
  using Kind = Goal::Data::Kind;
  const Goal::Data* const data = goal.data();
  if (!data || data->kind == Kind::moving) {
    const std::optional<Vec3> position = goal.position();
    if (!position) return failure("a moving goal has no function");
    return add_point("the goal", *position, data ? eye_headroom : snap_distance, off_floor);
  }
  if (data->kind == Kind::marker) return add_markers(data->name);
  if (data->kind == Kind::points) {
    if (data->points.empty()) return failure("the goal has no points");
    for (const Vec3 point : data->points)
      if (auto added = add_point("the goal", point, snap_distance, off_floor); !added) return added;
    return {};
  }
  tested_ = data;
  if (data->kind == Kind::region) return add_regions(data->name, from);
  if (data->kind == Kind::test) return data->test ? Result<void>{} : failure("a goal's test has no function");
  if (std::isnan(data->limit)) return failure("a goal's limit is NaN");
  return gauge_.use(data->metric, cache);
}

Result<void> Target::set(const Goal& goal, Vec3 from, const OffFloor& off_floor, ReadingsCache& cache) {
  points_.clear();
  ends_.clear();
  tested_ = nullptr;
  bounds_ = {};
  aim_.reset();
  if (auto added = add(goal, from, off_floor, cache); !added || points_.empty()) return added;
  const Frame& frame = terrain_.world().frame;
  const auto position = [&](const End& end) {
    return end.place.valid() ? terrain_.mesh().position(end.place) : frame.inward(end.asked);
  };
  const auto rank = [&](const End& end) {
    return std::tuple{squared(position(end) - from), end.marker, end.asked.x, end.asked.y, end.asked.z};
  };
  std::sort(points_.begin(), points_.end(), [&](const End& a, const End& b) { return rank(a) < rank(b); });
  aim_ = frame.inward(points_.front().asked);
  for (const End& end : points_) {
    if (!end.place.valid()) continue;
    ends_.push_back(end);
    bounds_.add(position(end));
  }
  return {};
}

void Target::settle_for(Place place) {
  const Vec3 position = terrain_.mesh().position(place);
  ends_.assign(1, {place, terrain_.world().frame.outward(position)});
  tested_ = nullptr;
  bounds_ = {};
  bounds_.add(position);
}

bool Target::passes_test(Place place) const {
  if (!tested_) return false;
  const Spot spot = spot_at(terrain_.mesh(), place);
  if (tested_->kind == Goal::Data::Kind::region) return terrain_.world().regions.contains(zone_, spot.feet);
  if (tested_->kind == Goal::Data::Kind::test) return tested_->test(terrain_.world().frame.outward(spot.feet));
  // The cache rules out most places, and a fresh measure makes sure of the rest.
  return gauge_.near(place, Grain::coarse).value() <= tested_->limit && gauge_.at(spot).value() <= tested_->limit;
}

}  // namespace skulk::planning
