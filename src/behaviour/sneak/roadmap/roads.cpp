#include "behaviour/sneak/roadmap/roads.h"

#include <algorithm>
#include <map>
#include <utility>

#include "behaviour/sneak/roadmap/node_finder.h"
#include "core/random.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/skeleton_waypoints.h"
#include "world/hiding_spots.h"

namespace skulk {
namespace {

constexpr Index floor_sample_count = 512;

/// A patrol's, and those that have no way back: every link of the level, and the shortest drop between two islands.
std::vector<PlacedLink> road_links(const Prowl& prowl, double spacing) {
  std::vector<PlacedLink> links = patrol_links(*prowl.walkable, prowl.circuits, spacing);
  const std::vector<Index>& islands = prowl.mesh().islands;
  std::map<std::pair<Index, Index>, PlacedLink> drops;
  for (const PlacedLink& link : prowl.walkable->links) {
    if (prowl.circuits.joined(link.from, link.to)) continue;
    if (link.is_jump()) {
      PlacedLink& best =
          drops.try_emplace({islands[link.from.triangle], islands[link.to.triangle]}, link).first->second;
      if (link.length < best.length) best = link;
    } else {
      links.push_back(link);
    }
  }
  for (const auto& drop : drops) links.push_back(drop.second);
  return links;
}

Waypoints road_nodes(Prowl& prowl) {
  const WorldData& world = prowl.world;
  const double range = prowl.def.guard.view_range;
  // A view spans a few nodes, so that no guard slips between two.
  const double spacing = std::clamp(range / 3, 0.5, 2.0);
  const std::vector<PlacedLink> links = road_links(prowl, std::clamp(range, 1.0, 7.0));
  const auto along = [&](const Skeleton& skeleton) {
    return make_skeleton_waypoints(world, prowl.door_router, skeleton, links, spacing, prowl.def.body.speed);
  };
  // The world's own leaves out what is off limits to guards.
  return world.flat() && world.guard_floor == world.floor ? along(world.skeleton())
                                                          : along(skeleton_of_body(world, *prowl.walkable, {}));
}

Graph reversed_graph(const Graph& graph) {
  std::vector<std::pair<Index, Arc>> arcs;
  for (Index node = 0; node < graph.size(); ++node)
    for (const Arc& arc : graph[node]) arcs.push_back({arc.to, {node, arc.length}});
  return {graph.size(), arcs};
}

void add_spots(SneakRoads& roads, const Prowl& prowl) {
  NodeFinder finder(prowl, roads.nodes);
  const double eye_height = prowl.def.body.eye_height(Stance::standing);
  std::vector<Vec2> points;
  std::vector<Arc> arcs;
  for (const HidingSpot& spot : find_hiding_spots(*prowl.walkable)) {
    const Place place = prowl.thresholds.clear(spot.place, [](Index /*door*/) { return true; });
    const Index node = finder.nearest(place);
    if (node == no_index) continue;
    const Vec3 position = prowl.mesh().position(place);
    roads.spots.push_back({place, eye_at(prowl.world, position, eye_height, {}), node});
    arcs.assign(1, {node, distance(position, roads.nodes.positions[node])});
    for (const Arc& arc : roads.nodes.graph[node])
      if (roads.nodes.chambers[arc.to] == roads.nodes.chambers[node] &&
          in_line(prowl.mesh(), place, roads.nodes.places[arc.to]))
        arcs.push_back({arc.to, distance(position, roads.nodes.positions[arc.to])});
    roads.spot_arcs.add_list(arcs);
    points.push_back(place.point);
  }
  roads.spot_buckets = bucket_points(points);
}

void find_nearest_spots(SneakRoads& roads) {
  roads.nearest_spots.assign(roads.nodes.size(), no_index);
  GraphSearch search(roads.nodes.size());
  for (Index number = 0; number < roads.spots.size(); ++number) {
    for (const auto [node, metres] : roads.spot_arcs[number]) {
      if (metres < search[node].distance) roads.nearest_spots[node] = number;
      search.offer(node, metres);
    }
  }
  for (Index node = search.take(); node != no_index; node = search.take()) {
    if (search[node].parent != no_index) roads.nearest_spots[node] = roads.nearest_spots[search[node].parent];
    search.spread(roads.reversed, node);
  }
}

std::vector<Vec3> sample_floor_evenly(const Mesh& floor) {
  std::vector<Vec3> samples;
  Random scatter(1);
  const double area_each = floor.total_area() / floor_sample_count;
  double area = area_each / 2;
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    area += floor.area(triangle);
    while (area > area_each) {
      area -= area_each;
      samples.push_back(floor.position(random_place(floor, triangle, scatter)));
    }
  }
  return samples;
}

}  // namespace

SneakRoads make_sneak_roads(Prowl& prowl) {
  SneakRoads roads;
  roads.nodes = road_nodes(prowl);
  roads.reversed = reversed_graph(roads.nodes.graph);
  const double eye_height = prowl.def.guard.eye_height(Stance::standing);
  for (const Vec3 position : roads.nodes.positions) roads.eyes.push_back(eye_at(prowl.world, position, eye_height, {}));
  add_spots(roads, prowl);
  find_nearest_spots(roads);
  if (!prowl.world.flat()) roads.floor_samples = sample_floor_evenly(*prowl.world.floor);
  return roads;
}

}  // namespace skulk
