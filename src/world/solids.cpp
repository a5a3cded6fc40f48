#include "world/solids.h"

#include <utility>

#include "geometry/facet_tree.h"

namespace skulk {

void Solids::add(std::vector<Facet> facets) { parts_.push_back(std::make_shared<const FacetTree>(std::move(facets))); }

std::span<const Facet> Solids::facets(std::size_t part) const { return parts_[part]->facets(); }

bool Solids::blocked(Vec3 from, Vec3 to, Blocks blocks) const {
  for (const auto& part : parts_)
    if (part->blocked(from, to, blocks)) return true;
  return false;
}

std::optional<Contact> Solids::cast(Vec3 from, Vec3 to, Blocks blocks) const {
  BestFacet best{.measure = 1};
  for (const auto& part : parts_) part->cast(from, to, blocks, best);
  if (best.facet == nullptr) return std::nullopt;
  return Contact{best.facet, between(from, to, best.measure), distance(from, to) * best.measure};
}

std::optional<Contact> Solids::nearest(Vec3 point, double reach, Blocks blocks) const {
  BestFacet best{.measure = squared(reach)};
  for (const auto& part : parts_) part->nearest(point, blocks, best);
  if (best.facet == nullptr) return std::nullopt;
  return Contact{best.facet, nearest_on_facet(*best.facet, point), std::sqrt(best.measure)};
}

bool Solids::touches(Vec3 from, Vec3 to, double radius, Blocks blocks) const {
  return touches(Sweep{from, to, radius}, blocks);
}

bool Solids::touches(const Sweep& sweep, Blocks blocks) const {
  for (const auto& part : parts_)
    if (part->touches(sweep, blocks)) return true;
  return false;
}

void Solids::gather(const Volume& volume, std::vector<const Facet*>& found) const {
  for (const auto& part : parts_) part->gather(volume, found);
}

}  // namespace skulk
