#include "behaviour/sneak/lookahead/sneak_map.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "geometry/line.h"

namespace skulk {
namespace {

/// Metres. Fine enough to tell a corner's shadow from the open, unless the tables would then be too large.
double spacing_for(const Prowl& prowl) {
  constexpr double most_nodes = 40'000;
  const double most_sightlines = sees_by_rays(prowl.world) ? 3e6 : 8e6;
  const double area = prowl.mesh().total_area();
  const double range = prowl.def.guard.view_range;
  const double in_view =
      std::min(area, 0.6 * pi * squared(longest_view(prowl.def)));  // Walls hide the rest, on a usual level.
  double spacing = std::clamp(range / 7.5, 0.5, 0.8);
  const auto nodes_in = [&](double square_metres) { return square_metres / (0.866 * squared(spacing)); };
  while (nodes_in(area) > most_nodes || nodes_in(area) * nodes_in(in_view) > most_sightlines) spacing *= 1.1;
  return spacing;
}

Waypoints lay_lattice(Prowl& prowl) {
  const double spacing = spacing_for(prowl);
  // Of jumps, a patrol's serve; but unlike a guard, a sneaker may take a link that it cannot come back from.
  std::vector<PlacedLink> links = patrol_links(*prowl.walkable, prowl.circuits, 3 * spacing);
  for (const PlacedLink& link : prowl.walkable->links)
    if (!prowl.circuits.joined(link.from, link.to)) links.push_back(link);
  const bool shared = prowl.world.flat() && prowl.world.guard_floor == prowl.world.floor;
  const Skeleton own = shared ? Skeleton{} : skeleton_of_body(prowl.world, *prowl.walkable, links);
  return make_even_waypoints(prowl.world, prowl.door_router, shared ? prowl.world.skeleton() : own, links, spacing,
                             prowl.def.body.speed);
}

void sort_arcs(const Mesh& mesh, SneakMap& map) {
  constexpr double longest_stride = 1.45;  // Spacings.
  const Waypoints& waypoints = map.waypoints;
  std::vector<std::pair<Index, Inlet>> inlets;
  std::vector<Arc> arcs;
  std::vector<Detour> detours;
  for (Index node = 0; node < map.size(); ++node) {
    const Place place = waypoints.places[node];
    Stepstone stone{static_cast<float>(place.point.x), static_cast<float>(place.point.y)};
    stone.strides.fill(node);
    arcs.assign(waypoints.graph[node].begin(), waypoints.graph[node].end());
    std::sort(arcs.begin(), arcs.end(),
              [](const Arc& a, const Arc& b) { return std::tie(a.length, a.to) < std::tie(b.length, b.to); });
    detours.clear();
    Index strides = 0;
    for (const Arc& arc : arcs) {
      const Index door = waypoints.door_between(node, arc.to);
      // A teleporter's arc is short however far apart its ends are.
      const double metres = std::max(arc.length, distance(place.point, waypoints.places[arc.to].point));
      const bool walks = door == no_index && metres <= longest_stride * map.spacing() &&
                         mesh.islands[place.triangle] == mesh.islands[waypoints.places[arc.to].triangle];
      const bool straight = walks && in_line(mesh, place, waypoints.places[arc.to]);
      inlets.push_back({arc.to, {node, static_cast<float>(arc.length), door, straight}});
      if (walks && strides < most_strides) {
        stone.strides[strides++] = arc.to;
      } else {
        detours.push_back({arc.to, static_cast<float>(arc.length), door});
      }
    }
    map.stones.push_back(stone);
    map.detours.add_list(detours);
  }
  map.inlets = Lists<Inlet>(map.size(), inlets);
}

}  // namespace

SneakMap::SneakMap(Prowl& prowl) : waypoints(lay_lattice(prowl)) {
  for (int point = 0; point < compass_points; ++point) {
    const Vec2 way = direction(point * 360.0 / compass_points);
    directions[static_cast<std::size_t>(point)] = {static_cast<float>(way.x), static_cast<float>(way.y)};
  }
  sort_arcs(prowl.mesh(), *this);
  sight_range = longest_view(prowl.def) + margin();
  add_sightlines(prowl, *this);
  add_landmarks(prowl, *this);
}

}  // namespace skulk
