#pragma once

#include <memory>
#include <vector>

#include "bake/tiles/patch.h"
#include "world/world_data.h"

namespace skulk {

/// Tiles from the world's origin.
struct TileKey {
  int y = 0;
  int x = 0;
  friend bool operator==(TileKey, TileKey) = default;
  friend bool operator<(TileKey a, TileKey b) { return a.y == b.y ? a.x < b.x : a.y < b.y; }
};

/// Each of the world's three floors.
enum Variant : Index { plain, guarded, bare, variant_count };

/// A layer is one variant of the floor for one walker. Walker 0 has no width, and the rest are the world's bodies.
constexpr Index layer_of(Index walker, Index variant) { return walker * variant_count + variant; }

struct Tile {
  TileKey key;
  /// By layer. A variant that does not differ here shares the plain one's patches.
  std::vector<std::shared_ptr<const Patches>> layers;
};

struct Tiling {
  double cell = 0;  ///< Metres.
  Lattice lattice;
  std::vector<Tile> tiles;  ///< In order of key.
  /// By shape: whether it is in the first part of the world's solids. One that has changed since is in the second.
  std::vector<bool> still;
};

/// Metres along a cell for this level and these bodies, or `asked` unless that is 0. An error if it is too large.
Result<double> choose_cell(const Level& level, const std::vector<Body>& bodies, double asked);

/// Metres beyond a tile within which a change can alter it.
double tile_reach(const WorldData& world, double cell);

/// The tiles that may have floor, in order.
std::vector<TileKey> tiles_with_floor(const WorldData& world, double cell);

/// Adds the tiles within `reach` metres of a box.
void add_tiles_near(const Box& box, double reach, double cell, std::vector<TileKey>& keys);

/// It reads only the world's level, bodies, surfaces, regions and solids, so tiles can be baked side by side.
Tile bake_tile(const WorldData& world, double cell, Lattice lattice, TileKey key);

}  // namespace skulk
