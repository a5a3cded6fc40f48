#include "bake/tiles/layers.h"

#include <algorithm>

#include "bake/tiles/quilt.h"
#include "core/angles.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr double least_cells = 3;  // An island of fewer is a rounding error, not a place to stand.

/// Whether a facet that faces the other way lies on the one that a ray met.
bool is_two_sided(const WorldData& world, const Contact& contact, std::vector<const Facet*>& near) {
  Volume spot;
  spot.add(contact.point);
  near.clear();
  world.solids.gather(spot.grown(1e-3), near);
  const Vec3 normal = unit(contact.facet->normal());
  return std::any_of(near.begin(), near.end(), [&](const Facet* other) {
    return dot(unit(other->normal()), normal) < -0.999 &&
           squared(nearest_on_facet(*other, contact.point) - contact.point) < 1e-6;
  });
}

/// Whether a point sees the backs of facets all round it and above it.
bool is_in_solid(const WorldData& world, Vec3 point, Blocks blocks) {
  constexpr double far = 1000;  // Metres.
  std::vector<const Facet*> near;
  int backs = 0;
  int fronts = 0;
  for (int ray = 0; ray < 9; ++ray) {
    const Vec3 way = ray == 0 ? Vec3{0.01, 0.02, 1} : raised(direction(45.0 * ray + 10), 0);
    const auto contact = world.solids.cast(point, point + way * far, blocks);
    if (!contact) return false;
    // Two faces back to back are a thin wall, or else a solid against its neighbour, so they say nothing.
    if (is_two_sided(world, *contact, near)) continue;
    ++(dot(contact->facet->normal(), way) < 0 ? fronts : backs);
    if (fronts > 2 || (fronts == 2 && backs == 0)) return false;
  }
  return backs >= 2 + 2 * fronts;
}

/// By island: whether it is large enough and in the open.
std::vector<bool> usable_islands(const WorldData& world, const Quilt& quilt, double cell, Index variant) {
  double lowest = infinity;
  for (const Body& body : world.bodies) lowest = std::min(lowest, lowest_top(body));
  const auto is_shut_in = [&](Vec3 sample) {
    return is_in_solid(world, lifted(sample, lowest / 2), variant == bare ? blocks_movement : blocks_bodies);
  };
  std::vector<bool> usable;
  for (const auto& [area, samples] : quilt.islands())
    usable.push_back(area >= least_cells * squared(cell) && !std::all_of(samples.begin(), samples.end(), is_shut_in));
  return usable;
}

bool differs(const Tiling& tiling, Index walker, Index variant) {
  return variant == plain || std::any_of(tiling.tiles.begin(), tiling.tiles.end(), [&](const Tile& tile) {
           return tile.layers[layer_of(walker, variant)] != tile.layers[layer_of(walker, plain)];
         });
}

Quilt quilt_of(const Tiling& tiling, Index layer) {
  std::vector<const Patch*> patches;
  for (const Tile& tile : tiling.tiles)
    for (const Patch& patch : *tile.layers[layer]) patches.push_back(&patch);
  return {std::move(patches), tiling.cell, tiling.lattice};
}

}  // namespace

std::vector<std::shared_ptr<const Mesh>> sew_layers(const WorldData& world, const Tiling& tiling) {
  const Index walkers = count_of(world.bodies) + 1;
  std::vector<std::shared_ptr<const Mesh>> meshes(layer_of(walkers, plain));
  std::vector<Vec3> stood_on;  // A point on each island of each body.
  for (const Index variant : {plain, guarded, bare}) {
    if (variant != bare) stood_on.clear();  // A body that cannot push still stands on the bare floor.
    for (Index walker = walkers; walker-- > 0;) {
      std::shared_ptr<const Mesh>& mesh = meshes[layer_of(walker, variant)];
      if (!differs(tiling, 0, variant) || (variant == bare && !differs(tiling, walker, variant))) {
        mesh = meshes[layer_of(walker, plain)];
        continue;
      }
      const Quilt quilt = quilt_of(tiling, layer_of(walker, variant));
      std::vector<bool> kept(quilt.islands().size(), false);
      if (walker > 0 || stood_on.empty()) {
        kept = usable_islands(world, quilt, tiling.cell, variant);
        for (Index island = 0; walker > 0 && island < kept.size(); ++island)
          if (kept[island]) stood_on.push_back(quilt.islands()[island].samples.front());
      } else {
        for (const Vec3 point : stood_on)
          if (const Index island = quilt.island_at(point); island != no_index) kept[island] = true;
      }
      mesh = std::make_shared<const Mesh>(quilt.sew(kept));
    }
  }
  return meshes;
}

}  // namespace skulk
