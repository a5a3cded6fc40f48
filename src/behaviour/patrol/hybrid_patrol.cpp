#include "behaviour/patrol/hybrid_patrol.h"

#include <algorithm>
#include <utility>

#include "core/groups.h"
#include "knowledge/sighting_map.h"

namespace skulk {

namespace {

/// A part of the level with next to no roadmap is one dead end as a whole.
std::vector<Index> find_rooms(const Roadmap& roadmap, double scant) {
  std::vector<Index> dead_ends = find_dead_ends(roadmap);
  Groups parts(count_of(dead_ends));
  for (Index node = 0; node < roadmap.nodes.size(); ++node)
    for (const Index segment : roadmap.touching[node]) parts.join(segment, roadmap.touching[node].front());
  std::vector<double> lengths(dead_ends.size(), 0);
  for (Index segment = 0; segment < dead_ends.size(); ++segment)
    lengths[parts.of(segment)] += roadmap.segments[segment].length;
  for (Index segment = 0; segment < dead_ends.size(); ++segment)
    if (lengths[parts.of(segment)] < scant) dead_ends[segment] = parts.of(segment);
  return dead_ends;
}

}  // namespace

HybridPatrol::HybridPatrol(Beat& beat)
    : Method(beat),
      main_ways_(beat),
      rooms_(beat),
      dead_ends_(find_rooms(main_ways_.roadmap(), beat.scant_roadmap())),
      due_at_(dead_ends_.size(), 0),
      rests_(dead_ends_.size(), 0),
      hastes_(dead_ends_.size(), 0) {
  // A dead end rests for as long as it takes to walk twelve ranges, or less if it matters more.
  const double rest = 12 * beat.grain / beat.def.body.speed;
  std::vector<std::pair<Index, Index>> segments;
  for (Index segment = 0; segment < dead_ends_.size(); ++segment) {
    const Index dead_end = dead_ends_[segment];
    if (dead_end == no_index) continue;
    segments.emplace_back(dead_end, segment);
    const double own = rest / std::max(beat.world.regions.importance(main_ways_.roadmap().middle(segment)), 1e-3);
    rests_[dead_end] = rests_[dead_end] == 0 ? own : std::min(rests_[dead_end], own);
  }
  std::vector<std::pair<Index, Index>> spaces;
  for (Index space = 0; space < rooms_.mesh().spaces().size(); ++space) {
    const Space& own = rooms_.mesh().spaces()[space];
    const Vec2 centroid = own.shape.centroid();
    for (const Vec2 corner : own.shape.corners()) {
      const Index dead_end = dead_end_at(beat.anchor(raised(between(centroid, corner, 0.6), own.elevation)));
      if (dead_end != no_index) spaces.emplace_back(dead_end, space);
    }
  }
  segments_ = Lists<Index>(count_of(dead_ends_), segments);
  spaces_ = Lists<Index>(count_of(dead_ends_), spaces);
}

Index HybridPatrol::dead_end_at(Index waypoint) const {
  const Index segment = main_ways_.nearest_segment(waypoint);
  return segment == no_index ? no_index : dead_ends_[segment];
}

/// One that the guard is in or at the mouth of.
Index HybridPatrol::due_dead_end(const Guard& guard) const {
  const Index here = beat().anchor(guard);
  if (here == no_index) return no_index;
  for (const Arc& arc : beat().waypoints.graph[here]) {
    const Index dead_end = dead_end_at(arc.to);
    if (dead_end != no_index && beat().now >= due_at_[dead_end] - hastes_[dead_end] &&
        guard.zone_sites.has_waypoint(arc.to) && !beat().barred(guard, here, arc.to))
      return dead_end;
  }
  return no_index;
}

void HybridPatrol::observe() {
  main_ways_.observe();
  rooms_.observe();
}

void HybridPatrol::heed(const SightingMap& sightings) {
  main_ways_.heed(sightings);
  rooms_.heed(sightings);
  for (Index dead_end = 0; dead_end < hastes_.size(); ++dead_end) {
    double emphasis = 1;
    for (const Index segment : segments_[dead_end])
      if (const Vec3 middle = main_ways_.roadmap().middle(segment); sightings.may_mark(box_around(plan(middle), 0)))
        emphasis = std::max(emphasis, sightings.emphasis_at(middle));
    hastes_[dead_end] = rests_[dead_end] * (1 - 1 / emphasis);
  }
}

bool HybridPatrol::sweep(Guard& guard) {
  due_at_[guard.sweeping] = beat().now + rests_[guard.sweeping];
  if (rooms_.assign(guard, [&](const VisMesh::Piece& piece) { return dead_end_at(piece.anchor) == guard.sweeping; }))
    return true;
  for (const Index segment : segments_[guard.sweeping]) main_ways_.forgive(segment);
  guard.sweeping = no_index;
  return false;
}

void HybridPatrol::direct(Guard& guard) {
  Errand ended;
  const Progress progress = check_errand(beat(), guard, ended);
  if (guard.sweeping != no_index) {
    if (progress == Progress::under_way) return;
    rooms_.close_errand(guard, progress, ended);
    if (!sweep(guard)) main_ways_.assign(guard);
    return;
  }
  if (progress == Progress::seen || progress == Progress::unseen) main_ways_.forgive(ended.site);
  const Index dead_end = due_dead_end(guard);
  if (dead_end != no_index) {
    if (progress == Progress::under_way && !beat().team.budget.take(guard)) return;
    guard.walker.stop();
    guard.drop_plan();
    guard.sweeping = dead_end;
    for (const Index space : spaces_[dead_end]) rooms_.mesh().reset(space, beat().now);
    rooms_.close_errand(guard, Progress::free, ended);
    if (sweep(guard)) return;
  }
  if (progress != Progress::under_way || dead_end != no_index) main_ways_.assign(guard);
}

void HybridPatrol::inherit(Method& old, Vec3 shift) {
  auto& earlier = static_cast<HybridPatrol&>(old);
  main_ways_.inherit(earlier.main_ways_, shift);
  rooms_.inherit(earlier.rooms_, shift);
  for (Index dead_end = 0; dead_end < due_at_.size(); ++dead_end) {
    if (segments_[dead_end].empty()) continue;
    const Index before = earlier.dead_end_at(earlier.beat().anchor(main_ways_.roadmap().middle(dead_end) - shift));
    if (before != no_index) due_at_[dead_end] = earlier.due_at_[before];
  }
}

void HybridPatrol::transfer(Archive& archive) {
  main_ways_.transfer(archive);
  rooms_.transfer(archive);
  for (double& time : due_at_) archive.field(time);
  for (const Guard& guard : beat().guards)
    archive.require(guard.sweeping == no_index || guard.sweeping < due_at_.size());
}

}  // namespace skulk
