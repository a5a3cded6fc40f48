#include "analysis/report_map.h"

#include "skulk/barks.h"
#include "world/outlines.h"
#include "world/sight.h"

namespace skulk {
namespace {

JsonText line_text(Index floor, const std::vector<Vec2>& points) {
  JsonText list = JsonText::list();
  for (const Vec2 point : points) list.add(JsonText::rounded(point.x, 3)).add(JsonText::rounded(point.y, 3));
  return JsonText::object().set("floor", JsonText::number(floor)).set("points", list);
}

/// The runs of the floors' borders whose edges are `wanted`.
template <typename Wanted>
JsonText borders_text(const WorldData& world, const Floors& floors, const Wanted& wanted) {
  JsonText lines = JsonText::list();
  std::vector<Vec2> run;
  for (Index floor = 0; floor < floors.names().size(); ++floor) {
    const auto finish = [&] {
      if (!run.empty()) lines.add(line_text(floor, run));
      run.clear();
    };
    for (const std::vector<Index>& ring : floors.rings(floor)) {
      for (const Index edge : ring) {
        if (!wanted(edge)) {
          finish();
          continue;
        }
        if (run.empty()) run.push_back(world.floor->start(edge) + world.frame.origin);
        run.push_back(world.floor->end(edge) + world.frame.origin);
      }
      finish();
    }
  }
  return lines;
}

/// Whether an edge of 3D floor is at something that an eye cannot see over, and not at a drop or a railing.
bool hides(const WorldData& world, Index edge, double eye_height) {
  const Mesh& mesh = *world.floor;
  const Vec3 eye =
      lifted(mesh.position({between(mesh.start(edge), mesh.end(edge), 0.5), triangle_of(edge)}), eye_height);
  const Vec3 inward = raised(left_of(unit(mesh.end(edge) - mesh.start(edge))), 0);
  return !clear_line(world, eye + inward * 0.2, eye - inward * 0.6);
}

/// What the page cuts the guards' cones off at.
JsonText sight_text(const WorldData& world, const Floors& floors, const Body& body) {
  if (!world.flat())
    return borders_text(world, floors, [&](Index edge) {
      return world.floor->is_wall(edge) && hides(world, edge, body.eye_height(Stance::standing));
    });
  if (world.sight == world.floor) return JsonText::list();
  return JsonText::list_of(outlines_of(*world.sight, world.frame), [&](Outline outline) {
    outline.points.push_back(outline.points.front());
    return line_text(floors.at({0, 0, outline.elevation}), outline.points);
  });
}

/// What is not drawn from the floor's outline: foliage and glass.
JsonText screens_text(const Level& level, const Floors& floors) {
  JsonText screens = JsonText::list();
  for (const Wall& wall : level.walls)
    if (wall.blocks_movement != wall.blocks_sight)
      screens.add(line_text(floors.at({0, 0, wall.outline.elevation}), wall.outline.points)
                      .set("glass", JsonText::flag(wall.blocks_movement)));
  return screens;
}

/// Doors, lights, markers and the names of rooms.
JsonText with_fittings(JsonText map, const Level& level, const World& world, const Floors& floors) {
  const auto named = [&](const std::string& name, Vec3 point) {
    return JsonText::object().set("name", JsonText::string(name)).set("at", spot_text(*world.data(), floors, point));
  };
  const auto door_text = [&](const Door& door) {
    return named(door.name, door.from)
        .set("to", spot_text(*world.data(), floors, door.to))
        .set("opaque", JsonText::flag(door.blocks_sight));
  };
  // What hangs on a wall or a ceiling may be nearer to the floor above than to its own.
  const auto hung = [&](const std::string& name, Vec3 point) {
    return named(name, point).set("floor", JsonText::number(floors.under(world.data()->frame.inward(point))));
  };
  const auto light_text = [&](const Light& light) {
    return hung(light.name, light.position)
        .set("range", JsonText::rounded(light.range))
        .set("brightness", JsonText::rounded(light.brightness))
        .set("on", JsonText::flag(light.on));
  };
  const auto marker_text = [&](const Marker& marker) {
    return hung(marker.name, marker.position).set("kind", JsonText::string(marker.kind));
  };
  const auto room_text = [&](const Room& room) {
    return named(room.name, room.label)
        .set("area", JsonText::rounded(room.area, 1))
        .set("generated", JsonText::flag(room.generated));
  };
  return map.set("doors", JsonText::list_of(level.doors, door_text))
      .set("lights", JsonText::list_of(level.lights, light_text))
      .set("ambient", JsonText::rounded(level.ambient_light.value_or(level.lights.empty() ? 1 : 0.1)))
      .set("markers", JsonText::list_of(level.markers, marker_text))
      .set("rooms", JsonText::list_of(rooms_of(world), room_text))
      .set("screens", screens_text(level, floors));
}

}  // namespace

JsonText spot_text(const WorldData& world, const Floors& floors, Vec3 point) {
  const Vec3 upright = world.frame.turned(point);
  JsonText list = JsonText::list();
  for (const double metres : {upright.x, upright.y, upright.z}) list.add(JsonText::rounded(metres, 3));
  return list.add(JsonText::number(floors.at(world.frame.inward(point))));
}

JsonText map_text(const Level& level, const World& world, const Floors& floors, const Body& body) {
  const WorldData& data = *world.data();
  const auto pair = [&](Vec3 from, Vec3 to) {
    return JsonText::list().add(spot_text(data, floors, from)).add(spot_text(data, floors, to));
  };
  JsonText regions = JsonText::list();
  for (Index number = 0; number < world.regions().size(); ++number) {
    const Region& region = world.regions()[number];
    regions.add(line_text(floors.at(data.regions.middle(number)), region.outline.points)
                    .set("name", JsonText::string(region.name))
                    .set("importance", JsonText::number(region.importance))
                    .set("concealment", JsonText::number(region.concealment))
                    .set("offLimits", JsonText::flag(region.off_limits)));
  }
  const auto wall = [&](Index edge) { return data.floor->is_wall(edge); };
  return with_fittings(JsonText::object(), level, world, floors)
      .set("name", JsonText::string(level.name))
      .set("flat", JsonText::flag(data.flat()))
      .set("up", JsonText::string(data.frame.up == Up::y ? "y" : "z"))
      .set("northward", JsonText::number(northward(level)))
      .set("area", JsonText::rounded(world.figures().area, 1))
      .set("bounds", pair(world.bounds().low, world.bounds().high))
      .set("floors", JsonText::list_of(floors.names(), [](const std::string& name) { return JsonText::string(name); }))
      .set("outlines", borders_text(data, floors, [](Index /*any*/) { return true; }))
      .set("edges", data.flat() ? JsonText::list() : borders_text(data, floors, wall))
      .set("sight", sight_text(data, floors, body))
      .set("regions", regions)
      .set("links", JsonText::list_of(level.links, [&](const Link& link) { return pair(link.from, link.to); }))
      .set("skeleton",
           JsonText::list_of(world.skeleton(), [&](const Segment& edge) { return pair(edge.from, edge.to); }));
}

}  // namespace skulk
