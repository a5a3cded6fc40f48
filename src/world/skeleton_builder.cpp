#include "world/skeleton_builder.h"

#include <algorithm>

#include "core/groups.h"
#include "core/simplify.h"
#include "geometry/drape.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "skulk/world.h"
#include "world/medial_axis.h"

namespace skulk {
namespace {

using Chain = std::vector<Index>;

/// The runs of the axis between `anchors`: its tips, its junctions, and one node of each plain ring.
std::vector<Chain> find_chains(const MedialAxis& axis, std::vector<bool> anchors) {
  std::vector<Chain> chains;
  std::vector<bool> passed(axis.centres.size(), false);
  const auto leave = [&](Index start) {
    for (const Index first : axis.neighbours[start]) {
      if (anchors[first] ? first < start : passed[first]) continue;
      Chain& chain = chains.emplace_back(Chain{start, first});
      while (!anchors[chain.back()]) {
        passed[chain.back()] = true;
        const auto ways = axis.neighbours[chain.back()];
        chain.push_back(ways[0] == chain[chain.size() - 2] ? ways[1] : ways[0]);
      }
    }
  };
  for (Index node = 0; node < anchors.size(); ++node)
    if (anchors[node]) leave(node);
  for (Index node = 0; node < anchors.size(); ++node) {
    if (anchors[node] || passed[node] || !axis.kept[node]) continue;
    anchors[node] = true;
    leave(node);
  }
  return chains;
}

double length_of(const Chain& chain, const MedialAxis& axis) {
  double sum = 0;
  for (std::size_t index = 1; index < chain.size(); ++index)
    sum += distance(axis.centres[chain[index - 1]].point, axis.centres[chain[index]].point);
  return sum;
}

/// The node of the axis that is nearest to a link's end, on the same island and in sight if any is.
Index node_for(const Mesh& floor, const MedialAxis& axis, Vec3 end) {
  const Place place = snap(floor, end, snap_distance, snap_distance);
  Index best = no_index;
  double least = infinity;
  constexpr double out_of_sight = 1e6;  // Metres; more than any level spans.
  for (Index node = 0; place.valid() && node < axis.centres.size(); ++node) {
    const Place centre = axis.centres[node];
    if (!axis.kept[node] || floor.islands[centre.triangle] != floor.islands[place.triangle]) continue;
    double cost = distance(floor.position(centre), floor.position(place));
    if (cost < least && !in_line(floor, place, centre)) cost += out_of_sight;
    if (cost >= least) continue;
    least = cost;
    best = node;
  }
  return best;
}

class Builder {
 public:
  Builder(const Mesh& floor, const MedialAxis& axis)
      : floor_(floor), axis_(axis), merged_(count_of(axis.centres)), numbers_(axis.centres.size(), no_index) {}

  /// A crossroads comes as two junctions a hair apart. Returns whether the chain was that short and is now one node.
  bool contract(const Chain& chain) {
    if (length_of(chain, axis_) >= 0.35 * std::min(axis_.radii[chain.front()], axis_.radii[chain.back()])) return false;
    merged_.join(chain.front(), chain.back());
    return true;
  }

  void add_chain(Chain chain) {
    chain.front() = merged_.of(chain.front());
    chain.back() = merged_.of(chain.back());
    const auto centre = [&](Index index) { return axis_.centres[chain[index]]; };
    const auto error = [&](Index first, Index index, Index last) {
      const Vec2 point = centre(index).point;
      const double off = distance(point, nearest_on_segment(point, centre(first).point, centre(last).point));
      return off / (0.3 * axis_.radii[chain[index]] + floor_.lattice.step);
    };
    const auto kept = simplify(count_of(chain), error,
                               [&](Index first, Index last) { return in_line(floor_, centre(first), centre(last)); });
    for (std::size_t index = 1; index < kept.size(); ++index) {
      if (floor_.uneven()) {
        add_draped(chain[kept[index - 1]], chain[kept[index]]);
        continue;
      }
      const double length = distance(centre(kept[index - 1]).point, centre(kept[index]).point);
      add_edge(chain[kept[index - 1]], chain[kept[index]], length, false);
    }
  }

  void add_edge(Index from, Index to, double length, bool is_link) {
    const Index first = number(from);
    const Index second = number(to);
    if (first != second) skeleton.edges.push_back({first, second, length, is_link});
  }

  /// The skeleton's node for a node of the axis; made on first use.
  Index number(Index node) {
    node = merged_.of(node);
    if (numbers_[node] == no_index) {
      numbers_[node] = count_of(skeleton.nodes);
      skeleton.nodes.push_back(floor_.position(axis_.centres[node]));
    }
    return numbers_[node];
  }

  Skeleton skeleton;

 private:
  /// Adds an edge in as few straight parts as follow the floor up and down.
  void add_draped(Index from, Index to) {
    if (from == to) return;
    std::vector<Place> places{axis_.centres[from]};
    if (in_line(floor_, places.front(), axis_.centres[to])) drape(floor_, places.front(), axis_.centres[to], places);
    places.push_back(axis_.centres[to]);
    const auto error = [&](Index first, Index index, Index last) {
      constexpr double tolerance = 0.15;  // Metres, on top of what draping allows.
      const Vec3 point = floor_.position(places[index]);
      return distance(point, nearest_on_segment(point, floor_.position(places[first]), floor_.position(places[last]))) /
             tolerance;
    };
    const auto kept = simplify(count_of(places), error, [](Index /*first*/, Index /*last*/) { return true; });
    Index last = number(from);
    for (std::size_t index = 1; index < kept.size(); ++index) {
      const bool inner = index + 1 < kept.size();
      if (inner) skeleton.nodes.push_back(floor_.position(places[kept[index]]));
      const Index next = inner ? count_of(skeleton.nodes) - 1 : number(to);
      if (next != last) skeleton.edges.push_back({last, next, distance(skeleton.nodes[last], skeleton.nodes[next])});
      last = next;
    }
  }

  const Mesh& floor_;
  const MedialAxis& axis_;
  Groups merged_;
  std::vector<Index> numbers_;
};

}  // namespace

Skeleton build_skeleton(const Mesh& floor, const std::vector<Link>& links, double radius, double margin) {
  const MedialAxis axis = find_medial_axis(floor, radius, margin);
  std::vector<bool> anchors;
  anchors.reserve(axis.centres.size());
  for (Index node = 0; node < axis.centres.size(); ++node)
    anchors.push_back(axis.kept[node] && axis.neighbours[node].size() != 2);
  std::vector<Skeleton::Edge> crossings;
  for (const Link& link : links) {
    const Index from = node_for(floor, axis, link.from);
    const Index to = node_for(floor, axis, link.to);
    if (from == no_index || to == no_index) continue;
    anchors[from] = anchors[to] = true;
    const double span = link.kind == LinkKind::teleporter ? 0 : distance(link.from, link.to);
    const double length = distance(floor.position(axis.centres[from]), link.from) + span +
                          distance(link.to, floor.position(axis.centres[to]));
    crossings.push_back({from, to, length, true});
  }

  Builder builder(floor, axis);
  builder.skeleton.uneven = floor.uneven();
  std::vector<Chain> chains;
  for (Chain& chain : find_chains(axis, anchors))
    if (!builder.contract(chain)) chains.push_back(std::move(chain));
  for (Chain& chain : chains) builder.add_chain(std::move(chain));
  for (const Skeleton::Edge& edge : crossings) builder.add_edge(edge.from, edge.to, edge.length, true);
  for (Index node = 0; node < anchors.size(); ++node)
    if (anchors[node]) builder.number(node);  // A square room's skeleton is a single node.
  return std::move(builder.skeleton);
}

}  // namespace skulk
