#include "behaviour/search/lookahead/glance.h"

#include <algorithm>
#include <array>

namespace skulk {
namespace {

/// A point so far off that the way to it holds as the guard walks.
Vec2 point_towards(const Guard& guard, double heading) {
  constexpr double far_off = 100;  // Metres.
  return plan(guard.walker.pose.position) + direction(heading) * far_off;
}

}  // namespace

void glance_at_belief(const Beat& beat, SearchHaunts& haunts, const Whereabouts& whereabouts, Guard& guard) {
  constexpr std::size_t steps = 3;       // Headings to each side.
  constexpr double standing_turn = 155;  // Degrees; with the steps, all round.
  constexpr float worth_a_turn = 1.2F;   // Times what is straight ahead.
  constexpr float least_gain = 0.002F;   // Of all belief.
  Walker& walker = guard.walker;
  walker.watching.reset();
  const Index anchor = beat.anchor(guard);
  if (anchor == no_index) return;
  const Vec2 here = plan(walker.pose.position);
  const double course = walker.idle() ? walker.pose.heading : bearing(walker.legs[walker.next].place.point - here);
  const double most_aside = walker.idle() ? standing_turn : beat.def.body.head_turn;
  const auto heading = [&](std::size_t way) { return course + most_aside * (static_cast<double>(way) / steps - 1); };

  std::array<Cone, 2 * steps + 1> cones;
  for (std::size_t way = 0; way < cones.size(); ++way)
    cones[way] = {direction(heading(way)), guard.cone.half, guard.cone.angle};
  std::array<float, cones.size()> gains{};
  for (const SearchHaunts::Sight& sight : haunts.seen_from(anchor)) {
    const float worth = whereabouts.resting(sight.site);
    if (worth == 0) continue;
    const Vec2 offset = plan(haunts.sites().position(sight.site)) - here;
    for (std::size_t way = 0; way < cones.size(); ++way)
      if (cones[way].holds(offset)) gains[way] += worth;
  }
  const auto best = static_cast<std::size_t>(std::max_element(gains.begin(), gains.end()) - gains.begin());
  const bool waiting = walker.idle() && walker.facing;
  if (gains[best] > worth_a_turn * gains[steps] + least_gain && !waiting)
    walker.watching = point_towards(guard, heading(best));
}

void lead_with_eyes(Guard& guard, const Lead& lead) {
  constexpr double seconds_ahead = 0.4;
  constexpr double most_of_cone = 0.4;  // So that the intruder stays inside its edge.
  if (!guard.walker.watching) return;
  const Vec2 offset = plan(lead.position - guard.walker.pose.position);
  const double now = bearing(offset);
  const double soon = bearing(offset + plan(lead.velocity) * seconds_ahead);
  const double most = most_of_cone * std::min(guard.cone.angle, 90.0);
  guard.walker.watching = point_towards(guard, now + std::clamp(wrapped(soon - now), -most, most));
}

}  // namespace skulk
