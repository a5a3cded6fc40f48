// What a level is made of.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A closed ring of points, wound either way. Outlines with the same elevation make one storey. When y is up, the
/// points are x and z.
typedef struct skulk_outline {
  uint32_t size;
  uint32_t reserved;
  const skulk_vec2* points;
  uint32_t points_count;
  uint32_t reserved_2;
  double elevation;  ///< Up to the storey's floor.
} skulk_outline;
SKULK_API skulk_status skulk_outline_init(skulk_outline* def, uint32_t def_size);

/// A solid outline, or a thin wall if it has two points. Glass blocks only movement, foliage only sight.
typedef struct skulk_wall {
  uint32_t size;
  skulk_bool blocks_movement;
  const skulk_vec2* points;
  uint32_t points_count;
  skulk_bool blocks_sight;
  double elevation;
  skulk_bool has_blocks_sound;  ///< If not, it blocks sound when it blocks movement.
  skulk_bool blocks_sound;
} skulk_wall;
SKULK_API skulk_status skulk_wall_init(skulk_wall* def, uint32_t def_size);

typedef int32_t skulk_footing;
enum {
  SKULK_FOOTING_FLOOR = 0,   ///< It is walked where it faces up and is flat enough.
  SKULK_FOOTING_NONE = 1,    ///< It is never walked.
  SKULK_FOOTING_HAZARD = 2,  ///< Neither is the floor that it covers, as lava covers its bed.
};

/// What triangles mean.
typedef struct skulk_surface {
  uint32_t size;
  skulk_footing footing;
  const char* name;     ///< Of the material.
  double cost;          ///< 1 to 1000: how many times longer a metre of it takes.
  const char* ability;  ///< If not empty, it is floor only to a body that names this ability.
  skulk_bool blocks_movement;
  skulk_bool blocks_sight;
  skulk_bool has_blocks_sound;  ///< If not, it blocks sound when it blocks movement.
  skulk_bool blocks_sound;
} skulk_surface;
SKULK_API skulk_status skulk_surface_init(skulk_surface* def, uint32_t def_size);

/// Triangles of one surface. Each is anticlockwise seen from its front; it blocks from both sides.
typedef struct skulk_shape {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const skulk_vec3* vertices;
  uint32_t vertices_count;
  uint32_t reserved_2;
  const uint32_t* indices;  ///< Three for each triangle.
  uint32_t indices_count;
  uint32_t reserved_3;
  const skulk_surface* surface;
} skulk_shape;
SKULK_API skulk_status skulk_shape_init(skulk_shape* def, uint32_t def_size);

/// One of an engine's ready navigation polygons: convex, and wound either way.
typedef struct skulk_polygon {
  uint32_t size;
  uint32_t reserved;
  const skulk_vec3* points;
  uint32_t points_count;
  uint32_t reserved_2;
} skulk_polygon;
SKULK_API skulk_status skulk_polygon_init(skulk_polygon* def, uint32_t def_size);

/// An upright box, such as a crate, on a flat or a 3D level.
typedef struct skulk_obstacle {
  uint32_t size;
  skulk_bool pushable;
  const char* name;
  skulk_vec3 position;  ///< The middle of its base.
  skulk_vec3 extent;    ///< Its whole length along each of the level's axes, before it is turned; each above 0.
  double heading;       ///< That it is turned by.
} skulk_obstacle;
SKULK_API skulk_status skulk_obstacle_init(skulk_obstacle* def, uint32_t def_size);

typedef int32_t skulk_door_state;
enum {
  SKULK_DOOR_STATE_OPEN = 0,
  SKULK_DOOR_STATE_CLOSED = 1,  ///< A path through it has a step that opens it.
  SKULK_DOOR_STATE_LOCKED = 2,  ///< The same, once the body has been to its key. Without a key it is a wall.
};

/// An upright leaf between two posts. A body opens it on its way through.
typedef struct skulk_door {
  uint32_t size;
  skulk_bool locked;  ///< Then it opens only for a body that has been to its key.
  const char* name;
  skulk_vec3 from;  ///< The foot of each post.
  skulk_vec3 to;
  double height;
  double seconds;           ///< That it takes to open, 0 to 3600.
  const char* key;          ///< The name of a marker: the key or the switch.
  double muffling;          ///< The share, 0 to 1, that it takes from the range of a sound while it is shut.
  skulk_bool blocks_sight;  ///< While it is shut. A gate of bars does not.
  skulk_bool open;          ///< At the start. Then it cannot be locked.
} skulk_door;
SKULK_API skulk_status skulk_door_init(skulk_door* def, uint32_t def_size);

typedef struct skulk_light {
  uint32_t size;
  skulk_bool on;  ///< At the start.
  const char* name;
  skulk_vec3 position;
  double range;       ///< At which it has faded to nothing, 0.001 to 1e6.
  double brightness;  ///< 0 to 100, right beside it. 1 is full light.
} skulk_light;
SKULK_API skulk_status skulk_light_init(skulk_light* def, uint32_t def_size);

/// A named point: a spawn, a pickup, a key, a switch. A director uses those of the kinds "locker" and "alarm".
typedef struct skulk_marker {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const char* kind;  ///< Any word, such as "spawn" or "health".
  skulk_vec3 position;
  double heading;
} skulk_marker;
SKULK_API skulk_status skulk_marker_init(skulk_marker* def, uint32_t def_size);

/// A named area. Several regions may share a name. Where regions overlap, the last importance other than 1 counts.
typedef struct skulk_region {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const skulk_vec2* points;
  uint32_t points_count;
  skulk_bool off_limits;  ///< Guards neither enter nor patrol it.
  double elevation;
  double importance;   ///< 0 to 100. How fast the area goes stale: 2 is twice as fast, 0 is never.
  double cost;         ///< 1 to 1000: how many times longer a metre of it takes.
  double height;       ///< On a 3D level it holds the floor from half a metre under its elevation to this far above.
  double concealment;  ///< 0 to 1: how well it hides a crouching body, as tall grass does.
} skulk_region;
SKULK_API skulk_status skulk_region_init(skulk_region* def, uint32_t def_size);

typedef int32_t skulk_link_kind;
enum {
  SKULK_LINK_KIND_PLAIN = 0,
  SKULK_LINK_KIND_LADDER = 1,
  SKULK_LINK_KIND_LIFT = 2,
  SKULK_LINK_KIND_TELEPORTER = 3,
};

/// A hand-made way between two points on the floor. It is as long as a straight line, but a teleporter has no length.
typedef struct skulk_link {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  skulk_vec3 from;
  skulk_vec3 to;
  skulk_bool one_way;
  skulk_link_kind kind;
  double seconds;       ///< That it takes, 0 to 3600. With 0, its length at the body's speed.
  const char* ability;  ///< If not empty, it is only for a body that names this ability.
} skulk_link;
SKULK_API skulk_status skulk_link_init(skulk_link* def, uint32_t def_size);

/// A value: a point that a guard is told to go to.
typedef struct skulk_stop {
  skulk_vec3 position;
  double wait;  ///< Seconds to stand there. A post is held for good.
  skulk_bool has_heading;
  uint32_t reserved;
  double heading;  ///< To face while standing.
} skulk_stop;

/// How a designer overrules one guard. Set at most one of the three; with none, the guard patrols everywhere.
typedef struct skulk_orders {
  uint32_t size;
  skulk_bool has_post;
  skulk_stop post;          ///< The guard stands here.
  const char* const* zone;  ///< Names of regions. The guard patrols only these, and may walk between them.
  uint32_t zone_count;
  uint32_t reserved;
  const skulk_stop* route;  ///< The guard walks these in turn by shortest paths, and then starts again.
  uint32_t route_count;
  uint32_t reserved_2;
} skulk_orders;
SKULK_API skulk_status skulk_orders_init(skulk_orders* def, uint32_t def_size);
// NOLINTEND(modernize-*)
