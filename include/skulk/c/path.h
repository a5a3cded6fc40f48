// Paths and distances.
#pragma once

#include "skulk/c/agent.h"
#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/goal.h"
#include "skulk/c/level_items.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A path that searches overwrite. Keep one and use it again, and it allocates only to grow.
typedef struct skulk_path_handle* skulk_path;

typedef int32_t skulk_path_status;
enum {
  SKULK_PATH_STATUS_COMPLETE = 0,  ///< It reaches the goal.
  SKULK_PATH_STATUS_PARTIAL = 1,   ///< The goal is out of reach; it ends at the reachable point nearest the goal.
  SKULK_PATH_STATUS_NONE = 2,      ///< The body cannot stand at the start. There are no points.
};

typedef struct skulk_path_figures {
  skulk_path_status status;
  uint32_t points;  ///< How many it has.
  double length;    ///< A teleporter adds none.
  double seconds;
  uint32_t work;         ///< Samples that its searches visited; 0 if it needed none.
  skulk_bool exhausted;  ///< A search ran into `most_work`, so there may be a better path.
} skulk_path_figures;

/// A stretch of a path that takes one ability at one speed, from its point `first` to its point `last`.
typedef struct skulk_path_step {
  skulk_ability ability;
  uint32_t item;     ///< Which link, obstacle, door, marker or custom ability it is for, or SKULK_NO_ITEM.
  const char* name;  ///< Of that item.
  uint32_t first;
  uint32_t last;
  double length;         ///< 0 through a teleporter.
  double speed;          ///< Metres a second, along its points.
  double seconds;        ///< That it should take.
  skulk_vec3 direction;  ///< The unit vector along which it starts; to open or take, the way to face.
} skulk_path_step;

SKULK_API skulk_status skulk_path_create(skulk_path* path);
SKULK_API skulk_status skulk_path_destroy(skulk_path path);
SKULK_API skulk_status skulk_path_get_figures(skulk_path path, skulk_path_figures* figures, uint32_t figures_size);
/// The feet. Straight lines between them keep to the floor.
SKULK_API skulk_status skulk_path_points(skulk_path path, skulk_vec3* points, uint32_t points_capacity,
                                         uint32_t* points_count);
SKULK_API skulk_status skulk_path_steps(skulk_path path, skulk_path_step* steps, uint32_t steps_capacity,
                                        uint32_t steps_size, uint32_t* steps_count);
/// For a body that can crawl, by point: the unit vector away from the surface that it is on. Otherwise none.
SKULK_API skulk_status skulk_path_normals(skulk_path path, skulk_vec3* normals, uint32_t normals_capacity,
                                          uint32_t* normals_count);
/// Whether its line meets a box, from its point `first` on. Grow the box by the body's size first.
SKULK_API skulk_status skulk_path_passes_through(skulk_path path, const skulk_bounds* box, uint32_t first,
                                                 skulk_bool* passes);

/// Writes the points where a move from `from` can land, and returns how many there are. If they do not fit, it is
/// called once more with room for them, up to 65,536.
typedef uint32_t (*skulk_ability_moves)(void* user, const skulk_vec3* from, skulk_vec3* landings,
                                        uint32_t landings_capacity);

/// A way of your own to get from one point of the floor to another, such as a grapple or a blink.
typedef struct skulk_custom_ability {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  /// A search calls it for each sample that it visits. Landings where the body cannot stand are dropped, but Skulk does
  /// not test what lies between.
  skulk_ability_moves moves;
  void* moves_user;
  double speed;    ///< Metres a second along the straight line, 0.01 to 1e9.
  double seconds;  ///< That each move takes besides, 0 to 3600.
} skulk_custom_ability;
SKULK_API skulk_status skulk_custom_ability_init(skulk_custom_ability* def, uint32_t def_size);

typedef struct skulk_pathfinder_def {
  uint32_t size;
  skulk_bool respect_off_limits;  ///< Keep out of off-limits regions, as guards do.
  const skulk_body* body;         ///< With none, a point, whose paths on a flat level are exactly shortest.
  const skulk_custom_ability* abilities;
  uint32_t abilities_count;
  uint32_t abilities_size;
  double spacing;  ///< Between samples beside a wall, 0.01 to 100. With 0, it suits the level.
} skulk_pathfinder_def;
SKULK_API skulk_status skulk_pathfinder_def_init(skulk_pathfinder_def* def, uint32_t def_size);

/// How to get there. The defaults give the shortest path.
typedef struct skulk_path_options {
  uint32_t size;
  skulk_bool smooth;        ///< Round the corners where there is room, and slow down for turns.
  skulk_metric metric;      ///< With none, distance.
  const char* const* keys;  ///< Names of the keys that the body holds and the switches that it has thrown.
  uint32_t keys_count;
  uint32_t most_work;  ///< Samples that it may visit; at least 1.
  const char* supply;  ///< A kind of marker to take one of on the way, if it costs no more than `detour`.
  double detour;       ///< In the metric's unit; 0 or more.
} skulk_path_options;
SKULK_API skulk_status skulk_path_options_init(skulk_path_options* def, uint32_t def_size);

/// Finds paths for one body, and answers questions about them. Give each thread its own.
typedef struct skulk_pathfinder_handle* skulk_pathfinder;

SKULK_API skulk_status skulk_pathfinder_create(skulk_world world, const skulk_pathfinder_def* def,
                                               skulk_pathfinder* pathfinder);
SKULK_API skulk_status skulk_pathfinder_destroy(skulk_pathfinder pathfinder);
/// Overwrites `path`. An end farther than a metre from the floor is refused, and leaves the path empty.
SKULK_API skulk_status skulk_pathfinder_find(skulk_pathfinder pathfinder, const skulk_vec3* from, const skulk_vec3* to,
                                             const skulk_path_options* options, skulk_path path);
SKULK_API skulk_status skulk_pathfinder_find_goal(skulk_pathfinder pathfinder, const skulk_vec3* from, skulk_goal goal,
                                                  const skulk_path_options* options, skulk_path path);
/// A path for each trip, with the points of one after those of the last. A trip with an end that is off the floor has
/// the status SKULK_PATH_STATUS_NONE.
SKULK_API skulk_status skulk_pathfinder_find_many(skulk_pathfinder pathfinder, const skulk_segment* trips,
                                                  uint32_t trips_count, const skulk_path_options* options,
                                                  skulk_path_figures* figures, uint32_t figures_capacity,
                                                  uint32_t figures_size, skulk_vec3* points, uint32_t points_capacity,
                                                  uint32_t* points_count);
/// Whether a search would give a complete path.
SKULK_API skulk_status skulk_pathfinder_reaches(skulk_pathfinder pathfinder, const skulk_vec3* from, skulk_goal goal,
                                                const skulk_path_options* options, skulk_bool* reaches);
/// A metric's sum over a path: with visibility, how exposed it is.
SKULK_API skulk_status skulk_pathfinder_measure(skulk_pathfinder pathfinder, skulk_path path, skulk_metric metric,
                                                double* sum);
/// A metric's value where the body would stand for `point`.
SKULK_API skulk_status skulk_pathfinder_value_at(skulk_pathfinder pathfinder, const skulk_vec3* point,
                                                 skulk_metric metric, double* value);
/// The level's markers of a kind (with none, any) that are within `reach` of the path with no wall or floor between,
/// in the order in which it passes them.
SKULK_API skulk_status skulk_pathfinder_markers_along(skulk_pathfinder pathfinder, skulk_path path, const char* kind,
                                                      double reach, uint32_t* markers, uint32_t markers_capacity,
                                                      uint32_t* markers_count);
/// Each corner of the level, moved in until the body fits. Of a level in several parts, those of the largest.
SKULK_API skulk_status skulk_pathfinder_corners(skulk_pathfinder pathfinder, skulk_vec3* corners,
                                                uint32_t corners_capacity, uint32_t* corners_count);

SKULK_API skulk_status skulk_pathfinder_set_door(skulk_pathfinder pathfinder, uint32_t door, skulk_door_state state);
/// Every door that has the name.
SKULK_API skulk_status skulk_pathfinder_set_named_door(skulk_pathfinder pathfinder, const char* name,
                                                       skulk_door_state state);
/// Whether one of the level's markers is there to be taken. All are at first.
SKULK_API skulk_status skulk_pathfinder_set_marker(skulk_pathfinder pathfinder, uint32_t marker, skulk_bool present);
/// The host's clock. What was measured of a field or of moving observers is kept until the clock passes a multiple of
/// their expiry. Until this is called, each call measures them afresh.
SKULK_API skulk_status skulk_pathfinder_set_time(skulk_pathfinder pathfinder, double seconds);
/// Moves to a rebaked world, with other obstacles or walls. Doors and markers that did not change keep their states.
SKULK_API skulk_status skulk_pathfinder_set_world(skulk_pathfinder pathfinder, skulk_world world);

/// Shortest walking distances from a set of sources to everywhere. It knows of no doors, pushing, crawling or custom
/// abilities. Shared.
typedef struct skulk_distance_field_handle* skulk_distance_field;

SKULK_API skulk_status skulk_distance_field_create(skulk_pathfinder pathfinder, const skulk_vec3* sources,
                                                   uint32_t sources_count, skulk_distance_field* field);
SKULK_API skulk_status skulk_distance_field_destroy(skulk_distance_field field);
/// From the nearest source to each point; infinity if none reaches it, or the body cannot stand near it.
SKULK_API skulk_status skulk_distance_field_at(skulk_distance_field field, const skulk_vec3* points,
                                               uint32_t points_count, double* distances, uint32_t distances_capacity);
// NOLINTEND(modernize-*)
