#pragma once

#include <algorithm>
#include <cmath>

#include "games/arena/arena.h"
#include "support/levels.h"

// Set scenes in the arena, with nobody at the controls but the test.
namespace skulk::testing {

inline constexpr double bout_tick = 0.05;

/// The standard rules with some members of a rules file.
inline ArenaRules rules_with(const std::string& members) {
  return must(parse_rules(R"({"skulk_arena": 1, )" + members + "}"));
}

/// Nothing to pick up, and every shot hits.
inline ArenaRules bare_rules() {
  ArenaRules rules = standard_rules();
  for (PickupRules& pickup : rules.pickups) pickup.placing.places = 0;
  rules.crates.placing.places = 0;
  rules.spawns.placing.places = 3;
  for (WeaponRules& weapon : rules.weapons) {
    weapon.near_chance = weapon.best_chance = weapon.far_chance = weapon.rapid.accuracy = 1;
    weapon.dodge = 0;
  }
  return rules;
}

/// [0, 60] by [0, 40], less the walls.
inline Level bout_yard(const std::vector<Outline>& walls = {}) {
  Level level = room(walls);
  level.floors = {rectangle(0, 0, 60, 40)};
  return level;
}

inline std::shared_ptr<const ArenaGround> ground_of(const Level& level, const ArenaRules& rules) {
  return must(make_arena_ground(must(bake_arena(level, rules)), rules));
}

struct Bout {
  Arena arena;
  std::vector<Controls> controls;
  std::vector<ArenaEvent> events{};

  /// A seat for each staging, which holds its heading until the test says otherwise.
  Bout(const std::shared_ptr<const ArenaGround>& ground, const std::vector<Staging>& stagings,
       std::vector<Loadout> loadouts = {})
      : arena(seated(ground, std::move(loadouts), stagings.size())), controls(stagings.size()) {
    for (std::size_t seat = 0; seat < stagings.size(); ++seat) {
      must(arena.stage(static_cast<int>(seat), stagings[seat]));
      controls[seat].facing = stagings[seat].pose.heading;
    }
  }
  explicit Bout(const std::vector<Staging>& stagings, std::vector<Loadout> loadouts = {})
      : Bout(bare_yard(), stagings, std::move(loadouts)) {}

  static const std::shared_ptr<const ArenaGround>& bare_yard() {
    static const auto ground = ground_of(bout_yard(), bare_rules());
    return ground;
  }
  static Arena seated(const std::shared_ptr<const ArenaGround>& ground, std::vector<Loadout> loadouts,
                      std::size_t count) {
    loadouts.resize(count);
    return must(Arena::create(ground, loadouts, 1));
  }

  const Character& operator[](std::size_t seat) const { return arena.characters()[seat]; }
  void run(double seconds, double tick = bout_tick) {
    for (long step = 0; step < std::lround(seconds / tick); ++step) {
      arena.step(tick, controls);
      events.insert(events.end(), arena.events().begin(), arena.events().end());
    }
  }
  /// Holds a button for a time, and then runs one step without it.
  void press(std::size_t seat, bool Controls::*button, double seconds = bout_tick) {
    controls[seat].*button = true;
    run(seconds);
    controls[seat].*button = false;
    run(bout_tick);
  }
  std::vector<ArenaEvent> all(ArenaEventKind kind, std::optional<AttackKind> attack = {}) const {
    std::vector<ArenaEvent> found = events;
    std::erase_if(found,
                  [&](const ArenaEvent& event) { return event.kind != kind || (attack && event.attack != attack); });
    return found;
  }
  double damage_to(int seat, AttackKind attack) const {
    double sum = 0;
    for (const ArenaEvent& event : all(ArenaEventKind::damage, attack)) sum += event.other == seat ? event.value : 0;
    return sum;
  }
  std::vector<Pickup> lying(std::string_view kind) const {
    std::vector<Pickup> found;
    for (const Pickup& pickup : arena.battle().pickups)
      if (pickup.kind == kind && pickup.present) found.push_back(pickup);
    return found;
  }
};

}  // namespace skulk::testing
