#include "behaviour/sneak/companion_places.h"

#include <algorithm>
#include <cmath>

#include "core/angles.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/door_approach.h"

namespace skulk {
namespace {

constexpr double lane_headroom = 1.5;  // Metres above or below a lane that are still its floor: it may run up stairs.
constexpr double lane_verge = 0.3;     // Metres beyond its edge, so that near enough to a place there is clear too.
constexpr int side_step_directions = 8;
constexpr double side_step_cost = 0.1;  // Metres of clearance that a metre's walk is worth.

double gap_to_line(Vec2 point, Vec2 from, Vec2 to) { return distance(point, nearest_on_segment(point, from, to)); }

/// At the point, or against the wall that is in the way.
Place step_towards(const Mesh& mesh, Place from, Vec2 point) {
  const Place place = go_straight(mesh, from, point);
  return place.valid() ? place : slide(mesh, from, point);
}

}  // namespace

bool in_lane(const Lane& lane, Vec3 point) {
  return gap_to_line(plan(point), plan(lane.from), plan(lane.to)) < lane.half_width &&
         std::abs(nearest_on_segment(point, lane.from, lane.to).z - point.z) < lane_headroom;
}

Place back_along(const Mesh& mesh, Place start, std::span<const Bend> way, double metres) {
  for (std::size_t bend = way.size(); bend-- > 0;) {
    const Place end = way[bend].place;
    if (way[bend].by_link) return end;
    const Vec2 before = (bend == 0 ? start : way[bend - 1].place).point;
    const double span = distance(before, end.point);
    if (span >= metres) return step_towards(mesh, end, between(end.point, before, metres / span));
    metres -= span;
  }
  return start;
}

Place out_of_lane(const Prowl& prowl, const Lane& lane, Vec2 course, Place place) {
  const double wanted = lane.half_width + lane_verge;
  const double touching = 2 * prowl.def.body.radius;
  const Vec2 leader = plan(lane.from);
  const Vec2 onwards = plan(lane.to) + course * (4 * wanted);
  const Vec2 ahead = course == Vec2{} ? Vec2{1, 0} : course;
  const double closest = std::min(touching, 0.99 * distance(leader, place.point));
  Place aside;
  double best = -infinity;
  Place retreat = place;
  for (const double metres : {wanted / 2, wanted, 2 * wanted}) {
    for (int turn = 0; turn < side_step_directions; ++turn) {
      const Vec2 step = rotated(ahead, direction(360.0 * turn / side_step_directions)) * metres;
      const Place there = step_towards(prowl.mesh(), place, place.point + step);
      if (gap_to_line(leader, place.point, there.point) < closest ||
          shut_door_between(prowl, place, there, false) != no_index)
        continue;
      if (squared(there.point - leader) > squared(retreat.point - leader)) retreat = there;
      const double clearance = gap_to_line(there.point, leader, onwards);
      const double worth = std::min(clearance, wanted) - side_step_cost * distance(place.point, there.point);
      if (clearance < touching || worth <= best) continue;
      best = worth;
      aside = there;
    }
  }
  return aside.valid() ? aside : retreat;
}

}  // namespace skulk
