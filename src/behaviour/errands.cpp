#include "behaviour/errands.h"

#include <algorithm>
#include <utility>

#include "navigation/passage.h"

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

/// A random waypoint within about `reach` metres and in the guard's zone; failing that, anywhere in its zone.
Index somewhere_for(const Beat& beat, Guard& guard, double reach) {
  Index chosen = no_index;
  Index count = 0;
  beat.waypoints.buckets.within(box_around(guard.walker.feet.point, reach), [&](Index waypoint) {
    if (guard.zone_sites.has_waypoint(waypoint) && beat.joined(guard, waypoint) && guard.random.below(++count) == 0)
      chosen = waypoint;
  });
  const std::vector<Index>& zone = guard.zone_sites.waypoints;
  return chosen != no_index || zone.empty() ? chosen : zone[guard.random.below(count_of(zone))];
}

/// Whether the guard's route, as far as its first link, takes it towards and within touch of another guard.
bool runs_into_another(const Beat& beat, const Guard& guard) {
  const Vec3 here = guard.walker.pose.position;
  Vec3 from = here;
  for (const Leg& leg : guard.walker.legs) {
    if (leg.by_link) break;
    const Vec3 to = beat.mesh().position(leg.place);
    const auto is_met = [&](const Guard& other) {
      const Vec3 there = other.walker.pose.position;
      return distance_to_line(there, from, to) < 0.95 * std::min(2 * beat.def.body.radius, distance(here, there));
    };
    if (beat.team.neighbours.any(plan(from), distance(from, to) + 2 * beat.def.body.radius, is_met)) return true;
    from = to;
  }
  return false;
}

}  // namespace

Progress check_errand(Beat& beat, Guard& guard, Errand& ended) {
  Walker& walker = guard.walker;
  if (beat.now < guard.think_at) return Progress::under_way;
  if (!guard.errand.active())
    return walker.idle() && beat.team.budget.take(guard) ? Progress::free : Progress::under_way;
  // A leg with a tag is one that the route must go by first.
  const auto tagged = [](const Leg& leg) { return leg.tag != no_index; };
  const bool seen = std::none_of(walker.legs.begin() + walker.next, walker.legs.end(), tagged) &&
                    sees_near(beat, guard, guard.errand.point);
  if ((!seen && !walker.idle()) || !beat.team.budget.take(guard)) return Progress::under_way;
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
  guard.note(beat.now, "wander");
  if (const Index waypoint = somewhere_for(beat, guard, 5 * beat.grain); waypoint != no_index) {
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

void back_off(Beat& beat, Guard& guard) {
  constexpr int tries = 12;
  Walker& walker = guard.walker;
  const double radius = beat.def.body.radius;
  guard.drop_plan();
  guard.note(beat.now, "back_off");
  for (int attempt = 0; attempt < tries; ++attempt) {
    walker.stop();
    const Index waypoint = somewhere_for(beat, guard, 3 * beat.waypoints.spacing + 8 * radius);
    if (waypoint != no_index && distance(beat.waypoints.positions[waypoint], walker.pose.position) > 6 * radius &&
        beat.steering.add_path(walker, beat.waypoints.places[waypoint]) && !runs_into_another(beat, guard))
      return;
  }
  walker.stop();
}

}  // namespace skulk
