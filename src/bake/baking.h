#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "bake/edit.h"
#include "bake/flat_floors.h"
#include "bake/tiles/tiling.h"
#include "skulk/bake.h"

namespace skulk {

/// A world on its way from a level: first its solids, then each tile or flat mesh that needs it, then what joins them,
/// and last where each body can go.
class Baking {
 public:
  /// `before` is the world to reuse, or null.
  static Result<Baking> start(std::shared_ptr<const WorldData> before, Level level, const BakeDef& def,
                              Patching patching = Patching::when_quicker);

  /// Does up to `pieces` pieces of work, and returns how many are left.
  std::size_t step(std::size_t pieces);
  Result<World> finish();

  /// The world so far. Until the first step, it has all but its meshes, links and walkables.
  const WorldData& world() const { return *world_; }
  /// In the level's own coordinates.
  const std::vector<Bounds>& changes() const { return changes_; }
  /// How the flat meshes were made. It is complete after `finish`.
  const Tally& tally() const { return tally_; }

 private:
  /// Each needs all of the one before it. The pieces of one stage may run at once.
  enum Stage { flooring, joining, walking };

  /// What one body's piece makes.
  struct Walker {
    std::vector<std::shared_ptr<const Walkable>> walkables;
    Tally tally;
    Result<void> outcome;
  };

  Result<void> start_tiles(const BakeDef& def);
  void sort_solids();
  void share_out(std::size_t pieces, const std::function<void(std::size_t)>& task);
  void work(Stage stage, std::size_t pieces);
  Result<void> join_tiles();
  Result<void> make_walkables(Index walker);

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
  std::vector<std::shared_ptr<const Mesh>> layers_;  // The tiles, once they are sewn.
  std::optional<FlatFloors> floors_;                 // Only of a flat level.
  Patching patching_ = Patching::when_quicker;
  std::vector<Walker> walkers_;
  std::array<std::size_t, 3> left_{};  // Pieces, by stage.
  Tally tally_;
  Result<void> outcome_;  // The first fault, which ends the work.
};

}  // namespace skulk
