#include "games/arena/pilot.h"

#include <algorithm>

#include "core/index.h"
#include "core/vectors.h"
#include "skulk/path.h"

namespace skulk {

Vocabulary seat_vocabulary(const Arena* arena, int seat) {
  Vocabulary vocabulary;
  vocabulary.channels = {{"act", {"rapid", "aimed", "quick_power", "full_power", "dash", "sprint"}}};
  using Own = const Character&;
  using Rules = const ArenaRules&;
  const auto add = [&](const char* name, double highest, const char* meaning, double (*measure)(Own, Rules)) {
    vocabulary.concerns.push_back({name, {}, 0, highest, meaning, [=](const Subject&, const Subject&) {
                                     return measure(arena->characters()[seat], arena->rules());
                                   }});
  };
  add("ammunition", 1, "Its share of the most that it can carry.",
      [](Own own, Rules rules) { return 1.0 * own.ammunition / std::max(1, rules.most_ammunition); });
  add("dashes", infinity, "How many charges it has.", [](Own own, Rules) { return 1.0 * own.dashes; });
  add("in_combat", 1, "1 in combat mode.", [](Own own, Rules) { return own.in_combat ? 1.0 : 0.0; });
  add("may_sprint", 1, "1 if it has a charge to start with, or has started.",
      [](Own own, Rules) { return own.dashes > 0 || own.sprinting || own.dashing ? 1.0 : 0.0; });
  add("winding_up", 1, "1 while it winds up an attack.",
      [](Own own, Rules) { return own.charging != AttackKind::none ? 1.0 : 0.0; });
  add("winding_power", 1, "1 while it winds up a power shot.", [](Own own, Rules) {
    return own.charging == AttackKind::quick_power || own.charging == AttackKind::full_power ? 1.0 : 0.0;
  });
  add("throws_grenades", 1, "1 if its power shots are grenades.",
      [](Own own, Rules rules) { return rules.weapons[own.weapon].full_power.grenade ? 1.0 : 0.0; });
  const auto high_ground = [=](const Subject& self, const Subject& target) {
    const Vec3 offset = target.position - self.position;
    return (arena->world().level().up == Up::z ? offset.z : offset.y) / arena->rules().high_ground;
  };
  vocabulary.concerns.push_back({"high_ground",
                                 {"*"},
                                 -infinity,
                                 infinity,
                                 "Its height above the bot; from 1 on, only aimed attacks hit it.",
                                 high_ground});
  return vocabulary;
}

BotDef seat_def(const Arena* arena, int seat) {
  BotDef def{.id = id_of_seat(seat),
             .pickup_kinds = {"health", "ammunition", "dash", "crate"},
             .vocabulary = seat_vocabulary(arena, seat)};
  if (arena != nullptr) def.body = arena->body();
  return def;
}

Controls controls_for(const BotIntent& intent, const Character& character, const Controls& last, double speed) {
  Controls controls{
      .move = intent.move.velocity * (1 / speed), .facing = intent.move.heading, .target = seat_of(intent.foe)};
  if (intent.move.ability == Ability::jump || intent.move.ability == Ability::link) {
    // The arena times its own teleporters, so the wait for one is all that has no far end yet.
    if (intent.move.action != Action::none && !character.airborne) controls.landing = intent.move.action_target;
  } else if (squared(controls.move) > 0.25) {  // With the stick at rest, a dash would go the way that it faces.
    controls.dash = intent.act == "dash" ? !last.dash : intent.act == "sprint";
  }
  const bool lets_go = character.fired != AttackKind::none || (character.charged && character.target != no_seat);
  controls.attack = intent.act == "rapid" ? !last.attack : intent.act == "aimed" && !lets_go;
  controls.power = intent.act == "quick_power" ? !last.power : intent.act == "full_power" && !lets_go;
  if (intent.act == "quick_power" && character.charging == AttackKind::quick_power) controls.power = false;
  return controls;
}

bool act_is_done(const BotIntent& intent, const Character& character, const Controls& last) {
  if (intent.act == "dash") return last.dash;
  if (intent.act == "aimed") return character.fired == AttackKind::aimed;
  return character.fired == AttackKind::quick_power || character.fired == AttackKind::full_power;
}

}  // namespace skulk
