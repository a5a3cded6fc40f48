// What a person's thief does with doors, lockers, links and stones.
#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "games/glide.h"
#include "games/heist/heist_state.h"
#include "geometry/line.h"

namespace skulk {
namespace {

constexpr double arms_length = 0.9;  // Metres beyond the body.

bool can_open(const HeistState& heist, Index door) {
  const Doorways& doors = heist.ground->ways().doors;
  return doors.state(door) == DoorState::closed ||
         (doors.shut(door) && std::find(heist.keys.begin(), heist.keys.end(), doors.def(door).key) != heist.keys.end());
}

/// Metres from the thief's middle to a leaf, or infinity if it is on another floor.
double gap_to_leaf(const HeistState& heist, Index door) {
  const HeistGround& ground = *heist.ground;
  const Leaf& leaf = ground.ways().doors.leaf(door);
  const Vec3 feet = ground.ways().mesh().position(heist.handling.place);
  return leaf.level_with(feet.z, ground.body().height) ? leaf.gap(plan(feet)) : infinity;
}

/// Keeps the nearest of the things that are in reach.
class Offers {
 public:
  explicit Offers(const HeistState& heist)
      : heist_(heist), ground_(*heist.ground), here_(heist.handling.place), least_(arms_length + ground_.girth()) {}

  std::optional<HeistOffer> best() {
    for (Index door = 0; door < ground_.ways().doors.size(); ++door) consider_door(door);
    const std::vector<Marker>& markers = heist_.world.level().markers;
    for (Index marker = 0; heist_.is_stealth() && marker < markers.size(); ++marker)
      if (markers[marker].kind == "locker") consider_locker(marker, markers[marker].position);
    const Walkable& walkable = *ground_.ways().walkable;
    for (Index end = walkable.vertex_count(); end < walkable.node_count(); ++end) consider_link(walkable, end);
    return best_;
  }

 private:
  void keep(double gap, const HeistOffer& offer) {
    least_ = gap;
    best_ = offer;
  }

  void consider_door(Index door) {
    const Doorways& doors = ground_.ways().doors;
    const double gap = gap_to_leaf(heist_, door);
    if (gap >= least_ || (!doors.shut(door) && gap < ground_.girth())) return;
    // Not from behind the wall that it is set in.
    const Vec2 middle = plan(doors.leaf(door).middle());
    if (!go_straight(ground_.ways().mesh(), here_, middle).valid() && gap > 3 * ground_.girth()) return;
    HeistOffer offer{HeistUse::shut, door, ground_.outward(doors.leaf(door).middle())};
    if (doors.state(door) == DoorState::closed) offer.use = HeistUse::open;
    if (doors.state(door) == DoorState::locked)
      offer.use = can_open(heist_, door) ? HeistUse::unlock : HeistUse::locked;
    if (heist_.handling.door == door)
      offer.progress = heist_.handling.busy_ticks * standard_tick / std::max(doors.def(door).seconds, standard_tick);
    keep(gap, offer);
  }

  void consider_locker(Index marker, Vec3 position) {
    const double gap = distance(position, heist_.thief->pose.position);
    if (gap < least_ && ground_.is_clear(here_, ground_.stand(position))) keep(gap, {HeistUse::hide, marker, position});
  }

  void consider_link(const Walkable& walkable, Index end) {
    constexpr double ahead = 0.7;  // The cosine within which the thief faces a jump.
    const Place from = walkable.place_of(end);
    if (distance(from.point, here_.point) >= least_ || walkable.across(end) == no_index) return;
    const Place to = walkable.place_of(walkable.across(end));
    const bool jumps = walkable.link_at(end).is_jump();
    if (jumps && dot(unit(to.point - from.point), direction(heist_.thief->pose.heading)) < ahead) return;
    const double gap = distance(ground_.position(from), heist_.thief->pose.position);
    // A way with no way back would leave the thief out of the game.
    if (gap >= least_ || !ground_.ways().circuits.joined(from, to) || !ground_.is_clear(here_, from)) return;
    bool barred = false;
    const double waist = ground_.body().height / 2;
    const Doorways& doors = ground_.ways().doors;
    if (walkable.link_at(end).length > 0)
      doors.each_crossed(lifted(walkable.mesh->position(from), waist), lifted(walkable.mesh->position(to), waist),
                         [&](Index door) { barred = barred || doors.shut(door); });
    if (!barred) keep(gap, {jumps ? HeistUse::jump : HeistUse::climb, end, ground_.position(jumps ? to : from)});
  }

  const HeistState& heist_;
  const HeistGround& ground_;
  Place here_;
  double least_;  // Metres to the best so far.
  std::optional<HeistOffer> best_;
};

}  // namespace

std::optional<HeistOffer> offer_to_thief(const HeistState& heist) {
  const Handling& handling = heist.handling;
  if (heist.def.player != HeistPlayer::person || handling.link_end != no_index) return {};
  if (handling.locker != no_index) return HeistOffer{HeistUse::come_out, handling.locker, heist.thief->pose.position};
  return Offers(heist).best();
}

void begin_opening(HeistState& heist, Index door) {
  if (heist.handling.door == door || !can_open(heist, door)) return;
  heist.handling.door = door;
  heist.handling.busy_ticks = 0;
}

Result<void> take_offer(HeistState& heist, const HeistOffer& offer) {
  Handling& handling = heist.handling;
  Accomplice& thief = *heist.thief;
  switch (offer.use) {
    case HeistUse::open:
    case HeistUse::unlock:
    case HeistUse::locked:
      begin_opening(heist, offer.item);
      return {};
    case HeistUse::shut:
      return heist.director.set_door(offer.item, DoorState::closed);
    case HeistUse::come_out:
      return put_down(heist, thief, thief.pose.position);
    case HeistUse::hide:
      // The director knows no locker that guards cannot get to.
      if (!heist.director.enter_locker(thief.id, offer.item)) return {};
      handling = {heist.ground->stand(offer.position), handling.held, offer.item};
      thief.pose.position = heist.ground->position(handling.place);
      return {};
    case HeistUse::climb:
    case HeistUse::jump:
      handling = {.place = handling.place, .held = handling.held, .link_end = offer.item};
      return {};
  }
  return {};
}

Result<void> work_doors(HeistState& heist) {
  const HeistGround& ground = *heist.ground;
  for (const Watcher& watcher : heist.watchers) {
    const Intent intent = heist.director.intent(watcher.id).value();
    if (intent.action == Action::close && gap_to_leaf(heist, static_cast<Index>(intent.item)) < ground.girth())
      if (auto failed = heist.director.fail_action(watcher.id); !failed) return failed;
  }
  Index& door = heist.handling.door;
  if (door == no_index) return {};
  if (!can_open(heist, door) || gap_to_leaf(heist, door) > arms_length + ground.girth()) {
    door = no_index;
    return {};
  }
  if (++heist.handling.busy_ticks * standard_tick < ground.ways().doors.def(door).seconds) return {};
  return heist.director.set_door(std::exchange(door, no_index), DoorState::open);
}

std::optional<Vec3> stone_aim(const HeistState& heist) {
  constexpr double stride = 0.25;  // Metres.
  constexpr int strides = 28;
  const Handling& handling = heist.handling;
  if (heist.def.player != HeistPlayer::person || heist.tally.stones == 0 || handling.locker != no_index ||
      handling.link_end != no_index)
    return {};
  const HeistGround& ground = *heist.ground;
  const Vec2 way = direction(heist.thief->pose.heading) * stride;
  Place place = handling.place;
  for (int taken = 0; taken < strides; ++taken) {
    // It skips along walls, so that one who keeps close to them can still throw.
    const Place next = glide(ground.ways().mesh(), ground.girth(), place, way);
    const Index door =
        ground.ways().doors.crossed(ground.inward(ground.position(place)), ground.inward(ground.position(next)));
    if (dot(next.point - place.point, way) < 0.6 * squared(way) || (door != no_index && ground.ways().doors.shut(door)))
      break;
    place = next;
  }
  return ground.position(place);
}

Result<void> fly_stones(HeistState& heist) {
  for (Stone& stone : heist.stones) {
    if (++stone.ticks < stone_ticks) continue;
    heist.events.push_back({HeistEventKind::stone, stone.to});
    if (auto made = heist.director.make_noise({stone.to, stone_noise}); !made) return made;
  }
  std::erase_if(heist.stones, [](const Stone& stone) { return stone.ticks >= stone_ticks; });
  return {};
}

}  // namespace skulk
