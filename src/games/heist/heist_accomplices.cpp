// What passes between a heist's director and its thief and companion.
#include <algorithm>

#include "core/failure.h"
#include "games/heist/heist_state.h"
#include "games/sneak_round.h"

namespace skulk {
namespace {

constexpr double thief_advantage = 1.5;  // Times a guard's speed.

SneakDef heist_sneak_def(const World& world, const HeistDef& def, bool is_companion) {
  SneakRoundDef round{.round = def.round};
  round.full_senses = def.rules == HeistRules::stealth && !def.round.director.senses.plain;
  round.sneak.method = is_companion ? SneakMethod::lookahead : def.method;
  round.sneak.body.speed = thief_advantage * def.round.director.body.speed;
  SneakDef sneak = sneak_def_for(world, round, is_companion ? 1 : 0);
  sneak.timed_actions = true;
  return sneak;
}

template <typename Tell>
Result<void> tell_sneakers(HeistState& heist, const Tell& tell) {
  return heist.each_accomplice([&](Accomplice& one) { return one.sneaker ? tell(*one.sneaker) : Result<void>(); });
}

}  // namespace

Body thief_body(const World& world, const HeistDef& def) {
  Body body = heist_sneak_def(world, def, false).body;
  body.can.crouch = body.can.crouch || def.rules == HeistRules::stealth;
  return body;
}

Result<Sneaker> make_sneaker(const World& world, const HeistDef& def, const Pose& pose, bool is_companion) {
  return Sneaker::create(world, pose, heist_sneak_def(world, def, is_companion));
}

Result<void> brief_sneakers(HeistState& heist) {
  const Level& level = heist.world.level();
  const auto brief = [&](Sneaker& sneaker) {
    Result<void> told = sneaker.set_keys(heist.keys);
    for (std::size_t door = 0; told && door < level.doors.size(); ++door)
      told = sneaker.set_door(door, heist.director.door(door).value());
    for (std::size_t light = 0; told && light < level.lights.size(); ++light)
      told = sneaker.set_light(light, heist.director.light(light).value());
    return told;
  };
  return tell_sneakers(heist, brief).and_then([&] { return direct_thief(heist); });
}

Result<void> direct_thief(HeistState& heist) {
  constexpr SneakTrip trip{.within = 0.3, .seconds = 45};  // Little enough time that it takes some risk.
  std::optional<Sneaker>& sneaker = heist.thief->sneaker;
  if (!sneaker) return {};
  return sneaker->go_to(heist.coin ? *heist.coin : safest_corner(heist), trip);
}

Result<void> follow_director(HeistState& heist) {
  Result<void> told;
  const Doorways& doors = heist.ground->ways().doors;
  for (Index door = 0; told && door < doors.size(); ++door) {
    const DoorState state = heist.director.door(door).value();
    if (state == doors.state(door)) continue;
    heist.ground->set_door(door, state);
    told = tell_sneakers(heist, [&](Sneaker& sneaker) { return sneaker.set_door(door, state); });
  }
  for (const Event& event : heist.director.events()) {
    if (!told || event.kind != EventKind::light_changed) continue;
    const bool on = heist.director.light(event.item).value();
    told = tell_sneakers(heist, [&](Sneaker& sneaker) { return sneaker.set_light(event.item, on); });
  }
  return told;
}

Result<void> move_sneaker(HeistState& heist, Accomplice& accomplice) {
  Sneaker& sneaker = *accomplice.sneaker;
  const Accomplice& thief = *heist.thief;
  Result<void> done = sneaker.set_pose(accomplice.pose).and_then([&] { return sneaker.set_watchers(heist.watchers); });
  // In the middle of a jump the thief is too far from the floor to be followed, and the last order stands.
  if (done && &accomplice != &thief && heist.world.nearest_floor(thief.pose.position))
    done = sneaker.follow({thief.pose, thief.velocity, thief.stance});
  if (done) done = sneaker.step(standard_tick);
  if (!done) return done;
  const Intent intent = sneaker.intent();
  accomplice.pose = follow(accomplice.pose, intent, standard_tick);
  accomplice.velocity = intent.velocity;
  accomplice.stance = intent.stance;
  const SneakProgress progress = sneaker.progress();
  if (progress.finished == Action::open) return heist.director.set_door(progress.item, DoorState::open);
  if (progress.finished != Action::take) return {};
  const Marker& marker = heist.world.level().markers[progress.item];
  return is_prize(heist, marker) ? take_prize(heist, marker) : Result<void>();
}

Result<void> show_accomplices(HeistState& heist) {
  return heist.each_accomplice([&](Accomplice& one) -> Result<void> {
    one.grace_ticks = std::max(0, one.grace_ticks - 1);
    if (one.id == AgentId{}) return {};
    // A companion who clattered after a careful thief would be no fun to have.
    const double loudness = &one == &*heist.thief ? thief_loudness(heist) : 0;
    const Presence presence{.stance = one.stance, .suspicion = one.grace_ticks > 0 ? 0.0 : 1.0, .loudness = loudness};
    return heist.director.set_pose(one.id, one.pose).and_then([&] {
      return heist.director.set_presence(one.id, presence);
    });
  });
}

}  // namespace skulk
