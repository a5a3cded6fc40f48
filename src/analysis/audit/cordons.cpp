#include "analysis/audit/cordons.h"

#include <algorithm>
#include <optional>

#include "geometry/clearance.h"
#include "geometry/line.h"

namespace skulk {
namespace {

constexpr double cordon_headroom = 1.2;  // Metres above or below a cordon at which a body is on another floor.

/// The share of a move at which it crosses a line, as seen from above. A point on the line is on one side of it, so of
/// two moves that meet there, one crosses.
std::optional<double> crossing_share(const Cordon& cordon, Vec2 start, Vec2 end) {
  const double before = side(plan(cordon.from), plan(cordon.to), start);
  const double after = side(plan(cordon.from), plan(cordon.to), end);
  if ((before > 0) == (after > 0) || side(start, end, plan(cordon.from)) * side(start, end, plan(cordon.to)) > 0)
    return std::nullopt;
  return before / (before - after);
}

}  // namespace

bool Cordon::stops(const Mesh& mesh, Place start, Place end, bool by_link) const {
  const Vec3 first = mesh.position(start);
  const Vec3 last = mesh.position(end);
  if (link != no_index) return by_link && ((first == from && last == to) || (first == to && last == from));
  const auto share = by_link ? std::nullopt : crossing_share(*this, start.point, end.point);
  if (!share) return false;
  const Place there = mesh.uneven() ? go_straight(mesh, start, between(start.point, end.point, *share)) : Place{};
  return std::abs((there.valid() ? mesh.height(there) : between(first, last, *share).z) - from.z) < cordon_headroom;
}

bool Cordon::passed_by(const std::vector<Vec3>& track) const {
  const auto visits = [&](Vec3 end) {
    return std::any_of(track.begin(), track.end(), [&](Vec3 point) { return distance(point, end) < 0.6; });
  };
  if (link != no_index) return visits(from) && visits(to);
  return std::adjacent_find(track.begin(), track.end(), [&](Vec3 first, Vec3 second) {
           return crossing_share(*this, plan(first), plan(second)) && std::abs(first.z - from.z) < cordon_headroom;
         }) != track.end();
}

std::vector<Cordon> find_cordons(const WorldData& world, const Walkable& walkable, double width) {
  std::vector<Cordon> cordons;
  for (const PlacedLink& link : walkable.links)
    if (!link.is_jump())
      cordons.push_back({walkable.mesh->position(link.from), walkable.mesh->position(link.to), link.source});
  const Mesh& floor = *world.floor;
  for (const Narrow& narrow : find_narrows(floor, width)) {
    const Vec3 corner = raised(floor.points[narrow.vertex], floor.heights[narrow.vertex]);
    cordons.push_back({corner, corner + raised(narrow.across, 0)});
  }
  return cordons;
}

}  // namespace skulk
