// What a game tells its bots at each tick.
#pragma once

#include "skulk/c/base.h"

// NOLINTBEGIN(modernize-*): this is C.
/// A living player or bot, as anyone who saw it could tell.
typedef struct skulk_fighter {
  uint32_t size;
  uint32_t team;   ///< With 0, everyone is its enemy.
  skulk_agent id;  ///< Any number but 0. It is the same through deaths, so that grudges last.
  skulk_pose pose;
  skulk_vec3 velocity;
  double health;        ///< A share of full health, above 1 with overhealth.
  double best_range;    ///< At which its weapon is best used.
  double reach;         ///< Beyond which its weapon does nothing.
  skulk_agent target;   ///< Whom it is shooting or aiming at.
  uint32_t weapon;      ///< The game's number for it, by which a lore sorts kills and deaths.
  skulk_bool loud;      ///< It has fired in the last moment, and can be heard.
  skulk_bool charging;  ///< It is winding up a heavy attack.
  skulk_bool shielded;
  skulk_bool can_jump;  ///< Right now. Without, a bot walks round if it can.
  uint32_t reserved;
} skulk_fighter;
SKULK_API skulk_status skulk_fighter_init(skulk_fighter* def, uint32_t def_size);

/// A bot knows where those that come back are, but whether one is there only when it has looked.
typedef struct skulk_pickup {
  uint32_t size;
  skulk_bool present;
  uint64_t id;
  const char* kind;  ///< One of the bot's `pickup_kinds`; any other is ignored.
  skulk_vec3 position;
  double respawn;  ///< Seconds after which it is back once taken. With 0 it never is, and must be seen to be known.
} skulk_pickup;
SKULK_API skulk_status skulk_pickup_init(skulk_pickup* def, uint32_t def_size);

/// Such as a grenade.
typedef struct skulk_hazard {
  uint32_t size;
  uint32_t reserved;
  uint64_t id;
  skulk_vec3 position;
  double radius;
  double seconds;           ///< Until it strikes.
  skulk_agent harmless_to;  ///< Such as its thrower.
} skulk_hazard;
SKULK_API skulk_status skulk_hazard_init(skulk_hazard* def, uint32_t def_size);

typedef struct skulk_blow {
  uint32_t size;
  skulk_bool fatal;
  skulk_agent attacker;
  skulk_agent victim;
  double damage;  ///< A share of full health.
} skulk_blow;
SKULK_API skulk_status skulk_blow_init(skulk_blow* def, uint32_t def_size);

/// The truth, which all bots can be handed alike. Each takes from it only what a player could know.
typedef struct skulk_battle {
  uint32_t size;
  uint32_t reserved;
  const skulk_fighter* fighters;  ///< A bot that is not among them is dead.
  uint32_t fighters_count;
  uint32_t fighters_size;
  const skulk_pickup* pickups;
  uint32_t pickups_count;
  uint32_t pickups_size;
  const skulk_hazard* hazards;
  uint32_t hazards_count;
  uint32_t hazards_size;
  const skulk_blow* blows;  ///< Since the last step.
  uint32_t blows_count;
  uint32_t blows_size;
} skulk_battle;
SKULK_API skulk_status skulk_battle_init(skulk_battle* def, uint32_t def_size);
// NOLINTEND(modernize-*)
