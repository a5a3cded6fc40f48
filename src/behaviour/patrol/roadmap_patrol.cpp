#include "behaviour/patrol/roadmap_patrol.h"

#include <algorithm>

#include "behaviour/errands.h"
#include "knowledge/sighting_map.h"

namespace skulk {

RoadmapPatrol::RoadmapPatrol(Beat& beat)
    : Method(beat), chooser_(beat, beat.def.patrol.roadmap), watch_(roadmap().points, beat.world.regions) {}

bool RoadmapPatrol::admits(const Guard& guard, Index segment) const {
  const auto points = roadmap().points_of[segment];
  return points.empty() || guard.zone_sites.has_site(points[points.size() / 2]);
}

double RoadmapPatrol::worth(Index segment) const {
  float oldest = 0;
  for (const Index point : roadmap().points_of[segment]) oldest = std::max(oldest, watch_.age(point));
  return oldest;
}

void RoadmapPatrol::forgive(Index segment) {
  for (const Index point : roadmap().points_of[segment]) watch_.forgive(point, 0);
}

void RoadmapPatrol::direct(Guard& guard) {
  Errand ended;
  const Progress progress = check_errand(beat(), guard, ended);
  if (progress == Progress::under_way) return;
  if (progress != Progress::free) forgive(ended.site);
  assign(guard);
}

void RoadmapPatrol::heed(const SightingMap& sightings) {
  watch_.heed(sightings);
  marked_.clear();
  marked_.reserve(roadmap().segments.size());
  length_ = 0;
  for (Index segment = 0; segment < roadmap().segments.size(); ++segment) {
    length_ += roadmap().segments[segment].length;
    const auto points = roadmap().points_of[segment];
    const auto marked = [&](Index point) { return watch_.emphasis(point, sightings) >= noticeable_emphasis; };
    if (std::any_of(points.begin(), points.end(), marked)) marked_.push_back(segment);
  }
}

/// A route is chosen for its sum, in which one place counts for little however much it is worth. So a marked segment
/// gets an errand of its own, once it is worth as much as the team takes to walk the whole roadmap.
bool RoadmapPatrol::return_to_sighting(Guard& guard) {
  const std::vector<Guard>& guards = beat().guards;
  const auto taken = [&](Index segment) {
    return std::any_of(guards.begin(), guards.end(), [&](const Guard& other) {
      return &other != &guard && other.patrols() && other.errand.active() &&
             distance(other.errand.point, roadmap().middle(segment)) < beat().def.patrol.sightings.reach;
    });
  };
  double most = length_ / (beat().def.body.speed * count_of(guards));
  Index chosen = no_index;
  for (const Index segment : marked_) {
    if (worth(segment) <= most || !admits(guard, segment) || taken(segment)) continue;
    const Place place = beat().stand(roadmap().middle(segment));
    if (!place.valid() || !beat().joined(guard, place)) continue;
    most = worth(segment);
    chosen = segment;
  }
  if (chosen == no_index) return false;
  if (Shortlist* noted = guard.note(beat().now, "sighting"))
    *noted = {noted->subject,
              marked_.size(),
              {{target(guard, chosen), most, {{"staleness", most, most, "s"}}, {}, {}, true}}};
  return start_errand(beat(), guard, {chosen, target(guard, chosen)});
}

void RoadmapPatrol::assign(Guard& guard) {
  if (beat().def.patrol.roadmap.choice == RoadmapChoice::best_route && return_to_sighting(guard)) return;
  if (!chooser_.assign(guard, *this)) wander(beat(), guard);
}

void RoadmapPatrol::inherit(Method& old, Vec3 shift) {
  const double reach = std::max(beat().def.patrol.roadmap.segment_length, 2.0) / 2;  // Centre lines move with walls.
  watch_.inherit(static_cast<RoadmapPatrol&>(old).watch_, shift, reach);
}

void RoadmapPatrol::transfer(Archive& archive) {
  watch_.transfer(archive);
  for (const Guard& guard : beat().guards)
    archive.require(!guard.patrols() || chooser_.fits(guard, guard.sweeping == no_index));
}

}  // namespace skulk
