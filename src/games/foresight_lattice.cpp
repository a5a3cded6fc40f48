#include "games/foresight_lattice.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/line.h"
#include "navigation/passage.h"
#include "navigation/standing.h"
#include "navigation/ways.h"

namespace skulk {
namespace {

constexpr double finest_spacing = 0.3;  // Metres.
constexpr double most_nodes = 100'000;  // About. A vast floor gets a coarser lattice.

/// Calls `visit(node, metres)` for each waypoint within `reach` metres and in a straight line.
template <typename Visit>
void each_waypoint_in_line(const Waypoints& waypoints, const Mesh& mesh, Place place, double reach,
                           const Visit& visit) {
  const Vec3 position = mesh.position(place);
  waypoints.buckets.within(box_around(place.point, reach), [&](Index node) {
    if (distance(place.point, waypoints.places[node].point) <= reach && in_line(mesh, place, waypoints.places[node]))
      visit(node, distance(position, waypoints.positions[node]));
  });
}

class MoveMaker {
 public:
  MoveMaker(Ways& ways, const Waypoints& waypoints) : ways_(ways), waypoints_(waypoints), places_(waypoints.places) {}

  void add_moves(Index node, double stride) {
    near_.clear();
    each_waypoint_in_line(waypoints_, ways_.mesh(), places_[node], stride, [&](Index other, double metres) {
      if (other != node) add(node, other, metres, false);
      near_.push_back(other);
    });
    for (const Arc& arc : waypoints_.graph[node])
      if (std::find(near_.begin(), near_.end(), arc.to) == near_.end()) add_indirect(node, arc);
  }

  const std::vector<Place>& places() const { return places_; }
  const std::vector<std::pair<Index, ForesightLattice::Move>>& moves() const { return moves_; }

 private:
  void add(Index from, Index to, double metres, bool by_link) {
    ForesightLattice::Move move{to, no_index, metres};
    ways_.thresholds.each_crossed(places_[from], places_[to], by_link, [&](Index door) {
      if (move.door == no_index || ways_.doors.def(door).locked) move.door = door;
    });
    move.teleports =
        by_link &&
        passage_to(ways_.world, *ways_.walkable, ways_.mesh().position(places_[from]), places_[to]).teleports;
    moves_.emplace_back(from, move);
  }

  /// An arc that is no short straight line is a link, or a walk round a corner.
  void add_indirect(Index from, const Arc& arc) {
    const Mesh& mesh = ways_.mesh();
    const Place start = places_[from];
    const Place end = places_[arc.to];
    const auto leads_there = [&](Index node) {
      const Index across = ways_.walkable->across(node);
      return across != no_index && ways_.walkable->place_of(node).point == start.point &&
             ways_.walkable->place_of(across).point == end.point;
    };
    const auto link_ends = ways_.walkable->link_ends[start.triangle];
    bends_.clear();
    if (std::any_of(link_ends.begin(), link_ends.end(), leads_there))
      add(from, arc.to, arc.length, true);
    else if (!ways_.door_router.extend_indoors(start, end, bends_))
      ways_.router.extend(start, end, bends_);
    for (const Bend& bend : bends_) {
      const bool last = &bend == &bends_.back();
      if (!last) places_.push_back(bend.place);
      const Index to = last ? arc.to : count_of(places_) - 1;
      const double straight = distance(mesh.position(places_[from]), mesh.position(bend.place));
      add(from, to, bend.by_link ? bend.link_length : straight, bend.by_link);
      from = to;
    }
  }

  Ways& ways_;
  const Waypoints& waypoints_;
  std::vector<Place> places_;
  std::vector<std::pair<Index, ForesightLattice::Move>> moves_;
  std::vector<Index> near_;
  std::vector<Bend> bends_;
};

}  // namespace

ForesightLattice::ForesightLattice(const WorldData& world, std::shared_ptr<const Walkable> walkable, double speed)
    : world(world), walkable(std::move(walkable)), doors(world) {
  const Walkable& own = *this->walkable;
  Ways ways(world, this->walkable, this->walkable, own.body);
  const double spacing = std::max(finest_spacing, std::sqrt(own.mesh->total_area() / most_nodes));
  waypoints = make_even_waypoints(world, ways.door_router, skeleton_of_body(world, own, {}), own.links, spacing, speed);
  MoveMaker maker(ways, waypoints);
  for (Index node = 0; node < waypoints.size(); ++node) maker.add_moves(node, stride());
  for (const Place place : maker.places()) positions.push_back(world.frame.outward(own.mesh->position(place)));
  moves = Lists<Move>(size(), maker.moves());
  std::vector<std::pair<Index, Arc>> arcs;
  for (const auto& [from, move] : maker.moves()) arcs.push_back({from, {move.to, move.metres}});
  forwards = Graph(size(), arcs);
  for (auto& [from, arc] : arcs) std::swap(from, arc.to);
  backwards = Graph(size(), arcs);
}

std::vector<Index> ForesightLattice::around(Vec3 point, double reach) const {
  const Mesh& mesh = *walkable->mesh;
  const Place place = stand_near(world, mesh, world.frame.inward(point), fitting_reach(*walkable));
  std::vector<Index> nodes;
  if (!place.valid()) return nodes;
  // Where there is none, as at the end of a narrow slot, it looks farther.
  for (int attempt = 0; attempt < 4 && nodes.empty(); ++attempt, reach *= 2) {
    each_waypoint_in_line(waypoints, mesh, place, reach, [&](Index node, double /*metres*/) {
      if (doors.crossed(mesh.position(place), waypoints.positions[node]) == no_index) nodes.push_back(node);
    });
  }
  return nodes;
}

}  // namespace skulk
