#include "games/arena/baseline.h"

#include <utility>

#include "core/failure.h"
#include "world/snapshot_bytes.h"

namespace skulk {
namespace {

constexpr double low_health = 0.3;  // A share, below which it goes for a health pack.

}  // namespace

Result<Baseline> Baseline::create(const Arena& arena, BotDef def) {
  auto body = Combatant::make(arena.world(), std::move(def), 0);
  if (!body) return failure(body);
  return Baseline(std::move(*body), arena.rules());
}

Baseline::Saved Baseline::save() const {
  Archive archive;
  body_->transfer(archive);
  return {std::move(archive.written()), intent_, state_, decide_at_};
}

Result<Baseline> Baseline::restore(const Arena& arena, BotDef def, const Saved& saved) {
  auto made = create(arena, std::move(def));
  if (!made) return made;
  Archive archive(saved.body);
  made->body_->transfer(archive);
  if (!archive.ok() || !archive.at_end()) return failure(damaged_snapshot);
  made->intent_ = saved.intent;
  made->state_ = saved.state;
  made->decide_at_ = saved.decide_at;
  return made;
}

/// Of those in view, if there are any.
const Enemy* Baseline::nearest_enemy() const {
  const Enemy* nearest = nullptr;
  std::pair least{true, infinity};
  for (const Enemy& enemy : body_->enemies.all()) {
    const std::pair rank{!enemy.seen(body_->now), distance(enemy.position(body_->now), body_->here())};
    if (!enemy.known(body_->now) || rank >= least) continue;
    least = rank;
    nearest = &enemy;
  }
  return nearest;
}

const Supply* Baseline::nearest_supply(std::string_view kind) const {
  const Supply* nearest = nullptr;
  double least = infinity;
  for (const Supply& supply : body_->supplies.all()) {
    if (body_->def.pickup_kinds[supply.kind] != kind || body_->now < supply.back_at) continue;
    const double metres = body_->metres_to(supply.position);
    if (metres >= least) continue;
    least = metres;
    nearest = &supply;
  }
  return nearest;
}

void Baseline::go(std::string_view state, Vec3 point) {
  state_ = state;
  body_->legs.go_to(body_->ways.stand(point));
}

void Baseline::decide(const Character& character) {
  Combatant& body = *body_;
  const Enemy* enemy = nearest_enemy();
  const bool seen = enemy != nullptr && enemy->seen(body.now);
  const Vec3 there = enemy != nullptr ? enemy->position(body.now) : Vec3{};
  intent_.foe = enemy != nullptr ? enemy->fighter.id : AgentId{};
  intent_.act = {};
  if (seen && distance(there, body.here()) <= body.self.reach) {
    intent_.act = character.ammunition > 0 ? "full_power" : "rapid";
    if (there.z - body.here().z >= rules_->high_ground) intent_.act = "aimed";
  }
  if (const Supply* pack = body.self.health < low_health ? nearest_supply("health") : nullptr) {
    go("heal", pack->position);
  } else if (seen) {
    go("attack", there);
    if (distance(there, body.here()) <= body.self.best_range) body.legs.halt();
  } else if (enemy != nullptr) {
    go("chase", there);
    if (!body.legs.under_way()) body.enemies.lose(intent_.foe);
  } else if (const Supply* box = character.ammunition == 0 ? nearest_supply("ammunition") : nullptr) {
    go("roam", box->position);
  } else if (!body.haunts.all().empty()) {
    go("roam", body.haunts.all().front().position);
  }
}

void Baseline::step(double seconds, const Battle& battle, const Character& character) {
  Combatant& body = *body_;
  const Tidings tidings = body.sense(seconds, battle);
  if (!body.alive) {
    intent_ = {};
    decide_at_ = body.now;
    return;
  }
  if (tidings.trip != TripEnd::none && state_ == "chase") body.enemies.lose(intent_.foe);
  if (tidings.startled || tidings.trip != TripEnd::none || body.now >= decide_at_) {
    decide_at_ = body.now + body.def.difficulty.period;
    decide(character);
  }
  const Enemy* foe = body.enemies.find(intent_.foe);
  intent_.foe_seen = foe != nullptr && foe->seen(body.now);
  intent_.move = body.move(body.aim_at(foe), seconds);
}

}  // namespace skulk
