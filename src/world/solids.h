#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "geometry/facet_contact.h"

namespace skulk {

class FacetTree;

/// Where a ray meets a facet, or the point of a facet that is nearest to something.
struct Contact {
  const Facet* facet = nullptr;
  Vec3 point;
  double distance = 0;  ///< Metres.
};

/// A world's triangles, which block from both sides. They come in parts, so that a world in which a crate has moved
/// shares the large part with the world before it.
class Solids {
 public:
  /// Adds a part. It may be empty.
  void add(std::vector<Facet> facets);
  /// Keeps the first `count` parts.
  void keep(std::size_t count) { parts_.resize(count); }
  std::size_t part_count() const { return parts_.size(); }
  /// In the order given.
  std::span<const Facet> facets(std::size_t part) const;

  /// Whether a facet lies between two points. No ray slips through a seam; one that ends on a facet is not blocked by
  /// it.
  bool blocked(Vec3 from, Vec3 to, Blocks blocks) const;
  /// The first facet on the way from one point to another.
  std::optional<Contact> cast(Vec3 from, Vec3 to, Blocks blocks) const;
  /// The nearest point of a facet within `reach` metres.
  std::optional<Contact> nearest(Vec3 point, double reach, Blocks blocks) const;
  /// Whether a facet is nearer than `radius` metres to the segment between two points.
  bool touches(Vec3 from, Vec3 to, double radius, Blocks blocks) const;
  /// Whether an upright capsule touches a facet anywhere on its way.
  bool touches(const Sweep& sweep, Blocks blocks) const;
  /// Adds every facet whose bounds overlap `volume`, whatever it blocks.
  void gather(const Volume& volume, std::vector<const Facet*>& found) const;

 private:
  std::vector<std::shared_ptr<const FacetTree>> parts_;
};

}  // namespace skulk
