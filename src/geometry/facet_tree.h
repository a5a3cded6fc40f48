#pragma once

#include <span>
#include <vector>

#include "core/index.h"
#include "geometry/facet_contact.h"
#include "geometry/ray_kernel.h"

namespace skulk {

inline Lanes in_lanes(Vec3 point) {
  return Lanes{static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z), 0};
}

/// The best facet that a query has met so far. It passes from tree to tree.
struct BestFacet {
  const Facet* facet = nullptr;
  double measure = 0;  ///< Less is better. With no facet, the most that counts.

  void offer(const Facet& other, double other_measure) {
    if (other_measure < measure || (other_measure == measure && (facet == nullptr || comes_before(other, *facet))))
      *this = {&other, other_measure};
  }
};

/// A bounding volume hierarchy with eight children to a node and four facets to a leaf, tested side by side. It works
/// in floats, and decides in them only what no rounding could change: the answers are those of trying facet_contact.h
/// on every facet, whatever the shape of the tree. No query allocates.
class FacetTree {
 public:
  /// The corners must be finite. With `baseline` it uses no AVX2, which changes no answer.
  explicit FacetTree(std::vector<Facet> facets, bool baseline = false);

  /// In the order given.
  std::span<const Facet> facets() const { return facets_; }

  bool blocked(Vec3 from, Vec3 to, Blocks blocks) const;
  /// The measure is the share of the way.
  void cast(Vec3 from, Vec3 to, Blocks blocks, BestFacet& best) const;
  /// The measure is the square of the distance.
  void nearest(Vec3 point, Blocks blocks, BestFacet& best) const;
  bool touches(const Sweep& sweep, Blocks blocks) const;
  void gather(const Volume& volume, std::vector<const Facet*>& found) const;

 private:
  class Builder;

  template <RayMode mode, typename Offer>
  bool trace(Vec3 from, Vec3 to, Vec3 half_box, Blocks blocks, float limit, const Offer& offer) const;
  template <bool nearest_first, typename Open, typename Visit>
  void descend(const Open& open, const Visit& visit, const float& limit) const;

  std::vector<Facet> facets_;
  std::vector<FacetNode> nodes_;  // The root is first.
  std::vector<FacetLeaf> leaves_;
  Vec3 centre_;        // Floats are measured from here,
  double extent_ = 1;  // and no coordinate of a facet is then larger than this.
  Blocks blocks_ = 0;  // Of any facet.
  bool wide_ = false;  // Whether rays use AVX2.
};

}  // namespace skulk
