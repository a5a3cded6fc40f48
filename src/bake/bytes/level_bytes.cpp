#include "bake/bytes/level_bytes.h"

#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

void transfer_outline(Archive& archive, Outline& outline) {
  archive.list(outline.points);
  archive.field(outline.elevation);
}

void transfer_orders(Archive& archive, Orders& orders) {
  const auto transfer_stop = [&](Stop& stop) {
    archive.fields(stop.position, stop.wait);
    archive.field(stop.heading);
  };
  archive.list(orders.zone);
  archive.optional(orders.post, transfer_stop);
  archive.list(orders.route, transfer_stop);
}

void transfer_shape(Archive& archive, Shape& shape) {
  archive.field(shape.name);
  archive.list(shape.vertices);
  archive.list(shape.triangles, [&](auto& corners) { archive.fields(corners[0], corners[1], corners[2]); });
  transfer_surface(archive, shape.surface);
}

}  // namespace

void transfer_link(Archive& archive, Link& link) {
  archive.fields(link.name, link.from, link.to, link.one_way, link.seconds, link.ability);
  archive.choice(link.kind, LinkKind::teleporter);
}

void transfer_surface(Archive& archive, Surface& surface) {
  archive.fields(surface.name, surface.cost, surface.ability, surface.blocks_movement, surface.blocks_sight);
  archive.choice(surface.footing, Footing::hazard);
  archive.field(surface.blocks_sound);
}

void transfer_level(Archive& archive, Level& level) {
  archive.field(level.name);
  archive.choice(level.up, Up::y);
  archive.list(level.floors, [&](Outline& floor) { transfer_outline(archive, floor); });
  archive.list(level.walls, [&](Wall& wall) {
    transfer_outline(archive, wall.outline);
    archive.fields(wall.blocks_movement, wall.blocks_sight);
    archive.field(wall.blocks_sound);
  });
  archive.list(level.regions, [&](Region& region) {
    transfer_outline(archive, region.outline);
    archive.fields(region.name, region.importance, region.off_limits, region.cost, region.height, region.concealment);
  });
  archive.list(level.links, [&](Link& link) { transfer_link(archive, link); });
  archive.list(level.guards, [&](Orders& orders) { transfer_orders(archive, orders); });
  archive.list(level.shapes, [&](Shape& shape) { transfer_shape(archive, shape); });
  archive.list(level.polygons, [&](std::vector<Vec3>& polygon) { archive.list(polygon); });
  archive.list(level.obstacles, [&](Obstacle& obstacle) {
    archive.fields(obstacle.name, obstacle.position, obstacle.size, obstacle.heading, obstacle.pushable);
  });
  archive.list(level.doors, [&](Door& door) {
    archive.fields(door.name, door.from, door.to, door.height, door.seconds, door.locked, door.key, door.blocks_sight,
                   door.muffling, door.open);
  });
  archive.list(level.lights, [&](Light& light) {
    archive.fields(light.name, light.position, light.range, light.brightness, light.on);
  });
  archive.list(level.markers,
               [&](Marker& marker) { archive.fields(marker.name, marker.kind, marker.position, marker.heading); });
  archive.optional(level.body, [&](Body& body) { transfer_body(archive, body); });
  archive.field(level.ambient_light);
  archive.field(level.y_down);
}

}  // namespace skulk
