#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "geometry/buckets.h"

namespace skulk {

/// Finds the points near one segment after another. It starts with buckets, and changes to a tree of boxes once they
/// prove slow: when the points are crowded or the segments long.
class NearPoints {
 public:
  explicit NearPoints(std::span<const Vec2> points)
      : points_(points), buckets_(bucket_points(points)), credit_(32 * static_cast<std::int64_t>(points.size())) {}

  /// Calls `visit(index)` once for each point within `reach` metres of the segment, and for some others.
  template <typename Visit>
  void along(Vec2 from, Vec2 to, double reach, const Visit& visit) {
    if (credit_ < 0) return search_tree(from, to, reach, visit);
    credit_ += 64;
    const auto noted = [&](Index index) {
      --credit_;
      visit(index);
    };
    if (from == to) return buckets_.within(box_around(from, reach), noted);
    buckets_.along(std::array{from, to}, reach, [&](Index bucket) {
      --credit_;
      for (const Index index : buckets_[bucket]) noted(index);
    });
  }

 private:
  struct Node {
    Index first = 0;  ///< Its points are these of `order_`.
    Index end = 0;
    Index children = no_index;  ///< The first of two.
    Box box{};
  };

  void build_tree() {
    constexpr Index leaf_size = 8;
    order_.resize(points_.size());
    std::iota(order_.begin(), order_.end(), 0);
    nodes_ = {{0, count_of(order_)}};
    for (Index number = 0; number < nodes_.size(); ++number) {
      Node& node = nodes_[number];
      for (Index at = node.first; at < node.end; ++at) node.box.add(points_[order_[at]]);
      if (node.end - node.first <= leaf_size) continue;
      const auto axis = node.box.size().x > node.box.size().y ? &Vec2::x : &Vec2::y;
      const Index middle = (node.first + node.end) / 2;
      std::nth_element(order_.begin() + node.first, order_.begin() + middle, order_.begin() + node.end,
                       [&](Index a, Index b) { return points_[a].*axis < points_[b].*axis; });
      node.children = count_of(nodes_);
      nodes_.insert(nodes_.end(), {Node{node.first, middle}, Node{middle, node.end}});
    }
  }

  template <typename Visit>
  void search_tree(Vec2 from, Vec2 to, double reach, const Visit& visit) {
    if (nodes_.empty()) build_tree();
    Box bounds{from, from};
    bounds.add(to);
    const Vec2 way = to - from;
    for (waiting_.assign(1, 0); !waiting_.empty();) {
      const Node& node = nodes_[waiting_.back()];
      waiting_.pop_back();
      const Box box = node.box.grown(2 * reach);  // Twice, to be clear of rounding.
      const double spread = (std::abs(way.x) * box.size().y + std::abs(way.y) * box.size().x) / 2;
      if (!box.overlaps(bounds) || std::abs(side(from, to, between(box.low, box.high, 0.5))) > spread) continue;
      if (node.children == no_index) {
        for (Index at = node.first; at < node.end; ++at) visit(order_[at]);
      } else {
        waiting_.insert(waiting_.end(), {node.children, node.children + 1});
      }
    }
  }

  std::span<const Vec2> points_;
  Buckets buckets_;
  std::int64_t credit_;  // Buckets and points that may yet be visited before the tree takes over.
  std::vector<Index> order_;
  std::vector<Node> nodes_;
  std::vector<Index> waiting_;
};

}  // namespace skulk
