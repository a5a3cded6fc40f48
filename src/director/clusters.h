#pragma once

#include <vector>

#include "behaviour/beat.h"
#include "core/groups.h"

namespace skulk {

/// Sorts guards into groups that cannot get in each other's way in this tick, so that each is steered by itself.
/// It holds only working memory.
class Clusters {
 public:
  /// A team of up to that many is one cluster.
  static constexpr std::size_t small_team = 32;

  void make_room(std::size_t guards);
  /// Each tick: note every guard, from any thread; note the ties, from one; and then find the clusters.
  void note(const Beat& beat, Index number, double seconds);
  void note_ties(const Beat& beat, double seconds);
  /// It reads nothing of the guards but where they are, so they may plan meanwhile.
  void find(const Beat& beat);

  /// The lowest number in a guard's cluster.
  Index leader(Index number) const { return leaders_[number]; }
  /// The next of its cluster, by rising number, or `no_index`.
  Index next(Index number) const { return next_[number]; }

 private:
  Groups groups_{0};
  // By guard.
  std::vector<double> reaches_;  // Metres.
  std::vector<Index> leaders_;
  std::vector<Index> next_;
};

/// Metres between two guards' centres beyond which neither minds the other.
double avoiding_reach(const Body& body, double haste, double seconds);

}  // namespace skulk
