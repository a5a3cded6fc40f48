// Levels: made in memory, generated, or read from files.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/level_items.h"

// NOLINTBEGIN(modernize-*): this is C.
/// Plain, editable data, which is checked when it is baked.
typedef struct skulk_level_handle* skulk_level;

typedef int32_t skulk_up;
enum {
  SKULK_UP_Z = 0,
  SKULK_UP_Y = 1,
};

/// A flat level has `floors`: on each storey the floor is their union less the union of `walls`. A 3D level has
/// `shapes`, `polygons` or both instead. Polygons are the floor for a body of any size, and the shapes then only block
/// sight, jumps and crawling. `guards` are the designer's orders, for the host to hand to a director.
typedef struct skulk_level_def {
  uint32_t size;
  skulk_up up;
  const char* name;
  const skulk_body* body;  ///< Whom it was built for, if anyone.
  skulk_bool
      y_down;  ///< y runs down the page, as in a tile map. This only says where north is, for the names of rooms.
  skulk_bool has_ambient_light;  ///< If not, it is 1 on a level with no lights and 0.1 on one with some.
  double ambient_light;          ///< 0 to 1: the light that is everywhere.
  const skulk_outline* floors;
  uint32_t floors_count;
  uint32_t floors_size;
  const skulk_wall* walls;
  uint32_t walls_count;
  uint32_t walls_size;
  const skulk_shape* shapes;
  uint32_t shapes_count;
  uint32_t shapes_size;
  const skulk_polygon* polygons;
  uint32_t polygons_count;
  uint32_t polygons_size;
  const skulk_obstacle* obstacles;
  uint32_t obstacles_count;
  uint32_t obstacles_size;
  const skulk_region* regions;
  uint32_t regions_count;
  uint32_t regions_size;
  const skulk_link* links;
  uint32_t links_count;
  uint32_t links_size;
  const skulk_door* doors;
  uint32_t doors_count;
  uint32_t doors_size;
  const skulk_light* lights;
  uint32_t lights_count;
  uint32_t lights_size;
  const skulk_marker* markers;
  uint32_t markers_count;
  uint32_t markers_size;
  const skulk_orders* guards;
  uint32_t guards_count;
  uint32_t guards_size;
} skulk_level_def;
SKULK_API skulk_status skulk_level_def_init(skulk_level_def* def, uint32_t def_size);

SKULK_API skulk_status skulk_level_create(const skulk_level_def* def, skulk_level* level);
SKULK_API skulk_status skulk_level_destroy(skulk_level level);
/// Puts the def's lists after the level's own, and takes nothing else from it.
SKULK_API skulk_status skulk_level_add(skulk_level level, const skulk_level_def* def);

typedef int32_t skulk_level_list;
enum {
  SKULK_LEVEL_LIST_FLOORS = 0,
  SKULK_LEVEL_LIST_WALLS = 1,
  SKULK_LEVEL_LIST_SHAPES = 2,
  SKULK_LEVEL_LIST_POLYGONS = 3,
  SKULK_LEVEL_LIST_OBSTACLES = 4,
  SKULK_LEVEL_LIST_REGIONS = 5,
  SKULK_LEVEL_LIST_LINKS = 6,
  SKULK_LEVEL_LIST_DOORS = 7,
  SKULK_LEVEL_LIST_LIGHTS = 8,
  SKULK_LEVEL_LIST_MARKERS = 9,
  SKULK_LEVEL_LIST_GUARDS = 10,
};

/// Takes an item out of a list. Those after it move down by one.
SKULK_API skulk_status skulk_level_remove(skulk_level level, skulk_level_list list, uint32_t item);

typedef struct skulk_tiles_def {
  uint32_t size;
  int32_t columns;      ///< At least 1.
  int32_t rows;         ///< At least 1, and at most 36 million tiles in all.
  skulk_bool simplify;  ///< Draw a slanted line where a wall runs in steps. No way opens or closes.
  double tile;          ///< Metres along a tile, 1e-9 to 1e9.
} skulk_tiles_def;
SKULK_API skulk_status skulk_tiles_def_init(skulk_tiles_def* def, uint32_t def_size);

/// Adds the floors and walls of `tiles`, row after row, where 0 is floor and any other number is wall. x is the column
/// and y the row, so it sets `y_down`. Nothing passes between walls that touch at a corner.
SKULK_API skulk_status skulk_level_add_tiles(skulk_level level, const uint8_t* tiles, uint32_t tiles_count,
                                             const skulk_tiles_def* def);

typedef struct skulk_generator_def {
  uint32_t size;
  uint32_t reserved;
  uint64_t seed;
  int32_t columns;  ///< Of rooms, 1 to 1,000. Each room has a plot of 10 by 10 m.
  int32_t rows;     ///< 1 to 1,000, and at most 100,000 rooms in all.
} skulk_generator_def;
SKULK_API skulk_status skulk_generator_def_init(skulk_generator_def* def, uint32_t def_size);

/// Named rooms with crates, all joined by corridors, with both loops and dead ends. The same on every platform.
SKULK_API skulk_status skulk_level_generate(const skulk_generator_def* def, skulk_level* level);

/// All but its lists, which are left empty. Each of those has its own call.
SKULK_API skulk_status skulk_level_settings(skulk_level level, skulk_level_def* settings, uint32_t settings_size);
SKULK_API skulk_status skulk_level_floors(skulk_level level, skulk_outline* floors, uint32_t floors_capacity,
                                          uint32_t floors_size, uint32_t* floors_count);
SKULK_API skulk_status skulk_level_walls(skulk_level level, skulk_wall* walls, uint32_t walls_capacity,
                                         uint32_t walls_size, uint32_t* walls_count);
SKULK_API skulk_status skulk_level_shapes(skulk_level level, skulk_shape* shapes, uint32_t shapes_capacity,
                                          uint32_t shapes_size, uint32_t* shapes_count);
SKULK_API skulk_status skulk_level_polygons(skulk_level level, skulk_polygon* polygons, uint32_t polygons_capacity,
                                            uint32_t polygons_size, uint32_t* polygons_count);
SKULK_API skulk_status skulk_level_obstacles(skulk_level level, skulk_obstacle* obstacles, uint32_t obstacles_capacity,
                                             uint32_t obstacles_size, uint32_t* obstacles_count);
SKULK_API skulk_status skulk_level_regions(skulk_level level, skulk_region* regions, uint32_t regions_capacity,
                                           uint32_t regions_size, uint32_t* regions_count);
SKULK_API skulk_status skulk_level_links(skulk_level level, skulk_link* links, uint32_t links_capacity,
                                         uint32_t links_size, uint32_t* links_count);
SKULK_API skulk_status skulk_level_doors(skulk_level level, skulk_door* doors, uint32_t doors_capacity,
                                         uint32_t doors_size, uint32_t* doors_count);
SKULK_API skulk_status skulk_level_lights(skulk_level level, skulk_light* lights, uint32_t lights_capacity,
                                          uint32_t lights_size, uint32_t* lights_count);
SKULK_API skulk_status skulk_level_markers(skulk_level level, skulk_marker* markers, uint32_t markers_capacity,
                                           uint32_t markers_size, uint32_t* markers_count);
SKULK_API skulk_status skulk_level_guards(skulk_level level, skulk_orders* guards, uint32_t guards_capacity,
                                          uint32_t guards_size, uint32_t* guards_count);

typedef struct skulk_load_def {
  uint32_t size;
  skulk_up up;   ///< Of an OBJ or glTF file, or of a level that names one and does not say.
  double scale;  ///< Metres per unit of the file, 1e-9 to 1e9. The unit is a tile of a map, or a pixel of a plan.
  /// What is wall. Of a Tiled map: the names of layers, classes or properties; with none, the usual names are sought.
  /// Of a plan: "black", as with none, or "white".
  const char* const* walls;
  uint32_t walls_count;
  skulk_bool simplify;  ///< Of a map of tiles or a plan: straighten stair-step outlines.
                        /// Of a Tiled map: the layers that cover its floor. With none, all that is not wall is floor.
  const char* const* floors;
  uint32_t floors_count;
  uint32_t reserved;
} skulk_load_def;
SKULK_API skulk_status skulk_load_def_init(skulk_load_def* def, uint32_t def_size);

/// Reads any of the formats in docs/levels.md, told apart by their contents. It opens no file, so it refuses a level
/// that names a mesh, a buffer or a tileset. This and the next two need `skulk_build.formats`.
SKULK_API skulk_status skulk_level_parse(const uint8_t* data, uint32_t data_count, const skulk_load_def* def,
                                         skulk_level* level);
/// The same from a file. It also reads the files that this one names.
SKULK_API skulk_status skulk_level_load_file(const char* path, const skulk_load_def* def, skulk_level* level);
/// Writes Skulk's JSON, whole or not at all.
SKULK_API skulk_status skulk_level_save_file(skulk_level level, const char* path);
/// What its file held that was not understood, or looks like a mistake.
SKULK_API skulk_status skulk_level_warnings(skulk_level level, const char** warnings, uint32_t warnings_capacity,
                                            uint32_t* warnings_count);
// NOLINTEND(modernize-*)
