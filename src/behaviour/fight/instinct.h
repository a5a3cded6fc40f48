#pragma once

#include <array>
#include <optional>
#include <vector>

#include "behaviour/fight/combatant.h"
#include "knowledge/combat/chronicle.h"

namespace skulk {

/// The least `Difficulty::layers` at which a bot reads each.
enum class Reading { people = 1, pickups, danger, fights, trail, weapon };

/// One bot's view of the shared layers, with its own map of alarm and its stance. Points are the world's own.
class Instinct {
 public:
  /// The body's definition must have a lore.
  static Result<std::unique_ptr<Instinct>> make(const Combatant& body);
  explicit Instinct(const Combatant& body);

  /// Call it after the body has sensed. True twice a second, when it has thought again about attack and defence.
  bool feel(const Battle& battle);

  const Chronicle& lore() const { return body_.def.lore->data(); }
  bool reads(Reading reading) const { return body_.def.difficulty.layers >= static_cast<int>(reading); }
  bool imitates() const { return reads(Reading::people) && lore().taught(); }
  /// Whether any danger is worth going round.
  bool wary() const { return reads(Reading::danger) && lore().has_grave_danger(); }
  bool defensive() const { return defensive_; }
  std::optional<std::size_t> cell_at(Vec3 point) const;

  /// 0 to 1, leaving out what it made itself.
  double danger(std::size_t cell) const;
  /// 0 where only people go, 0.5 where fighters have been as much as people, and 1 where people never go.
  double overuse(std::size_t cell) const;
  /// Seconds, in one half-life of presence, by which the fighters fall short of people's share.
  double shortfall(std::size_t cell) const;
  /// Seconds that others have lately spent there.
  double trail(std::size_t cell) const;
  /// -1 to 1: kills, deaths and danger, by the weights of its stance.
  double vantage(std::size_t cell) const;
  /// The same with the pickups.
  double worth(std::size_t cell) const;
  /// The sum of the pulls of that blend, at most 1 long.
  Vec2 pull() const;
  /// From its own map: the shares of health that it has lately lost there, less those that it took.
  double alarm(Vec3 point) const;

  void transfer(Archive& archive);

 private:
  struct Weights {
    std::array<LayerWeight, 7> items{};
    std::size_t count = 0;
  };
  Weights weights(bool with_pickups) const;
  Blend blend(const Weights& mix) const { return {{mix.items.data(), mix.count}, body_.def.id}; }

  const Combatant& body_;
  std::optional<Pheromones> alarm_;  // If it reads danger.
  std::vector<float> alarms_;        // Working memory.
  double harm_ = 0;                  // Dealt less taken, since it last thought.
  double thought_at_ = 0;
  bool defensive_ = false;
  mutable double pulled_at_ = -1;  // The pull is the same all through a tick, for every target.
  mutable Vec2 pull_;
};

}  // namespace skulk
