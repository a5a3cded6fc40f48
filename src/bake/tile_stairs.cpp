#include "bake/tile_stairs.h"

#include "core/vectors.h"

namespace skulk {
namespace {

/// The directions in which a straight line goes through all gates up to one.
struct GateView {
  std::size_t last = 0;
  Vec2 left;
  Vec2 right;
};

GateView view_through(Vec2 eye, std::span<const TileGate> gates, std::size_t first) {
  GateView view{first, gates[first].left - eye, gates[first].right - eye};
  while (view.last + 1 < gates.size()) {
    const Vec2 left = gates[view.last + 1].left - eye;
    const Vec2 right = gates[view.last + 1].right - eye;
    const GateView next{view.last + 1, cross(left, view.left) > 0 ? left : view.left,
                        cross(view.right, right) > 0 ? right : view.right};
    if (cross(next.right, next.left) < 0) break;
    view = next;
  }
  return view;
}

}  // namespace

std::vector<bool> find_stairs(const std::vector<TileRun>& runs) {
  const std::size_t count = runs.size();
  const auto is_riser = [&](std::size_t run) {
    return runs[run].length == 1 && runs[(run + count - 1) % count].way == runs[(run + 1) % count].way;
  };
  std::vector<bool> stairs(count, false);
  for (std::size_t run = 0; run < count; ++run) {
    const std::size_t next = (run + 2) % count;
    if (is_riser(run) && is_riser(next) && runs[run].way == runs[next].way)
      stairs[run] = stairs[(run + 1) % count] = stairs[next] = true;
  }
  return stairs;
}

TileGate gate_of(const WallGrid& grid, const TileRun& run, int side) {
  constexpr double leeway = 0.49;        // Tiles.
  constexpr double narrow_leeway = 0.2;  // Into a passage one tile wide, which a body must still get through.
  const Vec2 middle = run.point(side + 0.5);
  const Vec2 inward = left_of(run.point(1) - run.point(0));
  const Vec2 across = middle - inward * 1.5;
  const bool narrow = grid.wall(static_cast<int>(std::floor(across.x)), static_cast<int>(std::floor(across.y)));
  return {middle + inward * leeway, middle - inward * (narrow ? narrow_leeway : leeway)};
}

std::vector<Vec2> bends_through(Vec2 start, std::span<const TileGate> gates) {
  std::vector<Vec2> bends;
  std::size_t first = 0;
  // The farthest point in view lies at the edge of a gate, from where little is seen. So nearer ones are tried too.
  for (GateView view = view_through(start, gates, 0); view.last + 1 < gates.size();) {
    const Vec2 eye = bends.empty() ? start : bends.back();
    const GateView before = view;
    const std::size_t nearest = first;
    bends.emplace_back();
    for (const std::size_t quarters : {4, 3, 2, 1}) {
      const std::size_t number = nearest + (before.last - nearest) * quarters / 4;
      const auto [left, right] = gates[number];
      for (const double share : {0.5, 0.1, 0.9}) {
        const Vec2 way = between(unit(before.left), unit(before.right), share);
        const Vec2 bend = between(left, right, std::clamp(cross(eye - left, way) / cross(right - left, way), 0.0, 1.0));
        const GateView onward = view_through(bend, gates, number + 1);
        if (onward.last <= view.last) continue;
        view = onward;
        first = number + 1;
        bends.back() = bend;
      }
    }
  }
  return bends;
}

}  // namespace skulk
