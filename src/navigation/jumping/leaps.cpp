#include "navigation/jumping/leaps.h"

#include <utility>

#include "geometry/locate.h"
#include "navigation/jumping/reach.h"

namespace skulk {
namespace {

class LeapFinder {
 public:
  LeapFinder(const Mesh& mesh, const Body& body, const Box& area)
      : mesh_(mesh),
        reach_(body),
        area_(area),
        most_climb_(std::max(body.jump_height, body.jump_drop) + body.step_height + reach_.pace),
        visits_(mesh.triangle_count(), 0) {}

  std::vector<Leap> find() && {
    for (Index edge = 0; edge < mesh_.edge_count(); ++edge) {
      if (!mesh_.is_wall(edge)) continue;
      Box box;
      for (const Vec2 end : {mesh_.start(edge), mesh_.end(edge)}) box.add(end);
      if (!box.overlaps(area_)) continue;
      leave_edge(edge);
      if (juts(mesh_.origins[edge]) && area_.contains(mesh_.start(edge))) leave_corner(mesh_.origins[edge]);
    }
    return std::move(leaps_);
  }

 private:
  /// Whether the floor at a vertex is a tip, round which no edge faces.
  bool juts(Index vertex) const {
    const Wedge& wedge = mesh_.wedges[vertex];
    return cross(wedge.ahead, wedge.behind) > 1e-3 * length(wedge.ahead) * length(wedge.behind);
  }

  /// Whether a vertex is the nearest of its two edges to what lies along `way`.
  bool faces(Index vertex, Vec2 way) const {
    const Wedge& wedge = mesh_.wedges[vertex];
    return std::max(dot(unit(wedge.ahead), way), dot(unit(wedge.behind), way)) <= 1e-6;
  }

  /// Leaves square to the edge, where it crosses the lines of a grid that is fixed in the world.
  void leave_edge(Index edge) {
    const Vec2 start = mesh_.start(edge);
    const Vec2 along = mesh_.end(edge) - start;
    const auto leave_at = [&](double share) {
      const Vec2 point = start + along * share;
      if (!area_.contains(point)) return;
      look_out(nearest_in_triangle(mesh_, triangle_of(edge), point), opposite(left_of(unit(along))), false);
    };
    const bool by_x = std::abs(along.x) >= std::abs(along.y);
    const double first = (by_x ? start.x : start.y) / reach_.spacing - 0.5;
    const double span = (by_x ? along.x : along.y) / reach_.spacing;
    const auto lowest = static_cast<std::int64_t>(std::ceil(std::min(first, first + span)));
    const auto end = static_cast<std::int64_t>(std::ceil(std::max(first, first + span)));
    for (std::int64_t line = lowest; line < end; ++line) leave_at((static_cast<double>(line) - first) / span);
    // The short end of a narrow ledge may lie between two lines.
    if (std::abs(span) < 2 && juts(mesh_.origins[edge]) && juts(mesh_.origins[next_edge(edge)])) leave_at(0.5);
  }

  /// The shortest way between two floors has a tip at one end at least, so each tip aims at the edges that face it.
  void leave_corner(Index vertex) {
    const Place tip = mesh_.place_of(vertex);
    const Wedge& wedge = mesh_.wedges[vertex];
    if (dot(unit(wedge.ahead), unit(wedge.behind)) > -0.5)
      look_out(tip, opposite(unit(unit(wedge.ahead) + unit(wedge.behind))), true);
    ++visit_;
    mesh_.buckets.within(box_around(tip.point, reach_.across), [&](Index triangle) {
      if (std::exchange(visits_[triangle], visit_) == visit_) return;
      for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
        if (!mesh_.is_wall(edge) || side(mesh_.start(edge), mesh_.end(edge), tip.point) > 0) continue;
        const Vec2 nearest = nearest_on_segment(tip.point, mesh_.start(edge), mesh_.end(edge));
        if (nearest == tip.point || squared(nearest - tip.point) > squared(reach_.across)) continue;
        const Vec2 way = unit(nearest - tip.point);
        if (!faces(vertex, way)) continue;
        if (nearest == mesh_.start(edge) && !faces(mesh_.origins[edge], opposite(way))) continue;
        if (nearest == mesh_.end(edge) && !faces(mesh_.origins[next_edge(edge)], opposite(way))) continue;
        add({tip, nearest_in_triangle(mesh_, triangle, nearest), way, true});
      }
    });
  }

  /// Adds each floor that starts along a ray, or lies over or under its start.
  void look_out(Place from, Vec2 way, bool from_corner) {
    const Vec2 start = from.point + way * (8 * mesh_.lattice.step);  // Clear of its own edge.
    const Vec2 end = from.point + way * reach_.across;
    ++visit_;
    mesh_.buckets.along(std::array{start, end}, 0, [&](Index bucket) {
      for (const Index triangle : mesh_.buckets[bucket]) {
        if (std::exchange(visits_[triangle], visit_) == visit_) continue;
        if (mesh_.holds(triangle, start)) {
          add({from, nearest_in_triangle(mesh_, triangle, start), way, from_corner});
          continue;
        }
        for (Index edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
          if (!mesh_.is_wall(edge)) continue;
          const Vec2 a = mesh_.start(edge);
          const Vec2 b = mesh_.end(edge);
          const double before = side(a, b, start);
          const double after = side(a, b, end);
          if (before >= 0 || after < 0 || side(start, end, a) * side(start, end, b) > 0) continue;
          add({from, nearest_in_triangle(mesh_, triangle, between(start, end, before / (before - after))), way,
               from_corner});
        }
      }
    });
  }

  void add(const Leap& leap) {
    if (std::abs(mesh_.height(leap.edge) - mesh_.height(leap.beyond)) <= most_climb_) leaps_.push_back(leap);
  }

  const Mesh& mesh_;
  JumpReach reach_;
  Box area_;
  double most_climb_;          // Metres, with room for the floor to slope between an edge and the jump's end.
  std::vector<Index> visits_;  // By triangle: the last search that met it.
  Index visit_ = 0;
  std::vector<Leap> leaps_;
};

}  // namespace

std::vector<Leap> find_leaps(const Mesh& mesh, const Body& body, const Box& area) {
  return LeapFinder(mesh, body, area).find();
}

}  // namespace skulk
