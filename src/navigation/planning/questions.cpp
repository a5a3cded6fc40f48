#include "navigation/planning/questions.h"

#include <algorithm>

#include "core/failure.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/planning/target.h"

namespace skulk {
namespace {

/// Whether the body is never between the step's two ends.
bool teleports(const PathStep& step) { return step.ability == Ability::link && step.length == 0; }

bool meets(Vec3 from, Vec3 to, const Bounds& bounds) {
  double first = 0;
  double last = 1;
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    const double way = to.*axis - from.*axis;
    if (way == 0) {
      if (from.*axis < bounds.low.*axis || from.*axis > bounds.high.*axis) return false;
      continue;
    }
    first = std::max(first, ((way > 0 ? bounds.low : bounds.high).*axis - from.*axis) / way);
    last = std::min(last, ((way > 0 ? bounds.high : bounds.low).*axis - from.*axis) / way);
  }
  return first <= last;
}

/// Whether a hand could get from a point of a path to a place on the floor.
bool nothing_between(const WorldData& world, Vec3 point, Place place) {
  const Mesh& floor = *world.floor;
  if (!world.level->shapes.empty())
    return !world.solids.blocked(lifted(point, same_floor), lifted(floor.position(place), same_floor), blocks_movement);
  const Place reached = go_straight(floor, place, plan(point));
  const Place under = reached.valid() ? reached : slide(floor, place, plan(point));
  return distance(floor.position(under), point) <= same_floor &&
         (reached.valid() || distance(under.point, plan(point)) < 1e-3);
}

}  // namespace

bool passes_through(const Path& path, const Bounds& bounds, std::size_t first) {
  const std::vector<Vec3>& points = path.points;
  auto step = path.steps.begin();
  for (std::size_t index = first; index < points.size(); ++index) {
    while (step != path.steps.end() && step->last <= index) ++step;
    const bool stays = index + 1 == points.size() || (step != path.steps.end() && teleports(*step));
    if (meets(points[index], points[stays ? index : index + 1], bounds)) return true;
  }
  return false;
}

namespace planning {

Result<void> check_path(const Path& path) {
  for (std::size_t index = 0; index < path.points.size(); ++index)
    if (!finite(path.points[index])) return failure("path.points[" + std::to_string(index) + "] is not a finite point");
  for (std::size_t index = 0; index < path.steps.size(); ++index) {
    const PathStep& step = path.steps[index];
    const auto refuse = [&](const char* fault) {
      return failure("path.steps[" + std::to_string(index) + "] " + fault);
    };
    if (step.first > step.last || step.last >= path.points.size())
      return refuse("does not lie within the path's points");
    if (!std::isfinite(step.seconds) || step.seconds < 0) return refuse("must take 0 seconds or more");
  }
  return {};
}

double measure_path(const Terrain& terrain, const Gauge& gauge, const Path& path) {
  const Frame& frame = terrain.world().frame;
  double sum = 0;
  for (const PathStep& step : path.steps) {
    const bool flies =
        step.ability == Ability::jump || step.ability == Ability::link || step.ability == Ability::custom;
    const auto rates_at = [&](Vec3 point) {
      if (gauge.even()) return gauge.least();
      if (flies && gauge.may_forbid()) {  // A field lies on the floor, which such a step meets only at its ends.
        const Vec3 first = path.points[step.first];
        const Vec3 last = path.points[step.last];
        point = distance(point, first) < distance(point, last) ? first : last;
      }
      // Over steps and bumps the line runs a little above the feet.
      const Place place = terrain.land(point);
      const bool on_floor = place.valid() && !flies && step.ability != Ability::crawl;
      const Vec3 feet = frame.inward(point);
      return gauge.at(
          {on_floor ? raised(plan(feet), terrain.mesh().height(place)) : feet, place, step.ability == Ability::crouch});
    };
    double metres = 0;
    for (std::size_t index = step.first; index < step.last && !teleports(step); ++index)
      metres += distance(path.points[index], path.points[index + 1]);
    if (metres == 0) {
      sum += rates_at(path.points[step.first]).of(0, step.seconds);
      continue;
    }
    for (std::size_t index = step.first; index < step.last; ++index) {
      const double span = distance(path.points[index], path.points[index + 1]);
      const double strides = gauge.even() ? 1 : std::clamp(std::ceil(4 * span / terrain.spacing()), 1.0, 16384.0);
      for (Index stride = 0; stride < strides; ++stride)
        sum += rates_at(between(path.points[index], path.points[index + 1], (stride + 0.5) / strides))
                   .of(span / strides, step.seconds * span / (metres * strides));
    }
  }
  return sum;
}

std::vector<std::size_t> find_markers_along(const Terrain& terrain, const Fixtures& fixtures, const Path& path,
                                            std::string_view kind, double reach) {
  const WorldData& world = terrain.world();
  const std::vector<Marker>& markers = world.level->markers;
  std::vector<std::pair<Index, Place>> candidates;
  for (Index marker = 0; marker < markers.size(); ++marker) {
    if (!fixtures.markers[marker] || (!kind.empty() && !answers_to(markers[marker], kind))) continue;
    const Place place = snap(*world.floor, world.frame.inward(markers[marker].position), snap_distance, eye_headroom);
    if (place.valid()) candidates.emplace_back(marker, place);
  }
  const Buckets buckets(count_of(candidates), count_of(candidates),
                        [&](Index item) { return std::array{candidates[item].second.point}; });
  std::vector<std::size_t> found;
  std::vector<bool> passed(candidates.size(), false);
  std::vector<Index> near;
  std::vector<std::pair<double, Index>> beside;
  const auto pass = [&](Vec3 from, Vec3 to) {
    gather_along(buckets, plan(from), plan(to), reach, near);
    beside.clear();
    for (const Index item : near) {
      const auto [marker, place] = candidates[item];
      const Vec3 nearest = nearest_on_segment(world.floor->position(place), from, to);
      if (passed[item] || distance(nearest, world.floor->position(place)) > reach ||
          !nothing_between(world, nearest, place))
        continue;
      passed[item] = true;
      beside.emplace_back(distance(from, nearest), marker);
    }
    std::sort(beside.begin(), beside.end());
    for (const auto& entry : beside) found.push_back(entry.second);
  };
  for (const PathStep& step : path.steps) {
    for (std::size_t index = step.first; index <= step.last; ++index) {
      const bool stays = index == step.last || teleports(step);
      pass(world.frame.inward(path.points[index]), world.frame.inward(path.points[stays ? index : index + 1]));
    }
  }
  return found;
}

}  // namespace planning
}  // namespace skulk
