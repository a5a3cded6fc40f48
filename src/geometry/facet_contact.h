#pragma once

#include <optional>

#include "geometry/facet.h"

// What one facet has to do with a point, a segment or a capsule. These decide every answer; a FacetTree only spares
// them work.
namespace skulk {

/// The share of the way from one point to another at which a segment passes through a facet, from either side. Its
/// border counts, so no segment slips through a seam. One that ends on the facet or lies in its plane does not pass.
std::optional<double> crossing(const Facet& facet, Vec3 from, Vec3 to);

/// The same share for a segment that is known to pass through.
inline double known_crossing(const Facet& facet, Vec3 from, Vec3 to) {
  const Vec3 normal = facet.normal();
  const double start = dot(facet.corners[0] - from, normal);
  return start / (start - dot(facet.corners[0] - to, normal));
}

Vec3 nearest_on_facet(const Facet& facet, Vec3 point);

/// An upright capsule that moves in a straight line. With no `height` it is a ball that moves, or any capsule at rest.
struct Sweep {
  Vec3 from;  ///< The low end of its axis.
  Vec3 to;
  double radius = 0;
  double height = 0;  ///< Metres along its axis.
};

/// Whether the facet is nearer than the radius to the axis at any time, or is pierced by it.
bool touches(const Facet& facet, const Sweep& sweep);

/// An order that ends ties between facets, wherever they are stored.
bool comes_before(const Facet& a, const Facet& b);

}  // namespace skulk
