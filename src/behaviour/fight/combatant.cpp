#include "behaviour/fight/combatant.h"

#include <algorithm>
#include <utility>

#include "core/failure.h"
#include "navigation/standing.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr double look_period = 0.1;    // Seconds; well within anybody's reaction time.
constexpr double watch_seconds = 1.5;  // For which it walks on facing an enemy whom it no longer senses.
constexpr double look_ahead = 0.6;     // Seconds along its route, so that it looks into a corner before it turns it.

/// A fighter strafes and backs away, so its walk never waits for its head.
Body swivelling(Body body) {
  body.head_turn = 360;
  return body;
}

/// On the same mesh, so that a route can go by either. Null if it would be the same.
Result<std::shared_ptr<const Walkable>> walkable_on_foot(const WorldData& world, const Walkable& jumping, Body body) {
  if (std::none_of(jumping.links.begin(), jumping.links.end(), [](const PlacedLink& link) { return link.is_jump(); }))
    return nullptr;
  body.can.jump = false;
  if (auto baked = walkable_for(world, body, false); baked && (*baked)->mesh == jumping.mesh) return baked;
  return make_walkable(world, jumping.source, body, jumping.mesh).map([](Walkable made) {
    return std::make_shared<const Walkable>(std::move(made));
  });
}

Result<void> check_bot(const BotDef& def) {
  if (auto checked = check_body(def.body, "body"); !checked) return checked;
  if (def.id == AgentId{}) return failure("a bot needs an id other than 0");
  return check_limits({{"difficulty.reaction", def.difficulty.reaction, 0, 10},
                       {"difficulty.period", def.difficulty.period, 0, 10},
                       {"difficulty.skill", def.difficulty.skill, 0, 1},
                       {"difficulty.layers", 1.0 * def.difficulty.layers, 0, 6},
                       {"hearing", def.hearing, 0, 10'000},
                       {"memory_seconds", def.memory_seconds, 0, 3600},
                       {"grudge_seconds", def.grudge_seconds, 0.01, 1e9}});
}

}  // namespace

Result<std::unique_ptr<Combatant>> Combatant::make(const World& world, BotDef def, double jump_worth) {
  if (const auto checked = check_bot(def); !checked) return failure(checked);
  const WorldData& baked = *world.data();
  def.body = meant_body(baked, meant_body(baked, def.body, BotDef{}.body), Body{});
  def.body.can.crawl = def.body.can.push = false;
  const auto walkable = walkable_for(baked, def.body, false);
  if (!walkable) return failure(walkable);
  if ((*walkable)->mesh->triangle_count() == 0)
    return failure("a body of radius " + text(def.body.radius) + " m fits nowhere on the floor");
  const auto without_jumps = walkable_on_foot(baked, **walkable, def.body);
  if (!without_jumps) return failure(without_jumps);
  return std::make_unique<Combatant>(world, std::move(def), *walkable, *without_jumps, jump_worth);
}

Combatant::Combatant(World held, BotDef own, const std::shared_ptr<const Walkable>& walkable,
                     const std::shared_ptr<const Walkable>& without_jumps, double jump_worth)
    : held(std::move(held)),
      world(*this->held.data()),
      def(std::move(own)),
      ways(world, walkable, walkable, swivelling(def.body)),
      on_foot(without_jumps ? std::make_unique<Ways>(world, without_jumps, without_jumps, def.body) : nullptr),
      legs(ways, on_foot.get(), jump_worth, def.body, def.seed),
      hand(def.body.turn_rate, def.seed),
      haunts(ways, def.seed),
      enemies(world, def),
      supplies(def.pickup_kinds) {}

Tidings Combatant::sense(double seconds, const Battle& battle) {
  const double before = std::exchange(now, now + seconds);
  const Fighter* own = find_fighter(battle.fighters, def.id);
  Tidings tidings{.startled = enemies.feel(battle, own != nullptr ? own->team : self.team, now)};
  const bool was_alive = std::exchange(alive, own != nullptr);
  if (own == nullptr) {
    if (!was_alive) return {};
    enemies.lose_all();
    dangers.clear();
    legs.reset();
    hand.let_go();
    hurt_at = never_yet;
    return {};
  }
  for (const Blow& blow : battle.blows)
    if (blow.victim == def.id) hurt_at = now;
  // A weapon that aims itself has picked somebody; the bot is to make up its mind before the weapon swings back.
  tidings.startled =
      tidings.startled || (own->target != self.target && own->target != AgentId{} && self.target != AgentId{});
  self = *own;
  self.pose = {world.frame.inward(own->pose.position), wrapped(own->pose.heading)};
  self.velocity = world.frame.turned(own->velocity);
  tidings.trip = legs.track(self, now);
  if (!was_alive || now - looked_at >= look_period - 1e-9) {
    const Body& body = def.body;
    const FighterView view{world, ways.doors, body, here(),
                           Cone::of(self.pose.heading, body.view_angle, body.view_range)};
    enemies.look(view, battle.fighters, self.team, now, now - std::exchange(looked_at, now));
    supplies.look(view, battle.pickups, now);
    haunts.update(legs.feet());
  }
  dangers.update(world.frame, def, battle.hazards, here(), now);
  tidings.startled = tidings.startled || enemies.startled(now, before) || dangers.startled(now, before);
  return tidings;
}

void Combatant::set_door(Index door, DoorState state) {
  const bool locks_change = (ways.doors.state(door) == DoorState::locked) != (state == DoorState::locked);
  ways.doors.set(door, state);
  if (on_foot) on_foot->doors.set(door, state);
  if (locks_change) legs.reconsider();
}

Intent Combatant::move(std::optional<Vec2> watched, double seconds) {
  Intent intent = legs.move(watched, seconds);
  if (!def.human_turning) return intent;
  const std::optional<Vec2> point = watched ? watched : legs.point_ahead(look_ahead * def.body.speed);
  Aiming aiming{.heading = self.pose.heading, .free_to_glance = point && !watched};
  if (point && *point != plan(here())) aiming.aim = bearing(*point - plan(here()));
  intent.heading = hand.turn(aiming, seconds);
  return intent;
}

std::optional<Vec2> Combatant::aim_at(const Enemy* enemy) const {
  if (enemy == nullptr || !enemy->in_mind || (now - enemy->sensed_at > watch_seconds && legs.under_way()))
    return std::nullopt;
  return plan(enemy->position(now));
}

double Combatant::metres_to(Vec3 point) {
  const Place place = ways.stand(point);
  const Place feet = legs.feet();
  if (!place.valid() || !feet.valid() || !ways.chambers.joined(feet, place, {})) return infinity;
  if (self.can_jump || !on_foot) return ways.router.metres(feet, place);
  if (on_foot->chambers.joined(feet, place, {})) return on_foot->router.metres(feet, place);
  return ways.router.metres(feet, place) + wait_for_jump * def.body.speed;
}

void Combatant::transfer(Archive& archive) {
  ways.doors.transfer(archive);
  if (on_foot) on_foot->doors.transfer(archive);
  legs.transfer(archive);
  hand.transfer(archive);
  haunts.transfer(archive);
  enemies.transfer(archive);
  dangers.transfer(archive);
  supplies.transfer(archive);
  skulk::transfer(archive, self);
  archive.fields(alive, now, looked_at, hurt_at);
  archive.require(now >= 0 && now <= 1e12);
}

}  // namespace skulk
