#include "games/arena/loadout.h"

#include <algorithm>
#include <sstream>

#include "core/failure.h"
#include "formats/text.h"

namespace skulk {
namespace {

std::string unknown_in_loadout(const char* what, const std::string& name, const std::vector<std::string_view>& known) {
  const auto meant = likely_meant(name, known);
  return std::string("the rules have no ") + what + " " + in_quotes(name) +
         (meant ? "; did you mean " + in_quotes(*meant) + "?" : "; they have " + joined(known, ", "));
}

void add_gear_effects(GearEffects& sum, const GearEffects& more) {
  for (const auto factor :
       {&GearEffects::speed, &GearEffects::damage, &GearEffects::damage_taken, &GearEffects::accuracy,
        &GearEffects::regeneration, &GearEffects::dash_recharge, &GearEffects::dash_distance})
    sum.*factor *= more.*factor;
  sum.leech += more.leech;
  sum.shock_damage += more.shock_damage;
  sum.shock_radius = std::max(sum.shock_radius, more.shock_radius);
}

}  // namespace

Result<int> weapon_in(const ArenaRules& rules, const Loadout& loadout) {
  std::vector<std::string_view> known;
  for (const WeaponRules& weapon : rules.weapons) {
    if (loadout.weapon.empty() || weapon.name == loadout.weapon) return static_cast<int>(known.size());
    known.emplace_back(weapon.name);
  }
  return failure(unknown_in_loadout("weapon", loadout.weapon, known));
}

Result<GearEffects> gear_in(const ArenaRules& rules, const Loadout& loadout) {
  const std::vector<std::string>& names = loadout.equipment;
  GearEffects sum;
  std::vector<std::string_view> known;
  for (const auto* sort : {&rules.equipment, &rules.mods}) {
    int worn = 0;
    for (const GearRules& gear : *sort) {
      known.emplace_back(gear.name);
      const auto times = std::count(names.begin(), names.end(), gear.name);
      if (times > 1) return failure(in_quotes(gear.name) + " is in the loadout twice");
      if (times == 0) continue;
      add_gear_effects(sum, gear.effects);
      ++worn;
    }
    const bool mods = sort == &rules.mods;
    if (const int most = mods ? rules.most_mods : rules.most_equipment; worn > most)
      return failure("the loadout has " + std::to_string(worn) + " of the " + (mods ? "mods" : "equipment") +
                     ", but the rules allow " + std::to_string(most));
  }
  for (const std::string& name : names)
    if (std::count(known.begin(), known.end(), name) == 0)
      return failure(unknown_in_loadout("equipment or mod", name, known));
  return sum;
}

Result<Loadout> loadout_of(const MindDef& mind, const ArenaRules& rules) {
  Loadout loadout;
  for (const Trait& trait : mind.traits) {
    for (const char* meant : {"weapon", "equipment"}) {
      if (trait.name == meant && trait.word.empty() && trait.number != 0)
        return failure("the trait " + in_quotes(meant) + " must be a word, not a number");
      if (trait.name != meant && !trait.word.empty() && is_slip_for(trait.name, meant))
        return failure("the arena reads no trait " + in_quotes(trait.name) + "; did you mean " + in_quotes(meant) +
                       "?");
    }
    if (trait.name == "weapon") loadout.weapon = trait.word;
    std::istringstream words(trait.name == "equipment" ? trait.word : "");
    for (std::string word; words >> word;) loadout.equipment.push_back(word);
  }
  return weapon_in(rules, loadout).and_then([&](int) { return gear_in(rules, loadout); }).map([&](const GearEffects&) {
    return loadout;
  });
}

}  // namespace skulk
