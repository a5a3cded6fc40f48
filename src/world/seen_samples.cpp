#include "world/seen_samples.h"

#include "core/random.h"
#include "geometry/locate.h"
#include "world/sight.h"

namespace skulk {
namespace {

/// Cells from the eye to the side of a square. Each square is twice the size of the one before, and samples only what
/// that left, so a small room in a large level is still sampled finely.
constexpr int half_square = 64;
constexpr double first_reach = 8;     // Metres from the eye to the side of the first square.
constexpr double above_floor = 0.02;  // Metres, so that the floor does not hide itself.

/// The mesh smooths over steps, so the height comes from the triangles where there are any.
Vec3 on_surface(const WorldData& world, Vec3 point) {
  if (world.flat()) return point;
  const auto hit = world.solids.cast(lifted(point, same_floor), lifted(point, -same_floor), blocks_movement);
  return hit ? hit->point : point;
}

void sample_column(const WorldData& world, Vec3 eye, const Cone& cone, Vec2 point, std::vector<Vec3>& samples) {
  const Mesh& floor = *world.floor;
  if (!floor.buckets.box().contains(point) || !cone.holds(point - plan(eye))) return;
  point = floor.lattice.snap(point);
  for (const Index triangle : floor.buckets.at(point)) {
    const auto [a, b, c] = floor.corners(triangle);
    if (std::min(std::min(side(a, b, point), side(b, c, point)), side(c, a, point)) <= 0) continue;
    const Vec3 sample = on_surface(world, floor.position({point, triangle}));
    if (in_view(world, eye, cone, lifted(sample, above_floor))) samples.push_back(world.frame.outward(sample));
  }
}

}  // namespace

bool in_view(const WorldData& world, Vec3 eye, const Cone& cone, Vec3 target) {
  return finite(target) && cone.holds(plan(target - eye)) &&
         (world.flat() || squared(target - eye) <= squared(cone.range)) && clear_line(world, eye, target);
}

double sample_seen_floor(const WorldData& world, Vec3 eye, const Cone& cone, std::vector<Vec3>& samples) {
  const Box& box = world.floor->buckets.box();
  // The squares are centred on the nearest of the level to an eye that is outside it.
  const Vec2 middle{std::clamp(eye.x, box.low.x, box.high.x), std::clamp(eye.y, box.low.y, box.high.y)};
  const double reach = std::min(cone.range, box.longer_side());
  Random scatter(1);  // A regular grid would miscount along every wall that runs with it.
  double area = 0;
  double cell = std::min(reach, first_reach) / half_square;
  for (int hole = 0; cell * hole < reach; hole = half_square / 2, cell *= 2) {
    const std::size_t before = samples.size();
    for (int row = -half_square; row < half_square; ++row) {
      for (int column = -half_square; column < half_square; ++column) {
        if (std::min(row, column) >= -hole && std::max(row, column) < hole) continue;
        sample_column(world, eye, cone, middle + Vec2{column + scatter.share(), row + scatter.share()} * cell, samples);
      }
    }
    area += static_cast<double>(samples.size() - before) * squared(cell);
  }
  return area;
}

}  // namespace skulk
