#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "skulk/bot.h"
#include "skulk/error.h"
#include "skulk/pheromones.h"
#include "skulk/world.h"

namespace skulk {

struct Fading {
  double half_life = 60;  ///< Seconds, 0.1 to 1e9.
  double spread = 0.02;   ///< 0 to 1: the share of a cell that goes to its neighbours in a second.
};

/// How much each layer counts with a bot, from 0 to 100. Deaths and danger are negative, so they repel.
struct LoreWeights {
  double kills = 1;
  double deaths = 1;
  double weapon = 1;  ///< Times those two, for the kills and deaths of those who held the bot's own weapon.
  double pickups = 1;
  double healing = 1;  ///< Times the share of its health that the bot lacks.
  double danger = 1;
};

struct LoreDef {
  double cell_size = 1;       ///< Metres, 0.25 to 100. A level that would have over 20,000 cells gets larger ones.
  double period = 1;          ///< Seconds between updates, 0.01 to 60.
  double delay = 2;           ///< Seconds, 0 to 60, before a footstep or the taking of a pickup shows.
  std::uint32_t weapons = 0;  ///< 0 to 8. Each `Fighter::weapon` below this has layers of its own.
  /// Unless 0, it is that team's: its own members leave no trail, and only their deaths make danger.
  std::uint32_t team = 0;

  Fading fights{120, 0.03};  ///< Kills and deaths.
  Fading pickups{60, 0.03};
  Fading danger{45, 0.02};
  Fading trail{5, 0.3};
  Fading presence{240, 0};
  Fading alarm{4, 0.1};  ///< Each bot's own map of the harm that it has taken and dealt.

  double death_danger = 0.15;  ///< 0 to 100, where someone dies. A bot goes round what is above 0.5.
  double camper_danger = 2;    ///< 0 to 100, on all the floor that a camper can hit.
  double camper_radius = 2;    ///< Metres, 0 to 100. One who keeps doing harm from within this is a camper.
  double alarm_radius = 12;    ///< Metres, 1 to 1000, of a bot's own map.
  double defend_at = 0.6;      ///< 0.001 to 1000. With so much alarm and danger a bot defends, until half is left.

  LoreWeights attack{.deaths = 0.5, .pickups = 0.3, .healing = 0.5};
  LoreWeights defence{.kills = 0.3, .pickups = 0, .healing = 2, .danger = 2};
  AttractionDef attraction{};
  double danger_cost = 10;  ///< Metres, 0 to 1000, that a bot will walk to save one in full danger,
  double overuse_cost = 5;  ///< and one where people never go.
};

/// What a person was seen to do somewhere.
enum class Lesson { presence, kill, death, pickup, healing };

/// What bots have learnt of a level, as shared layers of pheromone. Give it to each in `BotDef::lore`.
class Lore {
 public:
  static Result<Lore> create(const World& world, const LoreDef& def = {});
  Lore(const Lore& other);
  Lore(Lore&& other) noexcept;
  Lore& operator=(const Lore& other);
  Lore& operator=(Lore&& other) noexcept;
  ~Lore();

  /// Advances by `seconds`, from 0.000001 to 10. Call it once a tick, with the battle that the bots get.
  Result<void> step(double seconds, const Battle& battle);
  /// `amount`, from 0 to 1e6, is seconds of presence, or how many times the rest happened. `weapon` is the one that the
  /// person held. False if there is no floor there.
  Result<bool> teach(Lesson lesson, Vec3 position, double amount = 1, std::optional<std::uint32_t> weapon = {});

  /// "people", "presence", "pickups", "healing", "danger", "kills", "deaths" and "trail"; then "kills 0", "deaths 0"
  /// and so on by weapon.
  const Pheromones& layers() const;

  /// Its state, without the definition.
  std::vector<std::byte> save() const;
  /// Continues bit for bit as the saved one would, given the same definition.
  static Result<Lore> restore(const World& world, const LoreDef& def, std::span<const std::byte> snapshot);

  /// For Skulk's own use.
  struct Data;
  const Data& data() const { return *data_; }

 private:
  explicit Lore(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
