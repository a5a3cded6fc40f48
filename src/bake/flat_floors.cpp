#include "bake/flat_floors.h"

#include <map>
#include <utility>

#include "bake/facets.h"
#include "core/failure.h"
#include "geometry/carve.h"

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

/// An obstacle's outline on the storey that it stands on; with no points if it is over no storey or overhead.
Outline outline_of(const WorldData& world, const Obstacle& obstacle) {
  const double base = world.frame.turned(obstacle.position).z;
  Outline outline{{}, -infinity};
  for (const Outline& floor : world.level->floors)
    if (floor.elevation <= base + 0.25) outline.elevation = std::max(outline.elevation, floor.elevation);
  if (base - outline.elevation >= world.bodies.front().height) return {};
  for (const Vec2 corner : footprint(world.frame, obstacle)) outline.points.push_back(corner + world.frame.origin);
  return outline;
}

}  // namespace

Result<void> carve_floors(WorldData& world, double extent) {
  const Level& level = *world.level;
  const Lattice lattice = Lattice::for_extent(extent);
  // Enough to close the cracks of coordinates that were saved with four decimals.
  const Carver carver{level, world.frame.origin, lattice, std::max(2 * lattice.step, std::min(2e-4, 2e-5 * extent))};
  Outlines movement;
  Outlines sight;
  for (const Wall& wall : level.walls) {
    if (wall.blocks_movement) movement.push_back(&wall.outline);
    if (wall.blocks_sight) sight.push_back(&wall.outline);
  }
  Outlines bare = movement;
  std::vector<Outline> footprints;
  footprints.reserve(level.obstacles.size());
  for (const Obstacle& obstacle : level.obstacles) {
    const Outline& outline = footprints.emplace_back(outline_of(world, obstacle));
    if (outline.points.empty()) continue;
    movement.push_back(&outline);
    if (!obstacle.pushable) bare.push_back(&outline);
    if (world.frame.turned(obstacle.size).z >= world.bodies.front().eye_height(Stance::standing))
      sight.push_back(&outline);
  }
  Outlines guard = movement;
  for (const Region& region : level.regions)
    if (region.off_limits) guard.push_back(&region.outline);

  const auto floor = carver.less(movement);
  if (!floor) return failure(floor);
  if ((*floor)->triangle_count() == 0)
    return failure("the level is empty: its floors have no area, or walls cover all of them");
  world.floor = *floor;
  for (const auto& [solids, mesh] :
       {std::pair{&sight, &world.sight}, std::pair{&guard, &world.guard_floor}, std::pair{&bare, &world.bare_floor}}) {
    const auto carved = *solids == movement ? floor : carver.less(*solids);
    if (!carved) return failure(carved);
    *mesh = *carved;
  }
  return {};
}

}  // namespace skulk
