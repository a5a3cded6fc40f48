// Reads what the add-on's scripts gathered from a scene.
#include <algorithm>

#include "core.h"
#include "words.h"

namespace skulk::godot {
namespace {

/// It lies at the height of its lowest point.
Outline read_outline(const Value& points, const Axes& axes) {
  Outline outline;
  for (const Value& value : points.list()) {
    const Vec3 point = axes.point(value);
    outline.elevation = outline.points.empty() ? axes.height(point) : std::min(outline.elevation, axes.height(point));
    outline.points.push_back(axes.plan(point));
  }
  return outline;
}

Shape read_shape(const Value& mesh, const Axes& axes) {
  Shape shape{.name = mesh["name"].text(),
              .surface = {.footing = mesh["walkable"].truth() ? Footing::floor : Footing::none,
                          .blocks_movement = mesh["blocks_movement"].truth(),
                          .blocks_sight = mesh["blocks_sight"].truth()}};
  for (const Value& corner : mesh["faces"].list()) shape.vertices.push_back(axes.point(corner));
  // Godot's front faces run clockwise, unless their transform is a mirror.
  const bool mirrored = mesh["mirrored"].truth();
  for (std::uint32_t first = 0; first + 2 < shape.vertices.size(); first += 3)
    shape.triangles.push_back({first, first + (mirrored ? 1 : 2), first + (mirrored ? 2 : 1)});
  return shape;
}

Door read_door(const Value& door, const Axes& axes) {
  const auto state = meaning<DoorState>(door["state"]);
  return {.name = door["name"].text(),
          .from = axes.point(door["from"]),
          .to = axes.point(door["to"]),
          .height = door["height"].number(),
          .seconds = door["seconds"].number(),
          .locked = state == DoorState::locked,
          .key = door["key"].text(),
          .blocks_sight = door["blocks_sight"].truth(),
          .muffling = door["muffling"].number(),
          .open = state == DoorState::open};
}

Region read_region(const Value& region, const Axes& axes) {
  return {.name = region["name"].text(),
          .outline = read_outline(region["points"], axes),
          .importance = region["importance"].number(),
          .off_limits = region["off_limits"].truth(),
          .cost = region["cost"].number(),
          .height = region["height"].number(),
          .concealment = region["concealment"].number()};
}

}  // namespace

Level read_level(const Value& scene, const Axes& axes) {
  Level level{.up = axes.up, .ambient_light = scene["ambient_light"].number(), .y_down = axes.y_down};
  for (const Value& floor : scene["floors"].list()) level.floors.push_back(read_outline(floor, axes));
  for (const Value& wall : scene["walls"].list())
    level.walls.push_back(
        {read_outline(wall["points"], axes), wall["blocks_movement"].truth(), wall["blocks_sight"].truth()});
  for (const Value& mesh : scene["meshes"].list()) level.shapes.push_back(read_shape(mesh, axes));
  for (const Value& door : scene["doors"].list()) level.doors.push_back(read_door(door, axes));
  for (const Value& region : scene["regions"].list()) level.regions.push_back(read_region(region, axes));
  for (const Value& light : scene["lights"].list())
    level.lights.push_back({light["name"].text(), axes.point(light["position"]), light["range"].number(),
                            light["brightness"].number(), light["on"].truth()});
  for (const Value& marker : scene["markers"].list())
    level.markers.push_back(
        {marker["name"].text(), marker["kind"].text(), axes.point(marker["position"]), axes.heading(marker["facing"])});
  for (const Value& link : scene["links"].list())
    level.links.push_back({link["name"].text(), axes.point(link["from"]), axes.point(link["to"]),
                           link["one_way"].truth(), meaning<LinkKind>(link["kind"]), link["seconds"].number()});
  return level;
}

Body read_body(const Value& body) {
  return {.radius = body["radius"].number(),
          .height = body["height"].number(),
          .step_height = body["step_height"].number(),
          .slope = body["slope"].number(),
          .can = {.crouch = body["crouch"].truth(), .jump = body["jump"].truth()}};
}

}  // namespace skulk::godot
