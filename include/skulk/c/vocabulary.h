// What a game offers to minds: numbers to weigh, things to choose among, and channels to act on.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/body.h"
#include "skulk/c/director.h"
#include "skulk/c/goal.h"
#include "skulk/c/path.h"
#include "skulk/c/pheromones.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A value: who is deciding, or what about.
typedef struct skulk_subject {
  uint64_t id;  ///< The same from one decision to the next, and unique in its kind. A guard's or a bot's is its agent.
  skulk_vec3 position;
  uint32_t index;  ///< The host's own, to find it by. It need last for only one decision.
  uint32_t reserved;
} skulk_subject;

/// Where a concern's number comes from, and the fields that it needs for that. One that cannot be measured scores 0:
/// as for a point off the floor, or a pathfinder or director that was destroyed or is in a call on another thread.
typedef int32_t skulk_concern_source;
enum {
  SKULK_CONCERN_SOURCE_HOST = 0,            ///< `measure`; or with none, `skulk_mind_set_inputs`.
  SKULK_CONCERN_SOURCE_DISTANCE = 1,        ///< In a straight line.
  SKULK_CONCERN_SOURCE_PATH_LENGTH = 2,     ///< Of the shortest path by `pathfinder`.
  SKULK_CONCERN_SOURCE_PATH_METRIC = 3,     ///< The sum of `metric` over the shortest path by `pathfinder`.
  SKULK_CONCERN_SOURCE_METRIC = 4,          ///< The value of `metric` at the target, by `pathfinder`.
  SKULK_CONCERN_SOURCE_DISTANCE_FIELD = 5,  ///< The value of `field`. For many targets it is cheaper than paths.
  SKULK_CONCERN_SOURCE_SIGHT = 6,      ///< How much of `body` at the target the same body sees in `world`, from 0 to 1.
  SKULK_CONCERN_SOURCE_CLEARANCE = 7,  ///< Metres to the nearest edge of the floor of `world`, but at most `limit`.
  SKULK_CONCERN_SOURCE_LIGHT = 8,      ///< As `director` has it.
  SKULK_CONCERN_SOURCE_STALENESS = 9,  ///< As `director` has it.
  SKULK_CONCERN_SOURCE_SIGHTINGS = 10,   ///< As `director` has them.
  SKULK_CONCERN_SOURCE_LIKELIHOOD = 11,  ///< As the `guard` of `director` has it.
  SKULK_CONCERN_SOURCE_PHEROMONES = 12,  ///< The value of `blend` in `pheromones` at the target.
  SKULK_CONCERN_SOURCE_ATTRACTION = 13,  ///< -1 to 1: how well the line to the target agrees with the blend's pull.
};

/// It is called only when an action that can still score needs it. What is not a number scores 0.
typedef double (*skulk_measure)(void* user, const skulk_subject* self, const skulk_subject* target);

/// A number that a mind can weigh.
typedef struct skulk_concern {
  uint32_t size;
  skulk_concern_source source;
  const char* name;
  /// The kinds of target that it describes, or "*" for any. With none it describes `self`, which is then `target` too.
  const char* const* describes;
  uint32_t describes_count;
  uint32_t reserved;
  skulk_measure measure;
  void* measure_user;
  skulk_world world;
  const skulk_body* body;
  double limit;
  skulk_pathfinder pathfinder;
  skulk_metric metric;
  skulk_distance_field field;
  skulk_director director;
  skulk_agent guard;
  skulk_pheromones pheromones;
  const skulk_blend* blend;
  const skulk_attraction_def* attraction;
} skulk_concern;
SKULK_API skulk_status skulk_concern_init(skulk_concern* def, uint32_t def_size);

/// Where a kind's targets come from, and the fields that it needs for that.
typedef int32_t skulk_target_source;
enum {
  SKULK_TARGET_SOURCE_HOST = 0,     ///< `gather`; or with none, `skulk_mind_set_targets`.
  SKULK_TARGET_SOURCE_MARKERS = 1,  ///< The markers of `world` whose kind is this one's name. An id is their number.
  SKULK_TARGET_SOURCE_SPOTS = 2,    ///< The points of a grid, near `self` in `world`, that `body` can walk straight to.
  SKULK_TARGET_SOURCE_PEAKS = 3,    ///< The `peaks` of `blend` in `pheromones`. An id is their cell.
};

/// Writes those that `self` could know of, and returns how many there are. If they do not fit, it is called once more
/// with room for them, up to 65,536. One whose position is not finite is dropped.
typedef uint32_t (*skulk_gather)(void* user, const skulk_subject* self, skulk_subject* targets,
                                 uint32_t targets_capacity);

/// Such as "enemy".
typedef struct skulk_target_kind {
  uint32_t size;
  skulk_target_source source;
  const char* name;
  skulk_gather gather;
  void* gather_user;
  skulk_world world;
  const skulk_body* body;
  double spacing;  ///< Of spots, 0.01 to 1000.
  int32_t rings;   ///< Of spots, round the one nearest to `self`: 0 to 32. With 2, there are at most 25.
  uint32_t reserved;
  skulk_pheromones pheromones;
  const skulk_blend* blend;
  const skulk_peaks_def* peaks;
} skulk_target_kind;
SKULK_API skulk_status skulk_target_kind_init(skulk_target_kind* def, uint32_t def_size);

/// A mind does one action at a time on each channel, such as "move" and "attack".
typedef struct skulk_channel {
  uint32_t size;
  uint32_t reserved;
  const char* name;
  const char* const* behaviours;  ///< That the host can do on it. With none, any.
  uint32_t behaviours_count;
  uint32_t reserved_2;
} skulk_channel;
SKULK_API skulk_status skulk_channel_init(skulk_channel* def, uint32_t def_size);

typedef struct skulk_vocabulary {
  uint32_t size;
  uint32_t reserved;
  const skulk_concern* concerns;  ///< Of two with one name, the later that fits the kind of target counts.
  uint32_t concerns_count;
  uint32_t concerns_size;
  const skulk_target_kind* targets;
  uint32_t targets_count;
  uint32_t targets_size;
  const skulk_channel* channels;  ///< They decide in turn. With none, there is one with no name.
  uint32_t channels_count;
  uint32_t channels_size;
} skulk_vocabulary;
SKULK_API skulk_status skulk_vocabulary_init(skulk_vocabulary* def, uint32_t def_size);
// NOLINTEND(modernize-*)
