#include "navigation/costly_floor.h"

#include <algorithm>
#include <utility>

#include "geometry/line.h"

namespace skulk {

bool CostlyFloor::is_in(const WorldData& world) {
  const auto costly = [](const auto& part) { return part.cost != 1; };
  const std::vector<Region>& regions = world.regions.all();
  return std::any_of(regions.begin(), regions.end(), costly) ||
         std::any_of(world.surfaces.begin(), world.surfaces.end(), costly);
}

// The terrain does not own the world, and its body takes a second for each metre of plain floor.
CostlyFloor::CostlyFloor(const WorldData& world, std::shared_ptr<const Walkable> walkable, DoorRouter& router,
                         const Waypoints& waypoints, const Graph* known)
    : terrain_({std::shared_ptr<const WorldData>(), &world}, std::move(walkable), {.speed = 1}),
      router_(router),
      waypoints_(waypoints),
      search_(waypoints.size()) {
  constexpr std::size_t usual_bends = 512;
  chain_.reserve(usual_bends);
  loose_.reserve(usual_bends);
  taut_.reserve(usual_bends);
  if (known != nullptr) {
    graph_ = *known;
    return;
  }
  std::vector<Arc> arcs;
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    const Place from = waypoints.places[waypoint];
    arcs.assign(waypoints.graph[waypoint].begin(), waypoints.graph[waypoint].end());
    for (Arc& arc : arcs) {
      loose_.clear();
      router.router().extend(from, waypoints.places[arc.to], loose_);
      arc.length += std::max(0.0, cost(from, loose_) - path_length(terrain_.mesh(), from, loose_));
    }
    graph_.add_list(arcs);
  }
}

double CostlyFloor::cost(Place from, const Bend& move) {
  if (move.by_link) return move.link_length;
  double sum = 0;
  Vec3 last = terrain_.mesh().position(from);
  for (const auto& [end, speed, low] : terrain_.pieces(from, move.place))
    sum += distance(std::exchange(last, end), end) / (low ? speed * planning::crouch_pace : speed);
  return sum;
}

double CostlyFloor::cost(Place from, std::span<const Bend> bends) {
  double sum = 0;
  for (const Bend& bend : bends) sum += cost(std::exchange(from, bend.place), bend);
  return sum;
}

/// The cheapest chain of waypoints from near one place to near another, if it costs less than `most`.
bool CostlyFloor::find_chain(Place from, Place to, const Keyring& keys, double most) {
  const Thresholds& thresholds = router_.thresholds();
  const Index first = nearest_waypoint(waypoints_, thresholds.doors(), terrain_.mesh(), from);
  const Index last = nearest_waypoint(waypoints_, thresholds.doors(), terrain_.mesh(), to);
  if (first == no_index || last == no_index) return false;
  search_.clear();
  search_.offer(first, 0);
  for (Index node = search_.take(); node != last; node = search_.take()) {
    if (node == no_index || search_[node].distance >= most) return false;
    const double so_far = search_[node].distance;
    for (const Arc& arc : graph_[node])
      if (!waypoints_.barred(node, arc.to, thresholds, keys)) search_.offer(arc.to, so_far + arc.length, node);
  }
  chain_.clear();
  for (Index node = last; node != no_index; node = search_[node].parent) chain_.push_back(node);
  std::reverse(chain_.begin(), chain_.end());
  return true;
}

/// Leaves out each bend that a straight line passes at no greater cost, and through no door that is barred.
void CostlyFloor::pull_taut(Place from, const Keyring& keys) {
  const Thresholds& thresholds = router_.thresholds();
  const auto open_to = [&](Place end) {
    bool open = in_line(terrain_.mesh(), from, end);
    thresholds.each_crossed(from, end, false, [&](Index door) { open = open && !thresholds.bars(door, keys); });
    return open;
  };
  taut_.clear();
  for (auto bend = loose_.begin(); bend != loose_.end(); ++bend) {
    const auto next = bend + 1;
    if (next != loose_.end() && !bend->by_link && !next->by_link && open_to(next->place) &&
        cost(from, *next) <= cost(from, *bend) + cost(bend->place, *next) + 1e-6)
      continue;
    taut_.push_back(*bend);
    from = bend->place;
  }
}

void CostlyFloor::cheapen(Place from, const Keyring& keys, std::vector<Bend>& bends) {
  constexpr double worthwhile = 1.05;  // A way by the waypoints is about this much longer than it need be.
  const Place to = bends.back().place;
  const double direct = cost(from, bends);
  if (direct <= worthwhile * path_length(terrain_.mesh(), from, bends) || !find_chain(from, to, keys, direct)) return;
  loose_.clear();
  Place last = from;
  for (const Index waypoint : chain_) {
    const Place place = waypoints_.places[waypoint];
    if (!router_.extend(std::exchange(last, place), place, keys, loose_)) return;
  }
  if (!router_.extend(last, to, keys, loose_)) return;
  pull_taut(from, keys);
  if (cost(from, taut_) < direct) bends.assign(taut_.begin(), taut_.end());
}

}  // namespace skulk
