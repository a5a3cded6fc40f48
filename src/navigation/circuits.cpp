#include "navigation/circuits.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace skulk {
namespace {

/// The nodes in the order in which a depth-first search is done with them.
std::vector<Index> finishing_order(const Lists<Index>& exits) {
  std::vector<Index> order;
  std::vector<bool> entered(exits.size(), false);
  std::vector<std::pair<Index, Index>> stack;  // A node, and how many of its exits have been tried.
  const auto enter = [&](Index node) {
    if (!entered[node]) stack.emplace_back(node, 0);
    entered[node] = true;
  };
  for (Index root = 0; root < exits.size(); ++root) {
    for (enter(root); !stack.empty();) {
      auto& [node, tried] = stack.back();
      if (tried < exits[node].size()) {
        enter(exits[node][tried++]);
      } else {
        order.push_back(node);
        stack.pop_back();
      }
    }
  }
  return order;
}

}  // namespace

std::vector<std::pair<Index, Index>> island_exits(const Walkable& walkable) {
  const std::vector<Index>& islands = walkable.mesh->islands;
  std::vector<std::pair<Index, Index>> exits;
  for (const PlacedLink& link : walkable.links) {
    exits.emplace_back(islands[link.from.triangle], islands[link.to.triangle]);
    if (!link.one_way) exits.emplace_back(islands[link.to.triangle], islands[link.from.triangle]);
  }
  return exits;
}

// Kosaraju's method, on islands.
Circuits::Circuits(const Walkable& walkable) : mesh_(*walkable.mesh), numbers_(mesh_.island_areas.size(), no_index) {
  std::vector<std::pair<Index, Index>> pairs = island_exits(walkable);
  std::vector<Index> order = finishing_order({count_of(numbers_), pairs});
  for (auto& [from, to] : pairs) std::swap(from, to);
  const Lists<Index> entrances(count_of(numbers_), pairs);
  for (std::vector<Index> stack; !order.empty(); order.pop_back()) {
    if (numbers_[order.back()] != no_index) continue;
    areas_.push_back(0);
    for (stack = {order.back()}; !stack.empty();) {
      const Index island = stack.back();
      stack.pop_back();
      if (numbers_[island] != no_index) continue;
      numbers_[island] = count_of(areas_) - 1;
      areas_.back() += mesh_.island_areas[island];
      stack.insert(stack.end(), entrances[island].begin(), entrances[island].end());
    }
  }
}

Index Circuits::largest() const {
  return static_cast<Index>(std::max_element(areas_.begin(), areas_.end()) - areas_.begin());
}

std::vector<PlacedLink> patrol_links(const Walkable& walkable, const Circuits& circuits, double spacing) {
  using Kind = std::tuple<Index, Index, int, int>;  // Two islands and a square.
  std::vector<std::tuple<Kind, double, Index>> jumps;
  std::vector<PlacedLink> links;
  for (Index number = 0; number < walkable.links.size(); ++number) {
    const PlacedLink& link = walkable.links[number];
    if (!circuits.joined(link.from, link.to)) continue;
    const Index from = walkable.mesh->islands[link.from.triangle];
    const Index to = walkable.mesh->islands[link.to.triangle];
    const Vec2 square = link.from.point * (1 / spacing);
    if (!link.is_jump()) {
      links.push_back(link);
    } else if (from != to) {
      // One that goes both ways must not give way to one that does not.
      const double rank = link.length + (link.one_way ? 1e6 : 0);
      jumps.emplace_back(Kind{from, to, static_cast<int>(square.x), static_cast<int>(square.y)}, rank, number);
    }
  }
  std::sort(jumps.begin(), jumps.end());
  for (std::size_t jump = 0; jump < jumps.size(); ++jump)
    if (jump == 0 || std::get<Kind>(jumps[jump]) != std::get<Kind>(jumps[jump - 1]))
      links.push_back(walkable.links[std::get<Index>(jumps[jump])]);
  return links;
}

}  // namespace skulk
