// The World's answers about sight.
#include <utility>

#include "core/failure.h"
#include "geometry/line.h"
#include "geometry/locate.h"
#include "skulk/world.h"
#include "world/bodies.h"
#include "world/seen_outline.h"
#include "world/seen_samples.h"
#include "world/sight.h"
#include "world/world_data.h"

namespace skulk {
namespace {

/// Beams that a sweep rarely outgrows, so that one allocation serves it.
constexpr std::size_t usual_depth = 24;
constexpr double farthest_point = 1e9;  // Metres.

/// Whether sight is found on the sight mesh, and not ray by ray.
bool sweeps(const WorldData& world) { return world.flat() && !world.host_blocks_sight; }

/// A point deep in foliage is on the floor but off the sight mesh. Its place is invalid: it neither sees nor is seen.
/// Rays need no place, so for them this only checks the point.
Result<Place> place_for_sight(const WorldData& world, std::string_view name, Vec3 point) {
  if (!sweeps(world)) {
    if (squared(world.frame.inward(point)) <= squared(farthest_point)) return Place{};
    return failure(std::string(name) + " " + text(point) +
                   (finite(point) ? " is more than a million kilometres from the level" : " is not a finite point"));
  }
  auto near = place_near(world, *world.sight, name, point, eye_headroom);
  if (!near && place_near(world, *world.floor, name, point, eye_headroom)) return Place{};
  return near;
}

Result<Place> place_view(const WorldData& world, const View& view) {
  const auto checked = check_limits({{"the view's heading", view.heading, -1e12, 1e12},
                                     {"the view's angle", view.angle, 1e-6, 360},
                                     {"the view's range", view.range, 1e-6, infinity}});
  if (!checked) return failure(checked);
  return place_for_sight(world, "the eye", view.eye);
}

Cone cone_of(const View& view) {
  return view.angle == 360 ? Cone{.range = view.range} : Cone::of(view.heading, view.angle, view.range);
}

/// The storey that `snap` tries first for a point at height `z`; NaN if there is none.
double storey_under(const Mesh& mesh, double z) {
  const auto above = std::upper_bound(mesh.elevations.begin(), mesh.elevations.end(), z + 0.25);
  return above != mesh.elevations.begin() && z - *(above - 1) <= eye_headroom ? *(above - 1) : std::nan("");
}

struct BeamEnds : SweepVisitor {
  const Mesh& mesh;
  Vec2 eye;
  double range;
  std::vector<Beam>& ends;

  bool follows(const Beam& beam) const {
    if (within_range(mesh, beam.edge, eye, range)) return true;
    ends.push_back(beam);
    return false;
  }
  void hits_wall(const Beam& beam) const { ends.push_back(beam); }
};

}  // namespace

Result<bool> World::sees(Vec3 eye, Vec3 target) const {
  const auto from = place_for_sight(*data_, "the eye", eye);
  if (!from) return failure(from);
  const auto to = place_for_sight(*data_, "the target", target);
  if (!to) return failure(to);
  return clear_line(*data_, data_->frame.inward(eye), data_->frame.inward(target));
}

Result<double> World::seen_share(Vec3 eye, Vec3 feet, const Body& body, Stance stance) const {
  if (const auto from = place_for_sight(*data_, "the eye", eye); !from) return failure(from);
  if (const auto to = place_for_sight(*data_, "the body at", feet); !to) return failure(to);
  if (const auto checked = check_body(body, "body"); !checked) return failure(checked);
  return visible_share(*data_, data_->frame.inward(eye), data_->frame.inward(feet), body.top(stance), body.radius);
}

World World::with_sight(BlocksSight blocks) const {
  auto data = std::make_shared<WorldData>(*data_);
  data->host_blocks_sight = std::move(blocks);
  return World(std::move(data));
}

Result<void> World::seen_area(const View& view, SeenArea& seen) const {
  const auto eye = place_view(*data_, view);
  if (!eye) return failure(eye);
  seen.outline.clear();
  seen.samples.clear();
  seen.area = 0;
  if (!sweeps(*data_))
    seen.area = sample_seen_floor(*data_, data_->frame.inward(view.eye), cone_of(view), seen.samples);
  if (!eye->valid()) return {};
  const Mesh& mesh = *data_->sight;
  const Frame& frame = data_->frame;
  std::vector<Beam> pending;
  pending.reserve(usual_depth);
  seen.area = trace_seen_outline(mesh, *eye, cone_of(view), 5, frame.turned(frame.outward(mesh.position(*eye))),
                                 pending, seen.outline);
  if (frame.up != Up::z)
    for (Vec3& point : seen.outline) point = frame.turned(point);
  return {};
}

Result<void> World::seen_points(const View& view, std::span<const Vec3> points,
                                std::vector<std::uint32_t>& seen) const {
  const auto eye = place_view(*data_, view);
  if (!eye) return failure(eye);
  seen.clear();
  const Vec3 origin = data_->frame.inward(view.eye);
  const Cone cone = cone_of(view);
  if (!sweeps(*data_)) {
    for (Index index = 0; index < points.size(); ++index)
      if (in_view(*data_, origin, cone, data_->frame.inward(points[index]))) seen.push_back(index);
  }
  if (!eye->valid()) return {};
  const Mesh& mesh = *data_->sight;
  std::vector<Beam> pending;
  std::vector<Beam> ends;
  pending.reserve(usual_depth);
  ends.reserve(usual_depth);
  BeamEnds visitor{{}, mesh, eye->point, view.range, ends};
  sweep_cone(mesh, *eye, cone, pending, visitor);

  const auto in_sight = [&](Vec2 point) {
    const Vec2 offset = point - eye->point;
    for (const Beam& beam : ends) {
      if (!beam.holds(offset)) continue;
      if (side(mesh.start(beam.edge), mesh.end(beam.edge), point) >= 0) return true;
      if (cross(beam.right, offset) != 0 && cross(offset, beam.left) != 0) return false;
    }
    return go_straight(mesh, *eye, point).valid();  // It is on the side of a beam, and may graze its way on.
  };
  const double elevation = mesh.elevation(eye->triangle);
  for (Index index = 0; index < points.size(); ++index) {
    const Vec3 point = data_->frame.inward(points[index]);
    if (!cone.holds(plan(point) - eye->point) || !finite(point)) continue;
    if (point.z != elevation && storey_under(mesh, point.z) != elevation) continue;
    if (in_sight(mesh.lattice.snap(plan(point))) && !data_->solids.blocked(origin, point, blocks_sight))
      seen.push_back(index);
  }
  return {};
}

}  // namespace skulk
