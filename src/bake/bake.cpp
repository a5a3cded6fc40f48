#include "skulk/bake.h"

#include <algorithm>
#include <map>
#include <utility>

#include "bake/level_check.h"
#include "core/digest.h"
#include "core/failure.h"
#include "geometry/carve.h"
#include "navigation/index_search.h"
#include "navigation/standing.h"
#include "world/bodies.h"

namespace skulk {
namespace {

using Outlines = std::vector<const Outline*>;

/// Makes meshes of one level's floors less some of its outlines.
struct Carver {
  const Level& level;
  Vec2 origin;
  Lattice lattice;
  double weld_distance;

  Result<std::shared_ptr<const Mesh>> less(const Outlines& solids) const {
    std::map<double, Drawing> drawings;
    std::vector<Vec2> ring;
    const auto draw = [&](const Outline& outline, Role role) {
      ring.clear();
      for (const Vec2 point : outline.points) ring.push_back(lattice.snap(point - origin));
      Drawing& drawing = drawings[outline.elevation + 0.0];
      drawing.roles.push_back(role);
      drawing.add_ring(ring);
    };
    for (const Outline& floor : level.floors) draw(floor, Role::floor);
    for (const Outline* solid : solids) draw(*solid, Role::solid);
    std::vector<Storey> storeys;
    for (auto& [elevation, drawing] : drawings) {
      weld(drawing.strokes, weld_distance);
      auto triangles = carve(std::move(drawing), lattice);
      if (!triangles) return failure(triangles);
      storeys.push_back({elevation, std::move(*triangles)});
    }
    return std::make_shared<const Mesh>(storeys, lattice);
  }
};

Result<void> carve_meshes(const Carver& carver, WorldData& world) {
  Outlines movement;
  Outlines sight;
  for (const Wall& wall : carver.level.walls) {
    if (wall.blocks_movement) movement.push_back(&wall.outline);
    if (wall.blocks_sight) sight.push_back(&wall.outline);
  }
  Outlines guard = movement;
  for (const Region& region : carver.level.regions)
    if (region.off_limits) guard.push_back(&region.outline);

  const auto floor = carver.less(movement);
  if (!floor) return failure(floor);
  if ((*floor)->triangle_count() == 0)
    return failure("the level is empty: its floors have no area, or walls cover all of them");
  const auto seen = sight == movement ? floor : carver.less(sight);
  if (!seen) return failure(seen);
  const auto guarded = guard == movement ? floor : carver.less(guard);
  if (!guarded) return failure(guarded);
  world.floor = *floor;
  world.bare_floor = *floor;
  world.sight = *seen;
  world.guard_floor = *guarded;
  return {};
}

Result<void> place_links(const Level& level, WorldData& world) {
  for (Link link : level.links) {
    const std::string name = "links[" + std::to_string(world.links.size()) + "]";
    for (auto [end, word] : {std::pair{&link.from, ".from"}, std::pair{&link.to, ".to"}}) {
      const auto place = place_near(world, *world.floor, name + word, *end, snap_distance);
      if (!place) return failure(place);
      *end = world.floor->position(*place);
    }
    world.links.push_back(std::move(link));
  }
  return {};
}

Result<void> add_walkables(WorldData& world) {
  std::vector<std::shared_ptr<const Mesh>> floors{world.floor};
  if (world.guard_floor != world.floor) floors.push_back(world.guard_floor);
  for (const Body& body : world.bodies) {
    for (const auto& floor : floors) {
      auto walkable = make_walkable(world, floor, body);
      if (!walkable) return failure(walkable);
      walkable->index = build_path_index(*walkable);
      world.walkables.push_back(std::make_shared<const Walkable>(std::move(*walkable)));
    }
  }
  return {};
}

std::uint64_t fingerprint(const WorldData& world) {
  Digest digest;
  const auto add_point = [&](Vec3 point) {
    for (const double coordinate : {point.x, point.y, point.z}) digest.add(coordinate);
  };
  add_point(raised(world.frame.origin, world.floor->lattice.step));
  for (const Mesh* mesh : {world.floor.get(), world.sight.get(), world.guard_floor.get()})
    for (const Index vertex : mesh->origins) add_point(raised(mesh->points[vertex], mesh->heights[vertex]));
  for (const Link& link : world.links) {
    add_point(link.from);
    add_point(link.to);
    digest.add_bits(link.one_way ? 1 : 0);
  }
  for (const Region& region : world.regions.all()) {
    digest.add(region.importance);
    for (const Vec2 point : region.outline.points) add_point(raised(point, region.outline.elevation));
  }
  for (const auto& walkable : world.walkables)
    digest.add(walkable->body.radius);  // An index may end a tie another way.
  return digest.value;
}

}  // namespace

Result<World> bake(const Level& level, const BakeDef& def) {
  const std::vector<Body> bodies = def.bodies.empty() ? std::vector{level.standard_body()} : def.bodies;
  for (const Body& body : bodies)
    if (const auto checked = check_body(body, "body"); !checked) return failure(checked);
  const auto box = check_level(level);
  if (!box) return failure(box);

  auto world = std::make_shared<WorldData>();
  const Vec2 origin{std::floor(box->low.x), std::floor(box->low.y)};  // Whole metres, so tile corners stay exact.
  const Lattice lattice = Lattice::for_extent(box->longer_side());
  // Enough to close the cracks of coordinates that were saved with four decimals.
  const double weld_distance = std::max(2 * lattice.step, std::min(2e-4, 2e-5 * box->longer_side()));
  world->frame = {origin, level.up};
  world->level = std::make_shared<const Level>(level);
  world->bodies = bodies;
  world->regions = Regions(level.regions, origin, true);
  const auto built = carve_meshes({level, origin, lattice, weld_distance}, *world)
                         .and_then([&] { return place_links(level, *world); })
                         .and_then([&] { return def.index ? add_walkables(*world) : Result<void>{}; });
  if (!built) return failure(built);
  world->fingerprint = fingerprint(*world);
  return World(std::move(world));
}

}  // namespace skulk
