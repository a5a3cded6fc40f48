#include "bake/baking.h"

#include <algorithm>
#include <utility>

#include "bake/facets.h"
#include "bake/finishing.h"
#include "bake/level_check.h"
#include "bake/tiles/columns.h"
#include "bake/tiles/layers.h"
#include "core/failure.h"
#include "navigation/index_search.h"
#include "navigation/standing.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr std::size_t most_bodies = 64;

/// Whole tiles, or whole metres, so that the corners of cells and of a tile map stay where they are in any level.
Vec2 origin_for(const Box& extent, double unit) {
  return Vec2{std::floor(extent.low.x / unit), std::floor(extent.low.y / unit)} * unit;
}

Lattice lattice_for(const Box& extent, double cell) {
  return Lattice::for_extent(extent.longer_side() + 2 * tile_cells * cell);
}

/// Whether a world's frame, lattice and tiles can serve another level.
bool can_reuse(const WorldData& world, const Level& level, const Box& extent) {
  if (level.up != world.level->up || level.flat() != world.flat()) return false;
  if (level.flat()) return world.frame.origin == origin_for(extent, 1);
  Box reach = extent;
  reach.add(world.frame.origin);
  return level.polygons.empty() == world.level->polygons.empty() &&
         Lattice::for_extent(0.5 * reach.longer_side()).step <= world.tiling->lattice.step;
}

Bounds bounds_of(const Frame& frame, const Volume& volume) {
  return {frame.outward(volume.low()), frame.outward(volume.high())};
}

}  // namespace

Result<Baking> Baking::start(std::shared_ptr<const WorldData> before, Level level, const BakeDef& def,
                             Patching patching) {
  const auto extent = check_level(level);
  if (!extent) return failure(extent);
  if (def.bodies.size() > most_bodies) return failure("there are more than " + std::to_string(most_bodies) + " bodies");
  for (const Body& body : def.bodies)
    if (const auto checked = check_body(body, "body"); !checked) return failure(checked);

  Baking baking;
  baking.extent_ = *extent;
  baking.index_ = def.index;
  baking.wants_walkables_ = def.index || !level.flat() || (before && !before->walkables.empty());
  baking.tasks_ = def.tasks;
  baking.patching_ = patching;
  WorldData& world = *(baking.world_ = std::make_shared<WorldData>());
  world.bodies = def.bodies.empty() ? std::vector{level.standard_body()} : def.bodies;
  world.frame = {origin_for(*extent, 1), level.up};
  if (before) world.host_blocks_sight = before->host_blocks_sight;
  if (before && can_reuse(*before, level, *extent)) {
    world.frame = before->frame;
    world.surfaces = before->surfaces;
    baking.before_ = std::move(before);
  } else if (before) {
    baking.changes_.push_back({{-1e12, -1e12, -1e12}, {1e12, 1e12, 1e12}});
  }
  world.level = std::make_shared<const Level>(std::move(level));
  if (const auto added = add_surfaces(world); !added) return failure(added);
  if (baking.before_) baking.edit_ = compare_levels(world, *baking.before_->level);
  for (const Volume& volume : baking.edit_.changes) baking.changes_.push_back(bounds_of(world.frame, volume));
  if (world.level->flat()) {
    baking.sort_solids();
    baking.floors_.emplace(world, extent->longer_side(), baking.before_.get(), patching);
  } else if (const auto started = baking.start_tiles(def); !started) {
    return failure(started);
  }
  world.regions = Regions(world.level->regions, world.frame.origin, world.level->flat());
  baking.left_ = {baking.floors_ ? baking.floors_->piece_count() : baking.waiting_.size(), 1,
                  baking.wants_walkables_ ? world.bodies.size() : 0};
  baking.walkers_.resize(baking.left_[walking]);
  return baking;
}

Result<void> Baking::start_tiles(const BakeDef& def) {
  WorldData& world = *world_;
  // Also when the cell is settled, since an edit may have made the level too large for it.
  const auto cell = choose_cell(*world.level, world.bodies, before_ ? before_->tiling->cell : def.cell);
  if (!cell) return failure(cell);
  tiling_.cell = *cell;
  tiling_.lattice = before_ ? before_->tiling->lattice : lattice_for(extent_, *cell);
  if (!before_) world.frame.origin = origin_for(extent_, *cell * tile_cells);
  sort_solids();
  if (!before_) {
    waiting_ = tiles_with_floor(world, *cell);
    return {};
  }
  const double reach = tile_reach(world, *cell);
  double touched_area = 0;
  for (const Volume& volume : edit_.touched)
    touched_area += volume.base.grown(reach).size().x * volume.base.grown(reach).size().y;
  const auto is_touched = [&](TileKey key) {
    const TileGrid grid{key.x * tile_cells, key.y * tile_cells, 0, *cell};
    const Box box = grid.box().grown(reach);
    return std::any_of(edit_.changes.begin(), edit_.changes.end(),
                       [&](const Volume& volume) { return volume.base.overlaps(box); });
  };
  // A small edit names its tiles. A vast one may span far more tiles than have floor, so then those are sifted.
  if (touched_area < 1e4 * squared(*cell * tile_cells)) {
    for (const Volume& volume : edit_.touched) add_tiles_near(volume.base, reach, *cell, waiting_);
  } else {
    waiting_ = tiles_with_floor(world, *cell);
    for (const Tile& tile : before_->tiling->tiles) waiting_.push_back(tile.key);
    waiting_.erase(std::remove_if(waiting_.begin(), waiting_.end(), [&](TileKey key) { return !is_touched(key); }),
                   waiting_.end());
  }
  std::sort(waiting_.begin(), waiting_.end());
  waiting_.erase(std::unique(waiting_.begin(), waiting_.end()), waiting_.end());
  for (const Tile& tile : before_->tiling->tiles)
    if (!std::binary_search(waiting_.begin(), waiting_.end(), tile.key)) tiling_.tiles.push_back(tile);
  return {};
}

/// Shapes that have never changed are in the first part, which is rebuilt only when one of them does.
void Baking::sort_solids() {
  WorldData& world = *world_;
  const Level& level = *world.level;
  tiling_.still.assign(level.shapes.size(), true);
  bool same_part = false;
  if (before_ && before_->tiling) {
    const std::vector<bool>& was_still = before_->tiling->still;
    for (Index shape = 0; shape < level.shapes.size(); ++shape)
      tiling_.still[shape] = edit_.old_shapes[shape] != no_index && was_still[edit_.old_shapes[shape]];
    same_part = std::count(was_still.begin(), was_still.end(), true) ==
                    std::count(tiling_.still.begin(), tiling_.still.end(), true) &&
                level.polygons == before_->level->polygons && level.shapes.empty() == before_->level->shapes.empty();
  }
  gather_solids(world, tiling_.still, same_part ? &before_->solids : nullptr);
}

void Baking::share_out(std::size_t pieces, const std::function<void(std::size_t)>& task) {
  std::vector<char> done(pieces, 0);
  const std::function<void(std::size_t)> noted = [&](std::size_t piece) {
    task(piece);
    done[piece] = 1;
  };
  if (tasks_ && pieces > 1) {
    tasks_(pieces, noted);
  } else {
    for (std::size_t piece = 0; piece < pieces; ++piece) noted(piece);
  }
  if (std::find(done.begin(), done.end(), 0) != done.end())
    outcome_ = failure("the task hook returned before all of its tasks had run");
}

void Baking::work(Stage stage, std::size_t pieces) {
  if (pieces == 0 || !outcome_) return;
  const std::size_t left = left_[stage] -= pieces;
  if (stage == joining) {
    outcome_ =
        (floors_ ? floors_->give_to(*world_, tally_) : join_tiles()).and_then([&] { return anchor_links(*world_); });
  } else if (stage == walking) {
    share_out(pieces, [&](std::size_t piece) {
      const auto walker = static_cast<Index>(left + piece);
      walkers_[walker].outcome = make_walkables(walker);
    });
  } else if (floors_) {
    share_out(pieces, [&](std::size_t piece) { floors_->carve(left + piece); });
  } else {
    const std::size_t first = tiling_.tiles.size();
    tiling_.tiles.resize(first + pieces);
    share_out(pieces, [&](std::size_t piece) {
      tiling_.tiles[first + piece] = bake_tile(*world_, tiling_.cell, tiling_.lattice, waiting_[left + piece]);
    });
  }
}

std::size_t Baking::step(std::size_t pieces) {
  // What follows the tiles is quick unless there are jumps to find, and is then left to `finish`.
  const auto jumps = [](const Body& body) { return body.can.jump; };
  const bool all_stages = floors_ || std::any_of(world_->bodies.begin(), world_->bodies.end(), jumps);
  std::size_t left = 0;
  for (const Stage stage : {flooring, joining, walking}) {
    if (stage != flooring && !all_stages) break;
    const std::size_t share = std::min(pieces, left_[stage]);
    work(stage, share);
    pieces -= share;
    left += left_[stage];
  }
  return outcome_ ? left : 0;
}

Result<void> Baking::join_tiles() {
  WorldData& world = *world_;
  std::vector<Tile>& tiles = tiling_.tiles;
  const auto is_empty = [](const Tile& tile) {
    return std::all_of(tile.layers.begin(), tile.layers.end(), [](const auto& patches) { return patches->empty(); });
  };
  tiles.erase(std::remove_if(tiles.begin(), tiles.end(), is_empty), tiles.end());
  std::sort(tiles.begin(), tiles.end(), [](const Tile& a, const Tile& b) { return a.key < b.key; });
  layers_ = sew_layers(world, tiling_);
  world.floor = layers_[plain];
  world.guard_floor = layers_[guarded];
  world.bare_floor = layers_[bare];
  world.tiling = std::make_shared<const Tiling>(tiling_);
  if (world.floor->triangle_count() > 0) return {};
  return failure(
      "the level has no floor: no triangle faces up with room for the body over it; check its scale, which axis is up "
      "and which way its faces are wound");
}

Result<void> Baking::make_walkables(Index walker) {
  const WorldData& world = *world_;
  const std::array sources{world.floor, world.guard_floor, world.bare_floor};
  const Body& body = world.bodies[walker];
  for (const Index variant : {plain, guarded, bare}) {
    if (variant != plain && (sources[variant] == world.floor || (variant == bare && !body.can.push))) continue;
    const Walkable* old = before_ ? baked_walkable(*before_, body, variant) : nullptr;
    auto mesh = floors_ ? nullptr : layers_[layer_of(walker + 1, variant)];
    if (floors_ && old != nullptr) {
      const auto eroded = erode_again(sources[variant], *old, patching_, walkers_[walker].tally);
      if (!eroded) return failure(eroded);
      mesh = *eroded;
    }
    auto walkable = old != nullptr && body.can.jump
                        ? mend_walkable(world, sources[variant], mesh, *before_, *old, edit_.changes)
                        : make_walkable(world, sources[variant], body, mesh);
    if (!walkable) return failure(walkable);
    if (index_) walkable->index = build_path_index(*walkable);
    walkers_[walker].walkables.push_back(std::make_shared<const Walkable>(std::move(*walkable)));
  }
  return {};
}

Result<World> Baking::finish() {
  if (world_->fingerprint != 0) return World(world_);
  for (const Stage stage : {flooring, joining, walking}) work(stage, left_[stage]);
  for (const Walker& walker : walkers_)
    if (outcome_) outcome_ = walker.outcome;
  if (!outcome_) return failure(outcome_);
  for (const Walker& walker : walkers_) {
    world_->walkables.insert(world_->walkables.end(), walker.walkables.begin(), walker.walkables.end());
    tally_.add(walker.tally);
  }
  world_->fingerprint = fingerprint(*world_);
  return World(world_);
}

}  // namespace skulk
