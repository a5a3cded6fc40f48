#include "behaviour/patrol/lookahead/patrol_planner.h"

#include <algorithm>
#include <utility>

#include "behaviour/errands.h"

namespace skulk {

PatrolPlanner::PatrolPlanner(Beat& beat, const PointSites& cells, const ViewTable& table, const Watch& watch)
    : beat_(beat),
      watch_(watch),
      prospects_(beat, table, watch),
      pull_(beat, cells, table, watch),
      beam_(beat, table, prospects_, pull_) {}

void PatrolPlanner::add_view(Guard& guard, Index view) {
  if (!beat_.steering.add_path(guard.walker, beat_.waypoints.places[view / heading_count])) return;
  Leg& leg = guard.walker.legs.back();
  leg.look = wrapped(view % heading_count * heading_step);
  leg.tag = view;
}

/// Cuts the route down to the way to its next view, which a new plan starts from. False if there is none to be had.
bool PatrolPlanner::keep_first_view(Guard& guard) {
  Walker& walker = guard.walker;
  std::vector<Leg>& legs = walker.legs;
  legs.erase(legs.begin(), legs.begin() + std::exchange(walker.next, 0));
  const auto first = std::find_if(legs.begin(), legs.end(), [](const Leg& leg) { return leg.tag != no_index; });
  if (first != legs.end()) {
    legs.erase(first + 1, legs.end());
    return true;
  }
  walker.stop();
  const Index waypoint = beat_.anchor(guard);
  if (waypoint == no_index) return false;
  const Vec2 way = beat_.waypoints.places[waypoint].point - walker.feet.point;
  const double course = length(way) > beat_.def.body.radius ? bearing(way) : walker.pose.heading;
  add_view(guard, waypoint * heading_count + nearest_heading(course));
  return !legs.empty();
}

void PatrolPlanner::plan_for(Guard& guard) {
  Walker& walker = guard.walker;
  if (!keep_first_view(guard)) {
    wander(beat_, guard);
    return;
  }
  const Index start = walker.legs.back().tag;
  prospects_.begin(guard);
  pull_.aim(guard, prospects_, start / heading_count);
  if (!guard.errand.active() && !guard.zone_sites.has_waypoint(start / heading_count)) {
    wander(beat_, guard);
    return;
  }
  const double seconds = distance(walker.feet.point, walker.legs.back().place.point) / beat_.def.body.speed;
  const float urgency = guard.errand.active() ? Prospects::worth(watch_.age(guard.errand.site)) : 0;
  const std::vector<Index>& views = beam_.choose(guard, start, static_cast<float>(seconds), urgency);
  if (views.empty()) {
    wander(beat_, guard);
    return;
  }
  for (const Index view : views) add_view(guard, view);
  beat_.report(EventKind::set_out, guard, beat_.waypoints.positions[views.back() / heading_count]);
}

}  // namespace skulk
