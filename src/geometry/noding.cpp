#include "geometry/noding.h"

#include <algorithm>
#include <utility>

#include "geometry/buckets.h"

namespace skulk {
namespace {

void sort_distinct(std::vector<Vec2>& points) {
  std::sort(points.begin(), points.end(), before);
  points.erase(std::unique(points.begin(), points.end()), points.end());
}

/// Bends each stroke through those `points` within `reach` metres for which `passes(stroke, point)` holds.
template <typename Passes>
void bend_through(std::vector<Stroke>& strokes, const std::vector<Vec2>& points, double reach, const Passes& passes) {
  const Buckets buckets = bucket_points(points);
  std::vector<Stroke> bent;
  bent.reserve(strokes.size());
  std::vector<std::pair<double, Index>> stops;
  for (const Stroke& stroke : strokes) {
    if (stroke.from == stroke.to) continue;
    stops.clear();
    buckets.along(std::array{stroke.from, stroke.to}, reach, [&](Index bucket) {
      for (const Index index : buckets[bucket]) {
        const Vec2 point = points[index];
        if (point != stroke.from && point != stroke.to && passes(stroke, point))
          stops.emplace_back(dot(point - stroke.from, stroke.to - stroke.from), index);
      }
    });
    std::sort(stops.begin(), stops.end());
    Vec2 from = stroke.from;
    for (const auto& stop : stops) {
      if (points[stop.second] != from) bent.push_back({from, points[stop.second], stroke.outline});
      from = points[stop.second];
    }
    bent.push_back({from, stroke.to, stroke.outline});
  }
  strokes = std::move(bent);
}

bool strictly_opposed(double a, double b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

std::vector<Vec2> crossings(const std::vector<Stroke>& strokes, Lattice lattice) {
  const Buckets buckets(count_of(strokes), static_cast<double>(strokes.size()), [&](Index index) {
    return std::array{strokes[index].from, strokes[index].to};
  });
  std::vector<Vec2> found;
  for (Index bucket = 0; bucket < buckets.size(); ++bucket) {
    const auto near = buckets[bucket];
    for (std::size_t first = 0; first < near.size(); ++first) {
      const Stroke& a = strokes[near[first]];
      for (const Index second : near.subspan(first + 1)) {
        const Stroke& b = strokes[second];
        const double start = side(b.from, b.to, a.from);
        const double end = side(b.from, b.to, a.to);
        if (!strictly_opposed(start, end) || !strictly_opposed(side(a.from, a.to, b.from), side(a.from, a.to, b.to)))
          continue;
        // The nudge sends a crossing on the border of two cells to the upper one, as `passes_cell` expects.
        const double nudge = lattice.step * 1e-6;
        found.push_back(lattice.snap(between(a.from, a.to, start / (start - end)) + Vec2{nudge, nudge}));
      }
    }
  }
  return found;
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

void weld(std::vector<Stroke>& strokes, double tolerance) {
  const std::vector<Vec2> ends = distinct_ends(strokes);
  const Buckets buckets = bucket_points(ends);
  std::vector<Index> leader(ends.size(), no_index);
  for (Index end = 0; end < ends.size(); ++end) {
    if (leader[end] != no_index) continue;
    buckets.within(box_around(ends[end], tolerance), [&](Index other) {
      if (leader[other] == no_index && distance(ends[end], ends[other]) <= tolerance) leader[other] = end;
    });
  }
  const auto welded = [&](Vec2 point) {
    return ends[leader[std::lower_bound(ends.begin(), ends.end(), point, before) - ends.begin()]];
  };
  for (Stroke& stroke : strokes) stroke = {welded(stroke.from), welded(stroke.to), stroke.outline};
  bend_through(strokes, distinct_ends(strokes), tolerance, [&](const Stroke& stroke, Vec2 point) {
    return squared(point - nearest_on_segment(point, stroke.from, stroke.to)) <= squared(tolerance);
  });
}

void split_at_crossings(std::vector<Stroke>& strokes, Lattice lattice) {
  // One pass is enough unless a crossing lies within rounding error of a cell's border. Should a crossing outlive
  // all passes, the triangulation refuses it.
  constexpr int most_passes = 8;
  for (int pass = 0; pass < most_passes; ++pass) {
    std::vector<Vec2> points = crossings(strokes, lattice);
    if (points.empty()) return;
    const std::vector<Vec2> ends = distinct_ends(strokes);
    points.insert(points.end(), ends.begin(), ends.end());
    sort_distinct(points);
    bend_through(strokes, points, lattice.step,
                 [&](const Stroke& stroke, Vec2 point) { return passes_cell(stroke, point, lattice.step); });
  }
}

}  // namespace skulk
