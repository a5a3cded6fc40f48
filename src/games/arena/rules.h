#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/lore.h"

// The arena's numbers. They have no values here: data/arena.json has them all. Units are metres, seconds and degrees.
namespace skulk {

struct ShotRules {
  double damage = 0;
  double seconds = 0;   ///< That must have passed since the last shot. An aimed attack has its winding up instead.
  double accuracy = 0;  ///< Multiplies the chance to hit.
};

/// A beam strikes at once along a line. A grenade strikes later, round where its target stood.
struct PowerRules {
  bool grenade = false;
  bool electric = false;  ///< It passes through a dash's shield.
  double damage = 0;
  double radius = 0;  ///< Of the beam or the blast.
  double fuse = 0;
};

struct WeaponRules {
  std::string name;
  double reach = 0;        ///< Beyond which it does nothing.
  double best_range = 0;   ///< Where its holder likes to be.
  double spread = 0;       ///< From edge to edge of the wedge round its target in which others are shot too.
  double near_chance = 0;  ///< To hit a still target at no distance, at the best range and at the reach.
  double best_chance = 0;
  double far_chance = 0;
  double dodge = 0;  ///< The share of that chance which is lost on a target that runs across the line of fire.
  ShotRules automatic{};
  ShotRules rapid{};
  ShotRules aimed{};
  PowerRules quick_power{};
  PowerRules full_power{};
};

/// What equipment and mods do to a character. As it stands here, nothing.
struct GearEffects {
  double speed = 1;  ///< These seven are factors.
  double damage = 1;
  double damage_taken = 1;
  double accuracy = 1;
  double regeneration = 1;
  double dash_recharge = 1;  ///< Of the rate.
  double dash_distance = 1;
  double leech = 0;         ///< The share of the damage that it deals which heals it.
  double shock_damage = 0;  ///< Electric, to all enemies round the end of its dash.
  double shock_radius = 0;
};

struct GearRules {
  std::string name;
  GearEffects effects{};
};

/// Where things of one kind go.
struct PlacingRules {
  std::vector<std::string> markers{};  ///< Kinds of marker, in lower case.
  int places = 0;                      ///< How many to choose on a level that has no such marker.
};

enum class PickupKind { health, ammunition, dash };
inline constexpr std::array<std::string_view, 3> pickup_words{"health", "ammunition", "dash"};

struct PickupRules {
  int amount = 0;
  double respawn = 0;
  PlacingRules placing{};
};

struct DashRules {
  double recharge = 0;  ///< Seconds for one charge.
  double distance = 0;
  double seconds = 0;
  double sprint = 0;  ///< Times the body's speed.
};

/// How far a jump goes is in the body.
struct JumpRules {
  double free_width = 0;  ///< From take-off to landing as seen from above, up to which a drop costs no charge.
  double speed = 0;
  double reach = 0;  ///< From which a jump or a link can be taken.
  double angle = 0;  ///< From edge to edge of the wedge round the stick in which a dash finds a jump.
};

struct CrateRules {
  double soonest = 0;  ///< From one crate to the next.
  double latest = 0;
  int most = 0;        ///< At a time.
  double seconds = 0;  ///< To open one.
  int pickups = 0;
  double scatter = 0;  ///< How far they fall from it.
  PlacingRules placing{};
};

struct SpawnRules {
  double seconds = 0;         ///< From a death.
  double safe_distance = 0;   ///< From enemies, beyond which one spawn is as good as another.
  double least_distance = 0;  ///< With an enemy this near to every marker, other places are used too.
  PlacingRules placing{};
};

struct ScoreRules {
  double kill = 0;
  double damage = 0;  ///< For each point.
  double streak = 0;  ///< With a kill, for each earlier one in the same life.
};

struct ArenaRules {
  Body body{};  ///< Of every character, with the range and angle of a bot's view.
  double match_seconds = 0;
  double health = 0;
  double most_health = 0;
  double regeneration = 0;    ///< Health a second, out of combat.
  double decay = 0;           ///< Overhealth a second.
  double combat_seconds = 0;  ///< For which combat mode outlasts an attack.
  double aim_angle = 0;       ///< From edge to edge of the cone that a target must be in.
  double high_ground = 0;     ///< Metres above an attacker from which only aimed attacks hit.
  double tap_seconds = 0;     ///< That the attack button is held before it starts to wind up.
  double aimed_seconds = 0;   ///< To hold the attack button for an aimed attack.
  double quick_seconds = 0;   ///< From a press of the power button to the quick shot.
  double power_seconds = 0;   ///< To hold the power button for the full shot.
  double charging_speed = 0;  ///< The share of its speed that is left to one who winds up.
  double loud_seconds = 0;    ///< For which bots can hear a shot.
  double pickup_reach = 0;
  double dropped_health = 0;
  double dropped_seconds = 0;  ///< For which what falls from the dead or from a crate stays.
  double crate_reach = 0;
  int dashes = 0;
  int first_ammunition = 0;
  int most_ammunition = 0;
  int most_equipment = 0;
  int most_mods = 0;
  DashRules dash{};
  JumpRules jumps{};
  CrateRules crates{};
  SpawnRules spawns{};
  ScoreRules score{};
  std::array<PickupRules, pickup_words.size()> pickups{};  ///< By `PickupKind`.
  std::vector<WeaponRules> weapons{};
  std::vector<GearRules> equipment{};
  std::vector<GearRules> mods{};
  bool layers = false;  ///< Whether bots share a lore.
  LoreDef lore{};       ///< Its numbers are the library's unless a file changes them.
};

/// The built-in rules.
const ArenaRules& standard_rules();
/// A file need give only what it changes. Its `path` starts every error.
Result<ArenaRules> load_rules(const std::string& path);
/// The same from the contents of one.
Result<ArenaRules> parse_rules(std::string_view contents);

}  // namespace skulk
