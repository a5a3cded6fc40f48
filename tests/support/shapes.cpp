#include "support/shapes.h"

namespace skulk::testing {

Shape block(Vec3 low, Vec3 high) {
  Shape shape;
  for (const double z : {low.z, high.z})
    for (const double y : {low.y, high.y})
      for (const double x : {low.x, high.x}) shape.vertices.push_back({x, y, z});
  using Face = std::array<std::uint32_t, 4>;
  for (const auto [a, b, c, d] :
       {Face{0, 2, 3, 1}, Face{4, 5, 7, 6}, Face{0, 1, 5, 4}, Face{2, 6, 7, 3}, Face{0, 4, 6, 2}, Face{1, 3, 7, 5}})
    shape.triangles.insert(shape.triangles.end(), {{a, b, c}, {a, c, d}});
  return shape;
}

Shape quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) { return {.vertices = {a, b, c, d}, .triangles = {{0, 1, 2}, {0, 2, 3}}}; }

Shape slab(double left, double bottom, double right, double top, double elevation) {
  return quad({left, bottom, elevation}, {right, bottom, elevation}, {right, top, elevation}, {left, top, elevation});
}

Shape reversed(Shape shape) {
  for (auto& triangle : shape.triangles) std::swap(triangle[1], triangle[2]);
  return shape;
}

Level hall_with_deck() {
  return {.shapes = {hall({0, 0, 0}, {16, 10, 7}), block({8, 0, 2.8}, {16, 10, 3}),
                     quad({2, 0, 0}, {8, 0, 3}, {8, 2, 3}, {2, 2, 0})}};
}

Level with_y_up(Level level) {
  level.up = Up::y;
  for (Shape& shape : level.shapes) {
    for (Vec3& vertex : shape.vertices) std::swap(vertex.y, vertex.z);
    shape = reversed(std::move(shape));
  }
  return level;
}

}  // namespace skulk::testing
