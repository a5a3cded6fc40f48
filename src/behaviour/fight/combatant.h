#pragma once

#include <memory>
#include <optional>

#include "behaviour/fight/hand.h"
#include "behaviour/fight/haunts.h"
#include "behaviour/fight/legwork.h"
#include "knowledge/combat/dangers.h"
#include "knowledge/combat/enemies.h"
#include "knowledge/combat/supplies.h"

namespace skulk {

inline constexpr double wait_for_jump = 4;  ///< Seconds that a bot reckons with, for a jump that it cannot make yet.

/// What a tick's sensing turned up.
struct Tidings {
  bool startled = false;  ///< By something that cannot wait for the next decision.
  TripEnd trip = TripEnd::none;
};

/// A fighter's senses and legs, without whatever decides for it. Positions are the world's own.
struct Combatant {
  /// `jump_worth` is as for Legwork.
  static Result<std::unique_ptr<Combatant>> make(const World& world, BotDef def, double jump_worth);
  Combatant(World held, BotDef own, const std::shared_ptr<const Walkable>& walkable,
            const std::shared_ptr<const Walkable>& without_jumps, double jump_worth);

  /// Advances the time, and takes from a battle what a player could know.
  Tidings sense(double seconds, const Battle& battle);
  void set_door(Index door, DoorState state);
  /// As `Legwork::move`, with the heading that its hand gives.
  Intent move(std::optional<Vec2> watched, double seconds);

  Vec3 here() const { return self.pose.position; }
  bool eyes_meet(Vec3 feet, Vec3 other) const { return skulk::eyes_meet(world, ways.doors, def.body, feet, other); }
  /// Where to face to keep an enemy in view, if there is one and it was sensed lately.
  std::optional<Vec2> aim_at(const Enemy* enemy) const;
  /// Metres by the shortest path that it can take now, or else with the wait for a jump. Infinity with no way there and
  /// back.
  double metres_to(Vec3 point);
  void transfer(Archive& archive);

  World held;
  const WorldData& world;
  BotDef def;
  Ways ways;
  std::unique_ptr<Ways> on_foot;  ///< Null if `ways` has no jumps.
  Legwork legs;
  Hand hand;
  Haunts haunts;
  Enemies enemies;
  Dangers dangers;
  Supplies supplies;
  Fighter self;
  bool alive = false;
  double now = 0;
  double looked_at = 0;
  double hurt_at = never_yet;
};

}  // namespace skulk
