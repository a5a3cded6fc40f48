#include "behaviour/patrol/random_patrol.h"

#include "behaviour/errands.h"

namespace skulk {

RandomPatrol::RandomPatrol(Beat& beat)
    : Method(beat),
      roadmap_(make_roadmap(beat.skeleton(), beat.def.patrol.roadmap.segment_length, beat.def.body.view_range)),
      anchored_(anchor_segments(beat, roadmap_)),
      horizon_(beat) {}

void RandomPatrol::direct(Guard& guard) {
  if (!guard.walker.idle() || beat().now < guard.think_at || !beat().team.budget.take(guard)) return;
  if (guard.errand.active() && !guard.walker.legs.empty()) beat().report(EventKind::arrived, guard, guard.errand.point);
  guard.errand = {};

  // One pass picks each segment with a chance in proportion to its length and importance.
  const Regions& regions = beat().world.regions;
  Index chosen = no_index;
  double total = 0;
  double length = 0;
  double chosen_weight = 0;
  std::size_t count = 0;
  for (const Index waypoint : horizon_.survey(guard)) {
    for (const Anchored& entry : anchored_[waypoint]) {
      const Roadmap::Segment& segment = roadmap_.segments[entry.site];
      const Vec3 middle = roadmap_.middle(entry.site);
      if (segment.is_link || !regions.contains(guard.zone, middle)) continue;
      const double weight = (segment.length + 1e-3) * regions.importance(middle);
      total += weight;
      length += segment.length;
      ++count;
      if (guard.random.share() * total >= weight) continue;
      chosen = entry.site;
      chosen_weight = weight;
    }
  }
  if (chosen != no_index && length >= beat().scant_roadmap()) {
    const Vec3 from = roadmap_.nodes[roadmap_.segments[chosen].from];
    const Vec3 point = from + (roadmap_.nodes[roadmap_.segments[chosen].to] - from) * guard.random.share();
    // A segment may run on through a locked door.
    const Place place = beat().doors.any_locked() ? beat().stand(point) : Place{};
    const bool locked_out = place.valid() && !beat().joined(guard, place);
    if (!locked_out && distance(point, guard.walker.pose.position) > beat().def.body.radius) {
      const double odds = chosen_weight / total;
      if (Shortlist* noted = guard.note(beat().now, "chance"))
        *noted = {noted->subject, count, {{point, odds, {{"chance", odds, 100 * odds, "%"}}, {}, {}, true}}};
      start_errand(beat(), guard, {chosen, point});
      return;
    }
  }
  wander(beat(), guard);
}

}  // namespace skulk
