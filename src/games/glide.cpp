#include "games/glide.h"

#include <algorithm>

#include "geometry/locate.h"

namespace skulk {
namespace {

/// One step that is shorter than the body's radius, and so cannot pass through a wall.
Place glide_step(const Mesh& mesh, Place from, Vec2 way) {
  const auto gets_on = [&](Place place) { return dot(place.point - from.point, way) > 0.4 * squared(way); };
  const Place ahead = slide(mesh, from, from.point + way);
  if (gets_on(ahead)) return ahead;
  // It is held up. If that is only by the tip of a corner or a notch in the edge of 3D floor, it steps aside.
  for (const Vec2 turn : {Vec2{0.6, 0.8}, Vec2{0.6, -0.8}, Vec2{0, 1}, Vec2{0, -1}}) {
    const Place aside = slide(mesh, from, from.point + rotated(way, turn));
    const Place beyond = slide(mesh, aside, aside.point + way);
    if (gets_on(beyond) && dot(beyond.point - aside.point, way) > 0.4 * squared(way)) return aside;
  }
  return ahead;
}

}  // namespace

Place glide(const Mesh& mesh, double radius, Place from, Vec2 way) {
  constexpr double most_steps = 1000;
  const double longest = 0.9 * radius;
  if (squared(way) <= squared(longest)) return glide_step(mesh, from, way);
  const double steps = std::ceil(length(way) / longest);
  for (int step = 0; step < static_cast<int>(std::min(steps, most_steps)); ++step)
    from = glide_step(mesh, from, way * (1 / steps));
  return from;
}

}  // namespace skulk
