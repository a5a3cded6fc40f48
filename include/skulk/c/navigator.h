// Agents that follow paths.
#pragma once

#include "skulk/c/agent.h"
#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/drawing.h"
#include "skulk/c/goal.h"
#include "skulk/c/level_items.h"
#include "skulk/c/path.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// Takes agents to their goals. The host owns their bodies: each tick it sets their poses, steps, and then moves each
/// body by its intent, or in any other way that it likes.
typedef struct skulk_navigator_handle* skulk_navigator;

typedef struct skulk_navigator_def {
  uint32_t size;
  skulk_bool avoidance;    ///< Agents keep clear of each other.
  int32_t plans_per_tick;  ///< 1 to 1,000,000. Agents take turns, and one that waits keeps to the path that it has.
  int32_t retries;         ///< 0 to 1000. After that many in one place, an agent is stuck.
  double patience;         ///< Seconds, 0.01 to 1e9, before an agent that gets no farther plans again.
  double crowd_patience;   ///< The same, when other agents are in its way.
  double action_patience;  ///< The same, when an action has had twice its time.
  const skulk_custom_ability* abilities;  ///< Each is for the bodies that list its name.
  uint32_t abilities_count;
  uint32_t abilities_size;
} skulk_navigator_def;
SKULK_API skulk_status skulk_navigator_def_init(skulk_navigator_def* def, uint32_t def_size);

typedef struct skulk_agent_def {
  uint32_t size;
  skulk_bool respect_off_limits;  ///< Keep out of off-limits regions, as guards do.
  skulk_pose pose;                ///< Within a metre of the floor, or of what it can crawl on.
  const skulk_body* body;         ///< With none, the world's first.
} skulk_agent_def;
SKULK_API skulk_status skulk_agent_def_init(skulk_agent_def* def, uint32_t def_size);

/// How to make a trip.
typedef struct skulk_trip_options {
  uint32_t size;
  uint32_t reserved;
  const skulk_path_options* path;  ///< Keys that the agent takes are added for the rest of the trip.
  double within;                   ///< Metres short of the goal, along the path, at which it has arrived; 0 to 1e9.
  double refresh;  ///< Seconds between fresh plans, for a metric that changes; 0 to 1e9. With 0, only when it must.
} skulk_trip_options;
SKULK_API skulk_status skulk_trip_options_init(skulk_trip_options* def, uint32_t def_size);

typedef int32_t skulk_trip_state;
enum {
  SKULK_TRIP_STATE_IDLE = 0,
  SKULK_TRIP_STATE_PLANNING = 1,    ///< It has no path, and waits for its turn to plan or to be back on the floor.
  SKULK_TRIP_STATE_MOVING = 2,      ///< The path may be partial; then there is a trouble.
  SKULK_TRIP_STATE_GIVING_WAY = 3,  ///< To another agent.
  SKULK_TRIP_STATE_WAITING = 4,     ///< At the edge of a place that is changing, or for room at the far end of a link.
  SKULK_TRIP_STATE_ACTING = 5,
  SKULK_TRIP_STATE_ARRIVED = 6,
  SKULK_TRIP_STATE_BLOCKED = 7,  ///< It is as near as it can get, until the world, a door or the goal changes.
  SKULK_TRIP_STATE_STUCK = 8,    ///< It has given up.
};

typedef struct skulk_trip_progress {
  skulk_trip_state state;
  skulk_trouble trouble;
  double metres_done;  ///< Along its paths since the trip began, less what it was set back.
  double metres_left;  ///< To the end of its path.
  double seconds_left;
  skulk_bool marked;  ///< Its path meets a place that is changing.
  uint32_t reserved;
} skulk_trip_progress;

/// What a snapshot cannot hold of an agent's trip, because it may rest on functions of yours.
typedef struct skulk_resumed_trip {
  uint32_t size;
  uint32_t reserved;
  skulk_agent agent;
  skulk_goal goal;      ///< Needed unless it was one fixed point or another agent.
  skulk_metric metric;  ///< Needed if it had one.
} skulk_resumed_trip;
SKULK_API skulk_status skulk_resumed_trip_init(skulk_resumed_trip* def, uint32_t def_size);

SKULK_API skulk_status skulk_navigator_create(skulk_world world, const skulk_navigator_def* def,
                                              skulk_navigator* navigator);
SKULK_API skulk_status skulk_navigator_destroy(skulk_navigator navigator);
SKULK_API skulk_status skulk_navigator_save(skulk_navigator navigator, skulk_bytes* snapshot);
/// It continues bit for bit as the saved one would, with the same ids, if it was made with the same custom abilities.
/// If the bytes are damaged or from another world, or a trip is missing, it is refused and nothing changes.
SKULK_API skulk_status skulk_navigator_restore(skulk_navigator navigator, const uint8_t* snapshot,
                                               uint32_t snapshot_count, const skulk_resumed_trip* trips,
                                               uint32_t trips_count, uint32_t trips_size);

SKULK_API skulk_status skulk_navigator_add_agent(skulk_navigator navigator, const skulk_agent_def* def,
                                                 skulk_agent* agent);
SKULK_API skulk_status skulk_navigator_remove(skulk_navigator navigator, skulk_agent agent);
SKULK_API skulk_status skulk_navigator_agents(skulk_navigator navigator, skulk_agent* agents, uint32_t agents_capacity,
                                              uint32_t* agents_count);

/// Starts a trip, and ends the last. An agent in the middle of a link finishes it first.
SKULK_API skulk_status skulk_navigator_go_to(skulk_navigator navigator, skulk_agent agent, const skulk_vec3* point,
                                             const skulk_trip_options* options);
/// The trip to a moving goal does not end: the agent sets out again whenever the goal leaves it behind.
SKULK_API skulk_status skulk_navigator_go_to_goal(skulk_navigator navigator, skulk_agent agent, skulk_goal goal,
                                                  const skulk_trip_options* options);
/// A trip to another agent. `within` is then the gap between their bodies.
SKULK_API skulk_status skulk_navigator_follow(skulk_navigator navigator, skulk_agent agent, skulk_agent target,
                                              const skulk_trip_options* options);
SKULK_API skulk_status skulk_navigator_stop(skulk_navigator navigator, skulk_agent agent);

/// A pose for each agent. Any finite pose will do: one that was pushed or teleported goes on from where it is.
SKULK_API skulk_status skulk_navigator_set_poses(skulk_navigator navigator, const skulk_agent* agents,
                                                 uint32_t agents_count, const skulk_pose* poses, uint32_t poses_count);
/// Advances by `seconds`, from 0.000001 to 10.
SKULK_API skulk_status skulk_navigator_step(skulk_navigator navigator, double seconds);
SKULK_API skulk_status skulk_navigator_intents(skulk_navigator navigator, const skulk_agent* agents,
                                               uint32_t agents_count, skulk_intent* intents, uint32_t intents_capacity,
                                               uint32_t intents_size);
SKULK_API skulk_status skulk_navigator_progress(skulk_navigator navigator, const skulk_agent* agents,
                                                uint32_t agents_count, skulk_trip_progress* progress,
                                                uint32_t progress_capacity, uint32_t progress_size);
/// What happened in the last step, and in the calls just before it, in order.
SKULK_API skulk_status skulk_navigator_events(skulk_navigator navigator, skulk_event* events, uint32_t events_capacity,
                                              uint32_t events_size, uint32_t* events_count);
/// Overwrites `path` with what is left of the agent's, from where it is.
SKULK_API skulk_status skulk_navigator_path_ahead(skulk_navigator navigator, skulk_agent agent, skulk_path path);
/// Seconds stepped so far.
SKULK_API skulk_status skulk_navigator_time(skulk_navigator navigator, double* seconds);

/// It does nothing if the agent has no action. A door that was opened is open until you set it otherwise.
SKULK_API skulk_status skulk_navigator_finish_action(skulk_navigator navigator, skulk_agent agent);
/// The agent plans again from where it is, which counts as a retry.
SKULK_API skulk_status skulk_navigator_fail_action(skulk_navigator navigator, skulk_agent agent);

/// The agents that it matters to plan again.
SKULK_API skulk_status skulk_navigator_set_door(skulk_navigator navigator, uint32_t door, skulk_door_state state);
/// Whether one of the level's markers is there to be taken. All are at first.
SKULK_API skulk_status skulk_navigator_set_marker(skulk_navigator navigator, uint32_t marker, skulk_bool present);
/// Says that the level is changing inside a box. No agent walks in it until the world is next set.
SKULK_API skulk_status skulk_navigator_mark_changed(skulk_navigator navigator, const skulk_bounds* box);
/// Carries the agents over to a rebaked world, and clears the marks. Those that the marked changes could matter to plan
/// again; if nothing was marked, all do.
SKULK_API skulk_status skulk_navigator_set_world(skulk_navigator navigator, skulk_world world);

/// The route of each agent that has one.
SKULK_API skulk_status skulk_sketch_add_navigator(skulk_sketch sketch, skulk_navigator navigator,
                                                  const skulk_sketch_def* def);
// NOLINTEND(modernize-*)
