#include "behaviour/patrol/grid_patrol.h"

#include <utility>

#include "behaviour/errands.h"

namespace skulk {

GridPatrol::GridPatrol(Beat& beat, PointSites cells)
    : Method(beat),
      cells_(std::move(cells)),
      anchored_(anchor_sites(
          beat, cells_.size(),
          [&](Index cell) { return cells_.has(cell) ? std::optional(cells_.position(cell)) : std::nullopt; })),
      watch_(cells_, beat.world.regions),
      chooser_(beat) {}

void GridPatrol::direct(Guard& guard) {
  Errand ended;
  const Progress progress = check_errand(beat(), guard, ended);
  if (progress == Progress::under_way) return;
  if (progress == Progress::unseen) watch_.forgive(ended.site, 0);

  for (const Index waypoint : chooser_.begin(guard)) {
    for (const Anchored& cell : anchored_[waypoint]) {
      const float age = watch_.age(cell.site);
      if (age > 0 && guard.zone_sites.has_site(cell.site)) chooser_.offer(cell.site, waypoint, {cell.x, cell.y}, age);
    }
  }
  const GridDef& def = beat().def.patrol.grid;
  const Index cell = chooser_.choose({def.staleness, def.distance, def.separation}, guard, "cell",
                                     [&](Index site) { return cells_.position(site); });
  if (cell == no_index) {
    wander(beat(), guard);
  } else if (!start_errand(beat(), guard, {cell, cells_.position(cell)})) {
    watch_.forgive(cell, 0);
  }
}

void GridPatrol::inherit(Method& old, Vec3 shift) {
  watch_.inherit(static_cast<GridPatrol&>(old).watch_, shift, beat().def.patrol.grid.cell_size);
}

void GridPatrol::transfer(Archive& archive) {
  watch_.transfer(archive);
  for (const Guard& guard : beat().guards)
    archive.require(!guard.patrols() || !guard.errand.active() || cells_.has(guard.errand.site));
}

}  // namespace skulk
