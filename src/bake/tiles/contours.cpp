#include "bake/tiles/contours.h"

#include <algorithm>
#include <utility>

#include "geometry/delaunay.h"
#include "geometry/noding.h"

namespace skulk {
namespace {

/// Cells of floor that straightening may cut off, pass by pass: first the teeth of a diagonal, then long jogs.
constexpr std::array<double, 2> depths{0.75, 1.3};

/// A corner of a contour, with the floor on the left of the edge that leaves it.
struct Corner {
  Vec2 point;  // In cells from the low corner of the tile's margin.
  Index seam = no_index;
  Index traced_next = 0;
  Index next = 0;  // These two skip the corners that were dropped.
  Index previous = 0;
  bool dropped = false;
};

class Tracer {
 public:
  Tracer(const SheetCells& sheet, std::vector<Seam>& seams) : sheet_(sheet), seams_(seams) {
    for (const Index member : sheet.members)
      if (const Index cell = cell_of(member); !holds(cell - sheet.grid.width())) starts_.push_back(cell);
    std::sort(starts_.begin(), starts_.end());
    passed_.resize(starts_.size(), false);
    for (std::size_t start = 0; start < starts_.size(); ++start)
      if (!passed_[start]) trace(starts_[start]);
  }

  std::vector<Corner> corners;

 private:
  Index cell_of(Index member) const {
    return sheet_.grid.at(sheet_.floor.all[member].column, sheet_.floor.all[member].row);
  }
  bool holds(Index cell) const { return sheet_.cells[cell] != no_index; }
  Index beside(Index cell, Index way) const { return cell + way_x[way] + way_y[way] * sheet_.grid.width(); }

  bool goes_on(Index member, Index way) const {
    const Index beyond = sheet_.floor.all[member].next[way];
    return beyond != no_index && sheet_.fits[beyond].fits;
  }
  /// Whether the contour leaves out the corner between `way` and the next way.
  bool is_cut(Index member, Index way) const {
    return sheet_.fits[member].cut == way && !goes_on(member, way) && !goes_on(member, (way + 1) % 4);
  }

  /// Follows the sides of cells that face out of the sheet. It turns left where it can, and so parts cells that touch
  /// only at a corner.
  void trace(Index start) {
    const Index first = count_of(corners);
    Index cell = start;
    Index way = 3;
    Index last_way = no_index;
    do {
      if (way == 3) passed_[std::lower_bound(starts_.begin(), starts_.end(), cell) - starts_.begin()] = true;
      const Index member = sheet_.cells[cell];
      const Index along = (way + 1) % 4;
      if (is_cut(member, (way + 3) % 4)) {
        last_way = no_index;  // The side before this one has led across the cell.
      } else {
        add_side(member, way, way != std::exchange(last_way, way) || is_cut(member, way));
      }
      if (!holds(beside(cell, along))) {
        way = along;
      } else if (cell = beside(cell, along); holds(beside(cell, way))) {
        cell = beside(cell, way);
        way = (way + 3) % 4;
      }
    } while (cell != start || way != 3);
    const Index end = count_of(corners);
    for (Index corner = first; corner < end; ++corner) {
      corners[corner].traced_next = corners[corner].next = corner + 1 == end ? first : corner + 1;
      corners[corner].previous = corner == first ? end - 1 : corner - 1;
    }
  }

  void add_side(Index member, Index way, bool turned) {
    const Foothold& foothold = sheet_.floor.all[member];
    const Index beyond = foothold.next[way];
    const bool is_seam = goes_on(member, way);
    const int x = foothold.column + (way == 0 || way == 1 ? 1 : 0);
    const int y = foothold.row + (way == 1 || way == 2 ? 1 : 0);
    if (turned || is_seam != (corners.back().seam != no_index)) {
      corners.push_back({{1.0 * x, 1.0 * y}, is_seam ? count_of(seams_) : no_index});
      const int world_x = x + sheet_.grid.x - sheet_.grid.margin;
      const int world_y = y + sheet_.grid.y - sheet_.grid.margin;
      if (is_seam) seams_.push_back({0, way, way % 2 == 0 ? world_x : world_y, way % 2 == 0 ? world_y : world_x, {}});
    }
    if (!is_seam) return;
    Seam& seam = seams_.back();
    const float height = way < 2 ? foothold.high : sheet_.floor.all[beyond].high;
    const bool backwards = way == 1 || way == 2;
    seam.heights.insert(backwards ? seam.heights.begin() : seam.heights.end(), height);
    if (backwards) --seam.first;
  }

  const SheetCells& sheet_;
  std::vector<Seam>& seams_;
  std::vector<Index> starts_;  // The cells with a side that faces -y. Every contour has one.
  std::vector<bool> passed_;
};

/// Whether cutting off a corner takes only floor, no more than `depth` cells of it, and leaves every passage open.
bool can_drop(const std::vector<Corner>& corners, Index index, double depth) {
  const Corner& corner = corners[index];
  const Corner& before = corners[corner.previous];
  const Vec2 a = before.point;
  const Vec2 b = corner.point;
  const Vec2 c = corners[corner.next].point;
  if (corner.seam != no_index || before.seam != no_index || side(a, b, c) < 0 || a == c ||
      before.previous == corner.next)
    return false;
  for (Index cut = before.traced_next; cut != corner.next; cut = corners[cut].traced_next)
    if (squared(corners[cut].point - nearest_on_segment(corners[cut].point, a, c)) > squared(depth)) return false;
  Box box;
  for (const Vec2 point : {a, b, c}) box.add(point);
  return std::none_of(corners.begin(), corners.end(), [&](const Corner& other) {
    const Vec2 point = other.point;
    return box.contains(point) && !other.dropped && &other != &corner && point != a && point != c &&
           std::min({side(a, b, point), side(b, c, point), side(c, a, point)}) >= 0;
  });
}

void straighten(std::vector<Corner>& corners) {
  for (const double depth : depths) {
    for (bool changed = true; std::exchange(changed, false);) {
      for (Index index = 0; index < corners.size(); ++index) {
        Corner& corner = corners[index];
        if (corner.dropped || !can_drop(corners, index, depth)) continue;
        corner.dropped = changed = true;
        corners[corner.previous].next = corner.next;
        corners[corner.next].previous = corner.previous;
      }
    }
  }
}

/// The triangles on the left of the contours. Their points are still in cells.
Triangles fill(const std::vector<Corner>& corners, std::vector<Seam>& seams) {
  std::vector<Stroke> strokes;  // Each with its seam in place of an outline.
  for (const Corner& corner : corners)
    if (!corner.dropped) strokes.push_back({corner.point, corners[corner.next].point, corner.seam});
  Triangles kept{distinct_ends(strokes), {}, {}};
  const auto vertex_at = [&](Vec2 point) {
    return static_cast<Index>(std::lower_bound(kept.points.begin(), kept.points.end(), point, before) -
                              kept.points.begin());
  };
  // No stroke crosses another or passes through a corner, so each becomes exactly one edge.
  Delaunay delaunay(kept.points, 8);
  std::vector<std::array<Index, 2>> fixed;
  for (const Stroke& stroke : strokes) delaunay.fix(vertex_at(stroke.from), vertex_at(stroke.to), fixed);
  const Triangles& all = delaunay.triangles();
  std::vector<bool> border(all.edge_count(), false);
  std::vector<Index> waiting;
  for (const auto& [from, to] : fixed) border[waiting.emplace_back(delaunay.edge_between(from, to))] = true;

  std::vector<Index> renumbered(all.edge_count(), no_index);
  while (!waiting.empty()) {
    const Index first = 3 * triangle_of(waiting.back());
    waiting.pop_back();
    if (renumbered[first] != no_index) continue;
    for (Index edge = first; edge < first + 3; ++edge) {
      renumbered[edge] = kept.edge_count();
      kept.origins.push_back(all.origins[edge]);
      kept.twins.push_back(border[edge] ? no_index : all.twins[edge]);
      if (kept.twins.back() != no_index) waiting.push_back(all.twins[edge]);
    }
  }
  for (Index& twin : kept.twins) twin = twin == no_index ? no_index : renumbered[twin];
  for (const Stroke& stroke : strokes)
    if (stroke.outline != no_index)
      seams[stroke.outline].edge = renumbered[delaunay.edge_between(vertex_at(stroke.from), vertex_at(stroke.to))];
  return kept;
}

}  // namespace

Triangles triangulate_sheet(const SheetCells& sheet, Lattice lattice, std::vector<Seam>& seams) {
  Tracer tracer(sheet, seams);
  straighten(tracer.corners);
  Triangles triangles = fill(tracer.corners, seams);
  for (Vec2& point : triangles.points) point = lattice.snap(sheet.grid.point(point.x, point.y));
  return triangles;
}

}  // namespace skulk
