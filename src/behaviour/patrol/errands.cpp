#include "behaviour/patrol/errands.h"

#include <utility>

namespace skulk {
namespace {

constexpr double near_share = 0.7;       // Of the range: how near a site must be seen from.
constexpr double shortest_errand = 0.1;  // Seconds, so that no guard chooses at every tick.
constexpr double pause = 1.5;            // Seconds.

bool sees_near(const Beat& beat, const Guard& guard, Vec3 point) {
  Cone near = guard.cone;
  near.range *= near_share;
  return sees_floor(beat.world, guard.eye, near, point);
}

/// A random waypoint within a few ranges and in the guard's zone; failing that, anywhere in its zone.
Index somewhere_for(const Beat& beat, Guard& guard) {
  Index chosen = no_index;
  Index count = 0;
  beat.waypoints.buckets.within(box_around(guard.walker.feet.point, 5 * beat.grain), [&](Index waypoint) {
    if (guard.zone_sites.has_waypoint(waypoint) && beat.joined(guard, waypoint) && guard.random.below(++count) == 0)
      chosen = waypoint;
  });
  const std::vector<Index>& zone = guard.zone_sites.waypoints;
  return chosen != no_index || zone.empty() ? chosen : zone[guard.random.below(count_of(zone))];
}

}  // namespace

Progress check_errand(Beat& beat, Guard& guard, Errand& ended) {
  Walker& walker = guard.walker;
  if (beat.now < guard.think_at) return Progress::under_way;
  if (!guard.errand.active()) return walker.idle() ? Progress::free : Progress::under_way;
  // A leg with a tag is one that the route must go by first.
  const bool last_stretch = walker.idle() || walker.legs[walker.next].tag == no_index;
  const bool seen = last_stretch && sees_near(beat, guard, guard.errand.point);
  if (!seen && !walker.idle()) return Progress::under_way;
  const bool interrupted = !seen && walker.legs.empty();
  ended = std::exchange(guard.errand, {});
  guard.claims.clear();
  walker.stop();
  if (interrupted) return Progress::free;
  beat.report(EventKind::arrived, guard, ended.point);
  return seen ? Progress::seen : Progress::unseen;
}

bool start_errand(Beat& beat, Guard& guard, Errand errand) {
  guard.think_at = beat.now + shortest_errand;
  if (!beat.steering.add_path(guard.walker, beat.stand(errand.point))) {
    guard.walker.stop();
    guard.claims.clear();
    beat.report(EventKind::blocked, guard, errand.point);
    return false;
  }
  guard.errand = errand;
  beat.report(EventKind::set_out, guard, errand.point);
  return true;
}

void wander(Beat& beat, Guard& guard) {
  Walker& walker = guard.walker;
  walker.stop();
  guard.claims.clear();
  guard.think_at = beat.now + pause;
  if (const Index waypoint = somewhere_for(beat, guard); waypoint != no_index) {
    const Vec3 goal = beat.waypoints.positions[waypoint];
    if (distance(goal, walker.pose.position) > beat.waypoints.spacing / 2) {
      const bool found = beat.steering.add_path(walker, beat.waypoints.places[waypoint]);
      beat.report(found ? EventKind::set_out : EventKind::blocked, guard, goal);
      if (found) return;
    }
  }
  beat.steering.add_path(walker, walker.feet);  // Out of a wall, should it be in one.
  walker.facing = wrapped(walker.pose.heading + guard.random.between(60, 120));
}

}  // namespace skulk
