#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "games/arena/rules.h"
#include "skulk/bot.h"
#include "skulk/world.h"

// The rules of a match, which know nothing of who holds the controls. Positions are the level's own.
namespace skulk {

inline constexpr int most_seats = 8;
inline constexpr int no_seat = -1;

constexpr AgentId id_of_seat(int seat) {
  return seat == no_seat ? AgentId{} : AgentId{static_cast<std::uint32_t>(seat), 1};
}
constexpr int seat_of(AgentId id) { return id.generation == 0 ? no_seat : static_cast<int>(id.slot); }

/// What a player holds down during one tick.
struct Controls {
  Vec3 move{};                     ///< The stick: a share of full speed, at most 1 long. Its upward part is ignored.
  std::optional<double> facing{};  ///< Degrees to turn to. With none it turns to its target, or else the way it moves.
  /// The far end of a jump, a drop or a link that starts within 0.5 m: take that one, if it has a charge where one is
  /// needed. With none, the stick and the dash button pick one.
  std::optional<Vec3> landing{};
  bool dash = false;           ///< A press dashes the way of the stick, or else of its facing. Held on, it sprints.
  bool attack = false;         ///< A tap is a rapid attack; held for the time and let go, an aimed one.
  bool power = false;          ///< A tap is the quick power shot; held for the time and let go, the full one.
  bool switch_target = false;  ///< A press takes the next farther enemy.
  int target = no_seat;        ///< Picks that enemy whenever it can be a target, as a click would.
};

enum class AttackKind { none, automatic, rapid, aimed, quick_power, full_power };

struct Loadout {
  std::string weapon{};                  ///< With none, the rules' first.
  std::vector<std::string> equipment{};  ///< And mods, by name.
};

struct Character {
  bool alive = true;
  Pose pose{};
  Vec3 velocity{};
  double health = 0;
  int weapon = 0;  ///< Among the rules'.
  int dashes = 0;
  int ammunition = 0;
  int target = no_seat;
  bool in_combat = false;
  bool dashing = false;  ///< And so shielded.
  bool sprinting = false;
  bool airborne = false;                   ///< On a jump, a drop or a link.
  bool wants_to_move = false;              ///< Its stick is off centre, or it asks for a landing.
  AttackKind charging = AttackKind::none;  ///< What it is winding up.
  bool charged = false;                    ///< Letting go would now fire the aimed attack or the full power shot.
  AttackKind fired = AttackKind::none;     ///< In this tick.
  int kills = 0;
  int deaths = 0;
  int streak = 0;
  double damage = 0;  ///< Dealt.
  double score = 0;
};

enum class ArenaEventKind { spawn, shot, damage, kill, death, pickup, dash, jump, abort, crate, target, seat };

struct ArenaEvent {
  ArenaEventKind kind = ArenaEventKind::spawn;
  int seat = no_seat;   ///< Who did it; of a death, who died.
  int other = no_seat;  ///< To whom; of a death, the killer.
  Vec3 position{};
  double value = 0;         ///< Of damage or a pickup, the amount; of a kill, the streak.
  std::string_view item{};  ///< The weapon, the kind of pickup, or the kind of jump.
  AttackKind attack = AttackKind::none;
};

/// How a character is to stand at the start of a set scene. What is not said is as at a spawn.
struct Staging {
  Pose pose{};
  std::optional<double> health{};
  std::optional<int> dashes{};
  std::optional<int> ammunition{};
};

/// Where characters can go, spawn and find things. It is worked out once for a world, and matches share it.
struct ArenaGround;

/// Bakes a level for the rules' body, which takes the level's own step and height if it has any, with and without
/// jumps. `cell` is as in `BakeDef`.
Result<World> bake_arena(const Level& level, const ArenaRules& rules, double cell = 0);
Result<std::shared_ptr<const ArenaGround>> make_arena_ground(const World& world, const ArenaRules& rules);

class Arena {
 public:
  /// There is a seat for each loadout.
  static Result<Arena> create(std::shared_ptr<const ArenaGround> ground, std::span<const Loadout> loadouts,
                              std::uint64_t seed);
  Arena(Arena&& other) noexcept;
  Arena& operator=(Arena&& other) noexcept;
  ~Arena();
  /// One that goes on from here exactly as this would.
  Arena copy() const;

  /// `controls` has one for each seat. A step is at most 1 s, and in one under 0.000001 s nothing happens.
  void step(double seconds, std::span<const Controls> controls);
  /// Starts the seat's character on a new life, with no event and no death.
  Result<void> stage(int seat, const Staging& staging);

  const World& world() const;
  const ArenaRules& rules() const;
  /// The rules' body, as it was fitted to the world.
  const Body& body() const;
  double time() const;
  /// The match's time is up. The host ends it; steps after that go on as before.
  bool over() const;
  /// The seat with the highest score, or `no_seat` while that is shared.
  int leader() const;
  std::span<const Character> characters() const;
  /// Of the last step; at first, the spawns.
  std::span<const ArenaEvent> events() const;
  /// 0 to 1: how far the seat has got with each.
  struct Progress {
    double wind_up = 0;   ///< To the aimed attack or the full power shot.
    double recharge = 0;  ///< To its next dash.
    double crate = 0;
    double spawn = 0;  ///< While it is dead.
  };
  Progress progress(int seat) const;
  /// As bots are to be told it after the last step. Pickups are "health", "ammunition", "dash" and "crate".
  Battle battle() const;

 private:
  struct Data;
  explicit Arena(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
