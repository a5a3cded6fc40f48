#include "navigation/hub_labels.h"

#include <algorithm>
#include <cmath>

#include "core/random.h"

namespace skulk {
namespace {

/// Picks hubs greedily by how many shortest paths they cover that no earlier hub does, judged on a sample of
/// shortest-path trees (after Delling, Goldberg, Pajor and Werneck). A good order keeps labels short.
class HubOrder {
 public:
  explicit HubOrder(const Graph& graph) : scores_(graph.size(), 0) {
    GraphSearch search(graph.size());
    Random random(1);
    constexpr int samples = 48;
    for (int attempt = 0; attempt < 8 * samples && trees_.size() < samples; ++attempt)
      if (const Index root = random.below(graph.size()); !graph[root].empty()) plant(graph, root, search);
    for (Index node = 0; node < graph.size(); ++node)
      if (!graph[node].empty()) queue_.push(-score(node), node);
  }

  /// `no_index` when every node with an arc has been given.
  Index next() {
    while (!queue_.empty()) {
      const auto [cost, node] = queue_.pop();
      if (cost != -score(node)) {
        queue_.push(-score(node), node);
        continue;
      }
      for (Tree& tree : trees_) prune(tree, node);
      return node;
    }
    return no_index;
  }

 private:
  struct Tree {
    std::vector<Index> parents;
    std::vector<Index> sizes;  // Of the uncovered part of each node's subtree.
    Lists<Index> children;
  };

  /// Once the sample is covered, the rest come in a scattered order, which halves the gaps between hubs.
  double score(Index node) const { return scores_[node] + static_cast<double>(scrambled(node) >> 44U) * 0x1p-20; }

  void plant(const Graph& graph, Index root, GraphSearch& search) {
    Tree tree{std::vector<Index>(graph.size(), no_index), std::vector<Index>(graph.size(), 0), {}};
    std::vector<std::pair<Index, Index>> branches;
    search.clear();
    search.offer(root, 0);
    for (Index node = search.take(); node != no_index; node = search.take()) {
      search.spread(graph, node);
      tree.parents[node] = search[node].parent;
      tree.sizes[node] = 1;
      if (node != root) branches.emplace_back(tree.parents[node], node);
    }
    std::reverse(branches.begin(), branches.end());  // Leaves first.
    for (const auto& [parent, child] : branches) tree.sizes[parent] += tree.sizes[child];
    for (Index node = 0; node < graph.size(); ++node) scores_[node] += weight(tree, node);
    tree.children = Lists<Index>(graph.size(), branches);
    trees_.push_back(std::move(tree));
  }

  /// The root of a tree lies on all of its paths only because it was sampled; the square root plays that down.
  static double weight(const Tree& tree, Index node) { return std::floor(4 * std::sqrt(tree.sizes[node])); }

  void resize(Tree& tree, Index node, Index size) {
    scores_[node] -= weight(tree, node);
    tree.sizes[node] = size;
    scores_[node] += weight(tree, node);
  }

  void prune(Tree& tree, Index hub) {
    const Index size = tree.sizes[hub];
    if (size == 0) return;
    for (Index node = tree.parents[hub]; node != no_index; node = tree.parents[node])
      resize(tree, node, tree.sizes[node] - size);
    for (stack_.assign(1, hub); !stack_.empty();) {
      const Index node = stack_.back();
      stack_.pop_back();
      resize(tree, node, 0);
      for (const Index child : tree.children[node])
        if (tree.sizes[child] > 0) stack_.push_back(child);
    }
  }

  std::vector<Tree> trees_;
  std::vector<double> scores_;
  std::vector<Index> stack_;
  Queue queue_;
};

/// Until now `next` is a node; make it the number of that node's label for the same hub.
void pack(const std::vector<std::vector<HubLabel>>& labels, Index nodes, PathIndex& index) {
  index.label_starts.assign(1, 0);
  for (const auto& own : labels) index.label_starts.push_back(index.label_starts.back() + count_of(own));
  for (Index node = 0; node < labels.size(); ++node) {
    for (HubLabel label : labels[node]) {
      if (label.next != no_index) {
        const auto& theirs = labels[label.next];
        const auto same = std::lower_bound(theirs.begin(), theirs.end(), label.hub,
                                           [](const HubLabel& other, Index hub) { return other.hub < hub; });
        label.next = index.label_starts[label.next] + static_cast<Index>(same - theirs.begin());
      }
      index.labels.push_back(label);
      index.label_nodes.push_back(node % nodes);
    }
  }
}

}  // namespace

bool label_hubs(const Graph& graph, const Graph* backwards, std::size_t most_steps, PathIndex& index) {
  const Index second = backwards != nullptr ? graph.size() : 0;  // Where the labels of the ways from hubs begin.
  std::vector<std::vector<HubLabel>> labels(second + graph.size());
  std::vector<double> from_hub(graph.size(), infinity);  // By rank: the new hub's distance to each earlier one.
  GraphSearch search(graph.size());
  std::size_t steps = 0;
  // Labels each node that `arcs` lead to, among those from `first` on, unless an earlier hub already serves.
  const auto spread = [&](const Graph& arcs, Index hub, Index rank, Index first) {
    const auto& own = labels[second - first + hub];
    for (const HubLabel& label : own) from_hub[label.hub] = label.distance;
    search.clear();
    search.offer(hub, 0);
    for (Index node = search.take(); node != no_index; node = search.take()) {
      const double distance = search[node].distance;
      std::vector<HubLabel>& theirs = labels[first + node];
      steps += theirs.size() + arcs[node].size();
      const auto covers = [&](const HubLabel& label) {
        return from_hub[label.hub] + label.distance <= distance + 1e-10;
      };
      if (node != hub && std::any_of(theirs.rbegin(), theirs.rend(), covers)) continue;
      theirs.push_back({distance, rank, node == hub ? no_index : first + search[node].parent});
      search.spread(arcs, node);
    }
    for (const HubLabel& label : own) from_hub[label.hub] = infinity;
  };
  HubOrder order(graph);
  Index rank = 0;
  for (Index hub = order.next(); hub != no_index; hub = order.next(), ++rank) {
    spread(graph, hub, rank, second);
    if (backwards != nullptr) spread(*backwards, hub, rank, 0);
    if (steps > most_steps) return false;
  }
  pack(labels, graph.size(), index);
  return true;
}

}  // namespace skulk
