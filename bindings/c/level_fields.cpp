#include "objects.h"

namespace skulk::c {
namespace {

void pair_triangles(Pairing& pair, skulk_shape& plain, Shape& shape) {
  std::vector<std::uint32_t> indices;
  for (const auto& triangle : shape.triangles) indices.insert(indices.end(), triangle.begin(), triangle.end());
  pair.list(plain.indices, plain.indices_count, indices, "skulk_shape.indices");
  if (!pair.reading()) return;
  if (indices.size() % 3 != 0)
    refuse(SKULK_INVALID_ARGUMENT, "the shape \"" + shape.name + "\" has " + std::to_string(indices.size()) +
                                       " indices, which is not three for each triangle");
  shape.triangles.clear();
  for (std::size_t first = 0; first < indices.size(); first += 3)
    shape.triangles.push_back({indices[first], indices[first + 1], indices[first + 2]});
}

}  // namespace

void pair_fields(Pairing& pair, skulk_body& plain, Body& value) {
  pair(plain.radius, value.radius);
  pair(plain.speed, value.speed);
  pair(plain.turn_rate, value.turn_rate);
  pair(plain.head_turn, value.head_turn);
  pair(plain.view_angle, value.view_angle);
  pair(plain.view_range, value.view_range);
  pair(plain.height, value.height);
  pair(plain.crouch_share, value.crouch_share);
  pair(plain.eye_share, value.eye_share);
  pair(plain.step_height, value.step_height);
  pair(plain.slope, value.slope);
  pair(plain.jump_gap, value.jump_gap);
  pair(plain.jump_height, value.jump_height);
  pair(plain.jump_drop, value.jump_drop);
  pair(plain.can_crouch, value.can.crouch);
  pair(plain.can_jump, value.can.jump);
  pair(plain.can_crawl, value.can.crawl);
  pair(plain.can_push, value.can.push);
  pair.list(plain.abilities, plain.abilities_count, value.can.named, "skulk_body.abilities");
}

void pair_fields(Pairing& pair, skulk_outline& plain, Outline& value) {
  pair.list(plain.points, plain.points_count, value.points, "skulk_outline.points");
  pair(plain.elevation, value.elevation);
}

void pair_fields(Pairing& pair, skulk_wall& plain, Wall& value) {
  pair(plain.blocks_movement, value.blocks_movement);
  pair.list(plain.points, plain.points_count, value.outline.points, "skulk_wall.points");
  pair(plain.blocks_sight, value.blocks_sight);
  pair(plain.elevation, value.outline.elevation);
  pair.optional(plain.has_blocks_sound, plain.blocks_sound, value.blocks_sound);
}

void pair_fields(Pairing& pair, skulk_surface& plain, Surface& value) {
  pair(plain.footing, value.footing);
  pair(plain.name, value.name);
  pair(plain.cost, value.cost);
  pair(plain.ability, value.ability);
  pair(plain.blocks_movement, value.blocks_movement);
  pair(plain.blocks_sight, value.blocks_sight);
  pair.optional(plain.has_blocks_sound, plain.blocks_sound, value.blocks_sound);
}

void pair_fields(Pairing& pair, skulk_shape& plain, Shape& value) {
  pair(plain.name, value.name);
  pair.list(plain.vertices, plain.vertices_count, value.vertices, "skulk_shape.vertices");
  pair_triangles(pair, plain, value);
  pair(plain.surface, value.surface);
}

void pair_fields(Pairing& pair, skulk_polygon& plain, std::vector<Vec3>& value) {
  pair.list(plain.points, plain.points_count, value, "skulk_polygon.points");
}

void pair_fields(Pairing& pair, skulk_obstacle& plain, Obstacle& value) {
  pair(plain.pushable, value.pushable);
  pair(plain.name, value.name);
  pair(plain.position, value.position);
  pair(plain.extent, value.size);
  pair(plain.heading, value.heading);
}

void pair_fields(Pairing& pair, skulk_door& plain, Door& value) {
  pair(plain.locked, value.locked);
  pair(plain.name, value.name);
  pair(plain.from, value.from);
  pair(plain.to, value.to);
  pair(plain.height, value.height);
  pair(plain.seconds, value.seconds);
  pair(plain.key, value.key);
  pair(plain.muffling, value.muffling);
  pair(plain.blocks_sight, value.blocks_sight);
  pair(plain.open, value.open);
}

void pair_fields(Pairing& pair, skulk_light& plain, Light& value) {
  pair(plain.on, value.on);
  pair(plain.name, value.name);
  pair(plain.position, value.position);
  pair(plain.range, value.range);
  pair(plain.brightness, value.brightness);
}

void pair_fields(Pairing& pair, skulk_marker& plain, Marker& value) {
  pair(plain.name, value.name);
  pair(plain.kind, value.kind);
  pair(plain.position, value.position);
  pair(plain.heading, value.heading);
}

void pair_fields(Pairing& pair, skulk_region& plain, Region& value) {
  pair(plain.name, value.name);
  pair.list(plain.points, plain.points_count, value.outline.points, "skulk_region.points");
  pair(plain.off_limits, value.off_limits);
  pair(plain.elevation, value.outline.elevation);
  pair(plain.importance, value.importance);
  pair(plain.cost, value.cost);
  pair(plain.height, value.height);
  pair(plain.concealment, value.concealment);
}

void pair_fields(Pairing& pair, skulk_link& plain, Link& value) {
  pair(plain.name, value.name);
  pair(plain.from, value.from);
  pair(plain.to, value.to);
  pair(plain.one_way, value.one_way);
  pair(plain.kind, value.kind);
  pair(plain.seconds, value.seconds);
  pair(plain.ability, value.ability);
}

void pair_fields(Pairing& pair, skulk_orders& plain, Orders& value) {
  pair.optional(plain.has_post, plain.post, value.post);
  pair.list(plain.zone, plain.zone_count, value.zone, "skulk_orders.zone");
  pair.list(plain.route, plain.route_count, value.route, "skulk_orders.route");
}

void pair_fields(Pairing& pair, skulk_level_def& plain, Level& value) {
  pair(plain.up, value.up);
  pair(plain.name, value.name);
  pair(plain.body, value.body);
  pair(plain.y_down, value.y_down);
  pair.optional(plain.has_ambient_light, plain.ambient_light, value.ambient_light);
  pair.list(plain.floors, plain.floors_count, plain.floors_size, value.floors, "skulk_level_def.floors");
  pair.list(plain.walls, plain.walls_count, plain.walls_size, value.walls, "skulk_level_def.walls");
  pair.list(plain.shapes, plain.shapes_count, plain.shapes_size, value.shapes, "skulk_level_def.shapes");
  pair.list(plain.polygons, plain.polygons_count, plain.polygons_size, value.polygons, "skulk_level_def.polygons");
  pair.list(plain.obstacles, plain.obstacles_count, plain.obstacles_size, value.obstacles, "skulk_level_def.obstacles");
  pair.list(plain.regions, plain.regions_count, plain.regions_size, value.regions, "skulk_level_def.regions");
  pair.list(plain.links, plain.links_count, plain.links_size, value.links, "skulk_level_def.links");
  pair.list(plain.doors, plain.doors_count, plain.doors_size, value.doors, "skulk_level_def.doors");
  pair.list(plain.lights, plain.lights_count, plain.lights_size, value.lights, "skulk_level_def.lights");
  pair.list(plain.markers, plain.markers_count, plain.markers_size, value.markers, "skulk_level_def.markers");
  pair.list(plain.guards, plain.guards_count, plain.guards_size, value.guards, "skulk_level_def.guards");
}

void pair_fields(Pairing& pair, skulk_tiles_def& plain, TilesDef& value) {
  pair(plain.columns, value.columns);
  pair(plain.rows, value.rows);
  pair(plain.simplify, value.simplify);
  pair(plain.tile, value.size);
}

void pair_fields(Pairing& pair, skulk_generator_def& plain, GeneratorDef& value) {
  pair(plain.seed, value.seed);
  pair(plain.columns, value.columns);
  pair(plain.rows, value.rows);
}

void pair_fields(Pairing& pair, skulk_load_def& plain, LoadDef& value) {
  pair(plain.up, value.up);
  pair(plain.scale, value.scale);
  pair.list(plain.walls, plain.walls_count, value.walls, "skulk_load_def.walls");
  pair(plain.simplify, value.simplify);
  pair.list(plain.floors, plain.floors_count, value.floors, "skulk_load_def.floors");
}

void pair_fields(Pairing& pair, skulk_bake_def& plain, BakeDef& value) {
  pair(plain.index, value.index);
  pair.list(plain.bodies, plain.bodies_count, plain.bodies_size, value.bodies, "skulk_bake_def.bodies");
  pair(plain.cell, value.cell);
  if (pair.reading()) value.tasks = read_tasks(plain.tasks, plain.tasks_user);
}

void pair_fields(Pairing& pair, skulk_rebake_def& plain, RebakeDef& value) {
  pair(plain.index, value.index);
  if (pair.reading()) value.tasks = read_tasks(plain.tasks, plain.tasks_user);
}

void pair_fields(Pairing& pair, skulk_level_figures& plain, LevelFigures& value) {
  pair(plain.area, value.area);
  pair(plain.islands, value.islands);
  pair(plain.skeleton_edges, value.skeleton_edges);
  pair(plain.radius, value.radius);
  pair(plain.diameter, value.diameter);
}

void pair_fields(Pairing& pair, skulk_gap& plain, Gap& value) {
  pair(plain.position, value.position);
  pair(plain.width, value.width);
}

void pair_fields(Pairing& pair, skulk_room& plain, Room& value) {
  plain.name = value.name.c_str();  // It lasts as long as the world.
  pair(plain.label, value.label);
  pair(plain.area, value.area);
  pair(plain.generated, value.generated);
}

}  // namespace skulk::c

skulk_status skulk_body_init(skulk_body* def, uint32_t def_size) { return skulk::c::init_def(__func__, def, def_size); }

skulk_status skulk_outline_init(skulk_outline* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_wall_init(skulk_wall* def, uint32_t def_size) { return skulk::c::init_def(__func__, def, def_size); }

skulk_status skulk_surface_init(skulk_surface* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_shape_init(skulk_shape* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_polygon_init(skulk_polygon* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_obstacle_init(skulk_obstacle* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_door_init(skulk_door* def, uint32_t def_size) { return skulk::c::init_def(__func__, def, def_size); }

skulk_status skulk_light_init(skulk_light* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_marker_init(skulk_marker* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_region_init(skulk_region* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_link_init(skulk_link* def, uint32_t def_size) { return skulk::c::init_def(__func__, def, def_size); }

skulk_status skulk_orders_init(skulk_orders* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_level_def_init(skulk_level_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_tiles_def_init(skulk_tiles_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_generator_def_init(skulk_generator_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_load_def_init(skulk_load_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_bake_def_init(skulk_bake_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}

skulk_status skulk_rebake_def_init(skulk_rebake_def* def, uint32_t def_size) {
  return skulk::c::init_def(__func__, def, def_size);
}
