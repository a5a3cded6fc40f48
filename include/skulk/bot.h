#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/agent.h"
#include "skulk/body.h"
#include "skulk/error.h"
#include "skulk/mind.h"
#include "skulk/world.h"

namespace skulk {

class Lore;

/// A living player or bot, as anyone who saw it could tell.
struct Fighter {
  AgentId id{};  ///< The same through deaths, so that grudges last.
  Pose pose{};
  Vec3 velocity{};
  double health = 1;       ///< A share of full health, above 1 with overhealth.
  double best_range = 8;   ///< Metres at which its weapon is best used.
  double reach = 15;       ///< Metres beyond which its weapon does nothing.
  std::uint32_t team = 0;  ///< With 0, everyone is its enemy.
  AgentId target{};        ///< Whom it is shooting or aiming at.
  bool loud = false;       ///< It has fired in the last moment, and can be heard.
  bool charging = false;   ///< It is winding up a heavy attack.
  bool shielded = false;
  bool can_jump = true;      ///< Right now. Without, a bot walks round if it can, but takes a drop of up to 2 m across.
  std::uint32_t weapon = 0;  ///< The game's number for it, by which a `Lore` sorts kills and deaths.
};

/// A bot knows where those that come back are, but whether one is there only when it has looked.
struct Pickup {
  std::uint64_t id = 0;
  std::string_view kind{};  ///< One of `BotDef::pickup_kinds`; any other is ignored.
  Vec3 position{};
  bool present = true;
  double respawn = 0;  ///< Seconds after which it is back once taken. With 0 it never is, and must be seen to be known.
};

/// Such as a grenade.
struct Hazard {
  std::uint64_t id = 0;
  Vec3 position{};
  double radius = 3;      ///< Metres.
  double seconds = 1;     ///< Until it strikes.
  AgentId harmless_to{};  ///< Such as its thrower.
};

struct Blow {
  AgentId attacker{};
  AgentId victim{};
  double damage = 0;  ///< A share of full health.
  bool fatal = false;
};

/// The truth, which all bots can be handed alike. Each takes from it only what a player could know.
struct Battle {
  std::span<const Fighter> fighters{};  ///< A bot that is not among them is dead.
  std::span<const Pickup> pickups{};
  std::span<const Hazard> hazards{};
  std::span<const Blow> blows{};  ///< Since the last step.
};

struct Difficulty {
  double reaction = 0.3;  ///< Seconds, 0 to 10, before it acts on something new.
  double period = 0.3;    ///< Seconds between decisions, 0 to 10.
  double skill = 0.75;    ///< 0 to 1: how much of its mind's repertoire it has.
  /// 0 to 6: how many it reads of a lore's people, pickups, danger, kills and deaths, trails, and its weapon's layers.
  int layers = 5;
};

/// From 1, the easiest, to 5. The default is 4.
Difficulty difficulty_of(int level);

struct BotDef {
  AgentId id{};  ///< Its own, among the fighters.
  std::uint64_t seed = 1;
  /// A 3D world must have been baked for it, or for a body that it can follow. It does not crawl or push.
  Body body{.radius = 0.3, .speed = 5, .turn_rate = 540, .view_angle = 180, .view_range = 20};
  MindDef mind{};  ///< Such as `load_mind("skulk:bot")`.
  Difficulty difficulty{};
  bool commitment = true;
  bool human_turning = true;   ///< It turns as a hand moves a mouse. Without, straight to its aim at the turn rate.
  double hearing = 25;         ///< Metres, 0 to 10,000, within which it hears shots.
  double memory_seconds = 8;   ///< 0 to 3600, for which it keeps an enemy in mind who is out of sight.
  double grudge_seconds = 40;  ///< 0.01 to 1e9, in which a grudge fades to nothing.
  std::vector<std::string> pickup_kinds{"health"};  ///< Each is a kind of target.
  Vocabulary vocabulary{};                          ///< The game's own, after the bot's.
  /// Shared layers, made on the same world. They must stay where they are for as long as the bot is stepped.
  const Lore* lore = nullptr;
};

struct BotIntent {
  Intent move{};           ///< Its heading is where it aims, whichever way it walks.
  AgentId foe{};           ///< Whom it is fighting, if anyone.
  bool foe_seen = false;   ///< It has the foe in view, and has had the time to react.
  std::string_view act{};  ///< The behaviour that it chose on the channel "act"; empty for none.
};

/// Fights by a utility mind, in any game. The host owns the body and the weapons.
class Bot {
 public:
  /// Of its mind, in the order that they decide: whom it fights or what it watches, where it goes, and the game's acts.
  static constexpr std::size_t focus_channel = 0;
  static constexpr std::size_t move_channel = 1;
  static constexpr std::size_t act_channel = 2;

  static Result<Bot> create(const World& world, BotDef def);
  /// The channels, targets and concerns that a mind can use, without their functions.
  static Vocabulary vocabulary(const BotDef& def = {});
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// Advances by `seconds`, from 0.000001 to 10.
  Result<void> step(double seconds, const Battle& battle);
  /// Of the last step, and valid until the next. A bot that was just made or restored has an empty one.
  const BotIntent& intent() const;
  /// To reload it, or to ask it why.
  Mind& mind();

  /// A bot goes round a locked door, and expects any other to open for it. A shut one hides what is behind it.
  Result<void> set_door(std::size_t door, DoorState state);

  /// Its state, without the definition.
  std::vector<std::byte> save() const;
  /// Continues bit for bit as the saved one would, given the same definition, with the mind as last reloaded.
  static Result<Bot> restore(const World& world, BotDef def, std::span<const std::byte> snapshot);

 private:
  struct Data;
  explicit Bot(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
