#include "points.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "flags.h"
#include "world/world_data.h"

namespace skulk::cli {
namespace {

/// The heights of the floors that are over or under a point, lowest first; with none, of those that are beside it.
std::vector<double> floors_at(const World& world, Vec2 spot) {
  constexpr double apart = 0.5;  // Metres. Floors that are nearer are one.
  const Frame& frame = world.data()->frame;
  const double top = frame.turned(world.bounds().high).z + apart;
  const double bottom = frame.turned(world.bounds().low).z;
  std::array<std::vector<double>, 2> found;
  for (int probe = 0; bottom + probe * apart <= top; ++probe) {
    const auto floor = world.nearest_floor(frame.turned(raised(spot, bottom + probe * apart)));
    if (!floor) continue;
    const Vec3 point = frame.turned(*floor);
    std::vector<double>& heights = found[distance(plan(point), spot) < 0.01 ? 0 : 1];
    if (heights.empty() || point.z > heights.back() + apart) heights.push_back(point.z);
  }
  return found[0].empty() ? found[1] : found[0];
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
  const std::vector<double> heights = floors_at(world, plan(point));
  if (heights.size() < 2) return at(heights.empty() ? frame.turned(world.bounds().low).z : heights.front());
  return failure(fmt::format("there are {} floors at {:g},{:g}, from {} to {}; give all of X,Y,Z", heights.size(),
                             point.x, point.y, shown(at(heights.front())), shown(at(heights.back()))));
}

Result<Vec3> as_eye(const World& world, Vec3 point) {
  const bool lift = std::isnan(point.z) && !(world.level().flat() && world.level().obstacles.empty());
  const Vec3 rise = world.data()->frame.turned({0, 0, lift ? world.body().eye_height(Stance::standing) : 0});
  return as_feet(world, point).map([&](Vec3 feet) { return feet + rise; });
}

std::string shown(Vec3 point) {
  const auto rounded = [](double value) { return std::round(value * 100) / 100 + 0.0; };
  return text(Vec3{rounded(point.x), rounded(point.y), rounded(point.z)});
}

}  // namespace skulk::cli
