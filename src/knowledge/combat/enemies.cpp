#include "knowledge/combat/enemies.h"

#include <algorithm>

#include "knowledge/lead.h"

namespace skulk {
namespace {

// Seconds without a sight, or a blow, after which the next is news and takes time to react to.
constexpr double sight_lapse = 1;
constexpr double blow_lapse = 3;

constexpr double grudge_for_a_death = 0.5;

bool hostile(const Fighter& fighter, AgentId self, std::uint32_t team) {
  return fighter.id != self && (team == 0 || fighter.team != team);
}

}  // namespace

const Fighter* find_fighter(std::span<const Fighter> fighters, AgentId id) {
  for (const Fighter& fighter : fighters)
    if (fighter.id == id) return &fighter;
  return nullptr;
}

const Enemy* Enemies::find(AgentId id) const {
  for (const Enemy& enemy : enemies_)
    if (enemy.fighter.id == id) return &enemy;
  return nullptr;
}

Enemy& Enemies::entry(AgentId id) {
  for (Enemy& enemy : enemies_)
    if (enemy.fighter.id == id) return enemy;
  return enemies_.emplace_back(Enemy{.fighter = {.id = id}});
}

/// A shot tells where someone is, and no more.
Enemy& Enemies::locate(const Fighter& fighter, double now) {
  Enemy& enemy = entry(fighter.id);
  if (!enemy.in_mind) {
    enemy.fighter = {.id = fighter.id};
    enemy.known_from = now + def_.difficulty.reaction;
  }
  if (!enemy.in_view) enemy.fighter.velocity = {};
  enemy.fighter.pose.position = world_.frame.inward(fighter.pose.position);
  enemy.in_mind = true;
  enemy.sensed_at = now;
  return enemy;
}

void Enemies::see(const Fighter& fighter, double now) {
  Enemy& enemy = locate(fighter, now);
  const Vec3 position = enemy.fighter.pose.position;
  if (!enemy.fighter.charging || now - enemy.seen_at > sight_lapse) enemy.charging_at = now;
  enemy.fighter = fighter;
  enemy.fighter.pose.position = position;
  enemy.fighter.velocity = world_.frame.turned(fighter.velocity);
  if (now - enemy.seen_at > sight_lapse) enemy.seen_from = now + def_.difficulty.reaction;
  enemy.seen_at = now;
  enemy.in_view = true;
}

void Enemies::suffer(const Blow& blow, const Fighter* attacker, double now) {
  Enemy& enemy = attacker != nullptr ? locate(*attacker, now) : entry(blow.attacker);
  if (now - enemy.struck_me_at > blow_lapse) enemy.felt_from = now + def_.difficulty.reaction;
  enemy.struck_me_at = now;
  enemy.grudge = std::clamp(enemy.grudge + blow.damage / 2 + (blow.fatal ? grudge_for_a_death : 0), 0.0, 1.0);
}

bool Enemies::feel(const Battle& battle, std::uint32_t team, double now) {
  enemies_.reserve(battle.fighters.size());
  bool news = false;
  for (const Blow& blow : battle.blows) {
    if (blow.victim == def_.id) {
      const Fighter* attacker = find_fighter(battle.fighters, blow.attacker);
      if (attacker != nullptr ? hostile(*attacker, def_.id, team) : find(blow.attacker) != nullptr)
        suffer(blow, attacker, now);
      continue;
    }
    if (find(blow.victim) == nullptr) continue;
    Enemy& victim = entry(blow.victim);
    if (blow.attacker == def_.id) victim.struck_at = now;
    if (!blow.fatal) continue;  // Deaths are announced to all.
    news = news || victim.in_mind;
    victim = {.fighter = {.id = blow.victim}, .grudge = blow.attacker == def_.id ? 0 : victim.grudge};
  }
  return news;
}

void Enemies::look(const FighterView& view, std::span<const Fighter> fighters, std::uint32_t team, double now,
                   double seconds) {
  for (Enemy& enemy : enemies_) {
    enemy.in_view = false;
    enemy.grudge = std::max(0.0, enemy.grudge - seconds / def_.grudge_seconds);
  }
  for (const Fighter& fighter : fighters) {
    if (!hostile(fighter, def_.id, team)) continue;
    const Vec3 position = world_.frame.inward(fighter.pose.position);
    if (view.sees(position)) {
      see(fighter, now);
    } else if (fighter.loud && squared(position - view.feet) < squared(def_.hearing)) {
      locate(fighter, now);
    }
  }
  for (Enemy& enemy : enemies_) enemy.in_mind = enemy.in_mind && now - enemy.sensed_at <= def_.memory_seconds;
  std::erase_if(enemies_, [](const Enemy& enemy) { return !enemy.in_mind && enemy.grudge == 0; });
}

bool Enemies::startled(double now, double before) const {
  return std::any_of(enemies_.begin(), enemies_.end(), [&](const Enemy& enemy) {
    return just_came(enemy.seen_from, now, before) || just_came(enemy.felt_from, now, before);
  });
}

void Enemies::lose(AgentId id) {
  if (find(id) != nullptr) entry(id).in_mind = false;
}

void Enemies::lose_all() {
  for (Enemy& enemy : enemies_) enemy = {.fighter = {.id = enemy.fighter.id}, .grudge = enemy.grudge};
}

void transfer(Archive& archive, Fighter& fighter) {
  transfer(archive, fighter.id);
  transfer(archive, fighter.target);
  archive.fields(fighter.pose.heading, fighter.health, fighter.best_range, fighter.reach, fighter.team, fighter.loud,
                 fighter.charging, fighter.shielded, fighter.can_jump);
  transfer_position(archive, fighter.pose.position);
  transfer_position(archive, fighter.velocity);
}

void Enemies::transfer(Archive& archive) {
  archive.list(enemies_, [&](Enemy& enemy) {
    skulk::transfer(archive, enemy.fighter);
    archive.fields(enemy.in_mind, enemy.in_view, enemy.sensed_at, enemy.known_from, enemy.seen_at, enemy.seen_from,
                   enemy.charging_at, enemy.struck_me_at, enemy.felt_from, enemy.struck_at, enemy.grudge);
  });
}

}  // namespace skulk
