#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "behaviour/fight/combatant.h"
#include "behaviour/fight/wayfinding.h"
#include "behaviour/utility/agent_subjects.h"
#include "behaviour/utility/spot_grid.h"

namespace skulk {

/// Where a trip has failed to get.
struct Shunned {
  Vec3 position;
  double until = 0;
};

/// A combatant that a mind decides for. The mind's vocabulary points to it, so it must not move.
struct Brain {
  /// Senses, decides if that is due, and acts on the choices.
  void step(double seconds, const Battle& battle);
  /// Whom the focus channel has chosen to fight; null if nobody.
  const Enemy* foe() const;
  /// Whether a point is where a trip has just failed to get.
  bool shuns(Vec3 point) const;
  void transfer(Archive& archive);

  std::unique_ptr<Combatant> body;
  std::unique_ptr<Mind> mind;
  std::unique_ptr<Instinct> instinct;      ///< Null if it reads no layers,
  std::unique_ptr<Wayfinding> wayfinding;  ///< and so is this.
  BotIntent intent;
  std::vector<GridSpot> spots;  ///< Working memory.

 private:
  const Enemy* enemy_of(const Choice* choice) const;
  std::optional<Vec3> position_of(const Choice& choice) const;
  std::optional<Vec3> aim_of(const Choice& choice) const;
  Place away_from(Vec3 point) const;
  void end_trip(TripEnd end);
  void follow_move();
  bool rounds_via(TripEnd end);
  std::optional<Vec2> point_to_watch() const;

  std::optional<Vec3> aim_;  // What the trip under way is to or from.
  double aimed_since_ = 0;   // The `since` of the choice that it is for.
  Place beyond_via_;         // The trip's goal, while the legs make for a place that it bends through.
  Vec3 via_;
  std::array<Shunned, 8> shunned_{};
  std::string act_;  // That the intent refers to, since a reload frees the mind's.
};

/// The bot's own and then the game's. Its functions may be called only if there is a brain.
Vocabulary bot_vocabulary(Brain* brain, const BotDef& def);
/// The same, in parts.
void add_bot_targets(Brain* brain, const BotDef& def, Vocabulary& vocabulary);
void add_enemy_concerns(const Brain* brain, Vocabulary& vocabulary);
void add_own_concerns(const Brain* brain, Vocabulary& vocabulary);
void add_lore_concerns(Brain* brain, Vocabulary& vocabulary);
void add_place_concerns(const Brain* brain, Vocabulary& vocabulary);

/// Seconds, as concerns give them for what has never happened.
inline constexpr double longest_while = 1000;

}  // namespace skulk
