#include "slow_floor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

namespace skulk::dirty {
namespace {

constexpr double coincident = 1e-8;  // Metres. A hundred times the rounding of a coordinate near a million.

double inner(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
double outer(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
double norm(Vec2 a) { return std::sqrt(inner(a, a)); }

/// The share of the way from `a` to `b` that is nearest to `point`.
double nearest_share(Vec2 point, Vec2 a, Vec2 b) {
  return a == b ? 0 : std::clamp(inner(point - a, b - a) / inner(b - a, b - a), 0.0, 1.0);
}

double gap_to(Vec2 point, Vec2 a, Vec2 b) { return norm(a + (b - a) * nearest_share(point, a, b) - point); }

/// The share of the way from `a` to `b` at which it passes through the segment from `c` to `d`.
std::optional<double> crossing_share(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const double start = outer(d - c, a - c);
  const double end = outer(d - c, b - c);
  if (start * end >= 0 || outer(b - a, c - a) * outer(b - a, d - a) >= 0) return {};
  return start / (start - end);
}

}  // namespace

SlowFloor::SlowFloor(const Level& level, double crack)
    : origin_(level.floors.front().points.front()), crack_(crack), floor_count_(level.floors.size()) {
  const auto add = [&](const std::vector<Vec2>& points) {
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Edge edge{points[index] - origin_, points[(index + 1) % points.size()] - origin_, outline_count_};
      if (edge.from != edge.to) edges_.push_back(edge);
    }
    ++outline_count_;
  };
  for (const Outline& floor : level.floors) add(floor.points);
  for (const Wall& wall : level.walls) add(wall.outline.points);
  for (const Edge& edge : edges_) add_boundary_of(edge);
}

/// Cuts the edge wherever another meets it. A piece bounds the floor if it has floor on just one side, or belongs to a
/// wall and has floor on either.
void SlowFloor::add_boundary_of(const Edge& edge) {
  std::vector<double> cuts{0, 1};
  for (const Edge& other : edges_) {
    if (const auto share = crossing_share(edge.from, edge.to, other.from, other.to)) cuts.push_back(*share);
    if (gap_to(other.from, edge.from, edge.to) < crack_ + coincident)
      cuts.push_back(nearest_share(other.from, edge.from, edge.to));
  }
  std::sort(cuts.begin(), cuts.end());
  const Vec2 way = edge.to - edge.from;
  const Vec2 aside = Vec2{-way.y, way.x} * (1 / norm(way));
  const bool of_wall = edge.outline >= floor_count_;
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    if ((cuts[cut] - cuts[cut - 1]) * norm(way) < coincident) continue;
    const Vec2 middle = edge.from + way * ((cuts[cut - 1] + cuts[cut]) / 2);
    const bool left = covers(middle + aside * coincident);
    const bool right = covers(middle - aside * coincident);
    if (of_wall ? left || right : left != right && !in_crack(middle))
      boundary_.push_back({edge.from + way * cuts[cut - 1], edge.from + way * cuts[cut], edge.outline});
  }
}

bool SlowFloor::is_floor(const std::vector<int>& windings) const {
  const auto walls = windings.begin() + static_cast<std::ptrdiff_t>(floor_count_);
  const auto inside = [](int winding) { return winding != 0; };
  return std::any_of(windings.begin(), walls, inside) && std::none_of(walls, windings.end(), inside);
}

bool SlowFloor::covers(Vec2 point) const {
  std::vector<int> windings(outline_count_, 0);
  for (const auto& [from, to, outline] : edges_) {
    if ((from.x <= point.x) == (to.x <= point.x)) continue;
    const bool rightwards = from.x < to.x;
    if ((outer(to - from, point - from) > 0) == rightwards) windings[outline] += rightwards ? 1 : -1;
  }
  return is_floor(windings);
}

/// Whether it has floor close by on two opposite sides.
bool SlowFloor::in_crack(Vec2 point) const {
  if (crack_ == 0) return false;
  for (const double reach : {crack_, crack_ / 4, crack_ / 16})
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0.7, 0.7}, Vec2{0, 1}, Vec2{-0.7, 0.7}})
      if (covers(point + way * reach) && covers(point - way * reach)) return true;
  return false;
}

/// No edges cross within an upright slab between neighbouring points and crossings, so its floor is trapezoids.
double SlowFloor::area() const {
  std::vector<long double> borders;
  for (const Edge& edge : edges_) {
    borders.push_back(edge.from.x);
    for (const Edge& other : edges_)
      if (const auto share = crossing_share(edge.from, edge.to, other.from, other.to); share && &edge < &other)
        borders.push_back(edge.from.x + (edge.to.x - edge.from.x) * *share);
  }
  std::sort(borders.begin(), borders.end());
  long double area = 0;
  std::vector<std::pair<long double, const Edge*>> heights;
  for (std::size_t slab = 1; slab < borders.size(); ++slab) {
    const long double x = (borders[slab - 1] + borders[slab]) / 2;
    heights.clear();
    for (const Edge& edge : edges_)
      if ((edge.from.x <= x) != (edge.to.x <= x))
        heights.emplace_back(edge.from.y + (x - edge.from.x) / (edge.to.x - edge.from.x) * (edge.to.y - edge.from.y),
                             &edge);
    std::sort(heights.begin(), heights.end());
    std::vector<int> windings(outline_count_, 0);
    for (std::size_t above = 1; above < heights.size(); ++above) {
      const auto [height, edge] = heights[above - 1];
      windings[edge->outline] += edge->from.x < edge->to.x ? 1 : -1;
      if (is_floor(windings)) area += (heights[above].first - height) * (borders[slab] - borders[slab - 1]);
    }
  }
  return static_cast<double>(area);
}

double SlowFloor::outline_length() const {
  double metres = 0;
  for (const Edge& edge : edges_) metres += norm(edge.to - edge.from);
  return metres;
}

double SlowFloor::near_miss_length(double miss) const {
  const auto misses = [&](Vec2 point, const Edge& edge) {
    for (const double gap : {gap_to(point, edge.from, edge.to), norm(point - edge.from)})
      if (gap > coincident && gap < miss) return true;
    return false;
  };
  double metres = 0;
  for (const Edge& edge : edges_) {
    const auto nearly_meets = [&](const Edge& other) {
      return misses(other.from, edge) || misses(edge.from, other) || misses(edge.to, other);
    };
    if (std::any_of(edges_.begin(), edges_.end(), nearly_meets)) metres += norm(edge.to - edge.from);
  }
  return metres;
}

bool SlowFloor::keeps_off(Vec2 from, Vec2 to, double clearance) const {
  const double aside = clearance * norm(to - from);
  return std::none_of(boundary_.begin(), boundary_.end(), [&](const Edge& edge) {
    const double first = outer(to - from, edge.from - from);
    const double second = outer(to - from, edge.to - from);
    if (std::min(first, second) > aside || std::max(first, second) < -aside) return false;
    return crossing_share(from, to, edge.from, edge.to) ||
           std::min({gap_to(edge.from, from, to), gap_to(edge.to, from, to), gap_to(from, edge.from, edge.to),
                     gap_to(to, edge.from, edge.to)}) < clearance;
  });
}

/// The corners of a rectangle round each piece of the boundary, where they are on the floor.
std::vector<Vec2> SlowFloor::turning_points(double clearance) const {
  std::vector<Vec2> points;
  for (const Edge& edge : boundary_) {
    const Vec2 ahead = (edge.to - edge.from) * (1.1 * clearance / norm(edge.to - edge.from));
    const Vec2 aside{-ahead.y, ahead.x};
    for (const Vec2 end : {edge.from - ahead, edge.to + ahead})
      for (const Vec2 point : {end + aside, end - aside})
        if (covers(point) || in_crack(point)) points.push_back(point);
  }
  return points;
}

/// A* on the graph of turning points that see each other.
double SlowFloor::path_length(Vec2 from, Vec2 to, double clearance) const {
  constexpr double unreached = std::numeric_limits<double>::infinity();
  struct Stop {
    Vec2 point;
    double left = 0;  // Metres to the goal in a straight line.
    double walked = unreached;
  };
  const Vec2 goal = to - origin_;
  std::vector<Stop> open{{goal}, {from - origin_, norm(to - from), 0}};
  for (const Vec2 point : turning_points(clearance)) open.push_back({point, norm(goal - point)});
  while (true) {
    const auto best = std::min_element(
        open.begin(), open.end(), [](const Stop& a, const Stop& b) { return a.walked + a.left < b.walked + b.left; });
    const Stop here = *best;
    if (best == open.begin()) return here.walked;
    open.erase(best);
    for (Stop& next : open) {
      const double walked = here.walked + norm(next.point - here.point);
      if (walked < next.walked && keeps_off(here.point, next.point, clearance)) next.walked = walked;
    }
  }
}

}  // namespace skulk::dirty
