#include "behaviour/beat.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "geometry/locate.h"
#include "navigation/costly_floor.h"

namespace skulk {

namespace {

double grain_for(const Mesh& floor, double view_range) {
  // At most about 400,000 waypoints, however vast the floor.
  const double for_area = std::sqrt(floor.total_area() / 45'000);
  return std::max(std::clamp(view_range, 1.0, 7.0), for_area);
}

}  // namespace

struct Beat::Shared {
  Shared(Beat& first, Box floor, DirectorDef own) : def(std::move(own)), team(first, floor, def.work) {}

  DirectorDef def;
  std::optional<Skeleton> own_skeleton;
  Waypoints waypoints;
  double now = 0;
  Team team;
};

Beat::Beat(const WorldData& world, std::shared_ptr<const Walkable> walkable, std::shared_ptr<const Walkable> trespass,
           const DirectorDef& def)
    : Ways(world, std::move(walkable), std::move(trespass), def.body),
      shared_(std::make_unique<Shared>(*this, world.floor->buckets.box(), def)),
      def(shared_->def),
      grain(grain_for(*world.guard_floor, def.body.view_range)),
      own_skeleton(shared_->own_skeleton),
      waypoints(shared_->waypoints),
      now(shared_->now),
      team(shared_->team),
      guards(team.guards) {
  const std::vector<PlacedLink> links = patrol_links(*this->walkable, circuits, grain);
  if (!world.flat()) own_skeleton = skeleton_of_body(world, *this->walkable, links);
  // Lookahead walks from waypoint to waypoint. The others only measure distances, and can do with fewer.
  const double spacing = grain * (def.patrol.method == PatrolMethod::lookahead ? 0.33 : 0.45);
  waypoints = make_waypoints(world, door_router, skeleton(), links, spacing, def.body.speed);
  if (!CostlyFloor::is_in(world)) return;
  costly_floor = std::make_unique<CostlyFloor>(world, this->walkable, door_router, waypoints);
  steering.keep_off(*costly_floor);
}

Beat::Beat(Beat& first, Sharing sharing)
    : Ways(first, first.def.body, sharing),
      def(first.def),
      grain(first.grain),
      surroundings(first.surroundings),
      sightings(first.sightings),
      own_skeleton(first.own_skeleton),
      waypoints(first.waypoints),
      now(first.now),
      team(first.team),
      guards(first.guards) {
  if (!first.costly_floor) return;
  costly_floor = std::make_unique<CostlyFloor>(world, walkable, door_router, waypoints, &first.costly_floor->graph());
  steering.keep_off(*costly_floor);
}

Beat::~Beat() = default;

Index Beat::anchor(Vec3 point) const {
  const Mesh& floor = *world.guard_floor;
  const Place place =
      floor.uneven() ? snap(floor, point, same_floor, same_floor) : snap(floor, point, 8 * floor.lattice.step, 0);
  return nearest_waypoint(waypoints, doors, floor, place);
}

double Beat::seconds_to_open(Index from, Index to) const {
  double seconds = 0;
  for (const Waypoints::Crossing& crossing : waypoints.crossings[from])
    if (crossing.to == to && doors.shut(crossing.door)) seconds += doors.def(crossing.door).seconds;
  return seconds;
}

void Beat::spread(GraphSearch& search, const Guard& guard, Index node) const {
  if (!doors.any_locked()) {
    search.spread(waypoints.graph, node);
    return;
  }
  const double metres = search[node].distance;
  for (const Arc& arc : waypoints.graph[node])
    if (!barred(guard, node, arc.to)) search.offer(arc.to, metres + arc.length, node);
}

Event& Beat::report(EventKind kind, const Guard& guard, Vec3 position) {
  return events.emplace_back(
      Event{.kind = kind, .agent = guard.id, .position = world.frame.outward(position), .state = guard.state});
}

}  // namespace skulk
