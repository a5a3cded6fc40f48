// Recording what a host tells a director, and replaying it.
#pragma once

#include "skulk/c/agent.h"
#include "skulk/c/base.h"
#include "skulk/c/director.h"
#include "skulk/c/drawing.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// Takes the next piece of a recording, which lasts until it returns.
typedef void (*skulk_write_piece)(void* user, const uint8_t* piece, uint32_t piece_count);

/// A recording is a run of pieces: join them in the order in which they came.
typedef struct skulk_recording_def {
  uint32_t size;
  skulk_bool every_call;  ///< `write` is handed a piece before every call, and not only before steps.
  /// Is handed the first piece at once, and then one just before each step runs, so that a step that crashes is in the
  /// file already. With none, the pieces wait until they are taken.
  skulk_write_piece write;
  void* write_user;
  skulk_bool with_worlds;  ///< The recording holds its worlds, and a replay needs nothing else. On by default.
  uint32_t reserved;
} skulk_recording_def;
SKULK_API skulk_status skulk_recording_def_init(skulk_recording_def* def, uint32_t def_size);

/// Records a snapshot, and from now on every call that can change the director. Refused if it is recording already.
SKULK_API skulk_status skulk_director_start_recording(skulk_director director, const skulk_recording_def* def);
/// The whole pieces that have come since they were last taken or written, if any.
SKULK_API skulk_status skulk_director_take_recording(skulk_director director, skulk_bytes* pieces);
/// Ends the recording, and gives what has not been taken or written.
SKULK_API skulk_status skulk_director_stop_recording(skulk_director director, skulk_bytes* pieces);
SKULK_API skulk_status skulk_director_recording(skulk_director director, skulk_bool* recording);

/// Makes a recording's calls again, on a director of its own, and checks that each step comes out as it did.
typedef struct skulk_replay_handle* skulk_replay;

typedef struct skulk_replay_def {
  uint32_t size;
  skulk_bool accept_cut_short;  ///< Or else a recording that lacks its end is refused.
  const skulk_world* worlds;    ///< Those that the director was in, in any order, unless the recording holds them.
  uint32_t worlds_count;
  uint32_t reserved;
  skulk_blocks_sight sight;  ///< A recording does not hold the answers of a host's ray cast. This one answers for it.
  void* sight_user;
} skulk_replay_def;
SKULK_API skulk_status skulk_replay_def_init(skulk_replay_def* def, uint32_t def_size);

/// What a recording holds, and how far its replay has got.
typedef struct skulk_replay_figures {
  uint32_t ticks;         ///< Steps in the recording.
  uint32_t calls;         ///< All the other calls.
  uint32_t worlds;        ///< The first, and each that the director moved to.
  skulk_bool cut_short;   ///< It lacks its end, and stops at its last whole piece.
  double start;           ///< The director's time when it began.
  double seconds;         ///< That its steps add up to.
  skulk_bool host_sight;  ///< The host cast its own rays, so a replay needs `sight` to do the same.
  uint32_t tick;          ///< Steps that the replay has made.
  skulk_bool finished;
  uint32_t first_difference;  ///< The first tick so far, from 1, that did not come out as it was recorded; or 0.
} skulk_replay_figures;

/// It starts at tick 0. Damaged bytes or a missing world are refused.
SKULK_API skulk_status skulk_replay_create(const uint8_t* recording, uint32_t recording_count,
                                           const skulk_replay_def* def, skulk_replay* replay);
SKULK_API skulk_status skulk_replay_destroy(skulk_replay replay);
SKULK_API skulk_status skulk_replay_get_figures(skulk_replay replay, skulk_replay_figures* figures,
                                                uint32_t figures_size);
/// Makes the calls up to the next step, and that step. It does nothing once it has finished.
SKULK_API skulk_status skulk_replay_step(skulk_replay replay);
/// Goes to just after a tick, from 0 to `ticks`, forwards or back.
SKULK_API skulk_status skulk_replay_seek(skulk_replay replay, uint32_t tick);
/// Why the director refused any calls of the last step, each after the name of its call.
SKULK_API skulk_status skulk_replay_refusals(skulk_replay replay, const char** refusals, uint32_t refusals_capacity,
                                             uint32_t* refusals_count);
SKULK_API skulk_status skulk_replay_agents(skulk_replay replay, skulk_role role, skulk_agent* agents,
                                           uint32_t agents_capacity, uint32_t* agents_count);
/// As the host last set them. A camera's heading is where it looks.
SKULK_API skulk_status skulk_replay_poses(skulk_replay replay, const skulk_agent* agents, uint32_t agents_count,
                                          skulk_pose* poses, uint32_t poses_capacity);
SKULK_API skulk_status skulk_replay_intents(skulk_replay replay, const skulk_agent* agents, uint32_t agents_count,
                                            skulk_intent* intents, uint32_t intents_capacity, uint32_t intents_size);
SKULK_API skulk_status skulk_replay_events(skulk_replay replay, skulk_event* events, uint32_t events_capacity,
                                           uint32_t events_size, uint32_t* events_count);
/// The world that it is in now.
SKULK_API skulk_status skulk_replay_world(skulk_replay replay, skulk_world* world);
/// A copy of its director as it is now, to ask anything else or to play on from here.
SKULK_API skulk_status skulk_replay_director(skulk_replay replay, skulk_director* director);
/// As `skulk_sketch_add_director`.
SKULK_API skulk_status skulk_sketch_add_replay(skulk_sketch sketch, skulk_replay replay, const skulk_sketch_def* def);
// NOLINTEND(modernize-*)
