#include "games/arena/rules.h"
#include "targets.h"
#include "world/bodies.h"

namespace skulk::fuzz {

bool arena_rules(std::string_view input) {
  const auto rules = parse_rules(input);
  if (!accepted(rules)) return false;
  sure(check_body(rules->body, "body"));
  expect(rules->health > 0 && rules->health <= rules->most_health, "full health is within the most");
  for (const WeaponRules& weapon : rules->weapons)
    expect(weapon.best_range > 0 && weapon.best_range <= weapon.reach && weapon.automatic.seconds > 0,
           "every weapon has ranges and a rate of fire");
  return true;
}

}  // namespace skulk::fuzz
