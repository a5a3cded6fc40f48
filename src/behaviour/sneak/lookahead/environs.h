#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "behaviour/sneak/lookahead/sneak_map.h"

namespace skulk {

/// A waypoint's number within a Environs.
using Perch = std::uint16_t;

/// The waypoints that one plan considers, numbered by how few steps it takes to get to them.
class Environs {
 public:
  static constexpr Index most_perches = 900;
  static constexpr Perch no_perch = 0xFFFF;

  /// A way between two perches that takes a number of steps.
  struct Transit {
    Perch from;
    Perch to;
    Index steps;
  };

  explicit Environs(const SneakMap& map);

  /// Goes at most `depth` steps from a waypoint.
  void survey(const Prowl& prowl, Index start, Index depth, std::span<const Gate> gates, double step_seconds);

  Index size() const { return count_of(nodes); }
  /// How many perches are within that many steps.
  Index within(Index steps) const { return steps < counts_.size() ? counts_[steps] : size(); }
  Perch perch_of(Index node) const { return perches_[node]; }

  std::vector<Index> nodes;
  std::vector<std::array<Perch, most_strides>> strides;  ///< Spare slots hold the perch itself.
  std::vector<Transit> transits;                         ///< By rising `from`.

 private:
  const SneakMap& map_;
  std::vector<Perch> perches_;  // By waypoint.
  std::vector<Index> counts_;
};

}  // namespace skulk
