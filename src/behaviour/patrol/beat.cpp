#include "behaviour/patrol/beat.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/locate.h"
#include "navigation/standing.h"

namespace skulk {

namespace {

double grain_for(const Mesh& floor, double view_range) {
  const std::vector<double>& areas = floor.island_areas;
  // At most about 400,000 waypoints, however vast the floor.
  const double for_area = std::sqrt(std::accumulate(areas.begin(), areas.end(), 0.0) / 45'000);
  return std::max(std::clamp(view_range, 1.0, 7.0), for_area);
}

}  // namespace

Beat::Beat(const WorldData& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
           const DirectorDef& def)
    : world(world),
      walkable(std::move(walkable)),
      trespass(std::move(trespass)),
      def(def),
      grain(grain_for(*world.guard_floor, def.body.view_range)),
      router(*this->walkable),
      steering(world, router, *this->trespass, def.body),
      // Lookahead walks from waypoint to waypoint. The others only measure distances, and can do with fewer.
      waypoints(make_waypoints(world, router, grain * (def.patrol.method == PatrolMethod::lookahead ? 0.33 : 0.45))) {}

Place Beat::stand(Vec3 point) const { return stand_near(world, mesh(), point, fitting_reach(*walkable)); }

Index Beat::anchor(Vec3 point) const {
  const Mesh& floor = *world.guard_floor;
  return nearest_waypoint(waypoints, floor, snap(floor, point, 8 * floor.lattice.step, 0));
}

void Beat::report(EventKind kind, const Guard& guard, Vec3 position) {
  events.push_back({kind, guard.id, world.frame.outward(position)});
}

}  // namespace skulk
