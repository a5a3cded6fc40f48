#pragma once

#include <utility>
#include <vector>

#include "world/walkable.h"

namespace skulk {

/// For each way through a link: the island that it leaves, and the one that it reaches.
std::vector<std::pair<Index, Index>> island_exits(const Walkable& walkable);

/// The strongly connected parts of a body's floor: within one, it can go from anywhere to anywhere and back. A shortest
/// path between two places of one circuit never leaves it.
class Circuits {
 public:
  explicit Circuits(const Walkable& walkable);

  Index of(Place place) const { return numbers_[mesh_.islands[place.triangle]]; }
  bool joined(Place first, Place second) const { return of(first) == of(second); }
  /// By circuit: square metres where the body's centre can be.
  const std::vector<double>& areas() const { return areas_; }
  /// The one with most area. With no floor at all, 0.
  Index largest() const;

 private:
  const Mesh& mesh_;
  std::vector<Index> numbers_;  // By island.
  std::vector<double> areas_;
};

/// The links that a patrol plans with: those within a circuit. Jumps count only between islands, and of those that join
/// the same two, only the shortest in each square of `spacing` metres.
std::vector<PlacedLink> patrol_links(const Walkable& walkable, const Circuits& circuits, double spacing);

}  // namespace skulk
