#include "engine/arena/match_text.h"

#include <algorithm>

#include "analysis/arena/arena_words.h"
#include "engine/core/json.h"
#include "formats/level_words.h"

namespace skulk::studio {
namespace {

JsonText fighter_text(const Arena& arena, int seat, const std::string& name) {
  const Character& character = arena.characters()[seat];
  const WeaponRules& weapon = arena.rules().weapons[character.weapon];
  const Arena::Progress progress = arena.progress(seat);
  JsonText text = JsonText::object()
                      .set("name", JsonText::string(name))
                      .set("position", JsonText::point(character.pose.position))
                      .set("weapon", JsonText::string(weapon.name))
                      .set("charging", choice_text(character.charging, attack_words));
  using Flag = std::pair<std::string_view, bool>;
  for (const auto& [key, value] : {Flag{"alive", character.alive}, Flag{"dashing", character.dashing},
                                   Flag{"sprinting", character.sprinting}, Flag{"charged", character.charged}})
    text.set(key, JsonText::flag(value));
  const auto numbers = std::to_array<std::pair<std::string_view, double>>({
      {"seat", seat},
      {"heading", character.pose.heading},
      {"health", character.health},
      {"dashes", character.dashes},
      {"ammunition", character.ammunition},
      {"target", character.target},
      {"reach", weapon.reach},
      {"kills", character.kills},
      {"deaths", character.deaths},
      {"damage", character.damage},
      {"score", character.score},
      {"wind_up", progress.wind_up},
      {"recharge", progress.recharge},
      {"crate", progress.crate},
      {"spawn", progress.spawn},
  });
  for (const auto& [key, value] : numbers) text.set(key, JsonText::rounded(value, 3));
  return text;
}

JsonText arena_rules_text(const ArenaRules& rules) {
  return JsonText::object()
      .set("health", JsonText::number(rules.health))
      .set("most_health", JsonText::number(rules.most_health))
      .set("dashes", JsonText::number(rules.dashes))
      .set("most_ammunition", JsonText::number(rules.most_ammunition))
      .set("aim_angle", JsonText::number(rules.aim_angle));
}

JsonText pickup_text(const Pickup& pickup) {
  return JsonText::object()
      .set("kind", JsonText::string(pickup.kind))
      .set("position", JsonText::point(pickup.position))
      .set("present", JsonText::flag(pickup.present));
}

JsonText grenade_text(const Hazard& grenade) {
  return JsonText::object()
      .set("position", JsonText::point(grenade.position))
      .set("radius", JsonText::number(grenade.radius))
      .set("seconds", JsonText::rounded(grenade.seconds, 3));
}

}  // namespace

JsonText match_text(const Match& match, const LineUp& line_up) {
  const Arena& arena = match.arena();
  JsonText fighters = JsonText::list();
  for (int seat = 0; const std::string& name : line_up.names) fighters.add(fighter_text(arena, seat++, name));
  JsonText game = JsonText::object()
                      .set("up", choice_text(arena.world().level().up, up_names))
                      .set("flat", JsonText::flag(arena.world().level().flat()))
                      .set("player", JsonText::number(line_up.player ? player_seat : no_seat))
                      .set("leader", JsonText::number(arena.leader()))
                      .set("rules", arena_rules_text(arena.rules()))
                      .set("fighters", fighters)
                      .set("pickups", JsonText::list_of(arena.battle().pickups, pickup_text))
                      .set("grenades", JsonText::list_of(arena.battle().hazards, grenade_text));
  if (!line_up.endless) game.set("seconds_left", JsonText::rounded(std::max(0.0, line_up.seconds - arena.time()), 3));
  return game;
}

}  // namespace skulk::studio
