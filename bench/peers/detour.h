#pragma once

#include <memory>
#include <optional>

#include "skulk/world.h"

class dtNavMesh;
class dtNavMeshQuery;

namespace skulk::bench {

/// A level's floor baked by Recast with the settings of its demo, and queried by Detour.
class Detour {
 public:
  Detour(const World& world, double radius, double cell_size);

  /// Two nearest-polygon calls, a path and a straight path. The length in metres, if it reaches the goal.
  std::optional<double> path_length(Vec3 from, Vec3 to);

 private:
  std::shared_ptr<dtNavMesh> mesh_;
  std::shared_ptr<dtNavMeshQuery> query_;
  std::vector<unsigned> corridor_;
  std::vector<float> corners_;
};

}  // namespace skulk::bench
