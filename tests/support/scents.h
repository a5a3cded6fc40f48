#pragma once

#include <numeric>
#include <vector>

#include "skulk/pheromones.h"
#include "support/levels.h"

namespace skulk::testing {

inline constexpr LayerWeight whole_first_layer{};
inline constexpr Blend first_layer{{&whole_first_layer, 1}};

/// Of the first layer, by cell.
inline std::vector<double> scent_values(const Pheromones& map, AgentId reader = {}) {
  std::vector<float> values;
  map.read({first_layer.weights, reader}, values);
  return {values.begin(), values.end()};
}

inline double scent_total(const Pheromones& map, AgentId reader = {}) {
  const std::vector<double> values = scent_values(map, reader);
  return std::accumulate(values.begin(), values.end(), 0.0);
}

}  // namespace skulk::testing
