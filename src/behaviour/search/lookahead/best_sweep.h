#pragma once

#include <optional>
#include <vector>

#include "behaviour/search/lookahead/whereabouts.h"

namespace skulk {

/// The chooser of lookahead search. Of the shortest ways from a guard to each waypoint, it takes the one that rules out
/// most belief per second: what is seen on the way and at the end, and what will run into the guard there. What a
/// team-mate will see sooner counts for little. It holds only working memory.
class BestSweep {
 public:
  BestSweep(const Beat& beat, SearchHaunts& haunts);

  struct Choice {
    Index waypoint = no_index;       ///< `no_index` if no way is worth anything.
    Place end;                       ///< The waypoint, or a site around it that is too dim to be made out from there.
    std::optional<double> facing{};  ///< Degrees, if it is to wait there for what is on its way.
  };

  /// How many waypoints the last choice looked at, for the guard and for the flights.
  std::size_t work() const { return branches_.size() + forecast_.stages / 4; }
  /// Sets the guard's claims to the waypoints of its way.
  Choice choose(Party party, Guard& guard, Whereabouts& whereabouts);

 private:
  struct Branch {
    Index waypoint = 0;
    Index parent = no_index;
    Index first_child = no_index;
    Index next_sibling = no_index;
    Index depth = 0;
    float seconds = 0;
    float gain = 0;      // On the way, as far as here.
    float worth = 0;     // Of ending here, before loyalty.
    bool waits = false;  // It is worth more for what will come by than for what can be seen.
  };
  struct Counted {
    Index branch = no_index;
    Index depth = 0;
  };

  void note_claims(Party party, const Guard& guard);
  void grow_tree(const Guard& guard);
  Choice choice_of(const Branch& branch, const Whereabouts& whereabouts);
  float worth_of(Index number, const Guard& guard, const Whereabouts& whereabouts);
  float with_loyalty(const Branch& branch, const Guard& guard) const;
  void explain(const Guard& guard, Index best) const;

  const Beat& beat_;
  SearchHaunts& haunts_;
  Forecast forecast_;
  GraphSearch search_;
  Scratch<Index> numbers_;         // By waypoint: its branch.
  PagedScratch<float> claimed_;    // By site: seconds until a team-mate sees it.
  PagedScratch<Counted> counted_;  // By site: the branch that last counted it.
  std::vector<Branch> branches_;
  std::vector<Index> trail_;  // By depth: the branches that lead to the one in hand.
  std::vector<const Guard*> mates_;
};

}  // namespace skulk
