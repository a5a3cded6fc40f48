#pragma once

#include <vector>

#include "world/walkable.h"

namespace skulk {

/// The index for a walkable's paths. It is empty if it would be too large.
PathIndex build_path_index(const Walkable& walkable);

/// Finds a shortest path from a PathIndex: the nodes in sight of each end, then the best way between them.
class IndexSearch {
 public:
  explicit IndexSearch(const Walkable& walkable);

  /// Overwrites `nodes` with the nodes of the shortest way that has any. False if there is no way.
  /// `has_shortcuts` says that a way may be shorter than a straight line.
  bool find(Place from, Place to, bool has_shortcuts, std::vector<Index>& nodes);

 private:
  struct Sighted {
    double distance;
    Index node;
    float bound;  // Metres that a way through it has at least.
  };
  struct Best {
    double distance = infinity;
    Index label = no_index;
  };

  std::span<Sighted> nodes_in_sight(Place place, std::vector<Sighted>& memory) const;

  // These give the length of the way, which is infinite if there is none.
  double join(std::span<const Sighted> near_start, std::span<const Sighted> near_goal, std::vector<Index>& nodes);
  double join_by_table(std::span<const Sighted> near_start, std::span<const Sighted> near_goal,
                       std::vector<Index>& nodes) const;
  double join_by_hubs(std::span<const Sighted> near_start, std::span<const Sighted> near_goal,
                      std::vector<Index>& nodes);

  const Walkable& walkable_;
  std::vector<Sighted> from_memory_;
  std::vector<Sighted> to_memory_;
  std::vector<Best> by_hub_;  // The shortest way from the start. All infinite between queries.
};

}  // namespace skulk
