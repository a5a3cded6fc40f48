#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "behaviour/fight/combatant.h"
#include "games/arena/arena.h"

namespace skulk {

/// The bot that others are measured against: a state machine on shortest paths. It has the same senses, legs, aim,
/// reaction time and decision rate as a Bot.
class Baseline {
 public:
  /// Its state, without the definition.
  struct Saved {
    std::vector<std::byte> body;
    BotIntent intent;
    std::string_view state;
    double decide_at = 0;
  };

  static Result<Baseline> create(const Arena& arena, BotDef def);
  Saved save() const;
  static Result<Baseline> restore(const Arena& arena, BotDef def, const Saved& saved);

  void step(double seconds, const Battle& battle, const Character& character);
  const BotIntent& intent() const { return intent_; }
  /// "roam", "chase", "attack" or "heal".
  std::string_view state() const { return state_; }

 private:
  Baseline(std::unique_ptr<Combatant> body, const ArenaRules& rules) : body_(std::move(body)), rules_(&rules) {}
  const Enemy* nearest_enemy() const;
  const Supply* nearest_supply(std::string_view kind) const;
  void go(std::string_view state, Vec3 point);
  void decide(const Character& character);

  std::unique_ptr<Combatant> body_;
  const ArenaRules* rules_;
  BotIntent intent_;
  std::string_view state_ = "roam";
  double decide_at_ = 0;
};

}  // namespace skulk
