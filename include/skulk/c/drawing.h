// Debug drawing, as plain lines and polygons.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/director.h"
#include "skulk/c/path.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A debug drawing, in the level's own axes. Keep one, and clear it for each frame.
typedef struct skulk_sketch_handle* skulk_sketch;

/// What a line or a polygon shows. Polygons that are painted in this order hide nothing that matters.
typedef int32_t skulk_sketch_layer;
enum {
  SKULK_SKETCH_LAYER_FLOOR = 0,
  SKULK_SKETCH_LAYER_STALENESS = 1,
  SKULK_SKETCH_LAYER_PHEROMONES = 2,
  SKULK_SKETCH_LAYER_BELIEF = 3,
  SKULK_SKETCH_LAYER_CONES = 4,
  SKULK_SKETCH_LAYER_WALLS = 5,
  SKULK_SKETCH_LAYER_LINKS = 6,
  SKULK_SKETCH_LAYER_DOORS = 7,
  SKULK_SKETCH_LAYER_SKELETON = 8,
  SKULK_SKETCH_LAYER_HIDING_SPOTS = 9,
  SKULK_SKETCH_LAYER_ROUTES = 10,
  SKULK_SKETCH_LAYER_BODIES = 11,
  SKULK_SKETCH_LAYER_SUSPICION = 12,
  SKULK_SKETCH_LAYER_LIGHT = 13,
  SKULK_SKETCH_LAYER_RISK = 14,
  SKULK_SKETCH_LAYER_SOUND = 15,
};

typedef struct skulk_sketch_line {
  skulk_vec3 from;
  skulk_vec3 to;
  uint32_t colour;  ///< 0xRRGGBBAA, in sRGB. The alpha is not multiplied in, and 255 is opaque.
  skulk_sketch_layer layer;
  skulk_agent agent;  ///< Whose it is, if anyone's.
} skulk_sketch_line;

/// Convex, so a fan from its first corner fills it. Draw both of its sides.
typedef struct skulk_sketch_polygon {
  uint32_t first;    ///< Among the sketch's corners.
  uint32_t corners;  ///< How many it has: 3 or more.
  uint32_t colour;
  skulk_sketch_layer layer;
  skulk_agent agent;
} skulk_sketch_polygon;

typedef struct skulk_sketch_def {
  uint32_t size;
  uint32_t layers;    ///< Has the bit `1 << layer` of each that is wanted.
  skulk_agent agent;  ///< If it is not 0, what belongs to other agents is left out.
  double lift;        ///< 0 to 10, that each layer lies above the one before, so that none flickers in 3D.
  double cell;        ///< 0.05 to 100, along the squares that show fields and follow uneven floor.
  skulk_bool has_box;
  uint32_t reserved;
  skulk_bounds box;  ///< What lies wholly outside it is left out. Nothing is cut.
} skulk_sketch_def;
SKULK_API skulk_status skulk_sketch_def_init(skulk_sketch_def* def, uint32_t def_size);

SKULK_API skulk_status skulk_sketch_create(skulk_sketch* sketch);
SKULK_API skulk_status skulk_sketch_destroy(skulk_sketch sketch);
SKULK_API skulk_status skulk_sketch_clear(skulk_sketch sketch);
SKULK_API skulk_status skulk_sketch_lines(skulk_sketch sketch, skulk_sketch_line* lines, uint32_t lines_capacity,
                                          uint32_t lines_size, uint32_t* lines_count);
SKULK_API skulk_status skulk_sketch_polygons(skulk_sketch sketch, skulk_sketch_polygon* polygons,
                                             uint32_t polygons_capacity, uint32_t polygons_size,
                                             uint32_t* polygons_count);
SKULK_API skulk_status skulk_sketch_corners(skulk_sketch sketch, skulk_vec3* corners, uint32_t corners_capacity,
                                            uint32_t* corners_count);

/// The floor, walls, links, doors as they start, skeleton and hiding spots. Draw it once for a world, and keep it.
SKULK_API skulk_status skulk_sketch_add_world(skulk_sketch sketch, skulk_world world, const skulk_sketch_def* def);
/// Staleness, belief, cones, doors as they are, routes, bodies, suspicion, light, and where guards would hear a runner.
SKULK_API skulk_status skulk_sketch_add_director(skulk_sketch sketch, skulk_director director,
                                                 const skulk_sketch_def* def);
/// Where a noise would be heard, with the doors as they are.
SKULK_API skulk_status skulk_sketch_add_noise(skulk_sketch sketch, skulk_director director, const skulk_noise* noise,
                                              const skulk_sketch_def* def);
/// A route, in the colour of each step's ability.
SKULK_API skulk_status skulk_sketch_add_path(skulk_sketch sketch, skulk_world world, skulk_path path,
                                             const skulk_sketch_def* def);
// NOLINTEND(modernize-*)
