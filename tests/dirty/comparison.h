#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "skulk/bake.h"

namespace skulk::dirty {

struct Count {
  int asked = 0;
  int borderline = 0;  ///< Answers that differ from the exact one, but are right for outlines moved by a millimetre.
};

struct Findings {
  Count areas;
  Count sight_lines;
  Count paths;
  double worst_area = 0;  ///< Square metres by which an area differed at most.
  int body_paths = 0;
  int hidden = 0;   ///< Of the sight lines.
  int bent = 0;     ///< Of the paths.
  int cut_off = 0;  ///< Likewise.
  std::vector<std::string> faults;
};

/// Bakes for a body with a radius, and on some seeds for a point too.
BakeDef bake_def_for(std::uint64_t seed);
/// Asks the world and a SlowFloor of `level` the same questions, which the seed chooses.
void compare(const Level& level, const Result<World>& world, std::uint64_t seed, Findings& findings);

}  // namespace skulk::dirty
