#include "bake/flat_floors.h"

#include <map>
#include <utility>

#include "bake/facets.h"
#include "bake/level_check.h"
#include "bake/matching.h"
#include "bake/patch.h"
#include "core/failure.h"
#include "geometry/convex.h"
#include "geometry/erode.h"

namespace skulk {
namespace {

constexpr std::array layer_meshes{&WorldData::floor, &WorldData::sight, &WorldData::guard_floor, &WorldData::bare_floor,
                                  &WorldData::sound};
constexpr std::size_t sight_layer = 1;
constexpr std::size_t sound_layer = 4;

/// Metres. Enough to close the cracks of coordinates that were saved with four decimals.
double weld_distance_for(double extent) {
  return std::max(2 * Lattice::for_extent(extent).step, std::min(2e-4, 2e-5 * extent));
}

/// A point that comes or goes may be welded to a stroke, which bends all of it. Adds such strokes to the changes.
void add_welded_strokes(const std::vector<Vec2>& points, double weld_distance, Plan& plan) {
  const double reach = 6 * weld_distance;  // One weld can make or undo the next.
  const Buckets buckets = bucket_points(points);
  for (const Stroke& stroke : plan.drawing.strokes) {
    const Box around = stroke_box(stroke).grown(reach);
    if (!around.overlaps(buckets.box())) continue;
    bool near = false;
    buckets.within(around, [&](Index point) {
      near = near || distance(points[point], nearest_on_segment(points[point], stroke.from, stroke.to)) <= reach;
    });
    if (near) plan.changes.push_back(stroke_box(stroke));
  }
}

/// A box round the floors that is narrow enough for the lattice. Obstacles may be of any size, and anywhere.
Box room_for_obstacles(const WorldData& world) {
  Box box;
  for (const Outline& floor : world.level->floors)
    for (const Vec2 point : floor.points) box.add(point - world.frame.origin);
  return box.grown(box.longer_side() / 2);
}

/// An obstacle's outline within `room`, on the storey that it stands on; with no points if it is over no storey or
/// overhead.
Outline outline_of(const WorldData& world, const Obstacle& obstacle, const Box& room) {
  const double base = world.frame.turned(obstacle.position).z;
  Outline outline{{}, -infinity};
  for (const Outline& floor : world.level->floors)
    if (floor.elevation <= base + 0.25) outline.elevation = std::max(outline.elevation, floor.elevation);
  if (base - outline.elevation >= world.bodies.front().height) return {};
  Convex shape;
  for (const Vec2 corner : footprint(world.frame, obstacle)) shape.add(corner);
  const std::array border{room.low, Vec2{room.high.x, room.low.y}, room.high, Vec2{room.low.x, room.high.y}, room.low};
  if (!room.contains(shape.box().low) || !room.contains(shape.box().high)) {
    Convex beyond;
    for (std::size_t side = 0; side < 4; ++side)
      cut(Convex(shape), border.at(side), border.at(side + 1), shape, beyond);
  }
  for (const Vec2 corner : shape.corners()) outline.points.push_back(corner + world.frame.origin);
  return outline;
}

}  // namespace

FlatFloors::Layers::Layers(const WorldData& world) {
  const Level& level = *world.level;
  auto& [movement, sight, guard, bare, sound] = lists;
  for (const Outline& floor : level.floors) movement.push_back({&floor, OutlineRole::floor});
  sight = sound = movement;
  for (const Wall& wall : level.walls) {
    if (wall.blocks_movement) movement.push_back({&wall.outline});
    if (wall.blocks_sight) sight.push_back({&wall.outline});
    if (stops_sound(wall)) sound.push_back({&wall.outline});
  }
  bare = movement;
  const Box room = room_for_obstacles(world);
  for (const Obstacle& obstacle : level.obstacles) {
    const Outline& outline = *footprints.emplace_back(std::make_unique<Outline>(outline_of(world, obstacle, room)));
    if (outline.points.empty()) continue;
    movement.push_back({&outline});
    if (!obstacle.pushable) bare.push_back({&outline});
    if (world.frame.turned(obstacle.size).z < world.bodies.front().eye_height(Stance::standing)) continue;
    sight.push_back({&outline});
    sound.push_back({&outline});
  }
  guard = movement;
  for (const Region& region : level.regions)
    if (region.off_limits) guard.push_back({&region.outline});
}

std::size_t FlatFloors::Layers::twin_of(std::size_t layer) const {
  if (layer == 0 || lists[layer] == lists[0]) return 0;
  return layer == sound_layer && lists[layer] == lists[sight_layer] ? sight_layer : layer;
}

FlatFloors::FlatFloors(const WorldData& world, double extent, const WorldData* before, Patching patching)
    : origin_(world.frame.origin),
      carver_{Lattice::for_extent(extent), weld_distance_for(extent), patching},
      layers_(world) {
  for (std::size_t layer = 0; layer < layer_meshes.size(); ++layer)
    if (layers_.twin_of(layer) == layer) pieces_.push_back({layer});
  if (before == nullptr || before->floor->lattice.step != carver_.lattice.step) return;
  const auto old_extent = check_level(*before->level);
  if (!old_extent || weld_distance_for(old_extent->longer_side()) != carver_.weld_distance) return;
  old_layers_.emplace(*before);
  for (Piece& piece : pieces_) piece.old = before->*layer_meshes[piece.layer];
}

void FlatFloors::carve(std::size_t number) {
  Piece& piece = pieces_[number];
  const std::vector<Drawn>& outlines = layers_.lists[piece.layer];
  std::map<double, Plan> plans;
  std::vector<Vec2> ring;
  for (const auto [outline, role] : outlines) {
    ring.clear();
    for (const Vec2 point : outline->points) ring.push_back(carver_.lattice.snap(point - origin_));
    Drawing& drawing = plans[outline->elevation + 0.0].drawing;
    drawing.roles.push_back(role);
    drawing.add_ring(ring);
  }
  if (old_layers_) {
    std::map<double, std::vector<Vec2>> changed_points;
    each_change(old_layers_->lists[piece.layer], outlines, [&](const Drawn& drawn, bool /*is_new*/) {
      const auto plan = plans.find(drawn.outline->elevation);
      if (plan == plans.end() || drawn.outline->points.empty()) return;
      Box& box = plan->second.changes.emplace_back();
      for (const Vec2 point : drawn.outline->points) box.add(changed_points[plan->first].emplace_back(point - origin_));
    });
    for (const auto& [elevation, points] : changed_points)
      add_welded_strokes(points, carver_.weld_distance, plans[elevation]);
  }
  piece.mesh = carver_.carve(std::move(plans), piece.old, piece.tally);
}

Result<void> FlatFloors::give_to(WorldData& world, Tally& tally) const {
  for (const Piece& piece : pieces_) {
    if (!piece.mesh) return failure(piece.mesh);
    if (piece.layer == 0 && (*piece.mesh)->triangle_count() == 0)
      return failure("the level is empty: its floors have no area, or walls cover all of them");
    for (std::size_t layer = 0; layer < layer_meshes.size(); ++layer)
      if (layers_.twin_of(layer) == piece.layer) world.*layer_meshes[layer] = *piece.mesh;
    tally.add(piece.tally);
  }
  return {};
}

Result<std::shared_ptr<const Mesh>> erode_again(const std::shared_ptr<const Mesh>& source, const Walkable& old,
                                                Patching patching, Tally& tally) {
  const double radius = old.body.radius;
  if (radius == 0) return source;
  if (source == old.source) {
    ++tally.reused;
    return old.mesh;
  }
  // The drawings are compared, not the floors: a passage that the body just fits changes the rounding of all walls.
  const bool comparable = source->lattice.step == old.source->lattice.step &&
                          source->elevations == old.source->elevations && is_worth_patching(*old.mesh, patching);
  const std::vector<Drawing> old_drawings = comparable ? draw_eroded(*old.source, radius) : std::vector<Drawing>{};
  std::map<double, Plan> plans;
  for (Drawing& drawing : draw_eroded(*source, radius)) {
    const std::size_t storey = plans.size();
    Plan& plan = plans[source->elevations[storey]];
    if (!old_drawings.empty()) plan.changes = strokes_in_only_one(old_drawings[storey], drawing, source->lattice);
    plan.drawing = std::move(drawing);
  }
  return Carver{source->lattice, 0, patching}.carve(std::move(plans), old_drawings.empty() ? nullptr : old.mesh, tally);
}

}  // namespace skulk
