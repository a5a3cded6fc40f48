#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "skulk/error.h"
#include "skulk/level.h"
#include "skulk/work.h"
#include "skulk/world.h"

namespace skulk {

struct BakeDef {
  /// Who will move here; with none, the level's standard body. A flat world serves any other body too, with slower
  /// queries and some work when its Pathfinder or Director is made. A 3D world serves another body with the floor of
  /// the smallest of these that it can follow.
  std::vector<Body> bodies{};
  bool index = true;  ///< Give each body an index, which makes paths fast and baking slower.
  /// Metres along the squares in which a 3D level is sampled, 0.01 to 10. With 0, it suits the level and the bodies.
  double cell = 0;
  TaskHook tasks{};
};

/// Turns a level into a world. Outlines may overlap, touch, cross themselves or repeat points, and triangles may be in
/// any order and pass through each other.
Result<World> bake(const Level& level, const BakeDef& def = {});

struct RebakeDef {
  bool index = false;  ///< As in BakeDef. An index is always built whole; without one, paths are as short but slower.
  TaskHook tasks{};
};

/// Makes the world of an edited level from the world before the edit, and for the same bodies. It rebuilds only what
/// the edit touches, and can do so a little in each tick. The old world stays as it is.
class Rebake {
 public:
  static Result<Rebake> start(const World& world, Level level, const RebakeDef& def = {});
  Rebake(Rebake&& other) noexcept;
  Rebake& operator=(Rebake&& other) noexcept;
  ~Rebake();

  /// Where something was added or taken away. Known at once, so that paths through there can be marked.
  std::span<const Bounds> changes() const;
  /// Does up to `pieces` pieces of work and returns how many are left. A tile of a 3D level is about a millisecond;
  /// a flat level's mesh, or a body's jumps, may be more.
  std::size_t step(std::size_t pieces);
  /// Does what is left and joins the pieces.
  Result<World> finish();

 private:
  struct Data;
  explicit Rebake(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

/// A whole Rebake in one call.
Result<World> rebake(const World& world, Level level, const RebakeDef& def = {});

/// The contents of a `.skw` file: the world with its level, for any platform and any later release. A host's ray cast
/// is not saved.
std::vector<std::byte> save_world(const World& world);
/// The world behaves exactly as the one that was saved, and can be rebaked. Damaged bytes are an error.
Result<World> restore_world(std::span<const std::byte> bytes);

}  // namespace skulk
