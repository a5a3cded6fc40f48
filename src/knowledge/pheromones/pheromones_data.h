#pragma once

#include <memory>
#include <vector>

#include "knowledge/pheromones/layer_fields.h"

namespace skulk {

inline constexpr std::size_t most_pheromone_layers = 64;

struct Pheromones::Data {
  PheromoneDef def;
  std::shared_ptr<const PatchGrid> grid;
  KeptArea area;
  double waited = 0;  ///< Seconds since the last update.
  std::vector<LayerFields> layers;
  SpreadRoom room;

  void transfer(Archive& archive);
};

}  // namespace skulk
