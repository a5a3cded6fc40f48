#include <algorithm>
#include <utility>

#include "behaviour/sneak/lookahead/sneak_map.h"
#include "world/gaze.h"

namespace skulk {
namespace {

/// The first door that would hide one point from another. One that the eye is about to open does not count.
std::uint16_t screen_between(const Doorways& doors, const Eye& eye, Vec3 point) {
  constexpr double arms_reach = 0.8;  // Metres.
  Index found = Sightline::no_door;
  if (doors.empty()) return Sightline::no_door;
  doors.each_crossed(lifted(eye.feet, eye.height), lifted(point, eye.height), [&](Index door) {
    if (doors.def(door).blocks_sight && doors.leaf(door).gap(plan(eye.feet)) > arms_reach)
      found = std::min(found, door);
  });
  return static_cast<std::uint16_t>(found);
}

}  // namespace

void add_sightlines(const Prowl& prowl, SneakMap& map) {
  const Waypoints& waypoints = map.waypoints;
  const double range = map.sight_range;
  const WorldData& world = prowl.world;
  std::vector<Index> numbers;
  const PointSites sites = make_point_sites(waypoints.positions, prowl.mesh().buckets.box().low, 6 * waypoints.spacing,
                                            prowl.mesh().uneven(), numbers);
  std::vector<Index> nodes(sites.size(), no_index);
  for (Index node = 0; node < numbers.size(); ++node) nodes[numbers[node]] = node;

  Gaze gaze(world);
  Scratch<Index> listed(map.size(), 0);
  std::vector<Sightline> fringe;
  std::vector<Sightline> lines;
  for (Index from = 0; from < waypoints.size(); ++from) {
    const Vec3 feet = waypoints.positions[from];
    const Eye eye =
        eye_at(world, feet, prowl.def.guard.eye_height(prowl.steering.stance_at(waypoints.places[from])), {});
    const auto add = [&](Index site) {
      const Vec3 point = waypoints.positions[nodes[site]];
      const double share = std::min(distance(feet, point) / range, 1.0);
      lines.push_back({nodes[site], compass_of(bearing(plan(point - feet))),
                       static_cast<std::uint8_t>(share * Sightline::farthest),
                       screen_between(prowl.doors, eye, point)});
    };
    lines.clear();
    if (eye.open) {
      gaze.aim(eye, {.range = range});
      gaze.each_seen(sites, [&](Index block, SiteMask seen) {
        each_slot(seen, [&](Index slot) { add(block * block_size + slot); });
      });
    }
    // Nearest first, so that a reader can stop at any range.
    std::sort(lines.begin(), lines.end(), [](const Sightline& a, const Sightline& b) {
      return a.distance != b.distance ? a.distance < b.distance : a.node < b.node;
    });
    map.sightlines.add_list(lines);

    listed.clear();
    fringe.clear();
    for (const Sightline& line : lines) listed.write(line.node) = 1;
    for (const Sightline& line : lines) {
      for (const Index beside : map.stones[line.node].strides)
        if (std::exchange(listed.write(beside), 1) == 0)
          fringe.push_back({beside, line.bearing, line.distance, line.door});
    }
    map.fringes.add_list(fringe);
  }
}

}  // namespace skulk
