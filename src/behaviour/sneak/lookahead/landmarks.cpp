#include <algorithm>

#include "behaviour/sneak/lookahead/sneak_map.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// By waypoint: 0 where no guard goes, since it is off limits or on a scrap of floor; and otherwise infinity.
std::vector<float> open_to_guards(const Prowl& prowl, const Waypoints& waypoints) {
  constexpr double scrap = 0.02;  // Of the largest circuit's area.
  const WorldData& world = prowl.world;
  const std::vector<double>& areas = prowl.circuits.areas();
  std::vector<float> gaps;
  for (Index node = 0; node < waypoints.size(); ++node) {
    const bool allowed = world.guard_floor == world.floor ||
                         snap(*world.guard_floor, waypoints.positions[node], 0.01, same_floor).valid();
    const bool roomy = areas[prowl.circuits.of(waypoints.places[node])] >= scrap * areas[prowl.circuits.largest()];
    gaps.push_back(allowed && roomy ? 1e30F : 0);
  }
  return gaps;
}

std::uint8_t arc_towards(const SneakMap& map, Index node, Index next) {
  const auto& strides = map.stones[node].strides;
  auto arc = std::find(strides.begin(), strides.end(), next) - strides.begin();
  if (arc < static_cast<std::ptrdiff_t>(most_strides) || next == node)
    return static_cast<std::uint8_t>(arc % most_strides);
  const auto detours = map.detours[node];
  arc += std::find_if(detours.begin(), detours.end(), [&](const Detour& detour) { return detour.to == next; }) -
         detours.begin();
  return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(arc, 127));
}

}  // namespace

/// Each is as far as can be from those before, so that every dead end has one.
void add_landmarks(const Prowl& prowl, SneakMap& map) {
  constexpr Index nodes_each = 14;
  constexpr Index most_landmarks = 160;
  constexpr Index most_flows = 2'000'000;
  if (map.size() == 0) return;
  const Index wanted = std::min({map.size() / nodes_each + 8, most_landmarks, most_flows / map.size() + 1});
  std::vector<float> gaps = open_to_guards(prowl, map.waypoints);
  FlowSearch search(prowl.mesh(), map.waypoints, map.inlets);
  while (map.landmarks.size() < wanted) {
    const auto farthest = std::max_element(gaps.begin(), gaps.end());
    if (*farthest <= 0) return;
    map.landmarks.push_back(static_cast<Index>(farthest - gaps.begin()));
    const std::size_t first = map.flows.size();
    map.flows.resize(first + map.size());
    search.begin(map.landmarks.back());
    for (Index node = search.take({}); node != no_index; node = search.take({})) {
      const FlowSearch::Visit& visit = search[node];
      gaps[node] = std::min(gaps[node], visit.distance);
      const Vec3 way = map.waypoints.positions[visit.corner] - map.waypoints.positions[node];
      map.flows[first + node] = {
          static_cast<std::uint16_t>(std::min(4 * visit.distance / map.spacing(), Flow::no_way - 1.0)),
          compass_of(bearing(plan(way))), arc_towards(map, node, visit.next)};
    }
    for (const Sightline& line : map.sightlines[map.landmarks.back()]) map.flows[first + line.node].in_sight = 1;
  }
}

}  // namespace skulk
