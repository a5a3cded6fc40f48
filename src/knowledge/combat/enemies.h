#pragma once

#include <span>
#include <vector>

#include "knowledge/combat/fighter_view.h"

namespace skulk {

inline constexpr double never_yet = -1e6;  ///< The time of what has never happened, in seconds.

/// Whether a moment came in the tick from `before` to `now`.
inline bool just_came(double moment, double now, double before) { return moment > before && moment <= now; }

/// What a bot knows of one enemy. Times are the bot's own, and those named `from` include its reaction time.
struct Enemy {
  Fighter fighter;       ///< As it was last sensed, in the world's own coordinates.
  bool in_mind = false;  ///< It has an idea of where the enemy is.
  bool in_view = false;  ///< At the last look.
  double sensed_at = never_yet;
  double known_from = never_yet;
  double seen_at = never_yet;
  double seen_from = never_yet;
  double charging_at = never_yet;  ///< When it was first seen to wind up, if it still does.
  double struck_me_at = never_yet;
  double felt_from = never_yet;
  double struck_at = never_yet;  ///< By the bot.
  double grudge = 0;             ///< 0 to 1.

  bool known(double now) const { return in_mind && now >= known_from; }
  bool seen(double now) const { return in_view && now >= seen_from; }
  /// Seconds for which it has been seen to wind up; 0 until the bot has reacted to that.
  double charging_for(double now, double reaction) const {
    return in_view && fighter.charging && now - charging_at >= reaction ? now - charging_at : 0;
  }
  double since_it_struck(double now) const { return now - (now >= felt_from ? struck_me_at : never_yet); }
  /// Between looks, one who is in view is taken to keep going.
  Vec3 position(double now) const {
    return in_view ? fighter.pose.position + raised(plan(fighter.velocity), 0) * (now - sensed_at)
                   : fighter.pose.position;
  }
};

/// A bot's memory of its enemies, which holds only what it has seen, heard or felt.
class Enemies {
 public:
  Enemies(const WorldData& world, const BotDef& def) : world_(world), def_(def) {}

  /// Takes in the blows, and says whether an enemy whom it had in mind has died.
  bool feel(const Battle& battle, std::uint32_t team, double now);
  /// Looks and listens. `seconds` have passed since it last did.
  void look(const FighterView& view, std::span<const Fighter> fighters, std::uint32_t team, double now, double seconds);
  /// Whether its reaction time to something has run out since `before`.
  bool startled(double now, double before) const;
  /// It gives up knowing where one is, or all. Grudges stay.
  void lose(AgentId id);
  void lose_all();

  std::span<const Enemy> all() const { return enemies_; }
  const Enemy* find(AgentId id) const;
  void transfer(Archive& archive);

 private:
  Enemy& entry(AgentId id);
  Enemy& locate(const Fighter& fighter, double now);
  void see(const Fighter& fighter, double now);
  void suffer(const Blow& blow, const Fighter* attacker, double now);

  const WorldData& world_;
  const BotDef& def_;
  std::vector<Enemy> enemies_;
};

/// Null if that one is not among them.
const Fighter* find_fighter(std::span<const Fighter> fighters, AgentId id);
void transfer(Archive& archive, Fighter& fighter);

}  // namespace skulk
