#pragma once

#include <array>
#include <vector>

#include "navigation/crawl/shell.h"

namespace skulk {

using LatticePoint = std::array<std::int32_t, 3>;

/// The grips of a cubic lattice, each worked out when it is first asked for. Their numbers depend on that order,
/// so nothing may be decided by them.
class ShellLattice {
 public:
  struct Site {
    Grip grip;
    LatticePoint point;
    Index visit = no_index;  ///< For a search to use.
  };

  /// The site at a point of the lattice, or `no_index`.
  Index site_at(Shell& shell, LatticePoint point);
  Site& operator[](Index site) { return sites_[site]; }
  /// Forgets everything if it holds much, so that memory stays bounded.
  void trim();

 private:
  /// Four points each way. Neighbours mostly share one, which spares look-ups and cache misses.
  struct Brick {
    LatticePoint corner;
    std::array<Index, 64> sites;
  };

  Index& slot_for(LatticePoint corner);
  Brick& brick_at(LatticePoint corner);

  std::vector<Site> sites_;
  std::vector<Brick> bricks_;
  std::vector<Index> slots_ = std::vector<Index>(256, no_index);  // A hash table of bricks, at most half full.
  Index last_ = no_index;                                         // The brick that was used last.
};

}  // namespace skulk
