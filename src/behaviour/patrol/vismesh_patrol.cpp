#include "behaviour/patrol/vismesh_patrol.h"

#include <algorithm>

#include "geometry/locate.h"
#include "knowledge/sighting_map.h"

namespace skulk {

VisMeshPatrol::VisMeshPatrol(Beat& beat)
    : Method(beat),
      mesh_(*beat.world.guard_floor, *beat.world.sight, beat.def.patrol.vismesh, beat.def.body.view_range),
      chooser_(beat) {
  offers_.reserve(2048);
  for (Index space = 0; space < mesh_.spaces().size() && beat.world.regions.weighted(); ++space) {
    const auto& [shape, elevation] = mesh_.spaces()[space];
    double importance = 0;
    for (const Vec2 corner : shape.corners())
      importance = std::max(importance,
                            beat.world.regions.importance(raised(between(shape.centroid(), corner, 0.5), elevation)));
    importance_.push_back(importance);
    if (importance > 1) important_.emplace_back(space, importance);
  }
}

void VisMeshPatrol::heed(const SightingMap& sightings) {
  important_.clear();
  important_.reserve(mesh_.spaces().size());
  for (Index space = 0; space < mesh_.spaces().size(); ++space) {
    const auto& [shape, elevation] = mesh_.spaces()[space];
    double emphasis = 1;
    if (sightings.may_mark(shape.box()))
      for (const Vec2 corner : shape.corners())
        for (const double share : {0.3, 0.8})
          emphasis =
              std::max(emphasis, sightings.emphasis_at(raised(between(shape.centroid(), corner, share), elevation)));
    const double importance =
        (importance_.empty() ? 1 : importance_[space]) * (emphasis < noticeable_emphasis ? 1 : emphasis);
    if (importance > 1) important_.emplace_back(space, importance);
  }
}

/// Staleness only orders the pieces of one round of the level. To be seen more often, a space must come back sooner.
void VisMeshPatrol::renew_important() {
  // Seconds for the team to see the whole floor, if each guard sweeps a strip half a range wide.
  const double round =
      mesh_.floor_area() / (0.5 * beat().grain * beat().def.body.speed * std::max(count_of(beat().guards), 1U));
  for (const auto& [space, importance] : important_)
    if (beat().now > mesh_.covered_since(space) + round / importance) mesh_.reset(space, beat().now);
}

void VisMeshPatrol::observe() {
  const double now = beat().now;
  if (now < update_at_) return;
  update_at_ = now + beat().def.patrol.vismesh.update_interval - 1e-9;
  mesh_.reset_if_covered(now);
  renew_important();
  for (const Guard& guard : beat().guards)
    if (guard.eye.open) mesh_.cover(guard.eye.place, guard.cone, now, guard.eye.doors);
}

void VisMeshPatrol::close_errand(const Guard& guard, Progress progress, const Errand& ended) {
  if (guard.eye.open) mesh_.cover(guard.eye.place, guard.cone, beat().now, guard.eye.doors);
  if (progress != Progress::free) mesh_.cover_piece(ended.site, plan(ended.point), beat().now);
}

void VisMeshPatrol::direct(Guard& guard) {
  Errand ended;
  const Progress progress = check_errand(beat(), guard, ended);
  if (progress == Progress::under_way) return;
  close_errand(guard, progress, ended);
  const auto any = [](const VisMesh::Piece& /*piece*/) { return true; };
  if (assign(guard, any)) return;
  // Its zone or island is done while the level is not, so that alone starts afresh.
  mesh_.each_space(chooser_.horizon_box(), [&](Index space) {
    const Space& own = mesh_.spaces()[space];
    const auto in_zone = [&](Index waypoint) {
      return own.shape.box().contains(plan(beat().waypoints.positions[waypoint]));
    };
    const std::vector<Index>& zone = guard.zone_sites.waypoints;
    if (guard.zone.empty() ? chooser_.within_horizon(beat().anchor(raised(own.shape.centroid(), own.elevation)))
                           : std::any_of(zone.begin(), zone.end(), in_zone))
      mesh_.reset(space, beat().now);
  });
  close_errand(guard, Progress::free, ended);
  if (!assign(guard, any)) wander(beat(), guard);
}

void VisMeshPatrol::offer(const Guard& guard, const Errand& errand, const VisMesh::Piece& piece) {
  const Regions& regions = beat().world.regions;
  const double importance = regions.importance(errand.point) * beat().sightings->emphasis_at(errand.point);
  if (importance == 0 || !regions.contains(guard.zone, errand.point)) return;
  chooser_.offer(count_of(offers_), piece.anchor, plan(errand.point - beat().waypoints.positions[piece.anchor]),
                 (beat().now - piece.seen_at) * importance, piece.area / mesh_.floor_area());
  offers_.push_back(errand);
}

bool VisMeshPatrol::send(Guard& guard) {
  const VisMeshDef& def = beat().def.patrol.vismesh;
  const Index chosen = chooser_.choose({def.staleness, def.distance, def.separation, def.area}, guard, "piece",
                                       [&](Index offer) { return offers_[offer].point; });
  if (chosen == no_index) return false;
  const Errand errand = offers_[chosen];
  if (!start_errand(beat(), guard, errand)) mesh_.cover_piece(errand.site, plan(errand.point), beat().now);
  return true;
}

double VisMeshPatrol::staleness(Vec3 point) {
  const auto holds_point = [&](const Convex& shape) {
    for (Index corner = 0; corner < shape.count; ++corner)
      if (cross(shape.after(corner) - shape.points[corner], plan(point) - shape.points[corner]) < 0) return false;
    return true;
  };
  double seen_at = beat().now;
  mesh_.each_space(box_around(plan(point), 0), [&](Index space) {
    if (std::abs(mesh_.spaces()[space].elevation - point.z) > same_floor) return;
    mesh_.each_piece(space, [&](const VisMesh::Piece& piece) {
      if (holds_point(piece.shape)) seen_at = std::min(seen_at, piece.seen_at);
    });
  });
  return (beat().now - seen_at) * beat().world.regions.importance(point) * beat().sightings->emphasis_at(point);
}

void VisMeshPatrol::inherit(Method& old, Vec3 shift) {
  auto& earlier = static_cast<VisMeshPatrol&>(old);
  update_at_ = earlier.update_at_;
  mesh_.inherit(earlier.mesh_, plan(shift), beat().now);
}

void VisMeshPatrol::transfer(Archive& archive) {
  archive.field(update_at_);
  mesh_.transfer(archive);
  const bool alone = beat().def.patrol.method == PatrolMethod::vismesh;
  for (const Guard& guard : beat().guards)
    if (guard.patrols() && guard.errand.active() && (alone || guard.sweeping != no_index))
      archive.require(guard.errand.site < mesh_.spaces().size());
}

}  // namespace skulk
