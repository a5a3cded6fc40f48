#include "world/gaze.h"

#include "core/processor.h"

namespace skulk {
namespace {

struct ShadowCaster : SweepVisitor {
  const Mesh& mesh;
  Vec2 eye;
  double range;
  std::vector<Shadow>& shadows;

  bool follows(const Beam& beam) const { return within_range(mesh, beam.edge, eye, range); }
  void hits_wall(const Beam& beam) const {
    const Vec2 right = mesh.start(beam.edge) - eye;
    const Vec2 left = mesh.end(beam.edge) - eye;
    shadows.push_back({static_cast<float>(right.x), static_cast<float>(right.y), static_cast<float>(left.x),
                       static_cast<float>(left.y)});
  }
};

/// Offsets from the eye that the cone stays within: its sides, and each axis that it spans.
Box bounds_of(const Cone& cone) {
  Box box;
  for (const Vec2 point : {Vec2{}, cone.right(), cone.left()}) box.add(point);
  if (cone.facing.x >= cone.half.x) box.high.x = 1;
  if (cone.facing.y >= cone.half.x) box.high.y = 1;
  if (-cone.facing.x >= cone.half.x) box.low.x = -1;
  if (-cone.facing.y >= cone.half.x) box.low.y = -1;
  return {box.low * cone.range, box.high * cone.range};
}

}  // namespace

Gaze::Gaze(const Mesh& sight, [[maybe_unused]] bool baseline) : sight_(sight) {
#ifdef SKULK_AVX2
  if (has_avx2() && !baseline) test_ = test_block_avx2;
#endif
  constexpr std::size_t usual_walls = 64;
  shadows_.reserve(usual_walls);
  pending_.reserve(usual_walls);
}

void Gaze::aim(Place eye, const Cone& cone) {
  shadows_.clear();
  ShadowCaster caster{{}, sight_, eye.point, cone.range, shadows_};
  sweep_cone(sight_, eye, cone, pending_, caster);
  eye_ = sight_.position(eye);
  const Box offsets = bounds_of(cone);
  box_ = {offsets.low + eye.point, offsets.high + eye.point};
  view_ = kernel_view(cone);
  view_.shadows = shadows_.data();
  view_.shadow_count = shadows_.size();
}

}  // namespace skulk
