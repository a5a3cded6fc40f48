#include "navigation/standing.h"

#include <tuple>
#include <utility>

#include "core/failure.h"
#include "geometry/beam.h"
#include "geometry/erode.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/jumps.h"
#include "world/bodies.h"

namespace skulk {

namespace {

bool names_all(const Body& body, const std::vector<std::string>& abilities) {
  return std::all_of(abilities.begin(), abilities.end(), [&](const std::string& name) { return has(body, name); });
}

/// Whether `body` can go wherever `leader` can on uneven floor.
bool follows(const WorldData& world, const Body& body, const Body& leader) {
  const auto bars_only_body = [&](const Surface& surface) {
    return has(leader, surface.ability) && !has(body, surface.ability);
  };
  return body.radius <= leader.radius && body.height <= leader.height && lowest_top(body) <= lowest_top(leader) &&
         body.step_height >= leader.step_height && body.slope >= leader.slope &&
         std::none_of(world.surfaces.begin(), world.surfaces.end(), bars_only_body);
}

bool takes_same_links(const Body& a, const Body& b) {
  if (a.can.jump != b.can.jump || !names_all(a, b.can.named) || !names_all(b, a.can.named)) return false;
  return !a.can.jump || (a.jump_gap == b.jump_gap && a.jump_height == b.jump_height && a.jump_drop == b.jump_drop);
}

/// The baked walkable whose mesh suits the body best, or null.
std::shared_ptr<const Walkable> closest_baked(const WorldData& world, const Body& body, const Mesh* source) {
  const auto misfit = [&](const Body& baked) {
    return std::tuple{baked.radius,
                      lowest_top(baked),
                      -baked.step_height,
                      -baked.slope,
                      -static_cast<int>(baked.can.named.size()),
                      !takes_same_links(body, baked)};
  };
  std::shared_ptr<const Walkable> best;
  for (const auto& baked : world.walkables) {
    const bool suits = world.flat() ? baked->body.radius == body.radius : follows(world, body, baked->body);
    if (baked->source.get() == source && suits && (!best || misfit(baked->body) < misfit(best->body))) best = baked;
  }
  return best;
}

}  // namespace

const std::shared_ptr<const Mesh>& floor_for(const WorldData& world, const Body& body, bool respect_off_limits) {
  if (respect_off_limits) return world.guard_floor;
  return body.can.push ? world.bare_floor : world.floor;
}

std::vector<PlacedLink> place_links(const WorldData& world, const Mesh& body_mesh, const Body& body) {
  std::vector<PlacedLink> placed;
  for (Index source = 0; source < world.links.size(); ++source) {
    const Link& link = world.links[source];
    const Place from = stand_near(world, body_mesh, link.from, snap_distance);
    const Place to = stand_near(world, body_mesh, link.to, snap_distance);
    if (!from.valid() || !to.valid() || !has(body, link.ability)) continue;
    const double span = distance(body_mesh.position(from), body_mesh.position(to));
    placed.push_back({from, to, link.kind == LinkKind::teleporter ? 0 : span, link.one_way, source});
  }
  return placed;
}

void set_links(Walkable& walkable, std::vector<PlacedLink> links) {
  const Mesh& mesh = *walkable.mesh;
  walkable.links = std::move(links);
  walkable.index = {};
  std::vector<std::pair<Index, Index>> ends;
  for (Index node = walkable.vertex_count(); node < walkable.node_count(); ++node) {
    beams_from(mesh, walkable.place_of(node), [&](const Beam& beam) {
      const std::pair entry{triangle_of(beam.edge), node};
      if (ends.empty() || ends.back() != entry) ends.push_back(entry);
    });
  }
  walkable.link_ends = Lists<Index>(mesh.triangle_count(), ends);
}

Result<Walkable> make_walkable(const WorldData& world, const std::shared_ptr<const Mesh>& source, const Body& body,
                               std::shared_ptr<const Mesh> body_mesh) {
  if (!body_mesh && body.radius > 0) {
    auto eroded = erode(*source, body.radius);
    if (!eroded) return failure(eroded);
    body_mesh = std::make_shared<const Mesh>(std::move(*eroded));
  }
  Walkable walkable{body, source, body_mesh ? body_mesh : source, {}, {}, {}};
  std::vector<PlacedLink> links = place_links(world, *walkable.mesh, body);
  if (body.can.jump) add_jumps(world, *walkable.mesh, body, links);
  set_links(walkable, std::move(links));
  return walkable;
}

Body meant_body(const WorldData& world, const Body& body, const Body& unset) {
  const auto shaped_like = [&](Body other) {
    for (const auto field :
         {&Body::speed, &Body::turn_rate, &Body::head_turn, &Body::view_angle, &Body::view_range, &Body::eye_share})
      other.*field = body.*field;
    return other;
  };
  const auto leads = [&](const Body& baked) { return follows(world, body, baked); };
  if (world.flat() || shaped_like(unset) != body || std::any_of(world.bodies.begin(), world.bodies.end(), leads))
    return body;
  return shaped_like(world.bodies.front());
}

Result<std::shared_ptr<const Walkable>> walkable_for(const WorldData& world, const Body& body,
                                                     bool respect_off_limits) {
  if (const auto checked = check_body(body, "body"); !checked) return failure(checked);
  const auto& source = floor_for(world, body, respect_off_limits);
  auto baked = closest_baked(world, body, source.get());
  if (baked && takes_same_links(body, baked->body)) return baked;
  if (!baked && !world.flat())
    return failure("the world was not baked for a body of radius " + text(body.radius) + " m and height " +
                   text(body.height) + " m that steps " + text(body.step_height) +
                   " m and has these abilities; bake for it, or use world.body()");
  auto made = make_walkable(world, source, body, baked ? baked->mesh : nullptr);
  if (!made) return failure(made);
  return std::make_shared<const Walkable>(std::move(*made));
}

Place stand_near(const WorldData& world, const Mesh& body_mesh, Place on_floor, double reach) {
  const Mesh& floor = *world.floor;
  if (&body_mesh == &floor || !on_floor.valid()) return on_floor;
  const Vec3 position = floor.position(on_floor);
  if (const Place place = locate(body_mesh, on_floor.point, position.z); place.valid()) return place;
  return nearest_place(body_mesh, position, reach, [&](Place near) {
    if (!floor.uneven())
      return body_mesh.elevation(near.triangle) == position.z && go_straight(floor, on_floor, near.point).valid();
    // The edges of two meshes of one uneven floor differ by up to a cell, so try from a little way in as well.
    const Vec2 inner = near.point + unit(body_mesh.centroid(near.triangle) - near.point) * 0.05;
    const Place reached = go_straight(floor, on_floor, inner);
    if (reached.valid()) return std::abs(floor.height(reached) - body_mesh.height(near)) <= same_floor;
    const Vec3 end = body_mesh.position(near);
    return std::abs(end.z - position.z) <= same_floor &&
           !world.solids.blocked(lifted(position, same_floor), lifted(end, same_floor), blocks_movement);
  });
}

Place stand_near(const WorldData& world, const Mesh& body_mesh, Vec3 point, double reach) {
  if (const Place place = locate(body_mesh, plan(point), point.z); place.valid()) return place;
  return stand_near(world, body_mesh, snap(*world.floor, point, snap_distance, snap_distance), reach);
}

}  // namespace skulk
