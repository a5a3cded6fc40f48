#include "analysis/routes.h"

#include <algorithm>
#include <cmath>

#include "core/failure.h"
#include "core/simplify.h"
#include "core/vectors.h"
#include "skulk/path.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr double tolerance = 0.4;       // Metres that the route may stray from the track.
constexpr double closing_cost = 3;      // Metres of track that are given up to save a metre of the way back.
constexpr std::size_t candidates = 40;  // For each end of the loop, within the first and last third.

/// A storey is known by its exact height, so that stays as it is on a flat level.
Vec3 to_centimetres(const WorldData& world, Vec3 point) {
  const auto rounded = [](double metres) { return std::round(metres * 100) / 100; };
  const Vec3 upright = world.frame.turned(point);
  return world.frame.turned({rounded(upright.x), rounded(upright.y), world.flat() ? upright.z : rounded(upright.z)});
}

std::span<const Vec3> best_loop(Pathfinder& finder, const std::vector<Vec3>& points, double spacing) {
  std::span<const Vec3> best = points;
  double least = infinity;
  const std::size_t stride = points.size() / 3 / candidates + 1;
  Path path;
  for (std::size_t head = 0; head <= points.size() / 3; head += stride) {
    for (std::size_t tail = 0; tail <= points.size() / 3; tail += stride) {
      const auto loop = std::span(points).subspan(head, points.size() - head - tail);
      const double lost = static_cast<double>(head + tail) * spacing;
      if (lost + closing_cost * distance(loop.back(), loop.front()) >= least) continue;
      if (!finder.find(loop.back(), loop.front(), path) || path.status != PathStatus::complete) continue;
      if (lost + closing_cost * path.length >= least) continue;
      least = lost + closing_cost * path.length;
      best = loop;
    }
  }
  return best;
}

}  // namespace

Result<Orders> route_from_track(const World& world, const Body& body, std::span<const Pose> track) {
  auto finder = Pathfinder::create(world, {body, true});
  if (!finder) return failure(finder);
  constexpr double spacing = tolerance / 2;
  const WorldData& data = *world.data();
  const auto from_above = [&](Vec3 point) { return plan(data.frame.turned(point)); };
  std::vector<Vec3> points;
  for (const Pose& pose : track) {
    if (!points.empty() && distance(points.back(), pose.position) < spacing) continue;
    const auto floor = world.nearest_floor(pose.position);  // No stop may be halfway along a link.
    if (floor && distance(*floor, pose.position) < (data.flat() ? 0.01 : spacing))
      points.push_back(data.frame.turned(raised(from_above(pose.position), data.frame.turned(*floor).z)));
  }
  if (points.size() < 2)
    return Orders{.post = Stop{to_centimetres(data, track.back().position), 0, std::round(track.back().heading)}};

  const auto loop = best_loop(*finder, points, spacing);
  Path path;
  const auto error = [&](Index first, Index point, Index last) {
    const Vec2 at = from_above(loop[point]);
    return distance(at, nearest_on_segment(at, from_above(loop[first]), from_above(loop[last]))) / tolerance;
  };
  // The guard will take the shortest path between two stops, so that must be about as long as the track was.
  const auto allowed = [&](Index first, Index last) {
    double walked = 0;
    for (Index point = first; point < last; ++point) walked += distance(loop[point], loop[point + 1]);
    return finder->find(loop[first], loop[last], path) &&
           std::abs(walked - path.length) < 0.05 * walked + 2 * tolerance;
  };
  Orders orders;
  for (const Index kept : simplify(count_of(loop), error, allowed))
    orders.route.push_back({to_centimetres(data, loop[kept])});
  if (orders.route.size() > 2 && distance(orders.route.back().position, orders.route.front().position) < tolerance)
    orders.route.pop_back();
  return orders;
}

}  // namespace skulk
