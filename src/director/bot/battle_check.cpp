#include "director/bot/battle_check.h"

#include <cmath>
#include <string>

#include "core/failure.h"
#include "core/vectors.h"

namespace skulk {
namespace {

/// Every bot checks the whole battle at every tick, so each thing has one test: the sum of its squares.
bool moderate(double squares) { return squares <= 1e24; }

bool sound(const Fighter& fighter) {
  return moderate(squared(fighter.pose.position) + squared(fighter.pose.heading) + squared(fighter.velocity) +
                  squared(fighter.health) + squared(fighter.best_range) + squared(fighter.reach)) &&
         fighter.health >= 0 && fighter.best_range > 0 && fighter.reach > 0;
}
bool sound(const Pickup& pickup) { return moderate(squared(pickup.position) + squared(pickup.respawn)); }
bool sound(const Hazard& hazard) {
  return moderate(squared(hazard.position) + squared(hazard.radius) + squared(hazard.seconds));
}
bool sound(const Blow& blow) { return moderate(squared(blow.damage)); }

template <typename Thing>
Result<void> check_each(std::span<const Thing> things, const char* name, const char* or_else = "") {
  for (std::size_t index = 0; index < things.size(); ++index)
    if (!sound(things[index]))
      return failure(std::string("the battle's ") + name + "[" + std::to_string(index) +
                     "] has a number that is not finite or is beyond 1e12" + or_else);
  return {};
}

}  // namespace

Result<void> check_battle(const Battle& battle) {
  if (auto checked = check_each(battle.fighters, "fighters", ", or a health below 0, or a range that is not above 0");
      !checked)
    return checked;
  if (auto checked = check_each(battle.pickups, "pickups"); !checked) return checked;
  if (auto checked = check_each(battle.hazards, "hazards"); !checked) return checked;
  return check_each(battle.blows, "blows");
}

}  // namespace skulk
