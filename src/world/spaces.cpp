#include "world/spaces.h"

#include <algorithm>
#include <utility>

#include "core/groups.h"

namespace skulk {
namespace {

void add_halved(const Convex& whole, double elevation, double widest, std::vector<Space>& spaces) {
  for (std::vector<Convex> parts{whole}; !parts.empty();) {
    const Convex shape = parts.back();
    parts.pop_back();
    const Box box = shape.box();
    if (box.longer_side() <= widest && shape.count <= Space::most_corners) {
      spaces.push_back({shape, elevation});
      continue;
    }
    const Vec2 middle = between(box.low, box.high, 0.5);
    std::array<Convex, 2> halves;
    cut(shape, middle, middle + (box.size().x > box.size().y ? Vec2{0, 1} : Vec2{1, 0}), halves[0], halves[1]);
    if (halves[0].count > 0 && halves[1].count > 0) parts.insert(parts.end(), halves.begin(), halves.end());
  }
}

}  // namespace

std::vector<Space> find_spaces(const Mesh& floor, double widest) {
  std::vector<Convex> shapes(floor.triangle_count());
  std::vector<std::pair<double, Index>> diagonals;
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    shapes[triangle_of(edge)].add(floor.start(edge));
    if (floor.twins[edge] < edge) diagonals.emplace_back(-squared(floor.end(edge) - floor.start(edge)), edge);
  }
  std::sort(diagonals.begin(), diagonals.end());
  Groups groups(floor.triangle_count());
  for (const auto& diagonal : diagonals) {
    const Index own = groups.of(triangle_of(diagonal.second));
    const Index other = groups.of(floor.portals[diagonal.second].triangle);
    if (own != other && merge(shapes[std::min(own, other)], shapes[std::max(own, other)], Space::most_corners))
      groups.join(own, other);
  }
  std::vector<Space> spaces;
  for (Index triangle = 0; triangle < shapes.size(); ++triangle)
    if (groups.of(triangle) == triangle) add_halved(shapes[triangle], floor.elevation(triangle), widest, spaces);
  return spaces;
}

}  // namespace skulk
