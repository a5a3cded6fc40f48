#include "behaviour/sneak/roadmap/safe_search.h"

#include <algorithm>

namespace skulk {
namespace {

constexpr std::size_t most_nodes_taken = 16'000;  // By one search, so that failing does not flood a vast level.
constexpr double longest_pull = 50;  // Metres of a leg, so that tightening a route is linear in its length.

}  // namespace

SafeSearch::SafeSearch(Prowl& prowl, const SneakRoads& roads, const Trajectories& trajectories)
    : prowl_(prowl),
      roads_(roads),
      trajectories_(trajectories),
      search_(roads.nodes.size()),
      taken_(roads.nodes.size(), 0) {
  ends_.reserve(std::min<std::size_t>(roads.nodes.size(), most_nodes_taken));
  chain_.reserve(ends_.capacity());
}

void SafeSearch::begin(Index start, RoadDistances* to_goal, double radius) {
  to_goal_ = to_goal;
  radius_ = radius;
  search_.clear();
  taken_.clear();
  ends_.clear();
  search_.offer(start, 0);
}

void SafeSearch::begin_towards(Index start, RoadDistances& to_goal) { begin(start, &to_goal, infinity); }

void SafeSearch::spread_around(Index start, double radius) {
  begin(start, nullptr, radius);
  while (take_next()) continue;
}

bool SafeSearch::reach(Index node) {
  while (!taken_.has(node))
    if (!take_next()) return false;
  return true;
}

bool SafeSearch::take_next() {
  const Index node = taken_.written().size() < most_nodes_taken ? search_.take() : no_index;
  if (node == no_index) return false;
  taken_.write(node);
  const auto [cost, parent] = search_[node];
  bool onward = false;
  bool stopped = taken_.written().size() == most_nodes_taken;
  for (const Arc& arc : roads_.nodes.graph[node]) {
    if (arc.to == parent || roads_.nodes.barred(node, arc.to, prowl_.thresholds, prowl_.walker.keys)) continue;
    // A* is Dijkstra's search on how much longer each arc makes the whole way.
    const double step =
        to_goal_ == nullptr ? arc.length : std::max(arc.length + to_goal_->at(arc.to) - to_goal_->at(node), 0.0);
    if (step == infinity) continue;
    // One that starts among risky nodes must be able to leave them.
    const bool risky = trajectories_.node_risk(arc.to) > prowl_.def.roadmap.threshold;
    if (cost + step > radius_ || (risky && !trajectories_.cools(node, arc.to))) {
      stopped = true;
      continue;
    }
    onward = true;
    search_.offer(arc.to, cost + step, node);
  }
  if (stopped || !onward) ends_.push_back(node);
  return true;
}

void SafeSearch::trace(Index node) {
  for (chain_.clear(); node != no_index; node = search_[node].parent) chain_.push_back(node);
}

Index SafeSearch::node_along(Index node, double metres) {
  const std::vector<Vec3>& positions = roads_.nodes.positions;
  for (trace(node); chain_.size() > 1; chain_.pop_back()) {
    metres -= distance(positions[chain_.back()], positions[chain_[chain_.size() - 2]]);
    if (metres < 0) break;
  }
  return chain_.back();
}

// The last fixed bend has a straight line to each node in turn, until a corner gets in the way and becomes the next.
bool SafeSearch::find_route(Index node, Place place, std::vector<Bend>& route) {
  route.clear();
  const auto pull_to = [&](Place next) {
    const Place fixed = route.empty() ? prowl_.walker.feet : route.back().place;
    return prowl_.door_router.extend_one_way(fixed, next, prowl_.walker.keys, route);
  };
  for (trace(node); !chain_.empty(); chain_.pop_back()) {
    if (!pull_to(roads_.nodes.places[chain_.back()])) return false;
    const Place before = route.size() > 1 ? route[route.size() - 2].place : prowl_.walker.feet;
    if (distance(before.point, route.back().place.point) < longest_pull) route.pop_back();
  }
  return pull_to(prowl_.steering.end_for(prowl_.walker, place));
}

}  // namespace skulk
