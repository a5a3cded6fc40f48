#include "navigation/door_approach.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "navigation/passage.h"

namespace skulk {
namespace {

// Metres beyond a body's stand-off.
constexpr double opening_reach = 0.15;
constexpr double slowing_reach = 0.5;

/// Whether the next `metres` of a route go through a door, or turn or end less than `margin` metres from its leaf.
bool route_comes_to(const Ways& ways, const Walker& walker, Index door, double metres, double margin) {
  if (walker.idle() || !walker.feet.valid()) return false;
  // A link that it is in the middle of cannot be undone.
  Place from = walker.crossing ? walker.legs[walker.next].place : walker.feet;
  for (Index next = walker.next + (walker.crossing ? 1 : 0); next < walker.legs.size() && metres > 0; ++next) {
    const Leg& leg = walker.legs[next];
    if (ways.thresholds.crosses(door, from, leg.place, leg.by_link)) return true;
    metres -= distance(std::exchange(from, leg.place).point, leg.place.point);
    // It may bend round a post on its way out of a doorway.
    const double gap = metres > 0 ? ways.thresholds.gap(door, ways.mesh().position(from)) : infinity;
    if (gap < margin && gap <= ways.thresholds.gap(door, walker.pose.position)) return true;
  }
  return false;
}

Index shut_door_on_link(const Ways& ways, const Walker& walker) {
  return walker.at_link() ? shut_door_between(ways, walker.feet, walker.legs[walker.next].place, true) : no_index;
}

}  // namespace

bool route_meets(const Ways& ways, const Walker& walker, Index door, double metres) {
  // One that is locked out has planned to stop as far from the leaf as there is room, which may not be far.
  return route_comes_to(ways, walker, door, metres,
                        ways.thresholds.bars(door, walker.keys) ? 0 : ways.thresholds.margin());
}

bool comes_to_door(const Ways& ways, const Walker& walker, Index door, double gap) {
  const Leaf& leaf = ways.doors.leaf(door);
  return route_meets(ways, walker, door, gap + distance(leaf.from, leaf.to) + 2 * ways.thresholds.stand_off());
}

bool route_is_barred(const Ways& ways, const Walker& walker, Index door) {
  return ways.thresholds.bars(door, walker.keys) &&
         route_comes_to(ways, walker, door, infinity, ways.thresholds.margin());
}

Index shut_door_between(const Ways& ways, Place from, Place to, bool by_link) {
  Index found = no_index;
  ways.thresholds.each_crossed(from, to, by_link, [&](Index door) {
    if (ways.doors.shut(door)) found = std::min(found, door);
  });
  return found;
}

bool door_holds_link(const Ways& ways, const Walker& walker) { return shut_door_on_link(ways, walker) != no_index; }

DoorAhead door_ahead(const Ways& ways, const Walker& walker, double stride) {
  if (const Index door = shut_door_on_link(ways, walker); door != no_index) return {door, 0};
  const double stand_off = ways.thresholds.stand_off();
  const double reach = stand_off + std::max(slowing_reach, stride);
  Index nearest = no_index;
  double least = infinity;
  ways.thresholds.each_within(ways.mesh().position(walker.feet), reach, [&](Index door, double gap) {
    if (ways.doors.shut(door) && std::tie(gap, door) < std::tie(least, nearest) &&
        comes_to_door(ways, walker, door, gap))
      std::tie(least, nearest) = std::tie(gap, door);
  });
  const double room = least - stand_off;
  return {nearest, room > opening_reach ? room : 0};
}

Vec3 step_out_of_leaf(const Ways& ways, const Walker& walker, double stride) {
  if (!walker.feet.valid()) return {};
  const Place clear = ways.thresholds.clear(walker.feet, [&](Index door) { return ways.doors.shut(door); });
  return towards({}, raised(clear.point - walker.feet.point, 0), stride);
}

}  // namespace skulk
