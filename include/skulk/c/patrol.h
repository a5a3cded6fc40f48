// How guards patrol and search.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
typedef int32_t skulk_patrol_method;
enum {
  SKULK_PATROL_METHOD_RANDOM = 0,     ///< Walk to one random point of the roadmap after another. A baseline.
  SKULK_PATROL_METHOD_GRID = 1,       ///< Go to the fittest cell of a grid.
  SKULK_PATROL_METHOD_ROADMAP = 2,    ///< Follow the level's skeleton.
  SKULK_PATROL_METHOD_VISMESH = 3,    ///< Go to the fittest convex piece of what nobody has seen yet.
  SKULK_PATROL_METHOD_HYBRID = 4,     ///< The roadmap along main ways, the VisMesh in dead ends.
  SKULK_PATROL_METHOD_LOOKAHEAD = 5,  ///< Plan where to walk and look by what will be seen on the way.
};

/// Every weight, here and below, runs from 0 to 1.
typedef struct skulk_grid_def {
  uint32_t size;
  uint32_t reserved;
  double cell;        ///< Metres along a cell, 0.05 to 100.
  double staleness;   ///< Prefer what has gone unseen longest.
  double distance;    ///< Prefer what is near.
  double separation;  ///< Prefer what is far from the other guards.
} skulk_grid_def;
SKULK_API skulk_status skulk_grid_def_init(skulk_grid_def* def, uint32_t def_size);

typedef int32_t skulk_roadmap_choice;
enum {
  SKULK_ROADMAP_CHOICE_BEST_ROUTE = 0,
  SKULK_ROADMAP_CHOICE_BEST_SEGMENT = 1,
};

/// How the guards who plan to pass a segment count against it: by their share of all guards, or in full if any.
typedef int32_t skulk_passing_guards;
enum {
  SKULK_PASSING_GUARDS_ACTUAL = 0,
  SKULK_PASSING_GUARDS_MAX = 1,
};

typedef struct skulk_roadmap_def {
  uint32_t size;
  skulk_roadmap_choice choice;
  double segment_length;  ///< At most, 0.1 to 100.
  double staleness;       ///< Prefer what has gone unseen longest.
  double distance;        ///< Best segment: prefer what is near.
  double separation;      ///< Best segment: prefer what is far from the other guards.
  double guard_portion;   ///< Best route: prefer segments that no other guard plans to pass.
  double connectivity;    ///< Best route: prefer junctions.
  double max_route;       ///< Best route: the longest, as a share of the level's diameter; above 0.
  skulk_passing_guards passing_guards;
  skulk_bool branches;  ///< Add branches into open floor and corners that a guard on the skeleton would miss.
} skulk_roadmap_def;
SKULK_API skulk_status skulk_roadmap_def_init(skulk_roadmap_def* def, uint32_t def_size);

/// Which of the old pieces under a new piece gives it its staleness.
typedef int32_t skulk_inheritance;
enum {
  SKULK_INHERITANCE_LARGEST_OVERLAP = 0,
  SKULK_INHERITANCE_STALEST = 1,
  SKULK_INHERITANCE_AVERAGE = 2,
};

typedef struct skulk_vismesh_def {
  uint32_t size;
  uint32_t reserved;
  double staleness;           ///< Prefer what has gone unseen longest.
  double area;                ///< Prefer large pieces.
  double distance;            ///< Prefer what is near.
  double separation;          ///< Prefer what is far from the other guards.
  double coverage_threshold;  ///< The share of the floor, above 0, that must be seen before starting afresh.
  double update_interval;     ///< Seconds between updates, 0 to 60.
  skulk_inheritance inheritance;
  skulk_bool keep_staleness;  ///< Remember when each part was seen, so that a fresh start has an order.
} skulk_vismesh_def;
SKULK_API skulk_status skulk_vismesh_def_init(skulk_vismesh_def* def, uint32_t def_size);

typedef struct skulk_lookahead_def {
  uint32_t size;
  uint32_t reserved;
  double surprise;  ///< 0 is steady and as thorough as can be; 1 is hard to predict.
} skulk_lookahead_def;
SKULK_API skulk_status skulk_lookahead_def_init(skulk_lookahead_def* def, uint32_t def_size);

/// Guards patrol more where they or their cameras have seen intruders, by every method but the random one.
typedef struct skulk_sightings_def {
  uint32_t size;
  uint32_t reserved;
  double strength;   ///< 0 to 100. A fresh sighting multiplies importance by 1 plus this. With 0, none is kept.
  double half_life;  ///< 1 to 1e6.
  double reach;      ///< Metres round a sighting that it marks, 0.2 to 400.
} skulk_sightings_def;
SKULK_API skulk_status skulk_sightings_def_init(skulk_sightings_def* def, uint32_t def_size);

typedef struct skulk_patrol_def {
  uint32_t size;
  skulk_patrol_method method;
  const skulk_grid_def* grid;
  const skulk_roadmap_def* roadmap;  ///< Also used by the random and hybrid methods.
  const skulk_vismesh_def* vismesh;  ///< Also used by the hybrid method.
  const skulk_lookahead_def* lookahead;
  const skulk_sightings_def* sightings;
} skulk_patrol_def;
SKULK_API skulk_status skulk_patrol_def_init(skulk_patrol_def* def, uint32_t def_size);

typedef int32_t skulk_search_method;
enum {
  SKULK_SEARCH_METHOD_RANDOM = 0,     ///< Walk to one random point of the roadmap after another. A baseline.
  SKULK_SEARCH_METHOD_CHEATING = 1,   ///< Go straight to the intruder, seen or not. A baseline.
  SKULK_SEARCH_METHOD_GRID = 2,       ///< Go to the fittest cell of a grid.
  SKULK_SEARCH_METHOD_ROADMAP = 3,    ///< Follow the level's skeleton.
  SKULK_SEARCH_METHOD_LOOKAHEAD = 4,  ///< Take the routes that rule out the most.
};

/// How likelihood moves over a grid or a roadmap.
typedef int32_t skulk_spread;
enum {
  SKULK_SPREAD_PROPAGATE = 0,  ///< A front runs out at the intruder's speed, and all that it has passed is as likely.
  SKULK_SPREAD_DIFFUSE = 1,    ///< It seeps out slowly, and stays greatest near where the intruder was lost.
};

typedef struct skulk_search_def {
  uint32_t size;
  skulk_search_method method;
  double intruder_speed;  ///< Metres a second that guards take an intruder to run at most, 0.01 to 1000.
  skulk_spread spread;
  uint32_t reserved;
  const skulk_grid_def* grid;  ///< Its `staleness` weighs likelihood. With none, the defaults with a `cell` of 0.5.
  const skulk_roadmap_def* roadmap;  ///< Its `staleness` weighs likelihood.
} skulk_search_def;
SKULK_API skulk_status skulk_search_def_init(skulk_search_def* def, uint32_t def_size);

/// How strongly searchers believe that the intruder is near a point of the floor.
typedef struct skulk_belief {
  skulk_vec3 position;
  double weight;  ///< Above 0, and 1 at the likeliest point.
} skulk_belief;
// NOLINTEND(modernize-*)
