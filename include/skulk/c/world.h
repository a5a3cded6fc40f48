// Baked levels, and questions about floor and sight.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/level.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A baked level. Shared: it never changes, and any number of threads may use it at once.
typedef struct skulk_world_handle* skulk_world;

SKULK_API skulk_status skulk_world_destroy(skulk_world world);
/// A copy of what it was baked from.
SKULK_API skulk_status skulk_world_level(skulk_world world, skulk_level* level);
SKULK_API skulk_status skulk_world_bounds(skulk_world world, skulk_bounds* bounds);

/// The measures of a level. Its skeleton is the centre lines of the floor that guards may use.
typedef struct skulk_level_figures {
  double area;      ///< Square metres of floor.
  int32_t islands;  ///< Pieces of floor that a point cannot walk between without a link.
  int32_t skeleton_edges;
  double radius;    ///< From the most central node of the skeleton's largest part to its farthest node.
  double diameter;  ///< Between the two nodes of that part that lie farthest apart.
} skulk_level_figures;

SKULK_API skulk_status skulk_world_figures(skulk_world world, skulk_level_figures* figures, uint32_t figures_size);
/// The edges of the floor, ring after ring, each with the floor on its left. A ring is drawn level, even on a slope.
SKULK_API skulk_status skulk_world_edges(skulk_world world, skulk_segment* edges, uint32_t edges_capacity,
                                         uint32_t* edges_count);
SKULK_API skulk_status skulk_world_skeleton(skulk_world world, skulk_segment* edges, uint32_t edges_capacity,
                                            uint32_t* edges_count);

/// The narrowest place of a passage.
typedef struct skulk_gap {
  skulk_vec3 position;
  double width;
} skulk_gap;

/// Passages narrower than `width`, narrowest first.
SKULK_API skulk_status skulk_world_gaps(skulk_world world, double width, skulk_gap* gaps, uint32_t gaps_capacity,
                                        uint32_t gaps_size, uint32_t* gaps_count);

/// A part of the floor that guards have a name for: the level's regions of one name, or else a room or a corridor that
/// Skulk found and named.
typedef struct skulk_room {
  const char* name;  ///< Unique in its world.
  skulk_vec3 label;  ///< A point of its floor, well inside it.
  double area;       ///< Square metres, roughly.
  skulk_bool generated;
  uint32_t reserved;
} skulk_room;

SKULK_API skulk_status skulk_world_rooms(skulk_world world, skulk_room* rooms, uint32_t rooms_capacity,
                                         uint32_t rooms_size, uint32_t* rooms_count);
/// Which of those it is, or SKULK_NO_ITEM if the point is not within a metre of the floor.
SKULK_API skulk_status skulk_world_room_at(skulk_world world, const skulk_vec3* point, uint32_t* room);

/// The point of the floor under or nearest to `point`, if there is one within a metre.
SKULK_API skulk_status skulk_world_nearest_floor(skulk_world world, const skulk_vec3* point, skulk_bool* has_floor,
                                                 skulk_vec3* floor);
/// How far the point is from the nearest edge of the floor, but at most `limit`. It has none if it is not over floor.
SKULK_API skulk_status skulk_world_clearance(skulk_world world, const skulk_vec3* point, double limit,
                                             skulk_bool* has_clearance, double* clearance);

/// Whether a straight line joins the two. It may run along a wall or end on one, but no seam lets it through. On a
/// flat level both must be within a metre of the floor.
SKULK_API skulk_status skulk_world_sees(skulk_world world, const skulk_vec3* eye, const skulk_vec3* target,
                                        skulk_bool* seen);
/// The same for each line, from its eye to its target.
SKULK_API skulk_status skulk_world_sees_many(skulk_world world, const skulk_segment* lines, uint32_t lines_count,
                                             skulk_bool* seen, uint32_t seen_capacity);
/// How much of a body the eye sees, from 0 to 1: the share of its head, shoulders, waist and knees.
SKULK_API skulk_status skulk_world_seen_share(skulk_world world, const skulk_vec3* eye, const skulk_vec3* feet,
                                              const skulk_body* body, skulk_stance stance, double* share);

/// A value: what an eye takes in. The cone is a wedge seen from above, with no limit up or down.
typedef struct skulk_view {
  skulk_vec3 eye;
  double heading;
  double angle;  ///< From one edge of the cone to the other; above 0, at most 360.
  double range;  ///< Above 0.
} skulk_view;

/// What a view took in. Keep one for each thread and use it again, and looking does not allocate.
typedef struct skulk_seen_handle* skulk_seen;

SKULK_API skulk_status skulk_seen_create(skulk_seen* seen);
SKULK_API skulk_status skulk_seen_destroy(skulk_seen seen);
/// Overwrites the area, outline and samples of `seen` with the floor in view. On a flat level it is exact and has an
/// outline. In 3D, or with the host's own ray cast, it is estimated from samples instead.
SKULK_API skulk_status skulk_world_seen_area(skulk_world world, const skulk_view* view, skulk_seen seen);
/// Overwrites the indices of `seen` with those of the points that are in view, in rising order.
SKULK_API skulk_status skulk_world_seen_points(skulk_world world, const skulk_view* view, const skulk_vec3* points,
                                               uint32_t points_count, skulk_seen seen);
/// Square metres, as seen from above.
SKULK_API skulk_status skulk_seen_area(skulk_seen seen, double* area);
/// Anticlockwise. Exact along walls; chords of at most 5 degrees follow the range's arc.
SKULK_API skulk_status skulk_seen_outline(skulk_seen seen, skulk_vec3* points, uint32_t points_capacity,
                                          uint32_t* points_count);
/// Points of the floor that are in view. They lie thicker near the eye.
SKULK_API skulk_status skulk_seen_samples(skulk_seen seen, skulk_vec3* points, uint32_t points_capacity,
                                          uint32_t* points_count);
SKULK_API skulk_status skulk_seen_indices(skulk_seen seen, uint32_t* indices, uint32_t indices_capacity,
                                          uint32_t* indices_count);

/// A host's own ray cast: whether something hides one point from the other.
typedef skulk_bool (*skulk_blocks_sight)(void* user, const skulk_vec3* eye, const skulk_vec3* target);

/// The same world, in which `blocks` decides every line of sight; NULL hands that back to Skulk. It is called from each
/// thread that uses the new world or anything made from it, and runs repeat only if its answers do.
SKULK_API skulk_status skulk_world_with_sight(skulk_world world, skulk_blocks_sight blocks, void* blocks_user,
                                              skulk_world* sighted);
// NOLINTEND(modernize-*)
