#include "points.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/doctor/source_objects.h"
#include "flags.h"
#include "geometry/locate.h"
#include "world/world_data.h"

namespace skulk::cli {
namespace {

/// The heights of the floors that are over or under a point, lowest first; with none, of the nearest beside it.
std::vector<double> floors_at(const WorldData& world, Vec2 spot) {
  const Mesh& floor = *world.floor;
  const Vec2 point = spot - world.frame.origin;
  std::vector<double> over;
  std::vector<std::pair<double, double>> beside;  // Distance and height.
  if (!floor.buckets.box().grown(snap_distance).contains(point)) return {};
  floor.buckets.within(box_around(point, snap_distance), [&](Index triangle) {
    const Place place = nearest_in_triangle(floor, triangle, point);
    const double gap = distance(place.point, point);
    if (gap < 0.01) over.push_back(floor.height(place));
    if (gap <= snap_distance) beside.emplace_back(gap, floor.height(place));
  });
  if (over.empty() && !beside.empty()) return {std::min_element(beside.begin(), beside.end())->second};
  std::sort(over.begin(), over.end());
  over.erase(std::unique(over.begin(), over.end(), [](double a, double b) { return b - a < same_floor; }), over.end());
  return over;
}

}  // namespace

Vec3 read_point(const std::string& flag, std::string_view text) {
  const auto parts = split(text, ',');
  if (parts.size() != 2 && parts.size() != 3)
    throw std::invalid_argument(fmt::format("{} is {}, but a point is X,Y or X,Y,Z", flag, in_quotes(text)));
  std::array<double, 3> numbers{0, 0, no_height};
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto number = parse_number(parts[part]);
    if (!number || !std::isfinite(*number))
      throw std::invalid_argument(fmt::format("{} has {}, which is not a finite number", flag, in_quotes(parts[part])));
    numbers[part] = *number;
  }
  return {numbers[0], numbers[1], numbers[2]};
}

Result<Vec3> as_feet(const World& world, Vec3 point) {
  if (!std::isnan(point.z)) return point;
  const Frame& frame = world.data()->frame;
  const auto at = [&](double height) { return frame.turned(raised(plan(point), height)); };
  if (world.level().flat()) return at(0);
  const std::vector<double> heights = floors_at(*world.data(), plan(point));
  if (heights.size() == 1) return at(heights.front());
  const auto is_ground = [](double height) { return std::abs(height) < same_floor; };
  if (heights.empty() || std::any_of(heights.begin(), heights.end(), is_ground)) return at(0);
  return failure(fmt::format("there are {} floors at {:g},{:g}, from {} to {}; give all of X,Y,Z", heights.size(),
                             point.x, point.y, shown(at(heights.front()), world.level()),
                             shown(at(heights.back()), world.level())));
}

Result<Vec3> as_eye(const World& world, const Body& body, Vec3 point) {
  const bool lift = std::isnan(point.z) && !(world.level().flat() && world.level().obstacles.empty());
  const Vec3 rise = world.data()->frame.turned({0, 0, lift ? body.eye_height(Stance::standing) : 0});
  return as_feet(world, point).map([&](Vec3 feet) { return feet + rise; });
}

std::string shown(Vec3 point, const Level& level) { return point_in_words(point, level); }

}  // namespace skulk::cli
