// The order of a director's tick.
#include "behaviour/deeds.h"
#include "behaviour/patrol/orders.h"
#include "director/director_data.h"

namespace skulk {

void Director::Data::tick(double seconds) {
  const Body& body = beat.def.body;
  beat.events.assign(coming_events.begin(), coming_events.end());
  const std::size_t from_host = beat.events.size();
  coming_events.clear();
  for (Guard& guard : beat.guards) {
    Walker& walker = guard.walker;
    beat.steering.track(walker);
    if (guard.on_link && !walker.crossing) beat.report(EventKind::link_ended, guard, walker.pose.position);
    guard.on_link = walker.crossing;
    guard.eye =
        guard.conscious() ? eye_at(beat.world, walker.pose.position, body.eye_height(walker.stance), guard.eye) : Eye{};
    guard.eye.doors = &beat.doors;
    guard.cone = {direction(walker.pose.heading), half_view, body.view_angle, body.view_range};
  }
  tend_deeds(beat);
  admit_to_links(beat);
  method->observe();
  alerts.step(seconds, *method);
  remember_sightings(seconds);
  for (Guard& guard : beat.guards) {
    if (!guard.patrols() || !guard.walker.feet.valid() || guard.walker.crossing) continue;
    if (guard.giving_way && !guard.stops.empty() && guard.walker.idle()) continue;  // Its post can wait.
    if (guard.stops.empty()) {
      tour_zone(beat, guard);
      method->direct(guard);
    } else {
      follow_stops(beat, guard);
    }
  }
  traffic.steer(beat, seconds);
  speech.talk();
  alerts.explain_events(from_host);
  beat.now += seconds;
}

}  // namespace skulk
