#include "behaviour/sneak/roadmap/road_distances.h"

#include <algorithm>

namespace skulk {

void RoadDistances::start_from_guards(const Prowl& prowl, NodeFinder& finder) {
  search_.clear();
  settled_ = -1;
  sneaker_ = nullptr;
  for (const Rival& rival : prowl.rivals) {
    const Index node = rival.camera ? no_index : finder.nearest(prowl.stand(rival.pose.position));
    if (node != no_index) search_.offer(node, distance(rival.pose.position, roads_.nodes.positions[node]));
  }
}

void RoadDistances::lead_to(const Prowl& prowl, Index node) {
  const std::uint64_t keys = prowl.walker.keys.digest();
  if (sneaker_ == &prowl && goal_ == node && locks_ == prowl.doors.lock_changes() && keys_ == keys) return;
  search_.clear();
  settled_ = -1;
  sneaker_ = &prowl;
  goal_ = node;
  locks_ = prowl.doors.lock_changes();
  keys_ = keys;
  if (node != no_index) search_.offer(node, 0);
}

double RoadDistances::at(Index node) {
  while (search_[node].distance > settled_) {
    const Index next = search_.take();
    if (next == no_index) break;
    settled_ = search_[next].distance;
    if (sneaker_ == nullptr) {
      search_.spread(roads_.nodes.graph, next);
      continue;
    }
    for (const Arc& arc : roads_.reversed[next])
      if (!roads_.nodes.barred(arc.to, next, sneaker_->thresholds, sneaker_->walker.keys))
        search_.offer(arc.to, settled_ + arc.length);
  }
  return search_[node].distance;
}

double RoadDistances::at_spot(Index spot) {
  double least = infinity;
  for (const Arc& arc : roads_.spot_arcs[spot]) least = std::min(least, at(arc.to) + arc.length);
  return least;
}

}  // namespace skulk
