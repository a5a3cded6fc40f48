#include "navigation/router.h"

#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {

double path_length(const Mesh& mesh, Place start, std::span<const Bend> bends) {
  double length = 0;
  for (const Bend& bend : bends)
    length += distance(mesh.position(std::exchange(start, bend.place)), mesh.position(bend.place));
  return length;
}

Router::Router(const Walkable& walkable)
    : walkable_(walkable),
      beam_search_(walkable),
      index_search_(walkable),
      reached_(count_of(walkable.mesh->island_areas), no_index) {
  nodes_.reserve(512);
  const std::vector<Index>& islands = walkable.mesh->islands;
  std::vector<std::pair<Index, Index>> exits;
  for (const PlacedLink& link : walkable.links) {
    exits.emplace_back(islands[link.from.triangle], islands[link.to.triangle]);
    if (!link.one_way) exits.emplace_back(islands[link.to.triangle], islands[link.from.triangle]);
  }
  island_exits_ = Lists<Index>(count_of(walkable.mesh->island_areas), exits);
}

void Router::flood_islands(Place from) const {
  const Index start = walkable_.mesh->islands[from.triangle];
  if (!reached_.written().empty() && reached_.written().front() == start) return;
  reached_.clear();
  reached_.write(start) = start;
  for (std::size_t next = 0; next < reached_.written().size(); ++next) {
    const Index island = reached_.written()[next];
    for (const Index exit : island_exits_[island]) reached_.write(exit) = island;
  }
}

bool Router::reaches(Place from, Place to) const {
  const std::vector<Index>& islands = walkable_.mesh->islands;
  if (islands[from.triangle] == islands[to.triangle]) return true;
  flood_islands(from);
  return reached_.has(islands[to.triangle]);
}

Place Router::nearest_reachable(Place from, Vec3 goal) {
  return nearest_place(*walkable_.mesh, goal, infinity, [&](Place place) { return reaches(from, place); });
}

bool Router::extend(Place from, Place to, std::vector<Bend>& bends) {
  if (!reaches(from, to)) return false;
  if (in_line(*walkable_.mesh, from, to)) {
    bends.push_back({to, false});
    return true;
  }
  if (!(walkable_.index.empty() ? beam_search_.find(from, to, nodes_) : index_search_.find(from, to, nodes_)))
    return false;
  Index last = no_index;
  for (const Index node : nodes_) {
    bends.push_back({walkable_.place_of(node), last != no_index && walkable_.across(last) == node});
    last = node;
  }
  bends.push_back({to, false});
  return true;
}

}  // namespace skulk
