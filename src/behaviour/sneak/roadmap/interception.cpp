#include "behaviour/sneak/roadmap/interception.h"

#include <algorithm>

#include "geometry/line.h"

namespace skulk {
namespace {

/// A leg is straight only from above, so the point takes its height from the floor.
Vec3 nearest_on_leg(const Mesh& mesh, Place from, Place to, Vec3 point) {
  const Vec2 nearest = nearest_on_segment(plan(point), from.point, to.point);
  const Place place = mesh.uneven() ? go_straight(mesh, from, nearest) : Place{};
  if (place.valid()) return mesh.position(place);
  const double share = from.point == to.point ? 0 : distance(from.point, nearest) / distance(from.point, to.point);
  return raised(nearest, mesh.height(from) + share * (mesh.height(to) - mesh.height(from)));
}

}  // namespace

std::optional<Interception> riskiest_interception(const Prowl& prowl, const Trajectories& trajectories,
                                                  const Trajectories::Trajectory& trajectory,
                                                  std::span<const Bend> route) {
  const Mesh& mesh = prowl.mesh();
  const double range = trajectory.cone.range;
  std::optional<Interception> riskiest;
  double soonest = infinity;  // Metres from the guard to the riskiest, by way of its mark.
  double travelled = 0;
  Place from = prowl.walker.feet;
  for (const Bend& bend : route) {
    if (bend.by_link) {  // Only its ends are on the floor.
      travelled += bend.link_length;
      from = bend.place;
    }
    Box leg;
    leg.add(from.point);
    leg.add(bend.place.point);
    for (const Trajectories::Mark& mark : trajectories.marks(trajectory)) {
      if (!leg.overlaps(trajectory.reach)) break;
      if ((riskiest && mark.risk < riskiest->risk) || !leg.grown(range).contains(plan(mark.eye.feet))) continue;
      const Vec3 point = nearest_on_leg(mesh, from, bend.place, mark.eye.feet);
      const double metres = mark.metres + distance(mark.eye.feet, point);
      if ((riskiest && mark.risk == riskiest->risk && metres >= soonest) || !has_line(prowl, mark.eye, point, range))
        continue;
      soonest = metres;
      riskiest = {mark.risk, travelled + distance(mesh.position(from), point),
                  std::max(metres - range, 0.0) / trajectory.speed};
    }
    travelled += distance(mesh.position(from), mesh.position(bend.place));
    from = bend.place;
  }
  return riskiest;
}

}  // namespace skulk
