#pragma once

#include <array>
#include <vector>

#include "core/archive.h"
#include "knowledge/pheromones/kept_area.h"

namespace skulk {

struct alignas(64) PatchValues {
  std::array<float, patch_cells> cells{};
};

/// What an update works in. One serves all of a map's fields.
struct SpreadRoom {
  SpreadKernel kernel = best_spread_kernel();
  std::vector<Index> order;  ///< The patches to update, rising.
  std::vector<Index> emptied;
  std::vector<float> strayed;        ///< What comes by each stray link of those.
  std::vector<float> last_rows;      ///< By entry of a field's table; see `PatchRim`.
  std::vector<PatchValues> columns;  ///< By how many patches lie under.
};

/// A number on each cell of an area. Only patches that hold something have memory, or take time.
class PatchField {
 public:
  bool empty() const { return spare_.size() == blocks_.size(); }
  /// Null if all of it is 0.
  const float* patch(Index number) const {
    const Index block = block_of(number);
    return block == no_index ? nullptr : blocks_[block].cells.data();
  }
  float at(Index cell) const {
    const float* values = patch(cell / patch_cells);
    return values == nullptr ? 0 : values[cell % patch_cells];
  }

  /// Forgets what is outside the area. It must be called first, and whenever the area moves.
  void keep(const PatchGrid& grid, const KeptArea& area);
  /// Makes room for so many patches to hold something.
  void reserve(std::size_t patches);
  /// The cell must be in the area.
  void add(Index cell, double amount, float cap);
  /// One pass of the rule.
  void update(const PatchGrid& grid, const KeptArea& area, const SpreadRates& rates, SpreadRoom& room);
  /// To read, it must be empty and have its area.
  void transfer(Archive& archive, const PatchGrid& grid, const KeptArea& area, float cap);

 private:
  Index block_of(Index number) const { return number - first_ < table_.size() ? table_[number - first_] : no_index; }
  float* wake(Index number);
  /// All of it must be 0.
  void release(Index number);
  void list_awake(std::vector<Index>& numbers) const;
  void trim(const PatchGrid& grid, const KeptArea& area);
  void note_strays(const PatchGrid& grid, float give, SpreadRoom& room) const;
  void spread(const PatchGrid& grid, const SpreadRates& rates, SpreadRoom& room);

  Index first_ = 0;           // The patch that the table starts at.
  std::vector<Index> table_;  // Each patch's block, or `no_index`.
  std::vector<PatchValues> blocks_;
  std::vector<Index> spare_;  // Blocks that no patch has. They are all 0.
};

}  // namespace skulk
