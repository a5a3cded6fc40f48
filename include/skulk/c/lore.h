// What bots learn of a level.
#pragma once

#include "skulk/c/base.h"
#include "skulk/c/battle.h"
#include "skulk/c/pheromones.h"
#include "skulk/c/world.h"

// NOLINTBEGIN(modernize-*): this is C.
/// What bots have learnt of a level, as layers of pheromone. Any number of its bots may step at once, and they wait for
/// a change to end. A call that would change it while another has it is SKULK_BUSY.
typedef struct skulk_lore_handle* skulk_lore;

/// A value: how a layer fades.
typedef struct skulk_fading {
  double half_life;  ///< 0.1 to 1e9.
  double spread;     ///< 0 to 1: the share of a cell that goes to its neighbours in a second.
} skulk_fading;

/// How much each layer counts with a bot, from 0 to 100. Deaths and danger are negative, so they repel.
typedef struct skulk_lore_weights {
  uint32_t size;
  uint32_t reserved;
  double kills;
  double deaths;
  double weapon;  ///< Times those two, for the kills and deaths of those who held the bot's own weapon.
  double pickups;
  double healing;  ///< Times the share of its health that the bot lacks.
  double danger;
} skulk_lore_weights;
SKULK_API skulk_status skulk_lore_weights_init(skulk_lore_weights* def, uint32_t def_size);

typedef struct skulk_lore_def {
  uint32_t size;
  uint32_t weapons;  ///< 0 to 8. Each fighter's `weapon` below this has layers of its own.
  uint32_t team;     ///< Unless 0, it is that team's: its members leave no trail, and only their deaths make danger.
  uint32_t reserved;
  double cell_size;     ///< 0.25 to 100. A level that would have over 20,000 cells gets larger ones.
  double period;        ///< Between updates, 0.01 to 60.
  double delay;         ///< 0 to 60, before a footstep or the taking of a pickup shows.
  skulk_fading fights;  ///< Kills and deaths.
  skulk_fading pickups;
  skulk_fading danger;
  skulk_fading trail;
  skulk_fading presence;
  skulk_fading alarm;    ///< Each bot's own map of the harm that it has taken and dealt.
  double death_danger;   ///< 0 to 100, where someone dies. A bot goes round what is above 0.5.
  double camper_danger;  ///< 0 to 100, on all the floor that a camper can hit.
  double camper_radius;  ///< 0 to 100. One who keeps doing harm from within this is a camper.
  double alarm_radius;   ///< 1 to 1000, of a bot's own map.
  double defend_at;      ///< 0.001 to 1000. With so much alarm and danger a bot defends, until half is left.
  double danger_cost;    ///< Metres, 0 to 1000, that a bot will walk to save one in full danger.
  double overuse_cost;   ///< The same, to save one where people never go.
  const skulk_lore_weights* attack;   ///< With none, 1 for each but deaths and healing, 0.5, and pickups, 0.3.
  const skulk_lore_weights* defence;  ///< With none, 1 for each but kills, 0.3, pickups, 0, and healing and danger, 2.
  const skulk_attraction_def* attraction;
} skulk_lore_def;
SKULK_API skulk_status skulk_lore_def_init(skulk_lore_def* def, uint32_t def_size);

typedef int32_t skulk_lesson_kind;
enum {
  SKULK_LESSON_KIND_PRESENCE = 0,
  SKULK_LESSON_KIND_KILL = 1,
  SKULK_LESSON_KIND_DEATH = 2,
  SKULK_LESSON_KIND_PICKUP = 3,
  SKULK_LESSON_KIND_HEALING = 4,
};

/// What a person was seen to do somewhere.
typedef struct skulk_lesson {
  uint32_t size;
  skulk_lesson_kind kind;
  skulk_vec3 position;
  double amount;  ///< 0 to 1e6: seconds of presence, or how many times the rest happened.
  skulk_bool has_weapon;
  uint32_t weapon;  ///< That the person held.
} skulk_lesson;
SKULK_API skulk_status skulk_lesson_init(skulk_lesson* def, uint32_t def_size);

SKULK_API skulk_status skulk_lore_create(skulk_world world, const skulk_lore_def* def, skulk_lore* lore);
SKULK_API skulk_status skulk_lore_destroy(skulk_lore lore);
SKULK_API skulk_status skulk_lore_save(skulk_lore lore, skulk_bytes* snapshot);
/// It continues bit for bit as the saved one would, if it was made with the same def. If the bytes are damaged or from
/// another world, nothing changes.
SKULK_API skulk_status skulk_lore_restore(skulk_lore lore, const uint8_t* snapshot, uint32_t snapshot_count);
/// Advances by `seconds`, from 0.000001 to 10. Call it once a tick, with the battle that the bots get.
SKULK_API skulk_status skulk_lore_step(skulk_lore lore, double seconds, const skulk_battle* battle);
/// `landed` is how many had floor under them.
SKULK_API skulk_status skulk_lore_teach(skulk_lore lore, const skulk_lesson* lessons, uint32_t lessons_count,
                                        uint32_t lessons_size, uint32_t* landed);
/// A new handle, through which its layers can be read but not changed: "people", "presence", "pickups", "healing",
/// "danger", "kills", "deaths" and "trail"; then "kills 0", "deaths 0" and so on by weapon.
SKULK_API skulk_status skulk_lore_layers(skulk_lore lore, skulk_pheromones* layers);
// NOLINTEND(modernize-*)
