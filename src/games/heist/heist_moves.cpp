// How a person's thief gets about.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.h"
#include "games/glide.h"
#include "games/heist/heist_state.h"
#include "navigation/jump_arc.h"

namespace skulk {
namespace {

// Shares of the full speed, under the rules of stealth. Walking keeps pace with a guard.
constexpr double walking_pace = 2.0 / 3;
constexpr double crouching_pace = 0.45;
constexpr double walking_loudness = 0.4;
constexpr double jumping_speed = 6;  // Metres a second along the arc.

/// A shut door that a step would go into or through; or `no_index`. One who stands in a leaf may step out of it.
Index door_in_the_way(const HeistGround& ground, Place from, Place to) {
  const Doorways& doors = ground.ways().doors;
  const double feet = ground.ways().mesh().height(from);
  Index found = no_index;
  doors.leaves().each_near(from.point, to.point, 2 * ground.girth(), [&](Index door) {
    const Leaf leaf = doors.leaf(door).widened(Doorways::overhang);
    if (!doors.shut(door) || !leaf.level_with(feet, ground.body().height)) return;
    const double gap = leaf.gap(to.point);
    const double gap_before = leaf.gap(from.point);
    const bool through = gap_before > 0 && leaf.crossing(from.point, to.point, 0);
    // The lattice would stop a slide along a slanting leaf, but for this much give.
    const double give = gap > ground.girth() / 2 ? 2 * ground.ways().mesh().lattice.step : 0;
    if (through || (gap < ground.girth() && gap + give < gap_before)) found = std::min(found, door);
  });
  return found;
}

void walk_thief(HeistState& heist, Vec2 way) {
  constexpr double head_on = 0.7;  // The cosine within which walking into a door means to open it.
  const HeistGround& ground = *heist.ground;
  Place& place = heist.handling.place;
  Place next = glide(ground.ways().mesh(), ground.girth(), place, way);
  if (const Index door = door_in_the_way(ground, place, next); door != no_index) {
    const Vec2 into = unit(ground.ways().doors.leaf(door).nearest(place.point) - place.point);
    if (dot(unit(way), into) > head_on) begin_opening(heist, door);
    next = glide(ground.ways().mesh(), ground.girth(), place, way - into * dot(way, into));
    if (door_in_the_way(ground, place, next) != no_index) return;
  }
  place = next;
}

/// Where the thief is after another tick on its link.
Vec3 cross_link(HeistState& heist) {
  const HeistGround& ground = *heist.ground;
  const Walkable& walkable = *ground.ways().walkable;
  Handling& handling = heist.handling;
  const PlacedLink& link = walkable.link_at(handling.link_end);
  const Place landing = walkable.place_of(walkable.across(handling.link_end));
  const Vec3 from = walkable.mesh->position(handling.place);
  const Vec3 to = walkable.mesh->position(landing);
  const double given = link.is_jump() ? 0 : heist.world.data()->links[link.source].seconds;
  const double seconds = given > 0 ? given : link.length / (link.is_jump() ? jumping_speed : ground.body().speed);
  const double spent = ++handling.busy_ticks * standard_tick;
  if (spent >= seconds) {
    handling = {landing, handling.held};
    return ground.outward(to);
  }
  if (!link.is_jump()) return ground.outward(link.length > 0 ? between(from, to, spent / seconds) : from);
  const JumpArc arc = jump_arc(from, to, link.apex);
  const double along = spent / seconds * static_cast<double>(arc.count - 1);
  const auto chord = std::min(static_cast<std::size_t>(along), arc.count - 2);
  return ground.outward(between(arc.points[chord], arc.points[chord + 1], along - static_cast<double>(chord)));
}

Vec3 cross_heist_floor(HeistState& heist, HeistInput input) {
  const HeistGround& ground = *heist.ground;
  Accomplice& thief = *heist.thief;
  const bool ducks = ground.ways().mesh().ground(heist.handling.place).low;
  const bool crouches = ducks || (heist.is_stealth() && input.crouch && !input.run);
  thief.stance = crouches ? Stance::crouching : Stance::standing;
  Vec2 stick = Vec2{static_cast<double>(input.x), static_cast<double>(input.y)} * (1.0 / HeistInput::full_tilt);
  if (stick == Vec2{}) return thief.pose.position;
  if (squared(stick) > 1) stick = unit(stick);

  const double most_turn = ground.body().turn_rate * standard_tick;
  const double turn = std::clamp(wrapped(bearing(stick) - thief.pose.heading), -most_turn, most_turn);
  thief.pose.heading = wrapped(thief.pose.heading + turn);
  const double upright_pace = heist.is_stealth() && !input.run ? walking_pace : 1;
  walk_thief(heist, stick * (ground.body().speed * (crouches ? crouching_pace : upright_pace) * standard_tick));
  return ground.position(heist.handling.place);
}

}  // namespace

double thief_loudness(const HeistState& heist) {
  return heist.def.player == HeistPlayer::person && !heist.handling.held.run ? walking_loudness : 1;
}

Result<void> move_person(HeistState& heist, HeistInput input) {
  Accomplice& thief = *heist.thief;
  const HeistInput before = std::exchange(heist.handling.held, input);
  if (input.use && !before.use)
    if (const auto offer = offer_to_thief(heist))
      if (auto taken = take_offer(heist, *offer); !taken) return taken;
  if (input.toss && !before.toss) {
    if (const auto aim = stone_aim(heist)) {
      --heist.tally.stones;
      heist.stones.push_back({thief.pose.position, *aim});
    }
  }
  const Vec3 from = thief.pose.position;
  const bool on_link = heist.handling.link_end != no_index;
  if (heist.handling.locker == no_index)
    thief.pose.position = on_link ? cross_link(heist) : cross_heist_floor(heist, input);
  thief.velocity = on_link ? Vec3{} : (thief.pose.position - from) * (1 / standard_tick);
  return work_doors(heist).and_then([&] { return fly_stones(heist); });
}

}  // namespace skulk
