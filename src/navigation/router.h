#pragma once

#include <span>
#include <vector>

#include "navigation/beam_search.h"
#include "navigation/index_search.h"

namespace skulk {

/// A point of a path, and how it is reached from the one before.
struct Bend {
  Place place;
  bool by_link = false;
  Index entrance = no_index;  ///< The node at which that link was entered.
  double link_length = 0;     ///< Metres.
};

/// Metres from `start` through all the bends.
double path_length(const Mesh& mesh, Place start, std::span<const Bend> bends);

/// Shortest paths between places of one walkable, by its index if it has one. Walks are measured as seen from above.
class Router {
 public:
  explicit Router(const Walkable& walkable);

  /// Adds the bends after `from`, up to and with `to`. False, adding none, if there is no way.
  bool extend(Place from, Place to, std::vector<Bend>& bends, const Barrier* barrier = nullptr);
  /// Metres by the shortest path; infinity if there is none, or if a place is not valid.
  double metres(Place from, Place to);
  /// Whether there is a way, without finding it.
  bool reaches(Place from, Place to) const;
  /// The place nearest to `goal` that there is a way to.
  Place nearest_reachable(Place from, Vec3 goal);

  const Walkable& walkable() const { return walkable_; }

 private:
  void flood_islands(Place from) const;
  double length_of_nodes(Place from, Place to) const;

  const Walkable& walkable_;
  Shortcuts shortcuts_;
  BeamSearch beam_search_;
  IndexSearch index_search_;
  Lists<Index> island_exits_;       // By island: those that a link leads to.
  mutable Scratch<Index> reached_;  // By island: the one that the flood came from.
  std::vector<Index> nodes_;
  std::vector<Bend> bends_;
};

}  // namespace skulk
