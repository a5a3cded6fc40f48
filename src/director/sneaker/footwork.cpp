#include "director/sneaker/footwork.h"

#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "knowledge/rival_lookout.h"
#include "navigation/door_approach.h"
#include "navigation/passage.h"
#include "skulk/path.h"

namespace skulk {
namespace {

bool may_open(const Prowl& prowl, Index door) {
  return prowl.doors.shut(door) && !prowl.thresholds.bars(door, prowl.walker.keys);
}

/// Metres that it may go in this tick: 0 while it works, and infinity if no door is near.
double room_before_doors(Prowl& prowl, double stride) {
  const Walker& walker = prowl.walker;
  Handiwork& work = prowl.work;
  if (work.action == Action::open && !(may_open(prowl, work.item) && route_meets(prowl, walker, work.item, infinity)))
    work = {};
  if (work.under_way()) return 0;
  if (prowl.doors.empty() || walker.crossing || !walker.feet.valid()) return infinity;
  const auto [door, room] = door_ahead(prowl, walker, stride);
  if (door == no_index) return infinity;
  if (!may_open(prowl, door)) {  // It has been pushed to where its route no longer holds.
    prowl.halt();
    return 0;
  }
  if (room == 0) begin_work(prowl, Action::open, door, prowl.doors.def(door).seconds);
  return room;
}

std::optional<Vec2> point_to_face(const Prowl& prowl, Vec3 wish) {
  const Walker& walker = prowl.walker;
  const Handiwork& work = prowl.work;
  if (work.action == Action::open) return plan(prowl.doors.leaf(work.item).middle());
  if (work.action == Action::take)
    return plan(prowl.world.frame.inward(prowl.world.level->markers[work.item].position));
  if (!prowl.def.own_senses || walker.watching || walker.facing || walker.crossing) return walker.watching;
  const auto course = plan(wish) == Vec2{} ? std::nullopt : std::optional(bearing(plan(wish)));
  return point_to_watch(walker.pose.position, course, prowl.now, prowl.rivals);
}

}  // namespace

void begin_work(Prowl& prowl, Action action, Index item, double seconds) {
  prowl.work = {action, item, prowl.now + seconds, prowl.walker.pose.position};
}

void mind_locks(Prowl& prowl) {
  Walker& walker = prowl.walker;
  if (prowl.work.action == Action::open && !may_open(prowl, prowl.work.item)) prowl.work = {};
  for (Index door = 0; door < prowl.doors.size() && prowl.doors.any_locked(); ++door) {
    if (!route_is_barred(prowl, walker, door)) continue;
    if (walker.crossing) walker.legs.resize(walker.next + 1);
    prowl.halt();
  }
}

Intent next_move(Prowl& prowl, double seconds) {
  Walker& walker = prowl.walker;
  Steering& steering = prowl.steering;
  const bool takes_link = walker.crossing || walker.at_link();
  if (prowl.stance == Stance::crouching && prowl.def.body.can.crouch && !takes_link) walker.stance = Stance::crouching;
  const double stride = steering.pace(walker) * seconds;
  const double room = room_before_doors(prowl, stride);
  Vec3 wish;
  if (room > 0) {
    if (walker.at_link()) steering.enter_link(walker);
    const bool stands = walker.idle() && walker.feet.valid();
    wish = stands ? step_out_of_leaf(prowl, walker, stride) : towards({}, steering.wish(walker, seconds), room);
  }
  const auto watching = std::exchange(walker.watching, point_to_face(prowl, wish));
  const Intent intent = steering.steer(walker, wish, wish, seconds);
  walker.watching = watching;
  return {prowl.world.frame.turned(intent.velocity), intent.heading, Action::none, {}};
}

void describe_move(const Prowl& prowl, Intent& intent) {
  prowl.steering.describe(prowl.walker, intent);
  const Handiwork& work = prowl.work;
  if (!work.under_way()) return;
  const Level& level = *prowl.world.level;
  const bool opens = work.action == Action::open;
  intent.action = work.action;
  intent.action_target = prowl.world.frame.outward(work.stood);
  intent.ability = opens ? Ability::open : Ability::take;
  intent.name = opens ? level.doors[work.item].name : level.markers[work.item].name;
  intent.item = work.item;
}

}  // namespace skulk
