#include "world/gaze.h"

#include "core/processor.h"
#include "geometry/mesh_fetching.h"
#include "world/doorways.h"

namespace skulk {
namespace {

struct ShadowCaster : SweepVisitor {
  const Mesh& mesh;
  Vec2 eye;
  double range;
  std::vector<Shadow>& shadows;
  GazeTrail* trail;

  void enters(const Beam& /*beam*/, Index triangle) const {
    if (trail != nullptr) trail->add_triangle(triangle);
  }
  bool follows(const Beam& beam) const { return within_range(mesh, beam.edge, eye, range); }
  void hits_wall(const Beam& beam) const { cast(mesh.start(beam.edge) - eye, mesh.end(beam.edge) - eye); }
  void cast(Vec2 right, Vec2 left) const {
    shadows.push_back({static_cast<float>(right.x), static_cast<float>(right.y), static_cast<float>(left.x),
                       static_cast<float>(left.y)});
  }
};

}  // namespace

Gaze::Gaze(const WorldData& world) : Gaze(sees_by_rays(world) ? nullptr : world.sight.get(), false) {
  world_ = &world;
  sighting_height_ = sighting_height(world);
}

Gaze::Gaze(const Mesh* sight, [[maybe_unused]] bool baseline) : sight_(sight) {
#ifdef SKULK_AVX2
  if (has_avx2() && !baseline) test_ = test_block_avx2;
#endif
  constexpr std::size_t usual_walls = 64;
  shadows_.reserve(usual_walls);
  pending_.reserve(usual_walls);
}

void Gaze::aim(const Eye& eye, const Cone& cone) {
  if (sight_ == nullptr) {
    ray_eye_ = eye;
    set_view(eye.feet, cone);
  } else {
    aim(eye.place, cone, eye.doors);
  }
}

void Gaze::aim(Place eye, const Cone& cone, const Doorways* doors) {
  shadows_.clear();
  ShadowCaster caster{{}, *sight_, eye.point, cone.range, shadows_, trail_};
  if (trail_ != nullptr) trail_->add_triangle(eye.triangle);
  sweep_cone(*sight_, eye, cone, pending_, caster);
  if (doors != nullptr && !doors->empty()) {
    const Box offsets = cone.bounds();
    doors->each_screen(sight_->position(eye), {offsets.low + eye.point, offsets.high + eye.point},
                       [&](Vec2 right, Vec2 left) { caster.cast(right, left); });
  }
  set_view(sight_->position(eye), cone);
}

void Gaze::fetch_triangles(const GazeTrail& trail) const {
  for (const Index triangle : std::span(trail.triangles).first(trail.triangle_count)) fetch_triangle(*sight_, triangle);
}

void Gaze::fetch_points(const GazeTrail& trail, const PointSites& sites) const {
  for (const Index triangle : std::span(trail.triangles).first(trail.triangle_count)) fetch_corners(*sight_, triangle);
  for (const Index block : std::span(trail.blocks).first(trail.block_count)) {
    prefetch(&sites.boxes[block]);
    prefetch(&sites.blocks[block]);
  }
}

SiteMask Gaze::in_sight(const PointSites& sites, Index block, SiteMask in_cone) const {
  SiteMask seen = 0;
  each_slot(in_cone, [&](Index slot) {
    const Vec3 site = sites.position(block * block_size + slot);
    if (squared(site - eye_) <= view_.range_squared && ray_reaches(*world_, ray_eye_, lifted(site, sighting_height_)))
      seen |= SiteMask{1} << slot;
  });
  return seen;
}

void Gaze::set_view(Vec3 eye, const Cone& cone) {
  eye_ = eye;
  const Box offsets = cone.bounds();
  box_ = {offsets.low + plan(eye), offsets.high + plan(eye)};
  view_ = kernel_view(cone);
  view_.shadows = shadows_.data();
  view_.shadow_count = shadows_.size();
}

}  // namespace skulk
