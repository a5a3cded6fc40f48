#include "analysis/doctor/passages.h"

namespace skulk {
namespace {

/// Square metres of floor between a narrow and the walls that lead from its one end to its other, by `onward`. `sign`
/// is 1 if the floor is on their left, or else -1. Infinite if they do not soon get there, or go round no floor.
double area_behind(const Mesh& floor, const Narrow& narrow, const std::vector<Index>& onward, double sign) {
  constexpr int most_corners = 32;
  const Vec2 start = floor.points[narrow.vertex];
  const Vec2 end = start + narrow.across;
  double area = 0;
  Index vertex = narrow.vertex;
  for (int corner = 0; corner < most_corners && onward[vertex] != no_index; ++corner, vertex = onward[vertex]) {
    const Vec2 from = floor.points[vertex];
    const Vec2 to = floor.points[onward[vertex]];
    const bool arrives = distance(end, nearest_on_segment(end, from, to)) <= floor.lattice.step;
    area += sign * side(start, from, arrives ? end : to) / 2;
    if (arrives && area >= 0) return area;
    if (arrives) break;
  }
  return infinity;
}

}  // namespace

std::vector<Narrow> find_passages(const Mesh& floor, double width, double least_area) {
  std::vector<Index> next(floor.points.size(), no_index);
  std::vector<Index> previous = next;
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    if (!floor.is_wall(edge)) continue;
    next[floor.origins[edge]] = floor.origins[next_edge(edge)];
    previous[floor.origins[next_edge(edge)]] = floor.origins[edge];
  }
  std::vector<Narrow> narrows = find_narrows(floor, width);
  std::erase_if(narrows, [&](const Narrow& narrow) {
    return std::min(area_behind(floor, narrow, next, 1), area_behind(floor, narrow, previous, -1)) < least_area;
  });
  return narrows;
}

}  // namespace skulk
