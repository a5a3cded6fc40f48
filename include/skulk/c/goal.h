// Where a path should end, and what it should have little of.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// Writes the views of those who move, as they are now, and returns how many there are. If they do not fit, it is
/// called once more with room for them, up to 65,536.
typedef uint32_t (*skulk_moving_views)(void* user, skulk_view* views, uint32_t views_capacity);

/// Who is looking, and how their sight is judged.
typedef struct skulk_observers {
  uint32_t size;
  skulk_stance stance;  ///< In which the body is looked at. Under a low ceiling it always crouches.
  const skulk_view* views;
  uint32_t views_count;
  uint32_t reserved;
  skulk_moving_views moving;  ///< It is asked again when `expiry` has run out.
  void* moving_user;
  double expiry;  ///< 0 or more; see `skulk_pathfinder_set_time`.
  double fade;    ///< Metres at which a body counts as half seen, above 0. Beyond, it fades with the distance squared.
} skulk_observers;
SKULK_API skulk_status skulk_observers_init(skulk_observers* def, uint32_t def_size);

/// What a path should have little of. It has a value at each place, which is summed over a path's metres or seconds.
/// Shared. A pathfinder caches what it measures, so keep a metric and use it again.
typedef struct skulk_metric_handle* skulk_metric;

/// The cost of a metre at a point of the floor: 0 or more, and infinity where the body must not go.
typedef double (*skulk_cost_at)(void* user, const skulk_vec3* point);

/// Metres. A teleporter has none.
SKULK_API skulk_status skulk_metric_create_distance(skulk_metric* metric);
/// Seconds, with those that costly floor, crouching, pushing, links and doors take.
SKULK_API skulk_status skulk_metric_create_time(skulk_metric* metric);
/// Seconds in view. Its value is the share of the body that the best placed observer sees, faded: 0 to 1.
SKULK_API skulk_status skulk_metric_create_visibility(const skulk_observers* observers, skulk_metric* metric);
/// Metres out of cover. Its value is 0 where the body is hidden a step from a spot in full view, and 1 where it is in
/// view or far from any such spot.
SKULK_API skulk_status skulk_metric_create_cover(const skulk_observers* observers, skulk_metric* metric);
/// Your own cost. A value is kept for `expiry` seconds.
SKULK_API skulk_status skulk_metric_create_field(skulk_cost_at cost, void* cost_user, double expiry,
                                                 skulk_metric* metric);
/// One or more metrics, each times its weight of 0 to 1e9.
SKULK_API skulk_status skulk_metric_create_sum(const skulk_metric* parts, uint32_t parts_count, const double* weights,
                                               uint32_t weights_count, skulk_metric* metric);
SKULK_API skulk_status skulk_metric_destroy(skulk_metric metric);

/// Where a path should end. Of the places that it stands for, a path takes the one that costs least to reach. Shared.
/// It is checked when it is used.
typedef struct skulk_goal_handle* skulk_goal;

/// Writes where somebody's feet are now.
typedef void (*skulk_moving_position)(void* user, skulk_vec3* position);
typedef skulk_bool (*skulk_place_test)(void* user, const skulk_vec3* point);

/// It must be within a metre of the floor.
SKULK_API skulk_status skulk_goal_create_point(const skulk_vec3* position, skulk_goal* goal);
SKULK_API skulk_status skulk_goal_create_any_of(const skulk_vec3* positions, uint32_t positions_count,
                                                skulk_goal* goal);
/// Anywhere in a region of that name.
SKULK_API skulk_status skulk_goal_create_region(const char* name, skulk_goal* goal);
/// Any marker of that kind, or else with that name. The path ends by taking it.
SKULK_API skulk_status skulk_goal_create_marker(const char* kind, skulk_goal* goal);
/// The floor under someone who moves, and may be up to 3 m in the air. Each search asks.
SKULK_API skulk_status skulk_goal_create_moving(skulk_moving_position position, void* position_user, skulk_goal* goal);
/// Anywhere that the metric's value is at most `limit`.
SKULK_API skulk_status skulk_goal_create_where(skulk_metric metric, double limit, skulk_goal* goal);
/// Anywhere on the floor that passes your own test.
SKULK_API skulk_status skulk_goal_create_tested(skulk_place_test test, void* test_user, skulk_goal* goal);
/// Hidden from all of them, and a step from a spot in view of one.
SKULK_API skulk_status skulk_goal_create_cover(const skulk_observers* observers, skulk_goal* goal);
SKULK_API skulk_status skulk_goal_destroy(skulk_goal goal);
// NOLINTEND(modernize-*)
