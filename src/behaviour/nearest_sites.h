#pragma once

#include <vector>

#include "behaviour/best_site.h"

namespace skulk {

struct NearestSite {
  Index site = no_index;
  double metres = 0;
  Index door = no_index;  ///< One that is on the way.
};

/// By waypoint: of the anchored sites for which `counts(site)` holds, the one that is nearest by path.
template <typename Counts>
std::vector<NearestSite> find_nearest_sites(const Beat& beat, const Lists<Anchored>& anchored, const Counts& counts) {
  const Waypoints& waypoints = beat.waypoints;
  std::vector<NearestSite> nearest(waypoints.size());
  GraphSearch search(waypoints.size());
  for (Index waypoint = 0; waypoint < waypoints.size(); ++waypoint) {
    for (const Anchored& entry : anchored[waypoint]) {
      const double gap = length(Vec2{entry.x, entry.y});
      if (!counts(entry.site) || gap >= search[waypoint].distance) continue;
      search.offer(waypoint, gap);
      nearest[waypoint].site = entry.site;
    }
  }
  for (Index waypoint = search.take(); waypoint != no_index; waypoint = search.take()) {
    const auto [metres, parent] = search[waypoint];
    if (parent != no_index)
      nearest[waypoint] = {nearest[parent].site, 0,
                           std::min(nearest[parent].door, beat.waypoints.door_between(parent, waypoint))};
    nearest[waypoint].metres = metres;
    search.spread(waypoints.graph, waypoint);
  }
  return nearest;
}

}  // namespace skulk
