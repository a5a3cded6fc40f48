#include "navigation/index_search.h"

#include <algorithm>
#include <utility>

#include "navigation/hub_labels.h"
#include "navigation/tangents.h"

namespace skulk {
namespace {

// These keep the index under about 250 MB and two seconds of baking.
constexpr Index most_table_nodes = 640;
constexpr Index most_nodes = 30'000;
constexpr std::size_t most_windows = 1'500'000;
constexpr std::size_t most_pairs = 4'000'000;
constexpr std::size_t most_label_steps = 400'000'000;

constexpr std::size_t usual_windows = 512;  // In one triangle.

/// The arcs that leave each node, and those that reach it. `pairs` are the nodes in sight of each other.
std::pair<Graph, Graph> make_graphs(const Walkable& walkable, std::vector<std::pair<Index, Index>>& pairs) {
  std::sort(pairs.begin(), pairs.end());
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  std::vector<std::pair<Index, Arc>> forwards;
  std::vector<std::pair<Index, Arc>> backwards;
  const auto add = [&](Index from, Index to, double length) {
    forwards.push_back({from, {to, length}});
    backwards.push_back({to, {from, length}});
  };
  const auto is_one_way = [&](Index node) { return walkable.is_link_end(node) && walkable.link_at(node).one_way; };
  const auto add_walk = [&](Index from, Index to) {  // One walks to a one-way link only to take it.
    if ((is_one_way(from) && walkable.across(from) != no_index) || (is_one_way(to) && walkable.across(to) == no_index))
      return;
    add(from, to, distance(walkable.place_of(from).point, walkable.place_of(to).point));
  };
  for (const auto& [low, high] : pairs) {
    if (low == high) {
      add(low, low, 0);
    } else if (walkable.across(low) == high) {
      add(low, high, walkable.link_at(low).length);
      if (!is_one_way(low)) add(high, low, walkable.link_at(low).length);
    } else {
      add_walk(low, high);
      add_walk(high, low);
    }
  }
  return {{walkable.node_count(), forwards}, {walkable.node_count(), backwards}};
}

void tabulate_pairs(const Graph& graph, PathIndex& index) {
  GraphSearch search(graph.size());
  for (Index row = 0; row < graph.size(); ++row) {
    search.from(graph, row);
    for (Index column = 0; column < graph.size(); ++column) {
      index.pair_distances.push_back(search[column].distance);
      index.pair_steps.push_back(static_cast<std::uint16_t>(search[column].parent));
    }
  }
}

}  // namespace

PathIndex build_path_index(const Walkable& walkable) {
  if (walkable.node_count() == 0 || walkable.node_count() > most_nodes) return {};
  std::vector<std::pair<Index, Window>> windows;
  std::vector<std::pair<Index, Index>> pairs;
  Tangents tangents(walkable);
  for (Index node = 0; node < walkable.node_count(); ++node) {
    if (!walkable.is_link_end(node) && !walkable.mesh->wedges[node].is_corner) continue;
    const Place place = walkable.place_of(node);
    const auto& others = tangents.from(place, node, [&](const Beam& beam, Index triangle) {
      windows.push_back({triangle, {place.point, beam.right, beam.left, node}});
    });
    pairs.emplace_back(node, node);  // So that a corner that sees no other still gets a label.
    for (const Index other : others) pairs.emplace_back(std::min(node, other), std::max(node, other));
    if (walkable.across(node) == node + 1) pairs.emplace_back(node, node + 1);
    if (windows.size() > most_windows || pairs.size() > most_pairs) return {};
  }
  PathIndex index;
  const auto [forwards, backwards] = make_graphs(walkable, pairs);
  const bool is_directed =
      std::any_of(walkable.links.begin(), walkable.links.end(), [](const PlacedLink& link) { return link.one_way; });
  if (forwards.size() <= most_table_nodes) {
    tabulate_pairs(backwards, index);
  } else if (!label_hubs(forwards, is_directed ? &backwards : nullptr, most_label_steps, index)) {
    return {};
  }
  index.windows = Lists<Window>(walkable.mesh->triangle_count(), windows);
  return index;
}

IndexSearch::IndexSearch(const Walkable& walkable)
    : walkable_(walkable),
      from_memory_(usual_windows),
      to_memory_(usual_windows),
      by_hub_(walkable.index.labels.empty() ? 0 : walkable.node_count()) {}

std::span<IndexSearch::Sighted> IndexSearch::nodes_in_sight(Place place, std::vector<Sighted>& memory) const {
  std::size_t count = 0;
  Index last = no_index;
  beams_from(*walkable_.mesh, place, [&](const Beam& beam) {
    if (std::exchange(last, triangle_of(beam.edge)) == triangle_of(beam.edge)) return;
    const auto windows = walkable_.index.windows[last];
    if (memory.size() < count + windows.size()) memory.resize(2 * (count + windows.size()));
    for (const Window& window : windows) {  // Written without a branch, which could not be predicted.
      const Vec2 offset = place.point - window.origin;
      memory[count] = {squared(offset), window.node, 0};
      count += std::min(cross(window.right, offset), cross(offset, window.left)) >= 0 ? 1 : 0;
    }
  });
  for (std::size_t index = 0; index < count; ++index) memory[index].distance = std::sqrt(memory[index].distance);
  return {memory.data(), count};
}

bool IndexSearch::find(Place from, Place to, bool has_shortcuts, std::vector<Index>& nodes) {
  auto near_start = nodes_in_sight(from, from_memory_);
  auto near_goal = nodes_in_sight(to, to_memory_);
  constexpr std::size_t many = 24;  // With fewer in sight, sifting them costs more than it saves.
  if (has_shortcuts || std::min(near_start.size(), near_goal.size()) < many)
    return join(near_start, near_goal, nodes) < infinity;
  // In the open, the way through the few nodes nearest to a straight line is short enough to rule out most others.
  const auto best_placed = [&](std::span<Sighted> sighted, Vec2 other_end) {
    for (Sighted& seen : sighted)
      seen.bound = static_cast<float>(seen.distance + distance(walkable_.place_of(seen.node).point, other_end));
    const auto is_nearer = [](const Sighted& a, const Sighted& b) { return a.bound < b.bound; };
    std::array<Sighted, 3> best{sighted[0], sighted[0], sighted[0]};
    for (Sighted seen : sighted)
      for (std::size_t rank = 0; rank < best.size() && is_nearer(seen, best.back()); ++rank)
        if (is_nearer(seen, best[rank])) std::swap(seen, best[rank]);
    return best;
  };
  const double enough = join(best_placed(near_start, to.point), best_placed(near_goal, from.point), nodes) * (1 + 1e-6);
  for (auto* sighted : {&near_start, &near_goal}) {
    const auto end =
        std::remove_if(sighted->begin(), sighted->end(), [&](const Sighted& seen) { return seen.bound > enough; });
    *sighted = sighted->first(end - sighted->begin());
  }
  return join(near_start, near_goal, nodes) < infinity;
}

double IndexSearch::join(std::span<const Sighted> near_start, std::span<const Sighted> near_goal,
                         std::vector<Index>& nodes) {
  nodes.clear();
  return walkable_.index.pair_distances.empty() ? join_by_hubs(near_start, near_goal, nodes)
                                                : join_by_table(near_start, near_goal, nodes);
}

double IndexSearch::join_by_table(std::span<const Sighted> near_start, std::span<const Sighted> near_goal,
                                  std::vector<Index>& nodes) const {
  const PathIndex& index = walkable_.index;
  const std::size_t width = walkable_.node_count();
  const auto through = [&](const Sighted& first, Index last) {
    return first.distance + index.pair_distances[last * width + first.node];
  };
  double least = infinity;
  Index last = no_index;
  for (const Sighted& end : near_goal) {  // Only minima here, which need no branches; the first node is found after.
    double nearest = infinity;
    for (const Sighted& first : near_start) nearest = std::min(nearest, through(first, end.node));
    last = nearest + end.distance < least ? end.node : last;
    least = std::min(least, nearest + end.distance);
  }
  if (last == no_index) return infinity;
  const auto shorter = [&](const Sighted& a, const Sighted& b) { return through(a, last) < through(b, last); };
  for (Index node = std::min_element(near_start.begin(), near_start.end(), shorter)->node; node != last;
       node = index.pair_steps[last * width + node])
    nodes.push_back(node);
  nodes.push_back(last);
  return least;
}

double IndexSearch::join_by_hubs(std::span<const Sighted> near_start, std::span<const Sighted> near_goal,
                                 std::vector<Index>& nodes) {
  const PathIndex& index = walkable_.index;
  const Index* to_hubs = index.label_starts.data();
  const Index* from_hubs = &index.label_starts.back() - walkable_.node_count();
  const auto each_label = [&](std::span<const Sighted> sighted, const Index* starts, const auto& visit) {
    for (const auto [distance, node, bound] : sighted)
      for (Index label = starts[node], end = starts[node + 1]; label != end; ++label)
        visit(label, by_hub_[index.labels[label].hub], distance + index.labels[label].distance);
  };
  each_label(near_start, to_hubs, [](Index label, Best& best, double distance) {
    if (distance < best.distance) best = {distance, label};
  });
  Best whole;
  Index first = no_index;
  each_label(near_goal, from_hubs, [&](Index label, const Best& best, double distance) {
    if (best.distance + distance >= whole.distance) return;
    whole = {best.distance + distance, label};
    first = best.label;
  });
  each_label(near_start, to_hubs, [](Index /*label*/, Best& best, double /*distance*/) { best.distance = infinity; });

  for (Index label = first; label != no_index; label = index.labels[label].next)
    nodes.push_back(index.label_nodes[label]);
  if (nodes.empty()) return infinity;
  const auto to_hub = static_cast<std::ptrdiff_t>(nodes.size());
  for (Index label = whole.label; index.labels[label].next != no_index; label = index.labels[label].next)
    nodes.push_back(index.label_nodes[label]);
  std::reverse(nodes.begin() + to_hub, nodes.end());
  return whole.distance;
}

}  // namespace skulk
