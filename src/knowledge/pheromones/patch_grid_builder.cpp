// Laying the floor out in patches, and joining its cells.
#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

#include "core/failure.h"
#include "knowledge/pheromones/patch_grid.h"
#include "world/grid_cells.h"

namespace skulk {
namespace {

constexpr double most_pheromone_cells = 1e7;  // About 700 MB while they are laid out, and half of that afterwards.
constexpr double most_cells_across = 1e6;
constexpr std::size_t most_patches = 1U << 17U;

/// A patch's corner, and how many lie under it.
using PatchKey = std::pair<GridSquare, Index>;

Index find_patch(const std::vector<PatchKey>& keys, const PatchKey& key) {
  const auto found = std::lower_bound(keys.begin(), keys.end(), key);
  return found != keys.end() && *found == key ? static_cast<Index>(found - keys.begin()) : no_index;
}

/// Calls `visit(key, slot, place)` for each place, of which those of one square follow each other upwards.
template <typename Visit>
void each_laid(const PatchGrid& grid, const std::vector<Place>& places, const Visit& visit) {
  constexpr int side = patch_side;
  Index under = 0;
  for (std::size_t index = 0; index < places.size(); ++index) {
    under = index > 0 && places[index - 1].point == places[index].point ? under + 1 : 0;
    const auto [row, column] = grid.square_at(places[index].point);
    visit(PatchKey{{row - row % side, column - column % side}, under},
          static_cast<Index>(row % side * side + column % side), places[index]);
  }
}

/// False if it takes too many patches.
bool lay_patches(PatchGrid& grid) {
  constexpr int side = patch_side;
  const std::vector<Place> places = grid_places(*grid.floor, grid.low, grid.cell_size);
  std::vector<PatchKey> keys;
  each_laid(grid, places, [&](const PatchKey& key, Index /*slot*/, Place /*place*/) {
    if (keys.empty() || keys.back() != key) keys.push_back(key);
  });
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  if (keys.size() > most_patches) return false;
  for (const auto& [corner, under] : keys) {
    CellPatch& patch = grid.patches.emplace_back();
    patch.corner = corner;
    patch.under = under;
    grid.deepest = std::max(grid.deepest, under);
    patch.beside = {find_patch(keys, {{corner.row, corner.column - side}, under}),
                    find_patch(keys, {{corner.row, corner.column + side}, under}),
                    find_patch(keys, {{corner.row - side, corner.column}, under}),
                    find_patch(keys, {{corner.row + side, corner.column}, under})};
  }
  grid.triangles.assign(keys.size() * patch_cells, no_index);
  grid.ranks = grid.triangles;
  grid.cells.reserve(places.size());
  grid.points.reserve(places.size());
  each_laid(grid, places, [&](const PatchKey& key, Index slot, Place place) {
    grid.cells.push_back(find_patch(keys, key) * patch_cells + slot);
    grid.triangles[grid.cells.back()] = place.triangle;
    grid.ranks[grid.cells.back()] = count_of(grid.points);
    grid.points.push_back(grid.frame.outward(grid.floor->position(place)));
  });
  return true;
}

class CellJoiner {
 public:
  explicit CellJoiner(PatchGrid& grid) : grid_(grid), open_(grid.triangles.size(), 0) {}

  /// Each link is looked for from one end only, so that it is the same both ways and nothing is lost along it.
  void join(Index cell, Index side, GridSquare square) {
    const Index other = grid_.reached(grid_.place_of(cell), square);
    if (other == no_index || (open_[other] >> (side ^ 1U) & 1U) != 0) return;
    open(cell, side, other);
    open(other, side ^ 1U, cell);
  }

  void finish() {
    share_patterns();
    for (auto& [patch, link] : strays_) link.taken = 1 / static_cast<float>(degree(link.neighbour));
    for (Index cell = 0; cell < open_.size(); ++cell) {
      if (open_[cell] == 0 && grid_.triangles[cell] != no_index)
        strays_.emplace_back(cell / patch_cells, StrayLink{cell, own_side, cell});
    }
    std::sort(strays_.begin(), strays_.end(), [](const auto& a, const auto& b) {
      return std::tie(a.second.cell, a.second.side) < std::tie(b.second.cell, b.second.side);
    });
    std::sort(touching_.begin(), touching_.end());
    touching_.erase(std::unique(touching_.begin(), touching_.end()), touching_.end());
    grid_.strays = Lists<StrayLink>(count_of(grid_.patches), strays_);
    grid_.touching = Lists<Index>(count_of(grid_.patches), touching_);
  }

 private:
  Index degree(Index cell) const { return std::max(static_cast<Index>(std::popcount(open_[cell] & 15U)), Index{1}); }

  /// For each side of each cell of a word, four bits: the degree of the neighbour that is laid there, or 0.
  std::array<std::uint32_t, side_count> degrees_round(Index word) const {
    std::array<std::uint32_t, side_count> degrees{};
    for (Index lane = 0, cell = word * word_cells; lane < word_cells; ++lane, ++cell)
      for (Index side = 0; side < side_count; ++side)
        if ((open_[cell] >> (side_count + side) & 1U) != 0)
          degrees[side] |= degree(grid_.laid_beside(cell, side)) << (4 * lane);
    return degrees;
  }

  void share_patterns() {
    std::vector<std::array<std::uint32_t, side_count>> words(open_.size() / word_cells);
    for (Index word = 0; word < words.size(); ++word) words[word] = degrees_round(word);
    auto kinds = words;
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    for (const auto& kind : kinds) {
      WordPattern& pattern = grid_.patterns.emplace_back();
      for (Index side = 0; side < side_count; ++side)
        for (Index lane = 0; lane < word_cells; ++lane)
          if (const Index count = kind[side] >> (4 * lane) & 15U; count != 0)
            pattern.taken[side][lane] = 1 / static_cast<float>(count);
    }
    for (Index word = 0; word < words.size(); ++word) {
      const auto kind = static_cast<Index>(std::lower_bound(kinds.begin(), kinds.end(), words[word]) - kinds.begin());
      grid_.patches[word / patch_words].words[word % patch_words] = kind * Index{sizeof(WordPattern)};
    }
  }

  void open(Index from, Index side, Index to) {
    open_[from] |= 1U << side;
    if (grid_.laid_beside(from, side) == to) {
      open_[from] |= 1U << (side_count + side);
    } else {
      strays_.emplace_back(from / patch_cells, StrayLink{from, side, to});
    }
    if (from / patch_cells != to / patch_cells) touching_.emplace_back(from / patch_cells, to / patch_cells);
  }

  PatchGrid& grid_;
  std::vector<std::uint8_t> open_;  // By cell: a bit for each side that is open, then for each that the layout serves.
  std::vector<std::pair<Index, StrayLink>> strays_;
  std::vector<std::pair<Index, Index>> touching_;
};

}  // namespace

Result<std::shared_ptr<const PatchGrid>> make_patch_grid(const WorldData& world, double cell_size, bool listed) {
  const Box& box = world.floor->buckets.box();
  auto grid = std::make_shared<PatchGrid>();
  grid->floor = world.floor;
  grid->frame = world.frame;
  grid->fingerprint = world.fingerprint;
  grid->low = box.low;
  grid->cell_size = cell_size;
  if (world.floor->total_area() / squared(cell_size) > most_pheromone_cells ||
      box.longer_side() / cell_size > most_cells_across || !lay_patches(*grid))
    return failure("cell_size of " + text(cell_size) + " m is too small for this level: the limits are " +
                   text(most_pheromone_cells) + " cells, " + text(most_cells_across) + " from side to side, and " +
                   std::to_string(most_patches) + " patches of 16 by 16");
  CellJoiner joiner(*grid);
  for (const Index cell : grid->cells) {
    const auto [row, column] = grid->square_of(cell);
    joiner.join(cell, 1, {row, column + 1});
    joiner.join(cell, 3, {row + 1, column});
  }
  joiner.finish();
  if (!listed) {
    grid->ranks = std::vector<Index>();
    grid->points = std::vector<Vec3>();
  }
  return grid;
}

}  // namespace skulk
