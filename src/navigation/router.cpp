#include "navigation/router.h"

#include <algorithm>
#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/circuits.h"

namespace skulk {

double path_length(const Mesh& mesh, Place start, std::span<const Bend> bends) {
  double length = 0;
  for (const Bend& bend : bends) {
    const Vec3 last = mesh.position(std::exchange(start, bend.place));
    length += bend.by_link ? bend.link_length : distance(last, mesh.position(bend.place));
  }
  return length;
}

Router::Router(const Walkable& walkable)
    : walkable_(walkable),
      shortcuts_(walkable),
      beam_search_(walkable),
      index_search_(walkable),
      island_exits_(count_of(walkable.mesh->island_areas), island_exits(walkable)),
      reached_(count_of(walkable.mesh->island_areas), no_index) {
  constexpr std::size_t usual_bends = 512;
  nodes_.reserve(usual_bends);
  bends_.reserve(usual_bends);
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
  return nearest_place(
      *walkable_.mesh, goal, infinity, [](Place /*any*/) { return true; },
      [&](Index triangle) {
        return reaches(from, {{}, triangle});
      });
}

double Router::length_of_nodes(Place from, Place to) const {
  double length = 0;
  Vec2 point = from.point;
  Index last = no_index;
  for (const Index node : nodes_) {
    const double walk = distance(std::exchange(point, walkable_.place_of(node).point), walkable_.place_of(node).point);
    length += last != no_index && walkable_.across(last) == node ? walkable_.link_at(node).length : walk;
    last = node;
  }
  return length + distance(point, to.point);
}

bool Router::extend(Place from, Place to, std::vector<Bend>& bends, const Barrier* barrier) {
  if (!reaches(from, to)) return false;
  const auto shortcuts = shortcuts_.towards(to.point);
  const auto may_beat_line = [&](const Shortcuts::Entrance& entrance) {
    return distance(from.point, entrance.point) + entrance.rest < distance(from.point, to.point);
  };
  const bool is_in_line =
      in_line(*walkable_.mesh, from, to) && (barrier == nullptr || !barrier->stops(from, to, false));
  nodes_.clear();
  if (!is_in_line || std::any_of(shortcuts.begin(), shortcuts.end(), may_beat_line)) {
    const bool found = walkable_.index.empty() || barrier != nullptr
                           ? beam_search_.find(from, to, shortcuts, nodes_, barrier)
                           : index_search_.find(from, to, !shortcuts_.empty(), nodes_);
    if (!found && !is_in_line) return false;
    if (is_in_line && length_of_nodes(from, to) > distance(from.point, to.point) - 1e-9) nodes_.clear();
  }
  Index last = no_index;
  for (const Index node : nodes_) {
    Bend& bend = bends.emplace_back(Bend{walkable_.place_of(node)});
    if (last != no_index && walkable_.across(last) == node)
      bend = {bend.place, true, last, walkable_.link_at(node).length};
    last = node;
  }
  bends.push_back({to});
  return true;
}

double Router::metres(Place from, Place to) {
  bends_.clear();
  if (!from.valid() || !to.valid() || !extend(from, to, bends_)) return infinity;
  return path_length(*walkable_.mesh, from, bends_);
}

}  // namespace skulk
