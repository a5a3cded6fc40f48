#include <algorithm>
#include <utility>

#include "behaviour/errands.h"
#include "behaviour/search/field_search.h"
#include "core/failure.h"
#include "world/grid_cells.h"

namespace skulk {
namespace {

/// Grid cells, best site.
class GridGround : public FieldGround {
 public:
  GridGround(Beat& beat, PointSites cells, double size)
      : FieldGround(beat), cells_(std::move(cells)), web_(Web::of_cells(beat, cells_, size)), chooser_(beat) {}

  const Web& web() const override { return web_; }

  bool assign(Guard& guard, Likelihood& field) override {
    for (const Index waypoint : chooser_.begin(guard))
      for (const Anchored& cell : web_.anchored()[waypoint])
        if (field[cell.site] > 0) chooser_.offer(cell.site, waypoint, {cell.x, cell.y}, field[cell.site]);
    const GridDef& def = beat().def.search.grid;
    const Index cell = chooser_.choose({def.staleness, def.distance, def.separation}, guard, "cell",
                                       [&](Index site) { return cells_.position(site); });
    if (cell == no_index) return false;
    if (!start_errand(beat(), guard, {cell, cells_.position(cell)})) forgive(cell, field);
    return true;
  }

  void forgive(Index cell, Likelihood& field) override { field.clear(cell); }
  bool fits(const Guard& guard) const override { return !guard.errand.active() || cells_.has(guard.errand.site); }

 private:
  PointSites cells_;
  Web web_;
  BestSite chooser_;
};

}  // namespace

Result<std::unique_ptr<SearchGround>> make_grid_ground(Beat& beat) {
  constexpr double most_search_cells = 500'000;  // About 70 MB with their strands. Beyond that, the cells grow.
  const double size = std::max(beat.def.search.grid.cell_size, std::sqrt(beat.mesh().total_area() / most_search_cells));
  auto cells = make_grid_cells(beat.mesh(), size, 0);
  if (!cells) return failure(cells);
  return std::make_unique<GridGround>(beat, std::move(*cells), size);
}

}  // namespace skulk
