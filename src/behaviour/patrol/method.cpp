#include "behaviour/patrol/method.h"

#include <string>
#include <utility>

#include "behaviour/patrol/grid_patrol.h"
#include "behaviour/patrol/hybrid_patrol.h"
#include "behaviour/patrol/lookahead/lookahead_patrol.h"
#include "behaviour/patrol/random_patrol.h"
#include "core/failure.h"
#include "world/grid_cells.h"

namespace skulk {

Result<std::unique_ptr<Method>> make_method(Beat& beat) {
  const auto on_cells = [&]<typename Patrol>(double size, double inset) -> Result<std::unique_ptr<Method>> {
    auto cells = make_grid_cells(*beat.world.guard_floor, size, inset);
    if (!cells) return failure(cells);
    return std::make_unique<Patrol>(beat, std::move(*cells));
  };
  const PatrolMethod method = beat.def.patrol.method;
  if (!beat.world.flat() && (method == PatrolMethod::vismesh || method == PatrolMethod::hybrid))
    return failure(std::string("the ") + (method == PatrolMethod::vismesh ? "vismesh" : "hybrid") +
                   " method needs a flat level, and this one is 3D; use lookahead, grid, roadmap or random");
  switch (method) {
    case PatrolMethod::random:
      return std::make_unique<RandomPatrol>(beat);
    case PatrolMethod::grid:
      return on_cells.operator()<GridPatrol>(beat.def.patrol.grid.cell_size, 0);
    case PatrolMethod::roadmap:
      return std::make_unique<RoadmapPatrol>(beat);
    case PatrolMethod::vismesh:
      return std::make_unique<VisMeshPatrol>(beat);
    case PatrolMethod::hybrid:
      return std::make_unique<HybridPatrol>(beat);
    case PatrolMethod::lookahead:
      return on_cells.operator()<LookaheadPatrol>(LookaheadPatrol::cell_size(beat), LookaheadPatrol::cell_inset(beat));
  }
  return failure("patrol.method is not a method");
}

}  // namespace skulk
