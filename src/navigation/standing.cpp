#include "navigation/standing.h"

#include <utility>

#include "core/failure.h"
#include "geometry/beam.h"
#include "geometry/erode.h"
#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {

Result<Walkable> make_walkable(const WorldData& world, const std::shared_ptr<const Mesh>& source, double radius) {
  Walkable walkable{radius, source, source, {}, {}, {}};
  if (radius > 0) {
    auto eroded = erode(*source, radius);
    if (!eroded) return failure(eroded);
    walkable.mesh = std::make_shared<const Mesh>(std::move(*eroded));
  }
  const Mesh& mesh = *walkable.mesh;
  for (const Link& link : world.links) {
    const Place from = stand_near(world, mesh, link.from, snap_distance);
    const Place to = stand_near(world, mesh, link.to, snap_distance);
    if (from.valid() && to.valid())
      walkable.links.push_back({from, to, distance(mesh.position(from), mesh.position(to)), link.one_way});
  }
  std::vector<std::pair<Index, Index>> ends;
  for (Index node = walkable.vertex_count(); node < walkable.node_count(); ++node) {
    beams_from(mesh, walkable.place_of(node), [&](const Beam& beam) {
      const std::pair entry{triangle_of(beam.edge), node};
      if (ends.empty() || ends.back() != entry) ends.push_back(entry);
    });
  }
  walkable.link_ends = Lists<Index>(mesh.triangle_count(), ends);
  return walkable;
}

Result<std::shared_ptr<const Walkable>> walkable_for(const WorldData& world, double radius, bool respect_off_limits) {
  if (const auto checked = check_limits({{"the radius", radius, 0, largest_radius}}); !checked) return failure(checked);
  const auto& source = respect_off_limits ? world.guard_floor : world.floor;
  for (const auto& baked : world.walkables)
    if (baked->radius == radius && baked->source == source) return baked;
  auto made = make_walkable(world, source, radius);
  if (!made) return failure(made);
  return std::make_shared<const Walkable>(std::move(*made));
}

Place stand_near(const WorldData& world, const Mesh& body_mesh, Place on_floor, double reach) {
  const Mesh& floor = *world.floor;
  if (&body_mesh == &floor || !on_floor.valid()) return on_floor;
  const Vec3 position = floor.position(on_floor);
  if (const Place place = locate(body_mesh, on_floor.point, position.z); place.valid()) return place;
  return nearest_place(body_mesh, position, reach, [&](Place near) {
    return body_mesh.elevation(near.triangle) == position.z && go_straight(floor, on_floor, near.point).valid();
  });
}

Place stand_near(const WorldData& world, const Mesh& body_mesh, Vec3 point, double reach) {
  if (const Place place = locate(body_mesh, plan(point), point.z); place.valid()) return place;
  return stand_near(world, body_mesh, snap(*world.floor, point, snap_distance, snap_distance), reach);
}

}  // namespace skulk
