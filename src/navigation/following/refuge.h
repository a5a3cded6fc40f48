#pragma once

#include <optional>
#include <vector>

#include "core/queue.h"
#include "navigation/following/crowd.h"

namespace skulk {

/// Metres of its way that a mover asks others to keep out of.
inline constexpr double claimed_way = 40;

/// Finds the nearest place where one mover is out of the way of others, and a route there that passes none of them.
class RefugeSearch {
 public:
  static constexpr std::size_t longest_route = 16;  ///< Points. The rest is found on the way.

  RefugeSearch();

  /// Metres to a refuge from `leader` and from those that it has its right of way from; 0 if the mover is in one.
  std::optional<double> find(const Crowd& crowd, Index mover, Index leader);
  /// Of the last refuge found. Its first point is in line with the mover.
  std::span<const Vec3> route() const { return route_; }

 private:
  struct Node {
    Place place;  // Where the route enters the triangle.
    Index parent = no_index;
    double metres = 0;
  };
  struct Found {
    Place place{};
    Index node = 0;
    double cost = infinity;
  };

  const Mesh& mesh() const { return *crowd_->mover(mover_).mesh; }
  void list_others(Index leader);
  bool passable(Place from, Place to) const;
  bool clear(Place place, double margin) const;
  bool leaves_room(Place place) const;
  void consider(Index node, Place place, double extra);
  void search_triangle(Index node);
  void spread(Index node);
  void trace_route();

  const Crowd* crowd_ = nullptr;
  Index mover_ = 0;
  std::vector<Index> leaders_;
  std::vector<Index> standing_;  // Those who will not make room for it.
  std::vector<Node> nodes_;
  std::vector<Index> searched_;  // Triangles.
  Queue queue_;
  Found found_;
  std::vector<Place> places_;
  std::vector<Vec3> route_;
};

}  // namespace skulk
