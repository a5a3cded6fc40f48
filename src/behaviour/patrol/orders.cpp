#include "behaviour/patrol/orders.h"

#include <algorithm>
#include <string>
#include <utility>

#include "core/failure.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double post_leeway = 0.3;  // Metres that a guard may be nudged off a stop and stay put.
constexpr double retry_pause = 1;    // Seconds.

std::vector<Stop> stops_of(const Orders& orders) { return orders.post ? std::vector{*orders.post} : orders.route; }

Result<PlacedStop> place_stop(const Beat& beat, const Stop& stop, const std::string& name) {
  const auto checked =
      check_limits({{name + ".wait", stop.wait, 0, 1e9}, {name + ".heading", stop.heading.value_or(0), -1e9, 1e9}});
  if (!checked) return failure(checked);
  const auto on_floor = place_near(beat.world, *beat.world.floor, name, stop.position, snap_distance);
  if (!on_floor) return failure(on_floor);
  const Place place = beat.stand(beat.world.floor->position(*on_floor));
  if (!place.valid()) return failure(name + " " + text(stop.position) + " is off limits, or too tight for the body");
  return PlacedStop{place, stop.wait, stop.heading};
}

Index nearest_stop(const Beat& beat, const Guard& guard) {
  const auto gap = [&](const PlacedStop& stop) {
    return distance(beat.mesh().position(stop.place), guard.walker.pose.position);
  };
  const auto nearer = [&](const PlacedStop& first, const PlacedStop& second) { return gap(first) < gap(second); };
  return static_cast<Index>(std::min_element(guard.stops.begin(), guard.stops.end(), nearer) - guard.stops.begin());
}

/// Metres from its stop within which a guard may stay beside another who holds it.
double polite_gap(const Beat& beat) { return 4 * beat.def.body.radius + post_leeway; }

/// Whether another guard holds the stop that this one is making for, and this one is as near as is polite.
bool beside_holder(const Beat& beat, const Guard& guard) {
  if (!beat.def.avoidance || guard.stop == no_index) return false;
  const Vec3 position = beat.mesh().position(guard.stops[guard.stop].place);
  const double gap = distance(guard.walker.pose.position, position);
  const double nearer = std::min(gap, 2 * beat.def.body.radius);
  return gap < polite_gap(beat) && beat.team.neighbours.any(plan(position), nearer, [&](const Guard& other) {
    return &other != &guard && other.at_stop && distance(other.walker.pose.position, position) < nearer;
  });
}

SparseBits sites_in(const Regions& regions, const PointSites& sites, const Zone& zone) {
  SparseBits inside;
  for (const Index region : zone)
    sites.buckets.within(regions.box(region).grown(sites.block_reach), [&](Index block) {
      each_slot(sites.blocks[block].present, [&](Index slot) {
        if (const Index site = block * block_size + slot; regions.contains(region, sites.position(site)))
          inside.add(site);
      });
    });
  return inside;
}

ZoneSites lay_zone(const Beat& beat, const PointSites* sites, const Zone& zone) {
  ZoneSites laid;
  if (zone.empty()) return laid;
  const Regions& regions = beat.world.regions;
  for (const Index region : zone)
    beat.waypoints.buckets.within(regions.box(region), [&](Index waypoint) {
      if (laid.holds_waypoint.has(waypoint) || !regions.contains(region, beat.waypoints.positions[waypoint])) return;
      laid.holds_waypoint.add(waypoint);
      laid.waypoints.push_back(waypoint);
    });
  std::sort(laid.waypoints.begin(), laid.waypoints.end());
  for (const Index region : zone) {  // A small region may fall between the waypoints; its nearest then counts.
    const auto inside = [&](Index waypoint) { return regions.contains(region, beat.waypoints.positions[waypoint]); };
    if (std::any_of(laid.waypoints.begin(), laid.waypoints.end(), inside)) continue;
    const Index waypoint =
        nearest_waypoint(beat.waypoints, beat.doors, beat.mesh(), beat.stand(regions.middle(region)));
    if (waypoint == no_index || laid.holds_waypoint.has(waypoint)) continue;
    laid.holds_waypoint.add(waypoint);
    laid.waypoints.push_back(waypoint);
  }
  if (sites != nullptr) laid.sites = sites_in(regions, *sites, zone);
  return laid;
}

}  // namespace

std::optional<Vec3> renew_orders(const Beat& beat, const PointSites* sites, Guard& guard) {
  const Orders& orders = guard.orders;
  std::optional<Vec3> lost;
  guard.zone.clear();
  for (const std::string& name : orders.zone) {
    const Zone named = beat.world.regions.zone_named({name}).value_or(Zone{});
    guard.zone.insert(guard.zone.end(), named.begin(), named.end());
    if (named.empty()) lost = guard.walker.pose.position;
  }
  guard.zone_sites = lay_zone(beat, sites, guard.zone);
  if (!guard.zone.empty() && guard.zone_sites.waypoints.empty()) {
    lost = guard.walker.pose.position;
    guard.zone.clear();
    guard.zone_sites = {};
  }
  guard.stops.clear();
  for (const Stop& stop : stops_of(orders)) {
    if (const auto placed = place_stop(beat, stop, "")) {
      guard.stops.push_back(*placed);
      continue;
    }
    const Vec3 wanted = beat.world.frame.inward(stop.position);
    const Place place = nearest_place(beat.mesh(), wanted, infinity, [](Place /*any*/) { return true; });
    if (place.valid()) guard.stops.push_back({place, stop.wait, stop.heading});
    if (!lost) lost = wanted;
  }
  return lost;
}

Result<void> give_orders(const Beat& beat, const PointSites* sites, Guard& guard, const Orders& orders) {
  if ((orders.zone.empty() ? 0 : 1) + (orders.post ? 1 : 0) + (orders.route.empty() ? 0 : 1) > 1)
    return failure("a guard's orders may have a zone, a post or a route, but only one of them");
  auto zone = beat.world.regions.zone_named(orders.zone);
  if (!zone) return failure(zone);
  ZoneSites zone_sites = lay_zone(beat, sites, *zone);
  if (!zone->empty() && zone_sites.waypoints.empty())
    return failure("the zone \"" + orders.zone.front() + "\" has no floor that a guard can stand on");
  std::vector<PlacedStop> stops;
  for (const Stop& stop : stops_of(orders)) {
    const auto placed = place_stop(beat, stop, orders.post ? "post" : "route[" + std::to_string(stops.size()) + "]");
    if (!placed) return failure(placed);
    stops.push_back(*placed);
  }
  guard.orders = orders;
  guard.zone = std::move(*zone);
  guard.zone_sites = std::move(zone_sites);
  guard.stops = std::move(stops);
  guard.stop = no_index;
  guard.at_stop = false;
  guard.drop_plan();
  guard.think_at = 0;
  if (guard.walker.crossing) {  // The host is in the middle of the action, so let it finish.
    guard.walker.legs.resize(guard.walker.next + 1);
  } else {
    guard.walker.stop();
  }
  return {};
}

bool may_tour_zone(const Beat& beat, const Guard& guard) {
  return guard.zone.size() > 1 && !guard.zone_sites.waypoints.empty() && beat.now >= guard.move_on_at;
}

void tour_zone(Beat& beat, Guard& guard) {
  if (!may_tour_zone(beat, guard) || !beat.team.budget.take(guard)) return;
  // In ranges. Lookahead's errands find what is nearer than this by themselves.
  const double far = beat.def.patrol.method == PatrolMethod::lookahead ? 6 : 3;
  constexpr double stay = 15;  // Ranges of walking from one try to the next.
  const std::vector<Index>& zone = guard.zone_sites.waypoints;
  const Index waypoint = zone[guard.random.below(count_of(zone))];
  const Vec3 goal = beat.waypoints.positions[waypoint];
  const double gap = distance(goal, guard.walker.pose.position);
  const bool due = std::exchange(guard.move_on_at, beat.now + (gap + stay * beat.grain) / beat.def.body.speed) > 0;
  if (!due || gap < far * beat.grain || !beat.joined(guard, waypoint)) return;
  guard.walker.stop();
  guard.drop_plan();
  if (beat.steering.add_path(guard.walker, beat.waypoints.places[waypoint]))
    beat.report(EventKind::set_out, guard, goal);
}

bool may_be_at_stop(const Beat& beat, const Guard& guard) {
  if (guard.walker.idle() || guard.stop == no_index) return true;
  return distance(guard.walker.pose.position, beat.mesh().position(guard.stops[guard.stop].place)) < polite_gap(beat);
}

void follow_stops(Beat& beat, Guard& guard) {
  Walker& walker = guard.walker;
  if (!walker.idle() && beside_holder(beat, guard)) walker.next = count_of(walker.legs);
  if (!walker.idle()) return;
  if (guard.stop == no_index) guard.stop = nearest_stop(beat, guard);
  const PlacedStop& stop = guard.stops[guard.stop];
  const Vec3 position = beat.mesh().position(beat.steering.end_for(walker, stop.place));
  const bool walked_there = guard.at_stop || !walker.legs.empty();
  if (walked_there &&
      (distance(beat.mesh().position(walker.feet), position) <= post_leeway || beside_holder(beat, guard))) {
    if (!std::exchange(guard.at_stop, true)) {
      beat.report(EventKind::arrived, guard, position);
      guard.think_at = beat.now + stop.wait;
    }
    walker.facing = stop.heading;
    if (guard.stops.size() == 1 || beat.now < guard.think_at || !beat.team.budget.take(guard)) return;
    guard.stop = (guard.stop + 1) % count_of(guard.stops);
  } else if ((!guard.at_stop && beat.now < guard.think_at) || !beat.team.budget.take(guard)) {
    return;
  }
  guard.at_stop = false;
  guard.think_at = 0;
  const Place goal = guard.stops[guard.stop].place;
  const bool found = beat.steering.add_path(walker, goal);
  beat.report(found ? EventKind::set_out : EventKind::blocked, guard, beat.mesh().position(goal));
  if (found) return;
  guard.stop = (guard.stop + 1) % count_of(guard.stops);
  guard.think_at = beat.now + retry_pause;
}

}  // namespace skulk
