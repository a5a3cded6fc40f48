#pragma once

#include <vector>

#include "core/archive.h"
#include "knowledge/combat/cell_finder.h"
#include "skulk/lore.h"

namespace skulk {

/// The places of a lore's layers. Each weapon's kills and deaths follow.
enum LoreLayer : std::size_t {
  people_layer,
  presence_layer,
  pickups_layer,
  healing_layer,
  danger_layer,
  kills_layer,
  deaths_layer,
  trail_layer,
  first_weapon_layer,
};

inline constexpr std::uint32_t most_lore_weapons = 8;
inline constexpr double grave_danger = 0.5;  ///< Above which it is worth going round.

constexpr std::size_t weapon_layer(LoreLayer kills_or_deaths, std::uint32_t weapon) {
  return first_weapon_layer + 2 * std::size_t{weapon} + (kills_or_deaths - kills_layer);
}

/// Checks the definition, and gives the layers that it means on this world.
Result<PheromoneDef> lore_layers(const World& world, const LoreDef& def);
/// A bot's own map, beside those shared layers. It is coarser, since each bot sums its own twice a second.
PheromoneDef alarm_layer(const LoreDef& def, const PheromoneDef& shared);
/// A map's snapshot as one field of another. The map must have been made on `world`.
void transfer(Archive& archive, const World& world, Pheromones& map);

/// Turns battles and lessons into deposits. Positions are the level's.
class Chronicle {
 public:
  Chronicle(World world, const LoreDef& def, Pheromones layers, Pheromones blank_alarm);

  void step(double seconds, const Battle& battle);
  bool teach(Lesson lesson, Vec3 position, double amount, std::optional<std::uint32_t> weapon);

  const World& world() const { return world_; }
  const LoreDef& def() const { return def_; }
  const Pheromones& layers() const { return layers_; }
  /// For each bot to copy.
  const Pheromones& blank_alarm() const { return blank_alarm_; }
  const CellFinder& finder() const { return finder_; }

  // These are as of the last update.
  bool has_grave_danger() const { return grave_; }
  bool taught() const { return !usage_.empty(); }
  /// The shares of people's time, and of the fighters' time lately, that a cell had. It must have been taught.
  struct Usage {
    float people = 0;
    float fighters = 0;
  };
  Usage usage(std::size_t cell) const { return usage_[cell]; }

  void transfer(Archive& archive);

 private:
  /// From where a fighter has dealt all its latest blows.
  struct Nest {
    Vec3 position;
    double since = 0;  // The first of them.
    double harm = 0;   // In shares of full health, less what has been answered with danger.
  };
  /// A fighter as it last was, since the dead are not in a battle.
  struct Actor {
    AgentId id;
    Vec3 position;
    double reach = 0;
    std::uint32_t weapon = 0;
    std::uint32_t team = 0;
    double alive_at = 0;
    Nest nest{};
  };
  /// A deposit that is not to show yet.
  struct Footprint {
    double due = 0;
    LoreLayer layer = trail_layer;
    Vec3 position;
    double amount = 0;
    AgentId source;
  };
  struct Lying {
    std::uint64_t id = 0;
    Vec3 position;
    bool heals = false;
  };

  bool deposit(std::size_t layer, Vec3 position, double amount, AgentId source = {});
  Actor* actor(AgentId id);
  void follow(std::span<const Fighter> fighters);
  void note_blow(const Blow& blow);
  void note_kill(const Blow& blow);
  void mark_field_of_fire(const Actor& camper);
  void note_footsteps(std::span<const Fighter> fighters, double seconds);
  void note_pickups(const Battle& battle);
  void lay_footprints();
  void take_stock();

  World world_;
  LoreDef def_;
  Pheromones layers_;
  Pheromones blank_alarm_;
  CellFinder finder_;
  double now_ = 0;
  double sampled_at_ = 0;
  double stock_due_ = 0;
  bool has_people_ = false;
  bool grave_ = false;
  std::vector<Usage> usage_;  // By cell.
  std::vector<Actor> actors_;
  std::vector<Footprint> footprints_;  // By rising time.
  std::vector<Lying> lying_;           // At the last sample, by rising id.
  std::vector<Lying> lying_now_;       // Working memory.
  std::vector<float> values_;          // Working memory.
};

struct Lore::Data : Chronicle {
  using Chronicle::Chronicle;
};

}  // namespace skulk
