#include "analysis/doctor/parting_narrows.h"

#include <algorithm>
#include <map>
#include <queue>
#include <utility>

#include "core/groups.h"
#include "geometry/clearance.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double least_part = 0.5;  // Square metres that the body's centre must have, for a part to be missed.

/// By island of the body's mesh: the part that it is in, or `no_index` if that is too small to count.
std::vector<Index> body_parts(const Walkable& walker) {
  const Mesh& mesh = *walker.mesh;
  Groups groups(count_of(mesh.island_areas));
  for (const PlacedLink& link : walker.links)
    groups.join(mesh.islands[link.from.triangle], mesh.islands[link.to.triangle]);
  std::vector<double> areas(mesh.island_areas.size(), 0);
  for (Index island = 0; island < areas.size(); ++island) areas[groups.of(island)] += mesh.island_areas[island];
  std::vector<Index> parts(areas.size());
  for (Index island = 0; island < areas.size(); ++island)
    parts[island] = areas[groups.of(island)] < least_part ? no_index : groups.of(island);
  return parts;
}

/// Spreads each part of the body's mesh over the floor, and sees which narrows lie where two parts meet.
class PartingSearch {
 public:
  PartingSearch(const Walkable& walker, double width)
      : floor_(*walker.source), width_(width), claims_(floor_.triangle_count()) {
    std::vector<Vec2> middles;
    for (const auto& [vertex, across] : find_narrows(floor_, width)) {
      const Vec3 from = raised(floor_.points[vertex], floor_.heights[vertex]);
      narrows_.push_back({from, from + raised(across, 0)});
      middles.push_back(plan(from) + across * 0.5);
    }
    buckets_ = bucket_points(middles);
    seed(walker);
    spread();
  }

  std::vector<Segment> found() const {
    std::vector<Index> chosen;
    chosen.reserve(widest_.size());
    for (const auto& entry : widest_) chosen.push_back(entry.second);
    std::sort(chosen.begin(), chosen.end());
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    std::vector<Segment> lines;
    lines.reserve(chosen.size());
    for (const Index narrow : chosen) lines.push_back(narrows_[narrow]);
    return lines;
  }

 private:
  /// How a part reaches a triangle.
  struct Claim {
    Index part = no_index;
    Place place;                 // Where it enters.
    Index narrowest = no_index;  // Of the narrows on its way there.
    double distance = infinity;  // Metres.
  };
  using Waiting = std::pair<double, Index>;

  double width_of(Index narrow) const {
    return narrow == no_index ? infinity : distance(narrows_[narrow].from, narrows_[narrow].to);
  }

  /// The narrowest of `least` and those that a line within one triangle crosses.
  Index narrowest_on(Place from, Vec2 to, Index least) const {
    buckets_.along(std::array{from.point, to}, width_ / 2, [&](Index bucket) {
      for (const Index narrow : buckets_[bucket]) {
        const Vec2 a = plan(narrows_[narrow].from);
        const Vec2 b = plan(narrows_[narrow].to);
        const double before = side(a, b, from.point);
        const double after = side(a, b, to);
        if (before == after || before * after > 0 || side(from.point, to, a) * side(from.point, to, b) > 0) continue;
        const double height = floor_.height({between(from.point, to, before / (before - after)), from.triangle});
        if (std::abs(height - narrows_[narrow].from.z) < 2 * same_floor && width_of(narrow) < width_of(least))
          least = narrow;
      }
    });
    return least;
  }

  /// `comer` has reached a triangle that `holder` has.
  void meet(const Claim& holder, const Claim& comer) {
    if (holder.part == comer.part) return;
    const Index least = width_of(holder.narrowest) < width_of(comer.narrowest) ? holder.narrowest : comer.narrowest;
    const Index narrow = narrowest_on(holder.place, comer.place.point, least);
    if (narrow == no_index) return;  // They are parted by something else, such as a low ceiling.
    Index& widest = widest_.try_emplace(std::minmax(holder.part, comer.part), narrow).first->second;
    if (width_of(narrow) > width_of(widest)) widest = narrow;
  }

  void seed(const Walkable& walker) {
    const Mesh& mesh = *walker.mesh;
    const std::vector<Index> parts = body_parts(walker);
    for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle) {
      const Index part = parts[mesh.islands[triangle]];
      const Vec2 middle = mesh.centroid(triangle);
      const Place place = part == no_index ? Place{} : locate(floor_, middle, mesh.height({middle, triangle}));
      if (!place.valid()) continue;
      const Claim claim{part, place, no_index, 0};
      if (claims_[place.triangle].part == no_index)
        claims_[place.triangle] = claim;
      else
        meet(claims_[place.triangle], claim);
    }
  }

  void spread() {
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
    for (Index triangle = 0; triangle < claims_.size(); ++triangle)
      if (claims_[triangle].part != no_index) waiting.emplace(0, triangle);
    while (!waiting.empty()) {
      const Index triangle = waiting.top().second;
      waiting.pop();
      const Claim here = claims_[triangle];
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        const Index next = floor_.is_wall(edge) ? no_index : triangle_of(floor_.twins[edge]);
        if (next == no_index || claims_[next].part == here.part) continue;
        const Vec2 gate = between(floor_.start(edge), floor_.end(edge), 0.5);
        const Claim claim{here.part,
                          {gate, next},
                          narrowest_on(here.place, gate, here.narrowest),
                          here.distance + distance(here.place.point, gate)};
        if (claims_[next].part == no_index) {
          claims_[next] = claim;
          waiting.emplace(claim.distance, next);
        } else {
          meet(claims_[next], claim);
        }
      }
    }
  }

  const Mesh& floor_;
  double width_;
  std::vector<Segment> narrows_;
  Buckets buckets_;                                  // Of the narrows' middles.
  std::vector<Claim> claims_;                        // By triangle of the floor.
  std::map<std::pair<Index, Index>, Index> widest_;  // By two parts.
};

}  // namespace

std::vector<Segment> parting_narrows(const Walkable& walker, double width) {
  if (walker.mesh->island_areas.size() < 2) return {};
  return PartingSearch(walker, width).found();
}

}  // namespace skulk
