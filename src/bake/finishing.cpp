#include "bake/finishing.h"

#include <utility>

#include "core/digest.h"
#include "core/failure.h"
#include "geometry/locate.h"
#include "navigation/jumps.h"
#include "navigation/standing.h"

namespace skulk {

Result<void> anchor_links(WorldData& world) {
  for (Link link : world.level->links) {
    const std::string name = "links[" + std::to_string(world.links.size()) + "]";
    for (auto [end, word] : {std::pair{&link.from, ".from"}, std::pair{&link.to, ".to"}}) {
      const auto place = place_near(world, *world.floor, name + word, *end, snap_distance);
      *end = place ? world.floor->position(*place) : world.frame.inward(*end);
      if (!place && !world.solids.nearest(*end, snap_distance, blocks_bodies)) return failure(place);
    }
    world.links.push_back(std::move(link));
  }
  return {};
}

const Walkable* baked_walkable(const WorldData& world, const Body& body, Index variant) {
  const std::array sources{world.floor, world.guard_floor, world.bare_floor};
  for (const auto& walkable : world.walkables)
    if (walkable->body == body && walkable->source == sources[variant]) return walkable.get();
  return nullptr;
}

Result<Walkable> mend_walkable(const WorldData& world, const std::shared_ptr<const Mesh>& source,
                               const std::shared_ptr<const Mesh>& mesh, const WorldData& before, const Walkable& old,
                               std::span<const Volume> changes) {
  Walkable walkable{old.body, source, mesh, {}, {}, {}};
  std::vector<PlacedLink> links = place_links(world, *mesh, old.body);
  mend_jumps(world, *mesh, before, old, changes, links);
  set_links(walkable, std::move(links));
  return walkable;
}

std::uint64_t fingerprint(const WorldData& world) {
  Digest digest;
  const auto add_point = [&](Vec3 point) {
    for (const double coordinate : {point.x, point.y, point.z}) digest.add(coordinate);
  };
  const auto add_mesh = [&](const Mesh& mesh) {
    for (const Index vertex : mesh.origins) add_point(raised(mesh.points[vertex], mesh.heights[vertex]));
  };
  add_point(raised(world.frame.origin, world.floor->lattice.step));
  add_mesh(*world.floor);
  for (const Mesh* mesh : {world.sight.get(), world.guard_floor.get()})
    if (mesh != nullptr && mesh != world.floor.get()) add_mesh(*mesh);
  for (const Link& link : world.links) {
    add_point(link.from);
    add_point(link.to);
    digest.add_bits(2 * static_cast<std::uint64_t>(link.kind) + (link.one_way ? 1 : 0));
  }
  for (const Region& region : world.regions.all()) {
    digest.add(region.importance);
    for (const Vec2 point : region.outline.points) add_point(raised(point, region.outline.elevation));
  }
  for (const auto& walkable : world.walkables) {
    // An index may end a tie another way.
    add_point({walkable->body.radius, 1.0 * walkable->node_count(), walkable->index.empty() ? 0.0 : 1.0});
    if (!world.flat()) add_mesh(*walkable->mesh);
  }
  for (const Shape& shape : world.level->shapes) digest.add_bits(shape.triangles.size());
  for (const Obstacle& obstacle : world.level->obstacles) add_point(obstacle.position + obstacle.size);
  return digest.value | 1U;
}

}  // namespace skulk
