#pragma once

#include <memory>
#include <vector>

#include "bake/edit.h"
#include "bake/tiles/tiling.h"
#include "skulk/bake.h"

namespace skulk {

/// A world on its way from a level: first its solids, then each tile that needs it, and last what joins them.
class Baking {
 public:
  /// `before` is the world to reuse, or null.
  static Result<Baking> start(std::shared_ptr<const WorldData> before, Level level, const BakeDef& def);

  /// Bakes up to `pieces` tiles, and returns how many are left.
  std::size_t step(std::size_t pieces);
  Result<World> finish();

  /// The world so far. It has all but its meshes, links and walkables.
  const WorldData& world() const { return *world_; }
  /// In the level's own coordinates.
  const std::vector<Bounds>& changes() const { return changes_; }

 private:
  Result<void> start_tiles(const BakeDef& def);
  void sort_solids();
  Result<void> join_tiles(std::vector<std::shared_ptr<const Mesh>>& meshes);
  Result<void> add_walkables(const std::vector<std::shared_ptr<const Mesh>>& meshes);

  std::shared_ptr<const WorldData> before_;  // Null unless it can be reused.
  std::shared_ptr<WorldData> world_;
  Box extent_;
  Edit edit_;
  std::vector<Bounds> changes_;
  bool index_ = true;
  bool wants_walkables_ = true;
  TaskHook tasks_;
  Tiling tiling_;
  std::vector<TileKey> waiting_;
};

}  // namespace skulk
