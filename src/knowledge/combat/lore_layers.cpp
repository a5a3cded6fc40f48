// From a lore's definition to its pheromone map.
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/failure.h"
#include "knowledge/combat/chronicle.h"
#include "world/world_data.h"

namespace skulk {
namespace {

constexpr double most_lore_cells = 20'000;
constexpr double most_danger = 4;  // So that the worst of places is tried again within three half-lives.

Result<void> check_lore_weights(const std::string& name, const LoreWeights& weights) {
  return check_limits({{name + ".kills", weights.kills, 0, 100},
                       {name + ".deaths", weights.deaths, 0, 100},
                       {name + ".weapon", weights.weapon, 0, 100},
                       {name + ".pickups", weights.pickups, 0, 100},
                       {name + ".healing", weights.healing, 0, 100},
                       {name + ".danger", weights.danger, 0, 100}});
}

Result<void> check_lore(const LoreDef& def) {
  auto checked = check_limits({{"cell_size", def.cell_size, 0.25, 100},
                               {"period", def.period, 0.01, 60},
                               {"delay", def.delay, 0, 60},
                               {"weapons", 1.0 * def.weapons, 0, most_lore_weapons},
                               {"death_danger", def.death_danger, 0, 100},
                               {"camper_danger", def.camper_danger, 0, 100},
                               {"camper_radius", def.camper_radius, 0, 100},
                               {"alarm_radius", def.alarm_radius, 1, 1000},
                               {"defend_at", def.defend_at, 0.001, 1000},
                               {"attraction.radius", def.attraction.radius, 0.1, 1000},
                               {"attraction.exponent", def.attraction.exponent, 0, 8},
                               {"danger_cost", def.danger_cost, 0, 1000},
                               {"overuse_cost", def.overuse_cost, 0, 1000}});
  using Named = std::pair<std::string, Fading>;
  for (const auto& [name, fading] :
       {Named{"fights", def.fights}, Named{"pickups", def.pickups}, Named{"danger", def.danger},
        Named{"trail", def.trail}, Named{"presence", def.presence}, Named{"alarm", def.alarm}})
    if (checked)
      checked =
          check_limits({{name + ".half_life", fading.half_life, 0.1, 1e9}, {name + ".spread", fading.spread, 0, 1}});
  if (checked) checked = check_lore_weights("attack", def.attack);
  return checked ? check_lore_weights("defence", def.defence) : checked;
}

}  // namespace

Result<PheromoneDef> lore_layers(const World& world, const LoreDef& def) {
  if (const auto checked = check_lore(def); !checked) return failure(checked);
  double area = 0;
  for (const double island : world.data()->floor->island_areas) area += island;
  PheromoneDef map{.cell_size = std::clamp(std::sqrt(area / most_lore_cells), def.cell_size, 100.0),
                   .period = def.period};
  const auto add = [&](std::string name, Fading fading, double cap = 1e30) {
    map.layers.push_back({std::move(name), fading.half_life, fading.spread, cap});
  };
  add("people", {PheromoneLayer::lasting, 0});
  add("presence", def.presence);
  add("pickups", def.pickups);
  add("healing", def.pickups);
  add("danger", def.danger, most_danger);
  add("kills", def.fights);
  add("deaths", def.fights);
  add("trail", def.trail);
  for (std::uint32_t weapon = 0; weapon < def.weapons; ++weapon) {
    add("kills " + std::to_string(weapon), def.fights);
    add("deaths " + std::to_string(weapon), def.fights);
  }
  return map;
}

PheromoneDef alarm_layer(const LoreDef& def, const PheromoneDef& shared) {
  return {{{"alarm", def.alarm.half_life, def.alarm.spread}},
          std::min(2 * shared.cell_size, 100.0),
          def.period,
          def.alarm_radius};
}

void transfer(Archive& archive, const World& world, Pheromones& map) {
  std::string bytes;
  if (!archive.reading())
    for (const std::byte byte : map.save()) bytes.push_back(static_cast<char>(byte));
  archive.field(bytes);
  if (!archive.reading() || !archive.ok()) return;
  auto restored = Pheromones::restore(world, map.def(), std::as_bytes(std::span(bytes)));
  archive.require(restored.has_value());
  if (restored) map = std::move(*restored);
}

}  // namespace skulk
