#include "geometry/noding.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>

#include "core/failure.h"
#include "geometry/crossing_pairs.h"
#include "geometry/near_points.h"

namespace skulk {
namespace {

void sort_distinct(std::vector<Vec2>& points) {
  std::sort(points.begin(), points.end(), before);
  points.erase(std::unique(points.begin(), points.end()), points.end());
}

tl::unexpected<Error> too_tangled(std::size_t most) {
  return failure("the level is too tangled: its outlines cross or touch more than the limit of " +
                 std::to_string(most) + " times");
}

/// Bends each stroke through those `points` within `reach` metres for which `passes(stroke, point)` holds. A
/// crossing is two bends, and `most` crossings are allowed.
template <typename Passes>
Result<void> bend_through(std::vector<Stroke>& strokes, const std::vector<Vec2>& points, double reach, std::size_t most,
                          const Passes& passes) {
  NearPoints near(points);
  std::vector<Stroke> bent;
  bent.reserve(strokes.size());
  std::vector<std::pair<double, Index>> stops;
  for (const Stroke& stroke : strokes) {
    if (stroke.from == stroke.to) continue;
    stops.clear();
    near.along(stroke.from, stroke.to, reach, [&](Index index) {
      const Vec2 point = points[index];
      if (point != stroke.from && point != stroke.to && passes(stroke, point))
        stops.emplace_back(dot(point - stroke.from, stroke.to - stroke.from), index);
    });
    if (bent.size() + stops.size() > strokes.size() + 2 * most) return too_tangled(most);
    std::sort(stops.begin(), stops.end());
    Vec2 from = stroke.from;
    for (const auto& stop : stops) {
      if (points[stop.second] != from) bent.push_back({from, points[stop.second], stroke.outline});
      from = points[stop.second];
    }
    bent.push_back({from, stroke.to, stroke.outline});
  }
  strokes = std::move(bent);
  return {};
}

/// The whole number nearest to `span * part / whole`, exactly, with a half going up. `part` is from 0 to `whole`.
double rounded_share(double span, std::int64_t part, std::int64_t whole) {
  const double guess = std::floor(span * (static_cast<double>(part) / static_cast<double>(whole)) + 0.5);
  // The products overflow, but their difference is small, so it is right in arithmetic that wraps.
  const auto wrapping = [](auto number) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(number)); };
  const auto excess =
      static_cast<std::int64_t>(2 * (wrapping(span) * wrapping(part) - wrapping(guess) * wrapping(whole)));
  if (excess >= whole) return guess + 1;
  return excess < -whole ? guess - 1 : guess;
}

/// The centre of the cell in which two strokes cross. Of two cells, it is the upper one, as `passes_cell` expects.
Vec2 crossing_of(const Stroke& a, const Stroke& b, Lattice lattice) {
  const auto distance_from_b = [&](Vec2 point) {
    return static_cast<std::int64_t>(std::abs(side(b.from, b.to, point)) / squared(lattice.step));
  };
  const std::int64_t part = distance_from_b(a.from);
  const std::int64_t whole = part + distance_from_b(a.to);
  const Vec2 span = (a.to - a.from) * (1 / lattice.step);
  return a.from + Vec2{rounded_share(span.x, part, whole), rounded_share(span.y, part, whole)} * lattice.step;
}

/// Whether the stroke enters the square of points that round to `centre`, which has its lower and left borders.
bool passes_cell(const Stroke& stroke, Vec2 centre, double step) {
  Box box;
  box.add(stroke.from);
  box.add(stroke.to);
  if (!box.contains(centre)) return false;
  const Vec2 along = stroke.to - stroke.from;
  const double offset = cross(along, centre - stroke.from);
  const double reach = (std::abs(along.x) + std::abs(along.y)) * step / 2;
  if (std::abs(offset) != reach) return std::abs(offset) < reach;
  return along.x * along.y < 0 && offset * along.x > 0;  // It touches one corner; is that the lower left?
}

}  // namespace

std::vector<Vec2> distinct_ends(const std::vector<Stroke>& strokes) {
  std::vector<Vec2> points;
  points.reserve(strokes.size());
  for (const Stroke& stroke : strokes) {
    if (points.empty() || points.back() != stroke.from) points.push_back(stroke.from);
    points.push_back(stroke.to);
  }
  sort_distinct(points);
  return points;
}

bool mostly_long(const std::vector<Stroke>& strokes) {
  if (strokes.empty()) return false;
  Box box;
  double metres = 0;
  for (const Stroke& stroke : strokes) {
    box.add(stroke.from);
    box.add(stroke.to);
    metres += std::abs(stroke.to.x - stroke.from.x) + std::abs(stroke.to.y - stroke.from.y);
  }
  const auto count = static_cast<double>(strokes.size());
  return metres > 16 * std::max(std::sqrt(box.size().x * box.size().y * count), box.longer_side());
}

Result<void> weld(std::vector<Stroke>& strokes, double tolerance) {
  const std::vector<Vec2> ends = distinct_ends(strokes);
  NearPoints near(ends);
  std::vector<Index> leader(ends.size(), no_index);
  for (Index end = 0; end < ends.size(); ++end) {
    if (leader[end] != no_index) continue;
    near.along(ends[end], ends[end], tolerance, [&](Index other) {
      if (leader[other] == no_index && distance(ends[end], ends[other]) <= tolerance) leader[other] = end;
    });
  }
  const auto welded = [&](Vec2 point) {
    return ends[leader[std::lower_bound(ends.begin(), ends.end(), point, before) - ends.begin()]];
  };
  for (Stroke& stroke : strokes) stroke = {welded(stroke.from), welded(stroke.to), stroke.outline};
  return bend_through(strokes, distinct_ends(strokes), tolerance, most_crossings(strokes.size()),
                      [&](const Stroke& stroke, Vec2 point) {
                        return squared(point - nearest_on_segment(point, stroke.from, stroke.to)) <= squared(tolerance);
                      });
}

Result<void> split_at_crossings(std::vector<Stroke>& strokes, Lattice lattice) {
  // One pass is enough for points of the lattice. Should a crossing outlive all passes, the triangulation refuses it.
  constexpr int most_passes = 8;
  for (int pass = 0; pass < most_passes; ++pass) {
    const std::size_t most = most_crossings(strokes.size());
    const auto pairs = crossing_pairs(strokes, most);
    if (!pairs) return too_tangled(most);
    if (pairs->empty()) break;
    std::vector<Vec2> points = distinct_ends(strokes);
    for (const auto& [first, second] : *pairs) points.push_back(crossing_of(strokes[first], strokes[second], lattice));
    sort_distinct(points);
    const auto passes = [&](const Stroke& stroke, Vec2 point) { return passes_cell(stroke, point, lattice.step); };
    if (auto bent = bend_through(strokes, points, lattice.step, most, passes); !bent) return bent;
  }
  return {};
}

}  // namespace skulk
