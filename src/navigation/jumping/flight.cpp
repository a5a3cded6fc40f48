#include "navigation/jumping/flight.h"

#include <utility>

#include "geometry/line.h"
#include "geometry/locate.h"
#include "navigation/jumping/barriers.h"
#include "navigation/standing.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr double leeway = 0.01;  // Metres by which a measure may pass a limit, so that rounding decides nothing.

/// Marks the edges of a flat level's floor. No solid of a world has this bit.
constexpr Blocks blocks_return = 128;

/// Paces back from an edge at which a jump may start or end.
constexpr std::array<double, 5> depths{0.2, 1, 2.25, 4, 6};
/// Pairs of those, shortest first: a drop needs room at one end, and a hurdle at both.
constexpr std::array<std::pair<std::size_t, std::size_t>, 15> depth_pairs{{{0, 0},
                                                                           {0, 1},
                                                                           {1, 0},
                                                                           {1, 1},
                                                                           {0, 2},
                                                                           {2, 0},
                                                                           {1, 2},
                                                                           {2, 1},
                                                                           {0, 3},
                                                                           {3, 0},
                                                                           {2, 2},
                                                                           {0, 4},
                                                                           {4, 0},
                                                                           {3, 3},
                                                                           {4, 4}}};

/// Metres that the floor goes on from a point along `way`, up to `most`; `otherwise` if the point is not on it.
double floor_ahead(const Mesh& floor, Vec3 point, Vec2 way, double most, double otherwise) {
  const Place start = locate(floor, plan(point), point.z);
  if (!start.valid()) return otherwise;
  double on = 0;
  double step = most / 2;
  while (step > leeway / 8) {
    if (go_straight(floor, start, start.point + way * (on + step)).valid()) on += step;
    step /= 2;
  }
  return on;
}

}  // namespace

Flight::Flight(const WorldData& world, const Mesh& body_mesh, const Body& body, const Box& area)
    : mesh_(body_mesh),
      floor_(*floor_for(world, body, false)),
      sight_(world.sight.get()),
      body_(body),
      reach_(body),
      solids_(world.solids) {
  if (world.flat()) {
    const double sky = floor_.highest + reach_.rise + 2 * body.height;
    solids_.add(flat_barriers(world, area.grown(2 * reach_.pace), sky));
    std::vector<Facet> edges = flat_edges(world, area.grown(2 * reach_.pace), sky);
    for (Facet& facet : edges) facet.blocks = blocks_return;
    solids_.add(std::move(edges));
  }
  const double margin = std::min(reach_.pace / 15, body.height / 20);
  const Capsule capsule = capsule_of(body, body.height);
  const double radius = capsule.radius + margin;
  const double low = std::max(capsule.low, radius + margin / 10);  // A body with no step stays just off the floor.
  capsule_ = {{0, 0, low}, {0, 0, low}, radius, std::max(capsule.high - low, 0.0)};
  sole_ = std::max((low - radius) / 2, 2 * leeway);
}

std::optional<PlacedLink> Flight::fit(const Leap& leap) const {
  // Under an overhang the floor starts at once, but a body must still get past the edge.
  const double further = std::max(2 * body_.radius - distance(leap.edge.point, leap.beyond.point), 0.0);
  std::array<Stand, depths.size()> starts;
  std::array<Stand, depths.size()> ends;
  for (std::size_t depth = 0; depth < depths.size(); ++depth) {
    const double metres = depths[depth] * reach_.pace;
    starts[depth].place = go_straight(mesh_, leap.edge, leap.edge.point - leap.way * metres);
    ends[depth].place = go_straight(mesh_, leap.beyond, leap.beyond.point + leap.way * (further + metres));
  }
  if (!starts[0].place.valid()) starts[0].place = leap.edge;
  if (!ends[0].place.valid()) ends[0].place = leap.beyond;

  const Blocks blocks = stays_on_piece(leap) ? blocks_bodies | blocks_return : blocks_bodies;
  std::optional<PlacedLink> one_way;
  bool measured = false;
  for (const auto& [back, on] : depth_pairs) {
    const Place start = starts[back].place;
    const Place end = ends[on].place;
    if (!start.valid() || !end.valid() || start.point == end.point || distance(start.point, end.point) > reach_.longest)
      continue;
    const Vec3 from = mesh_.position(start);
    const Vec3 to = mesh_.position(end);
    const bool forwards = within_limits(from.z, to.z);
    const bool backwards = within_limits(to.z, from.z);
    if (!(one_way ? forwards && backwards : forwards || backwards)) continue;
    if (!has_room(starts[back], blocks) || !has_room(ends[on], blocks) || !in_prospect(from, to, blocks)) continue;
    if (!std::exchange(measured, true) && !spans_gap(leap)) return std::nullopt;
    if (forwards && backwards)
      if (const auto link = fly(start, end, true, blocks)) return link;
    if (one_way || (forwards && backwards && from.z == to.z)) continue;
    one_way =
        forwards && (!backwards || from.z > to.z) ? fly(start, end, false, blocks) : fly(end, start, false, blocks);
  }
  return one_way;
}

/// Whether the body, with its margin, can be there at all. Many arcs share each end, and would all fail at it.
bool Flight::has_room(Stand& stand, Blocks blocks) const {
  if (!stand.has_room) {
    const Vec3 axis = mesh_.position(stand.place) + capsule_.from;
    stand.has_room = !solids_.touches({axis, axis, capsule_.radius, capsule_.height}, blocks);
  }
  return *stand.has_room;
}

/// Whether both ends are on one piece of a flat level. The mesh of sight tells, since no low obstacle divides that.
bool Flight::stays_on_piece(const Leap& leap) const {
  if (sight_ == nullptr || mesh_.height(leap.edge) != mesh_.height(leap.beyond)) return false;
  const auto piece = [&](Place place) {
    const Place found = snap(*sight_, mesh_.position(place), 1e-3, 0);
    return found.valid() ? sight_->islands[found.triangle] : no_index;
  };
  const Index first = piece(leap.edge);
  const Index second = piece(leap.beyond);
  return first == second || first == no_index || second == no_index;
}

/// Whether there is something to jump, and its real edges are near enough to each other.
bool Flight::spans_gap(const Leap& leap) const {
  const Vec3 from = mesh_.position(leap.edge);
  const Vec3 to = mesh_.position(leap.beyond);
  if (const Place start = locate(floor_, plan(from), from.z);
      start.valid() && std::abs(to.z - from.z) <= body_.step_height) {
    // Unbroken floor that the body may not walk is too narrow, too low or off limits.
    const Place end = go_straight(floor_, start, plan(to));
    if (end.valid() && std::abs(floor_.height(end) - to.z) <= (floor_.uneven() ? same_floor : 0)) return false;
  }
  const double apart = distance(plan(from), plan(to));
  if (apart <= body_.jump_gap) return true;
  const double near = floor_ahead(floor_, from, leap.way, apart, body_.radius);
  const double far = floor_ahead(floor_, to, opposite(leap.way), apart, body_.radius);
  return apart - near - far <= body_.jump_gap + leeway;
}

/// A quick test that most walls fail: whether the middle of the body could get there straight, or at some height.
bool Flight::in_prospect(Vec3 from, Vec3 to, Blocks blocks) const {
  const Vec3 start = lifted(from, 0.6 * body_.height);
  const Vec3 end = lifted(to, 0.6 * body_.height);
  const auto clear = [&](Vec3 a, Vec3 b) { return !solids_.blocked(a, b, blocks); };
  const auto clear_at = [&](double z) {
    const Vec3 over_start = raised(plan(start), z);
    const Vec3 over_end = raised(plan(end), z);
    return clear(over_start, over_end) && clear(over_end, end) && clear(start, over_start);
  };
  const double level = std::max(start.z, end.z);
  return clear_at(level) || clear(start, end) || clear_at(level + body_.jump_height / 2) ||
         clear_at(level + body_.jump_height);
}

bool Flight::within_limits(double from, double to) const {
  return to - from <= body_.jump_height + leeway && from - to <= body_.jump_drop + leeway;
}

std::optional<PlacedLink> Flight::fly(Place from, Place to, bool both_ways, Blocks blocks) const {
  const Vec3 start = mesh_.position(from);
  const Vec3 end = mesh_.position(to);
  const double take_off = both_ways ? std::min(start.z, end.z) : start.z;
  const double span = distance(from.point, to.point);
  double last = -infinity;
  // A natural arc first, then higher ones, then a flat one for low ceilings.
  for (const double lift : {0.15 * span, 0.35 * span, reach_.rise, 0.03 * span}) {
    const double apex = std::min(std::max(start.z, end.z) + lift, take_off + reach_.rise);
    if (std::exchange(last, apex) == apex) continue;
    const JumpArc arc = jump_arc(start, end, apex);
    const double highest = take_off + body_.jump_height;
    if (feet_clear(arc, infinity, blocks) && (apex <= highest || feet_clear(arc, highest, blocks)) &&
        body_clear(arc, blocks))
      return PlacedLink{from, to, arc.length(), !both_ways, no_index, apex};
  }
  return std::nullopt;
}

/// A point of an arc, just off the floor.
Vec3 Flight::foot(const JumpArc& arc, std::size_t point, double highest) const {
  const Vec3 feet = arc.points[point];
  const bool is_end = point == 0 || point + 1 == arc.count;
  return raised(plan(feet), std::min(feet.z, highest) + (is_end ? sole_ : 2 * leeway));
}

/// Whether the feet pass over everything, even if they were to rise no further than the height `highest`.
bool Flight::feet_clear(const JumpArc& arc, double highest, Blocks blocks) const {
  for (std::size_t point = 1; point < arc.count; ++point)
    if (solids_.blocked(foot(arc, point - 1, highest), foot(arc, point, highest), blocks)) return false;
  return true;
}

bool Flight::body_clear(const JumpArc& arc, Blocks blocks) const {
  const double radius = capsule_.radius;
  const double legs = capsule_.from.z - radius;  // They may brush a step, but not a hazard.
  for (std::size_t point = 1; point < arc.count; ++point) {
    const Vec3 from = arc.points[point - 1] + capsule_.from;
    const Vec3 to = arc.points[point] + capsule_.from;
    if (solids_.touches({from, to, radius, capsule_.height}, blocks) ||
        solids_.touches({lifted(from, -legs), lifted(to, -legs), radius, capsule_.height + legs}, harms))
      return false;
  }
  // Nor may a rail pass between the feet and the capsule.
  for (std::size_t point = 1; point < arc.count; ++point)
    if (solids_.touches({foot(arc, point - 1, infinity), foot(arc, point, infinity), leeway / 10, legs}, blocks))
      return false;
  return true;
}

}  // namespace skulk
