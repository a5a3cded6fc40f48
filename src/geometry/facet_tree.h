#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/index.h"
#include "geometry/facet_contact.h"
#include "geometry/lanes.h"

namespace skulk {

/// The best facet that a query has met so far. It passes from tree to tree.
struct BestFacet {
  const Facet* facet = nullptr;
  double measure = 0;  ///< Less is better. With no facet, the most that counts.

  void offer(const Facet& other, double other_measure) {
    if (other_measure < measure || (other_measure == measure && (facet == nullptr || comes_before(other, *facet))))
      *this = {&other, other_measure};
  }
};

/// A bounding volume hierarchy with four children to a node and four facets to a leaf, each four tested at once. It
/// works in floats, with room for their rounding, and only ever rules facets out: the answers are those of trying
/// facet_contact.h on every facet, whatever the shape of the tree. No query allocates.
class FacetTree {
 public:
  struct alignas(64) Node {
    std::array<Lanes, 6> planes;             ///< Low x, high x, low y and so on. An unused child's box is inside out.
    std::array<Index, lane_count> children;  ///< A node, or a leaf plus `leaf_flag`.
  };
  struct Leaf {
    Lanes3 corner;
    Lanes3 first_side;
    Lanes3 second_side;
    Lanes3 normal;
    Lanes size;  ///< Metres; no side is longer. Rounding grows with it.
    std::array<Index, lane_count> facets;
    unsigned used;  ///< A bit for each lane.
  };
  static constexpr Index leaf_flag = 1U << 31U;
  static constexpr int most_depth = 48;

  /// The corners must be finite.
  explicit FacetTree(std::vector<Facet> facets);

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
  class Ray;

  template <bool nearest_first, typename Open, typename Visit>
  bool descend(const Open& open, const Visit& visit, const float& limit) const;

  std::vector<Facet> facets_;
  std::vector<Node> nodes_;  // The root is first.
  std::vector<Leaf> leaves_;
  Vec3 centre_;        // Floats are measured from here,
  double extent_ = 1;  // and no coordinate of a facet is then larger than this.
  Blocks blocks_ = 0;  // Of any facet.
};

}  // namespace skulk
