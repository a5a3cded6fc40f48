#include <iterator>

#include "objects.h"

namespace skulk::c {
namespace {

/// Calls `visit` with the member for each skulk_level_list, in order.
template <typename Visit>
void for_each_level_list(const Visit& visit) {
  const auto each = [&](auto... lists) { (visit(lists), ...); };
  each(&Level::floors, &Level::walls, &Level::shapes, &Level::polygons, &Level::obstacles, &Level::regions,
       &Level::links, &Level::doors, &Level::lights, &Level::markers, &Level::guards);
}

void append_lists(Level& level, Level more) {
  for_each_level_list(
      [&](auto list) { std::move((more.*list).begin(), (more.*list).end(), std::back_inserter(level.*list)); });
}

template <typename Plain>
skulk_status write_level_list(const char* function, skulk_level level, skulk_level_list number,
                              std::vector<ValueOf<Plain>> Level::*list, Plain* items, uint32_t capacity, uint32_t size,
                              uint32_t* count, const char* name) {
  return guarded(function, [&](Call& call) {
    HeldLevel& held = call.use(level);
    Outputs(items, capacity, size, name, held.lists[number].renew()).fill(held.level.*list, count);
  });
}

}  // namespace
}  // namespace skulk::c

using namespace skulk;
using namespace skulk::c;

skulk_status skulk_level_create(const skulk_level_def* def, skulk_level* level) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(level, "level");
    result = create<skulk_level>(HeldLevel{read_def(def)});
  });
}

skulk_status skulk_level_destroy(skulk_level level) { return destroy(__func__, level); }

skulk_status skulk_level_add(skulk_level level, const skulk_level_def* def) {
  return guarded(__func__, [&](Call& call) { append_lists(call.use(level).level, read_def(def)); });
}

skulk_status skulk_level_remove(skulk_level level, skulk_level_list list, uint32_t item) {
  return guarded(__func__, [&](Call& call) {
    Level& edited = call.use(level).level;
    if (list < 0 || list > SKULK_LEVEL_LIST_GUARDS) refuse_choice(list, "skulk_level_list", SKULK_LEVEL_LIST_GUARDS);
    skulk_level_list number = 0;
    for_each_level_list([&](auto member) {
      if (number++ != list) return;
      auto& items = edited.*member;
      if (item >= items.size())
        refuse(SKULK_REFUSED,
               "there is no item " + std::to_string(item) + " in a list of " + std::to_string(items.size()));
      items.erase(items.begin() + item);
    });
  });
}

skulk_status skulk_level_add_tiles(skulk_level level, const uint8_t* tiles, uint32_t tiles_count,
                                   const skulk_tiles_def* def) {
  return guarded(__func__, [&](Call& call) {
    Level& edited = call.use(level).level;
    append_lists(edited, take(level_from_tiles(read_span(tiles, tiles_count, "tiles"), read_def(def))));
    edited.y_down = true;
  });
}

skulk_status skulk_level_generate(const skulk_generator_def* def, skulk_level* level) {
  return guarded(__func__, [&](Call&) {
    auto& result = output(level, "level");
    result = create<skulk_level>(HeldLevel{take(generate_level(read_def(def)))});
  });
}

skulk_status skulk_level_settings(skulk_level level, skulk_level_def* settings, uint32_t settings_size) {
  return guarded(__func__, [&](Call& call) {
    HeldLevel& held = call.use(level);
    const Level& whole = held.level;
    const Level bare{.name = whole.name,
                     .up = whole.up,
                     .body = whole.body,
                     .ambient_light = whole.ambient_light,
                     .y_down = whole.y_down};
    write_record(bare, settings, settings_size, "settings", held.settings.renew());
  });
}

skulk_status skulk_level_warnings(skulk_level level, const char** warnings, uint32_t warnings_capacity,
                                  uint32_t* warnings_count) {
  return guarded(__func__, [&](Call& call) {
    HeldLevel& held = call.use(level);
    Outputs(warnings, warnings_capacity, "warnings", held.warning_texts.renew()).fill(held.warnings, warnings_count);
  });
}

skulk_status skulk_level_floors(skulk_level level, skulk_outline* floors, uint32_t floors_capacity,
                                uint32_t floors_size, uint32_t* floors_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_FLOORS, &Level::floors, floors, floors_capacity,
                          floors_size, floors_count, "floors");
}

skulk_status skulk_level_walls(skulk_level level, skulk_wall* walls, uint32_t walls_capacity, uint32_t walls_size,
                               uint32_t* walls_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_WALLS, &Level::walls, walls, walls_capacity, walls_size,
                          walls_count, "walls");
}

skulk_status skulk_level_shapes(skulk_level level, skulk_shape* shapes, uint32_t shapes_capacity, uint32_t shapes_size,
                                uint32_t* shapes_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_SHAPES, &Level::shapes, shapes, shapes_capacity,
                          shapes_size, shapes_count, "shapes");
}

skulk_status skulk_level_polygons(skulk_level level, skulk_polygon* polygons, uint32_t polygons_capacity,
                                  uint32_t polygons_size, uint32_t* polygons_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_POLYGONS, &Level::polygons, polygons, polygons_capacity,
                          polygons_size, polygons_count, "polygons");
}

skulk_status skulk_level_obstacles(skulk_level level, skulk_obstacle* obstacles, uint32_t obstacles_capacity,
                                   uint32_t obstacles_size, uint32_t* obstacles_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_OBSTACLES, &Level::obstacles, obstacles, obstacles_capacity,
                          obstacles_size, obstacles_count, "obstacles");
}

skulk_status skulk_level_regions(skulk_level level, skulk_region* regions, uint32_t regions_capacity,
                                 uint32_t regions_size, uint32_t* regions_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_REGIONS, &Level::regions, regions, regions_capacity,
                          regions_size, regions_count, "regions");
}

skulk_status skulk_level_links(skulk_level level, skulk_link* links, uint32_t links_capacity, uint32_t links_size,
                               uint32_t* links_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_LINKS, &Level::links, links, links_capacity, links_size,
                          links_count, "links");
}

skulk_status skulk_level_doors(skulk_level level, skulk_door* doors, uint32_t doors_capacity, uint32_t doors_size,
                               uint32_t* doors_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_DOORS, &Level::doors, doors, doors_capacity, doors_size,
                          doors_count, "doors");
}

skulk_status skulk_level_lights(skulk_level level, skulk_light* lights, uint32_t lights_capacity, uint32_t lights_size,
                                uint32_t* lights_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_LIGHTS, &Level::lights, lights, lights_capacity,
                          lights_size, lights_count, "lights");
}

skulk_status skulk_level_markers(skulk_level level, skulk_marker* markers, uint32_t markers_capacity,
                                 uint32_t markers_size, uint32_t* markers_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_MARKERS, &Level::markers, markers, markers_capacity,
                          markers_size, markers_count, "markers");
}

skulk_status skulk_level_guards(skulk_level level, skulk_orders* guards, uint32_t guards_capacity, uint32_t guards_size,
                                uint32_t* guards_count) {
  return write_level_list(__func__, level, SKULK_LEVEL_LIST_GUARDS, &Level::guards, guards, guards_capacity,
                          guards_size, guards_count, "guards");
}
