#pragma once

#include <vector>

#include "bake/tiles/patch.h"

namespace skulk {

/// The patches of all tiles, with their seams matched.
class Quilt {
 public:
  /// Floor that is joined all through.
  struct Island {
    double area = 0;  ///< Square metres.
    /// Points on it: one well inside, then one at its far end each way.
    std::array<Vec3, 5> samples;
  };

  /// The patches must outlive it. `cell` is in metres.
  Quilt(std::vector<const Patch*> patches, double cell, Lattice lattice);

  const std::vector<Island>& islands() const { return islands_; }
  /// The island that has floor at a point, or `no_index`.
  Index island_at(Vec3 point) const;
  /// One mesh of the islands that are `kept`.
  Mesh sew(const std::vector<bool>& kept) const;

 private:
  struct Side {
    Index patch;
    const Seam* seam;
  };
  /// Where two seams overlap, in cells along their line.
  struct Join {
    Index lower;  // Among the sides: the one on the -x or -y side.
    Index upper;
    int first;
    int end;
  };

  void match_seams();
  void find_islands();

  std::vector<const Patch*> patches_;
  double cell_;
  Lattice lattice_;
  std::vector<Side> sides_;
  std::vector<Join> joins_;
  std::vector<Index> patch_islands_;
  std::vector<Island> islands_;
};

}  // namespace skulk
