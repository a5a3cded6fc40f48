#include "navigation/jump_arc.h"

namespace skulk {

double JumpArc::length() const {
  double sum = 0;
  for (std::size_t point = 1; point < count; ++point) sum += distance(points[point - 1], points[point]);
  return sum;
}

JumpArc jump_arc(Vec3 from, Vec3 to, double apex) {
  apex = std::max({apex, from.z, to.z});
  // The time to rise or fall goes with the root of the height, and the speed across is steady.
  const double rising = std::sqrt(apex - from.z);
  const double falling = std::sqrt(apex - to.z);
  JumpArc arc;
  const auto add = [&](Vec3 point) { arc.points[arc.count++] = point; };
  add(from);
  const Vec2 top = between(plan(from), plan(to), rising > 0 ? rising / (rising + falling) : 0);
  const auto from_top = [&](Vec3 end, double share) {
    return raised(between(top, plan(end), share), apex - (apex - end.z) * squared(share));
  };
  if (rising > 0)
    for (const double share : {0.75, 0.5, 0.25}) add(from_top(from, share));
  if (rising > 0 && falling > 0) add(raised(top, apex));
  if (falling > 0)
    for (const double share : {0.25, 0.5, 0.75}) add(from_top(to, share));
  add(to);
  return arc;
}

}  // namespace skulk
