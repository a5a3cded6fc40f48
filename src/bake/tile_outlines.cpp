#include "bake/tile_outlines.h"

#include <map>
#include <string>
#include <utility>

#include "bake/level_check.h"
#include "bake/tile_stairs.h"
#include "core/failure.h"
#include "core/index.h"

namespace skulk {
namespace {

/// Draws rings as linked points, so that a hole is joined to its ring in one step.
class RingPen {
 public:
  RingPen(const WallGrid& grid, const std::vector<TileBridge>& bridges) : grid_(grid) {
    for (const auto& [hole_side, upper_side] : bridges) piers_[hole_side] = piers_[upper_side] = no_index;
  }

  /// Gives its first point.
  Index draw(const std::vector<TileRun>& runs, bool simplify) {
    const std::size_t count = runs.size();
    const std::vector<bool> stairs = simplify ? find_stairs(runs) : std::vector<bool>(count, false);
    first_ = count_of(points_);
    for (std::size_t number = 0; number < count; ++number) {
      if (stairs[number]) {
        draw_step(runs[number]);
      } else {
        draw_straight(runs[number], stairs[(number + count - 1) % count], stairs[(number + 1) % count]);
      }
    }
    straighten_to(points_[first_]);
    next_.back() = first_;
    return first_;
  }

  void join(const TileBridge& bridge) {
    const Index hole = piers_[bridge.hole_side];
    const Index upper = piers_[bridge.upper_side];
    const Index hole_again = count_of(points_);
    points_.insert(points_.end(), {points_[hole], points_[upper]});
    next_.insert(next_.end(), {next_[hole], next_[upper]});
    next_[upper] = hole_again;
    next_[hole] = hole_again + 1;
  }

  std::vector<Vec2> ring_from(Index first) const {
    std::vector<Vec2> ring{points_[first]};
    for (Index point = next_[first]; point != first; point = next_[point]) ring.push_back(points_[point]);
    return ring;
  }

 private:
  /// A run that meets a stair stops half a tile short, where the slant begins; but not at the grid's edge, where that
  /// would leave a sliver of floor.
  void draw_straight(const TileRun& run, bool after_stair, bool before_stair) {
    const bool at_edge = run.level() ? run.start.y % grid_.rows == 0 : run.start.x % grid_.columns == 0;
    const double inset = at_edge ? 0 : 0.5;
    draw_to(run.point(after_stair ? inset : 0));
    if (run.level()) {
      const std::size_t first = run.side_number(grid_, 0);
      const std::size_t last = run.side_number(grid_, run.length - 1);
      const auto pier = piers_.lower_bound(std::min(first, last));
      const bool has_piers = pier != piers_.end() && pier->first <= std::max(first, last);
      for (int side = 0; has_piers && side < run.length; ++side) draw_pier(run, side);
    }
    if (before_stair) draw_to(run.point(run.length - inset));
  }

  void draw_step(const TileRun& run) {
    for (int side = 0; side < run.length; ++side)
      if (!run.level() || !draw_pier(run, side)) gates_.push_back(gate_of(grid_, run, side));
  }

  /// Whether a bridge ends on this side, which then gets a point.
  bool draw_pier(const TileRun& run, int side) {
    const auto pier = piers_.find(run.side_number(grid_, side));
    if (pier == piers_.end()) return false;
    draw_to(run.point(side + 0.5));
    pier->second = count_of(points_) - 1;
    return true;
  }

  void draw_to(Vec2 point) {
    straighten_to(point);
    if (points_.size() == first_ || points_.back() != point) add(point);
  }

  void straighten_to(Vec2 end) {
    if (gates_.empty()) return;
    gates_.push_back({end, end});
    for (const Vec2 bend : bends_through(points_.back(), gates_)) add(bend);
    gates_.clear();
  }

  void add(Vec2 point) {
    points_.push_back(point);
    next_.push_back(count_of(points_));
  }

  const WallGrid& grid_;
  std::map<std::size_t, Index> piers_;  // The point on each side that a bridge ends on.
  std::vector<Vec2> points_;
  std::vector<Index> next_;
  std::vector<TileGate> gates_;  // That have been passed since the last point.
  Index first_ = 0;              // Of the ring that is being drawn.
};

}  // namespace

Result<void> check_tile_count(double columns, double rows) {
  if (columns >= 1 && rows >= 1 && columns * rows <= most_tiles) return {};
  const std::string size = "a grid of " + text(columns) + " by " + text(rows);
  if (columns < 1 || rows < 1) return failure(size + " is empty");
  return failure(size + " is past the limit of " + std::to_string(most_tiles) + " tiles or pixels");
}

Error too_many_wall_points() {
  return {"the walls' outlines are past the limit of " + std::to_string(most_points) + " points"};
}

Result<std::vector<std::vector<Vec2>>> tile_outlines(std::span<const std::uint8_t> tiles, int columns, bool simplify,
                                                     std::size_t most_corners) {
  const WallGrid grid{tiles, columns, static_cast<int>(tiles.size()) / columns};
  const std::size_t turns = count_turns(grid, most_corners);
  if (turns > most_corners) return failure(too_many_wall_points().message);
  const auto [traced, bridges] = trace_rings(grid);
  if (turns + 4 * bridges.size() > most_corners) return failure(too_many_wall_points().message);
  RingPen pen(grid, bridges);
  std::vector<Index> outer;
  for (const TileRing& ring : traced)
    if (const Index first = pen.draw(ring.runs, simplify); !ring.hole) outer.push_back(first);
  for (const TileBridge& bridge : bridges) pen.join(bridge);
  std::vector<std::vector<Vec2>> rings;
  rings.reserve(outer.size());
  for (const Index first : outer) rings.push_back(pen.ring_from(first));
  return rings;
}

}  // namespace skulk
