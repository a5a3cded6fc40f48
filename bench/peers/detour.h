#pragma once

#include <array>
#include <memory>
#include <optional>

#include "skulk/world.h"

class dtNavMesh;
class dtNavMeshQuery;

namespace skulk::bench {

/// Triangles as Recast takes them, with y up.
struct Soup {
  std::vector<float> vertices;
  std::vector<int> triangles;
  std::vector<bool> bearing;  ///< By triangle: whether it may be floor.
  Up up = Up::z;              ///< Of the level.
  bool flat = false;

  /// Of a flat world its floor, and of a 3D one all that blocks movement.
  explicit Soup(const World& world);
};

/// A level baked by Recast with the steps and settings of its demo's single mesh, and queried by Detour.
class Detour {
 public:
  /// Metres along a cell, and up it.
  Detour(const Soup& soup, const Body& body, double cell_size, double cell_height);

  /// Two nearest-polygon calls, a path and a straight path. The length in metres, if it reaches the goal.
  std::optional<double> path_length(Vec3 from, Vec3 to);
  /// The corners of the last path, in the level's coordinates.
  std::vector<Vec3> corners() const;

 private:
  Up up_;
  std::shared_ptr<dtNavMesh> mesh_;
  std::shared_ptr<dtNavMeshQuery> query_;
  std::vector<unsigned> corridor_;
  std::vector<float> corners_;
  int corner_count_ = 0;
};

}  // namespace skulk::bench
