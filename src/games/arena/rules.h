#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "skulk/body.h"
#include "skulk/error.h"

// The arena's numbers. They have no values here: data/arena.json has them all. Units are metres, seconds and degrees.
namespace skulk {

struct WeaponRules {
  std::string name;
  double reach = 0;       ///< Beyond which it does nothing.
  double best_range = 0;  ///< Where its holder likes to be.
};

struct ArenaRules {
  Body body{};  ///< Of every character, with the range and angle of a bot's view.
  double match_seconds = 0;
  double health = 0;
  double most_health = 0;
  double high_ground = 0;    ///< Metres above an attacker from which only aimed attacks hit.
  double aimed_seconds = 0;  ///< To hold the attack button for an aimed attack.
  double power_seconds = 0;  ///< To hold the power button for the full shot.
  double crate_reach = 0;
  int dashes = 0;
  int most_ammunition = 0;
  std::vector<WeaponRules> weapons{};
};

/// The built-in rules.
const ArenaRules& standard_rules();
/// A file need give only what it changes.
Result<ArenaRules> load_rules(const std::string& path);

}  // namespace skulk
