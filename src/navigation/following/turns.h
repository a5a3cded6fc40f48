#pragma once

#include <vector>

#include "navigation/following/refuge.h"

namespace skulk {

/// Decides who gives way to whom. The mover whose trip is oldest gives way to nobody, and lends its right of way to
/// those who walk with it and to those who must get out of its way, so that they can clear their own. It therefore
/// gets through, and each becomes the oldest in turn.
class Turns {
 public:
  void reserve(std::size_t count);
  /// Ranks the crowd, and turns each mover that gives way towards its refuge.
  void settle(Crowd& crowd, double seconds);
  /// All movers, those with right of way first.
  std::span<const Index> order() const { return order_; }

 private:
  struct Claim {
    Index mover = 0;
    Index leader = no_index;
    bool yields = false;
  };
  struct Ties {
    Index first_yielder = no_index;  // Of the list of those who gave way to it at the last tick.
    Index next_yielder = no_index;
    bool in_the_way = false;  // Of someone who is ranked.
  };

  void recall(const Crowd& crowd);
  void rank(Crowd& crowd, Claim claim, double seconds);
  bool give_way(Crowd& crowd, const Claim& claim, double seconds);
  bool takes_precedence(Crowd& crowd, const Claim& claim, std::optional<double> metres);
  void claim_around(const Crowd& crowd, Index leader);

  RefugeSearch refuges_;
  std::vector<Ties> ties_;
  std::vector<Index> seniors_;
  std::vector<Index> order_;
  std::vector<Claim> claims_;  // A stack.
  std::vector<Vec3> routes_;   // `longest_route` points for each mover.
};

}  // namespace skulk
