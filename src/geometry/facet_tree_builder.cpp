// Builds a FacetTree from the top down, splitting by the surface area heuristic over bins.
#include <utility>

#include "core/processor.h"
#include "geometry/facet_tree.h"

namespace skulk {
// It has a name since the builder, which is not private to this file, has members of its types.
namespace tree_building {

constexpr float far_away = 1e30F;
constexpr Index most_bins = 16;

/// A box, with x, y and z in the first three lanes.
struct Extent {
  Lanes low = all_lanes(far_away);
  Lanes high = all_lanes(-far_away);

  void add(const Extent& other) {
    low = least(low, other.low);
    high = most(high, other.high);
  }
  Lanes middle() const { return (low + high) * 0.5F; }
  float half_area() const {
    const Lanes size = high - low;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
  }
};

struct Item {
  Extent extent;
  Index facet;
  float area;
};

/// A run of items.
struct Group {
  Index first = 0;
  Index count = 0;
  Extent extent{};
  Extent middles{};
  float area = 0;

  void add(const Item& item) {
    ++count;
    area += item.area;
    extent.add(item.extent);
    middles.add({item.extent.middle(), item.extent.middle()});
  }
};

float leaves_for(Index count) {
  const Index leaves = (count + lane_count - 1) / lane_count;
  return static_cast<float>(leaves);
}

/// The chance that a ray through a group's box is stopped in it, for the work that it takes to find out.
float promise(const Group& group) {
  if (group.count == 0) return -1;
  return group.area / ((group.extent.half_area() + 1e-12F) * std::sqrt(std::sqrt(leaves_for(group.count))));
}

/// Equal slices of a group along each axis.
struct Slices {
  Lanes low;
  Lanes per_metre;
  Index count;

  explicit Slices(const Group& group) : low(group.middles.low), count(std::min(most_bins, 4 + group.count / 4)) {
    per_metre = (static_cast<float>(count) - 0.01F) / most(group.middles.high - low, all_lanes(1e-20));
  }
  LaneMask of(const Item& item) const {
    return __builtin_convertvector((item.extent.middle() - low) * per_metre, LaneMask);
  }
};

struct Cut {
  unsigned axis = 0;
  int slice = 0;  ///< The first beyond the cut; 0 if there is no cut.
};

Cut cheapest_cut(std::span<const Item> items, const Slices& slices) {
  std::array<std::array<Extent, most_bins>, 3> extents;
  std::array<std::array<Index, most_bins>, 3> counts{};
  for (const Item& item : items) {
    const LaneMask slice = slices.of(item);
    for (unsigned axis = 0; axis < 3; ++axis) {
      extents[axis][slice[axis]].add(item.extent);
      ++counts[axis][slice[axis]];
    }
  }
  Cut best;
  float least_cost = std::numeric_limits<float>::infinity();
  for (unsigned axis = 0; axis < 3; ++axis) {
    std::array<float, most_bins> costs_beyond{};
    Extent extent;
    Index count = 0;
    for (Index slice = slices.count - 1; slice > 0; --slice) {
      extent.add(extents[axis][slice]);
      count += counts[axis][slice];
      if (count > 0) costs_beyond[slice] = extent.half_area() * leaves_for(count);
    }
    extent = {};
    count = 0;
    for (Index slice = 1; slice < slices.count; ++slice) {
      extent.add(extents[axis][slice - 1]);
      count += counts[axis][slice - 1];
      if (count == 0 || count == items.size()) continue;
      const float cost = extent.half_area() * leaves_for(count) + costs_beyond[slice];
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = {axis, static_cast<int>(slice)};
    }
  }
  return best;
}

void set_lane(Lanes3& lanes, unsigned lane, Vec3 value) {
  lanes.x[lane] = static_cast<float>(value.x);
  lanes.y[lane] = static_cast<float>(value.y);
  lanes.z[lane] = static_cast<float>(value.z);
}

}  // namespace tree_building

using namespace tree_building;

class FacetTree::Builder {
 public:
  explicit Builder(FacetTree& tree) : tree_(tree) {}

  void build() {
    Group all;
    items_.reserve(tree_.facets_.size());
    for (const Facet& facet : tree_.facets_) {
      const Volume bounds = facet.bounds();
      all.add(
          items_.emplace_back(Item{{in_lanes(bounds.low() - tree_.centre_), in_lanes(bounds.high() - tree_.centre_)},
                                   count_of(items_),
                                   static_cast<float>(length(facet.normal()))}));
    }
    tree_.leaves_.reserve(items_.size() / 3 + 1);
    tree_.nodes_.reserve(items_.size() / 10 + 1);
    add_node(all, 1);
    while (!pending_.empty()) {
      const Task task = pending_.back();
      pending_.pop_back();
      fill(task);
    }
  }

 private:
  struct Task {
    Group group;
    Index node;
    unsigned depth;
  };

  Index add_node(const Group& group, unsigned depth) {
    pending_.push_back({group, count_of(tree_.nodes_), depth});
    tree_.nodes_.emplace_back();
    return pending_.back().node;
  }

  void fill(const Task& task) {
    // Near the depth limit, halving the most numerous child ends any number of facets in time.
    const bool by_count = task.depth > most_depth - 11;
    const auto weight = [&](const Group& group) {
      if (group.count <= lane_count) return -1.0F;
      return by_count ? static_cast<float>(group.count) : group.extent.half_area();
    };
    std::array<Group, node_width> children{task.group};
    for (unsigned count = 1; count < node_width; ++count) {
      Group& heaviest = *std::max_element(children.begin(), children.begin() + count,
                                          [&](const Group& a, const Group& b) { return weight(a) < weight(b); });
      if (heaviest.count <= lane_count) break;
      children[count] = split(heaviest, by_count);
    }
    // A ray that any facet will end tries the last child first.
    std::array<std::pair<float, unsigned>, node_width> order;
    for (unsigned child = 0; child < node_width; ++child) order[child] = {promise(children[child]), child};
    std::sort(order.begin(), order.end());
    FacetNode node{};
    for (unsigned lane = 0; lane < node_width; ++lane) {
      const Group& child = children[order[lane].second];
      for (std::size_t axis = 0; axis < 3; ++axis) {
        node.planes[2 * axis][lane / lane_count][lane % lane_count] = child.extent.low[axis];
        node.planes[2 * axis + 1][lane / lane_count][lane % lane_count] = child.extent.high[axis];
      }
      if (child.count > lane_count)
        node.children[lane] = add_node(child, task.depth + 1);
      else
        node.children[lane] = leaf_flag | (child.count > 0 ? add_leaf(child) : 0);
    }
    tree_.nodes_[task.node] = node;
  }

  /// Leaves the first part in `group`, and gives the second.
  Group split(Group& group, bool by_count) {
    const Slices slices(group);
    const std::span<Item> items(items_.data() + group.first, group.count);
    const Cut cut = by_count ? Cut{} : cheapest_cut(items, slices);
    Group before{group.first};
    Group beyond;
    for (Index item = 0; item < items.size(); ++item) {
      if (cut.slice > 0 ? slices.of(items[item])[cut.axis] < cut.slice : item < items.size() / 2) {
        before.add(items[item]);
        std::swap(items[item], items[before.count - 1]);
      } else {
        beyond.add(items[item]);
      }
    }
    beyond.first = before.first + before.count;
    group = before;
    return beyond;
  }

  Index add_leaf(const Group& group) {
    FacetLeaf& leaf = tree_.leaves_.emplace_back();
    for (unsigned lane = 0; lane < group.count; ++lane) {
      const Item& item = items_[group.first + lane];
      const Facet& facet = tree_.facets_[item.facet];
      const auto& [a, b, c] = facet.corners;
      set_lane(leaf.corner, lane, a - tree_.centre_);
      set_lane(leaf.first_side, lane, b - a);
      set_lane(leaf.second_side, lane, c - a);
      const Volume bounds = facet.bounds();
      const Vec3 size = bounds.high() - bounds.low();
      leaf.size[lane] = static_cast<float>(size.x + size.y + size.z);
      leaf.facets[lane] = static_cast<int>(item.facet);
      leaf.blocks[lane] = facet.blocks | in_use;
    }
    return count_of(tree_.leaves_) - 1;
  }

  FacetTree& tree_;
  std::vector<Item> items_;
  std::vector<Task> pending_;
};

FacetTree::FacetTree(std::vector<Facet> facets, bool baseline)
    : facets_(std::move(facets)), wide_(has_avx2() && !baseline) {
  if (facets_.empty()) return;
  Volume bounds;
  for (const Facet& facet : facets_) {
    for (const Vec3 corner : facet.corners) bounds.add(corner);
    blocks_ |= facet.blocks;
  }
  centre_ = between(bounds.low(), bounds.high(), 0.5);
  extent_ = std::max({1.0, bounds.base.longer_side() / 2, (bounds.top - bounds.bottom) / 2});
  Builder(*this).build();
}

}  // namespace skulk
