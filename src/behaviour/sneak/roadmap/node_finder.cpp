#include "behaviour/sneak/roadmap/node_finder.h"

#include <algorithm>

#include "geometry/line.h"

namespace skulk {

NodeFinder::NodeFinder(const Ways& ways, const Waypoints& nodes) : ways_(ways), nodes_(nodes) {
  constexpr std::size_t usual_ring = 1024;
  ring_.reserve(usual_ring);
}

Index NodeFinder::nearest(Place place) {
  if (!place.valid()) return no_index;
  const Vec3 position = ways_.mesh().position(place);
  const Index chamber = ways_.chambers.of(place);
  const Box& all = nodes_.buckets.box();
  Index fallback = no_index;
  int rings_left = 4;  // Once there is a fallback. Each reaches twice as far as the last.
  double inner = -1;
  for (double outer = nodes_.spacing; rings_left > 0 && inner < infinity; outer *= 2) {
    const Box area = box_around(place.point, outer);
    if (area.contains(all.low) && area.contains(all.high)) outer = infinity;
    ring_.clear();
    nodes_.buckets.within(area, [&](Index node) {
      const double metres = distance(position, nodes_.positions[node]);
      if (metres > inner && metres <= outer && nodes_.chambers[node] == chamber) ring_.emplace_back(metres, node);
    });
    std::sort(ring_.begin(), ring_.end());
    for (const auto& [metres, node] : ring_) {
      if (in_line(ways_.mesh(), place, nodes_.places[node])) return node;
      if (fallback == no_index) fallback = node;
    }
    if (fallback != no_index) --rings_left;
    inner = outer;
  }
  return fallback;
}

}  // namespace skulk
