#include "analysis/audit/safe_routes.h"

#include <algorithm>

#include "analysis/audit/ends.h"
#include "analysis/audit/room_at.h"
#include "core/simplify.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr double longest_stride = 1.5;  // Metres. Points of a route that are farther apart are the ends of a teleport.

bool open_between(const WorldData& world, Vec3 from, Vec3 to) {
  const Place first = snap(*world.floor, world.frame.inward(from), same_floor, same_floor);
  const Place second = snap(*world.floor, world.frame.inward(to), same_floor, same_floor);
  return first.valid() && second.valid() && in_line(*world.floor, first, second);
}

/// The points of a track at which it first comes to each key, in order, and then its last.
std::vector<std::size_t> errands_of(const Level& level, const std::vector<Vec3>& track) {
  const std::vector<std::string> keys = keys_in(level);
  std::vector<std::size_t> errands{track.size() - 1};
  for (const Marker& marker : level.markers) {
    if (std::find(keys.begin(), keys.end(), marker.name) == keys.end()) continue;
    const auto reaches = [&](Vec3 point) { return distance(point, marker.position) <= longest_stride; };
    errands.push_back(std::find_if(track.begin(), track.end() - 1, reaches) - track.begin());
  }
  std::sort(errands.begin(), errands.end());
  return errands;
}

/// From each point it goes on at the last time that the track came close by, but it skips no key.
std::vector<Vec3> without_loops(const WorldData& world, const std::vector<Vec3>& track) {
  const std::vector<std::size_t> errands = errands_of(*world.level, track);
  std::vector<Vec3> points{track.front()};
  for (std::size_t at = 0; at + 1 < track.size();) {
    std::size_t next = *std::upper_bound(errands.begin(), errands.end(), at);
    while (next > at + 1 &&
           !(distance(track[at], track[next]) <= longest_stride && open_between(world, track[at], track[next])))
      --next;
    at = next;
    points.push_back(track[at]);
  }
  return points;
}

SafeRoute measured_route(std::vector<Vec3> points, const std::function<double(Vec3)>& watched) {
  SafeRoute route{std::move(points), {}, 0, 0, 1};
  for (std::size_t point = 1; point < route.points.size(); ++point) {
    const double metres = std::min(distance(route.points[point - 1], route.points[point]), longest_stride);
    route.length += metres;
    route.watched += metres * (watched(route.points[point - 1]) + watched(route.points[point])) / 2;
  }
  if (route.length > 0) route.watched /= route.length;
  return route;
}

bool runs_along(const SafeRoute& route, const SafeRoute& other) {
  const auto near_other = [&](Vec3 point) {
    return std::any_of(other.points.begin(), other.points.end(), [&](Vec3 own) { return distance(own, point) <= 2.5; });
  };
  return 5 * std::count_if(route.points.begin(), route.points.end(), near_other) >= 4 * std::ssize(route.points);
}

/// Names its rooms, and drops the points that a drawing does not need.
void finish_route(const World& world, SafeRoute& route) {
  const std::vector<Vec3> points = std::move(route.points);
  for (const Vec3 point : points)
    if (const std::string room = room_name_at(world, point);
        !room.empty() && (route.rooms.empty() || route.rooms.back() != room))
      route.rooms.push_back(room);
  const auto error = [&](Index first, Index point, Index last) {
    return distance(points[point], nearest_on_segment(points[point], points[first], points[last])) / 0.4;
  };
  const auto allowed = [&](Index first, Index last) {
    return open_between(*world.data(), points[first], points[last]);
  };
  route.points.clear();
  for (const Index kept : simplify(count_of(points), error, allowed)) route.points.push_back(points[kept]);
}

}  // namespace

std::vector<SafeRoute> find_safe_routes(const World& world, std::span<const std::vector<Vec3>> tracks,
                                        const std::function<double(Vec3)>& watched, std::size_t most) {
  std::vector<SafeRoute> all;
  for (const std::vector<Vec3>& track : tracks)
    if (!track.empty()) all.push_back(measured_route(without_loops(*world.data(), track), watched));
  std::stable_sort(all.begin(), all.end(), [](const SafeRoute& a, const SafeRoute& b) {
    return std::pair(a.length * a.watched, a.length) < std::pair(b.length * b.watched, b.length);
  });
  std::vector<SafeRoute> routes;
  for (SafeRoute& route : all) {
    const auto like =
        std::find_if(routes.begin(), routes.end(), [&](const SafeRoute& other) { return runs_along(route, other); });
    if (like != routes.end())
      ++like->wins;
    else if (routes.size() < most)
      routes.push_back(std::move(route));
  }
  for (SafeRoute& route : routes) finish_route(world, route);
  return routes;
}

}  // namespace skulk
