#include "navigation/waypoints.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/groups.h"
#include "geometry/clearance.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/skeleton_waypoints.h"
#include "navigation/standing.h"
#include "world/grid_cells.h"
#include "world/honeycomb.h"
#include "world/roadmap.h"

namespace skulk {
namespace {

class Builder {
 public:
  Builder(const WorldData& world, DoorRouter& router, const Skeleton& skeleton, double spacing, double speed)
      : world_(world),
        router_(router),
        thresholds_(router.thresholds()),
        skeleton_(skeleton),
        speed_(speed),
        mesh_(*thresholds_.walkable().mesh) {
    made_.spacing = spacing;
  }

  Waypoints build(const std::vector<PlacedLink>& links) {
    add_skeleton();
    add_link_ends(links);
    add_open_floor();
    return complete(1.45);  // The lattice's diagonal.
  }

  Waypoints build_bare(const std::vector<PlacedLink>& links) {
    add_skeleton();
    add_link_ends(links);
    return complete(0);
  }

  Waypoints build_even(const std::vector<PlacedLink>& links) {
    for (const Place place : honeycomb_places(mesh_, made_.spacing)) add(clear_of_doors(place));
    file_places();
    filed_ = made_.size();
    add_skeleton();
    add_link_ends(links);
    return complete(1.25);
  }

 private:
  /// Waypoints within `reach` spacings are neighbours.
  Waypoints complete(double reach) {
    add_doorsteps();
    add_lone_islands();
    join_neighbours(reach * made_.spacing);
    join_parts();
    finish();
    return std::move(made_);
  }

  Index add(Place place) {
    if (!place.valid()) return no_index;
    made_.places.push_back(place);
    made_.positions.push_back(mesh_.position(place));
    made_.chambers.push_back(router_.chambers().of(place));
    return made_.size() - 1;
  }

  Place clear_of_doors(Place place) const {
    return thresholds_.clear(place, [](Index /*door*/) { return true; });
  }

  /// Notes the doors on one move of the arc between two waypoints.
  void note_doors(Index first, Index second, Place from, const Bend& move, bool both_ways) {
    thresholds_.each_crossed(from, move.place, move.by_link, [&](Index door) {
      crossings_.push_back({first, {second, door}});
      if (both_ways) crossings_.push_back({second, {first, door}});
    });
  }

  void file_places() {
    made_.buckets =
        Buckets(made_.size(), made_.size(), [&](Index index) { return std::array{made_.places[index].point}; });
  }

  /// Calls `visit(other)` for the waypoints within `reach` metres and in a straight line, while it returns true.
  template <typename Visit>
  void each_in_line(Place place, double reach, Index lowest, const Visit& visit) const {
    bool going = true;
    made_.buckets.within(box_around(place.point, reach), [&](Index other) {
      if (going && other >= lowest && squared(made_.places[other].point - place.point) <= squared(reach) &&
          in_line(mesh_, place, made_.places[other]))
        going = visit(other);
    });
  }

  /// The nearest of the waypoints that were laid before the skeleton, if it can stand for a place of that.
  Index laid_near(Place place) const {
    std::pair<double, Index> nearest{infinity, no_index};
    if (filed_ == 0 || !place.valid()) return no_index;
    each_in_line(place, 0.7 * made_.spacing, 0, [&](Index other) {
      if (made_.chambers[other] == router_.chambers().of(place))
        nearest = std::min(nearest, {squared(made_.places[other].point - place.point), other});
      return true;
    });
    return nearest.second;
  }

  /// Nodes that crowd together, as at a bend or a junction, share one waypoint.
  void add_skeleton() {
    const Roadmap roadmap = make_roadmap(skeleton_, 1.2 * made_.spacing, made_.spacing);
    std::vector<Index> numbers(roadmap.nodes.size(), no_index);
    for (Index node = 0; node < numbers.size(); ++node) {
      const Place place = clear_of_doors(stand_near(world_, mesh_, roadmap.nodes[node], made_.spacing / 2));
      for (const Index segment : roadmap.touching[node]) {
        const Index near = numbers[roadmap.segments[segment].other_end(node)];
        if (place.valid() && near != no_index &&
            distance(place.point, made_.places[near].point) < 0.45 * made_.spacing &&
            in_line(mesh_, place, made_.places[near]))
          numbers[node] = near;
      }
      if (const Index laid = laid_near(place); laid != no_index) numbers[node] = laid;
      if (numbers[node] == no_index) numbers[node] = add(place);
    }
    for (const Roadmap::Segment& segment : roadmap.segments) {
      const auto [low, high] = std::minmax(numbers[segment.from], numbers[segment.to]);
      if (!segment.is_link && high != no_index && low != high) wanted_.emplace_back(low, high);
    }
  }

  /// Metres of walking that a link is worth. If a teleporter or a hop were free, plans would fill their time with it.
  double cost_of(const PlacedLink& link) const {
    if (link.is_jump()) return link.length + made_.spacing;
    const Link& source = world_.links[link.source];
    return std::max(source.kind == LinkKind::teleporter ? made_.spacing : link.length, source.seconds * speed_);
  }

  void add_link_ends(const std::vector<PlacedLink>& links) {
    for (const PlacedLink& link : links) {
      const Index from = add(link.from);
      const Index to = add(link.to);
      arcs_.push_back({from, {to, cost_of(link)}});
      if (!link.one_way) arcs_.push_back({to, {from, cost_of(link)}});
      note_doors(from, to, link.from, {link.to, true}, !link.one_way);
    }
  }

  void add_open_floor() {
    file_places();
    const auto lattice = make_grid_cells(mesh_, made_.spacing, 0);
    if (!lattice) return;                       // Too many; the skeleton alone must serve.
    const double margin = 0.2 * made_.spacing;  // Nobody walks with a shoulder on the wall.
    std::vector<Beam> pending;
    lattice->each([&](Index site) {
      const Vec3 point = lattice->position(site);
      const Place place = clear_of_doors(locate(mesh_, plan(point), point.z));
      if (!place.valid() || find_clearance(mesh_, place, margin, pending).distance < margin) return;
      bool crowded = false;
      each_in_line(place, 0.65 * made_.spacing, 0, [&](Index /*other*/) { return !(crowded = true); });
      if (!crowded) add(place);
    });
  }

  /// The waypoint in front of a door on the side that `outwards` points to: one that is there, or else a new one.
  Index doorstep(Place middle, Vec2 outwards) {
    const double depth = std::max(thresholds_.stand_off(), 0.4 * made_.spacing);
    const Place place = thresholds_.advance(middle, middle.point + outwards * depth);
    if (place.point == middle.point) return no_index;
    const Index chamber = router_.chambers().of(place);
    Index found = no_index;
    each_in_line(place, 0.45 * made_.spacing, 0, [&](Index other) {
      if (made_.chambers[other] == chamber) found = other;
      return found == no_index;
    });
    return found == no_index ? add(place) : found;
  }

  /// However small a room is, it then has a waypoint, and each of its doors an arc.
  void add_doorsteps() {
    const Doorways& doors = thresholds_.doors();
    if (!doors.empty()) file_places();
    for (Index door = 0; door < doors.size(); ++door) {
      if (!thresholds_.middle(door).valid()) continue;
      const Vec2 outwards = left_of(unit(doors.leaf(door).to - doors.leaf(door).from));
      const Index front = doorstep(thresholds_.middle(door), outwards);
      const Index back = doorstep(thresholds_.middle(door), opposite(outwards));
      if (front != back && std::max(front, back) != no_index) wanted_.emplace_back(std::minmax(front, back));
    }
  }

  void add_lone_islands() {
    std::vector<Index> largest(mesh_.island_areas.size(), no_index);
    for (Index triangle = 0; triangle < mesh_.triangle_count(); ++triangle) {
      Index& best = largest[mesh_.islands[triangle]];
      if (best == no_index || mesh_.area(triangle) > mesh_.area(best)) best = triangle;
    }
    for (const Place place : made_.places) largest[mesh_.islands[place.triangle]] = no_index;
    for (const Index triangle : largest)
      if (triangle != no_index) add(nearest_in_triangle(mesh_, triangle, mesh_.centroid(triangle)));
  }

  /// By the way that is in `bends_`. Only a way through no door makes one part of the two.
  void join(Index first, Index second, double length) {
    arcs_.push_back({first, {second, length}});
    arcs_.push_back({second, {first, length}});
    const std::size_t before = crossings_.size();
    Place from = made_.places[first];
    for (const Bend& bend : bends_) note_doors(first, second, std::exchange(from, bend.place), bend, true);
    if (crossings_.size() == before) parts_.join(first, second);
  }

  void join_by_path(Index first, Index second, double longest) {
    const Place from = made_.places[first];
    const Place to = made_.places[second];
    bends_.clear();
    const bool one_room = made_.chambers[first] == made_.chambers[second];
    if (!(one_room ? router_.extend_indoors(from, to, bends_) : router_.router().extend(from, to, bends_))) return;
    const double length = path_length(mesh_, from, bends_);
    if (length <= longest) join(first, second, length);
  }

  bool share_a_neighbour(Index first, Index second, double reach) const {
    bool found = false;
    each_in_line(made_.places[first], reach, 0, [&](Index other) {
      const Place between = made_.places[other];
      found =
          distance(between.point, made_.places[second].point) <= reach && in_line(mesh_, between, made_.places[second]);
      return !found;
    });
    return found;
  }

  void join_neighbours(double reach) {
    file_places();
    parts_ = Groups(made_.size());
    for (Index index = 0; index < made_.size(); ++index) {
      each_in_line(made_.places[index], reach, index + 1, [&](Index other) {
        bends_.assign(1, {made_.places[other]});
        join(index, other, distance(made_.positions[index], made_.positions[other]));
        return true;
      });
    }
    for (const auto& [low, high] : wanted_) {
      const Place from = made_.places[low];
      const Place to = made_.places[high];
      if (mesh_.islands[from.triangle] != mesh_.islands[to.triangle]) continue;
      if (filed_ > 0 && share_a_neighbour(low, high, reach)) continue;
      if (squared(from.point - to.point) > squared(reach) || !in_line(mesh_, from, to))
        join_by_path(low, high, 3 * made_.spacing);
    }
  }

  /// Waypoints of one chamber that are still apart are joined where they come nearest.
  void join_parts() {
    std::vector<Index> firsts(router_.chambers().size(), no_index);
    const std::vector<Index>& chambers = made_.chambers;
    for (Index index = 0; index < made_.size(); ++index) {
      if (firsts[chambers[index]] == no_index) firsts[chambers[index]] = index;
      for (double reach = 2 * made_.spacing; parts_.of(index) != parts_.of(firsts[chambers[index]]);) {
        std::pair<double, Index> nearest{infinity, no_index};
        made_.buckets.within(box_around(made_.places[index].point, reach), [&](Index other) {
          if (chambers[other] == chambers[index] && parts_.of(other) != parts_.of(index))
            nearest = std::min(nearest, {distance(made_.positions[index], made_.positions[other]), other});
        });
        reach *= 2;
        if (nearest.second == no_index) continue;
        join_by_path(index, nearest.second, infinity);
        parts_.join(index, nearest.second);
      }
    }
  }

  /// The diameter comes from two sweeps over the largest island and what it leads to.
  void finish() {
    made_.graph = Graph(made_.size(), arcs_);
    const auto rank = [](const auto& entry) { return std::tie(entry.first, entry.second.to, entry.second.door); };
    std::sort(crossings_.begin(), crossings_.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    const auto same = [&](const auto& a, const auto& b) { return rank(a) == rank(b); };
    crossings_.erase(std::unique(crossings_.begin(), crossings_.end(), same), crossings_.end());
    made_.crossings = Lists<Waypoints::Crossing>(made_.size(), crossings_);
    if (made_.places.empty()) return;
    const auto area = [&](Place place) { return mesh_.island_areas[mesh_.islands[place.triangle]]; };
    const auto start = std::max_element(made_.places.begin(), made_.places.end(),
                                        [&](Place first, Place second) { return area(first) < area(second); });
    GraphSearch search(made_.size());
    auto node = static_cast<Index>(start - made_.places.begin());
    made_.diameter = made_.spacing;
    for (int sweep = 0; sweep < 2; ++sweep) {
      node = search.from(made_.graph, node);
      made_.diameter = std::max(made_.diameter, search[node].distance);
    }
  }

  const WorldData& world_;
  DoorRouter& router_;
  const Thresholds& thresholds_;
  const Skeleton& skeleton_;
  double speed_;
  const Mesh& mesh_;
  Waypoints made_;
  Index filed_ = 0;                              // Waypoints that were laid before the skeleton.
  std::vector<std::pair<Index, Index>> wanted_;  // Neighbours along the skeleton.
  std::vector<std::pair<Index, Arc>> arcs_;
  std::vector<std::pair<Index, Waypoints::Crossing>> crossings_;
  Groups parts_{0};
  std::vector<Bend> bends_;
};

}  // namespace

Waypoints make_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                         const std::vector<PlacedLink>& links, double spacing, double speed) {
  Waypoints waypoints = Builder(world, router, skeleton, spacing, speed).build(links);
  waypoints.places.shrink_to_fit();
  waypoints.positions.shrink_to_fit();
  waypoints.chambers.shrink_to_fit();
  waypoints.graph.shrink();
  waypoints.crossings.shrink();
  return waypoints;
}

Waypoints make_even_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                              const std::vector<PlacedLink>& links, double spacing, double speed) {
  return Builder(world, router, skeleton, spacing, speed).build_even(links);
}

Waypoints make_skeleton_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                                  const std::vector<PlacedLink>& links, double spacing, double speed) {
  return Builder(world, router, skeleton, spacing, speed).build_bare(links);
}

Index nearest_waypoint(const Waypoints& waypoints, const Doorways& doors, const Mesh& mesh, Place place) {
  if (!place.valid()) return no_index;
  const Vec3 position = mesh.position(place);
  using Ranked = std::pair<double, Index>;
  Ranked tried{-1, 0};
  Index fallback = no_index;
  for (double reach : {waypoints.spacing, 3 * waypoints.spacing}) {
    while (true) {  // Nearest first, so that one line usually settles it.
      Ranked next{squared(reach), no_index};
      waypoints.buckets.within(box_around(place.point, reach), [&](Index index) {
        const Vec3 offset = waypoints.positions[index] - position;
        const Ranked rank{squared(offset), index};
        if (rank < next && rank > tried && (offset.z == 0 || mesh.uneven())) next = rank;
      });
      if (next.second == no_index) break;
      const Vec3 point = waypoints.positions[next.second];
      tried = next;
      if (!doors.empty() && doors.crossed(position, point) != no_index) continue;
      const Place reached = go_straight(mesh, place, plan(point));
      if (reached.valid() && std::abs(mesh.height(reached) - point.z) <= same_floor) return next.second;
      const Place there = fallback == no_index ? locate(mesh, plan(point), point.z) : Place{};
      if (there.valid() && mesh.islands[there.triangle] == mesh.islands[place.triangle]) fallback = next.second;
    }
  }
  return fallback;
}

}  // namespace skulk
