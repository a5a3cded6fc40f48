#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "games/arena/arena_state.h"

namespace skulk {
namespace {

/// Where an attack comes from, and what can stop it.
struct ArenaStrike {
  int seat = no_seat;
  AttackKind attack = AttackKind::none;
  std::string_view item{};
  double damage = 0;
  double from_height = 0;
  bool electric = false;
};

bool stands_against(const ArenaState& arena, int seat, int other) {
  return other != seat && arena.characters[other].alive;
}

/// Whether `offset` is within the angle that has this cosine of the unit vector `axis`.
bool in_arena_wedge(Vec2 axis, double cosine, Vec2 offset) { return dot(axis, offset) >= cosine * length(offset); }

void credit_kill(ArenaState& arena, const ArenaStrike& strike, int victim) {
  Character& killer = arena.characters[strike.seat];
  ++killer.kills;
  killer.score += arena.rules.score.kill + arena.rules.score.streak * killer.streak;
  if (killer.alive) ++killer.streak;
  arena.seats[victim].death = {ArenaEventKind::death, victim, strike.seat, {}, 0, strike.item, strike.attack};
  arena.tell(
      {ArenaEventKind::kill, strike.seat, victim, {}, static_cast<double>(killer.streak), strike.item, strike.attack});
}

/// An attack comes at `victim`, and would hit but for shields and high ground if it is `accurate`.
void strike_at(ArenaState& arena, const ArenaStrike& strike, int victim, bool accurate) {
  const ArenaRules& rules = arena.rules;
  Character& struck = arena.characters[victim];
  SeatState& state = arena.seats[victim];
  if (struck.health <= 0 || (struck.dashing && !strike.electric)) return;
  state.combat_left = rules.combat_seconds;
  const bool above = state.position.z - strike.from_height >= rules.high_ground;
  if (!accurate || (above && strike.attack != AttackKind::aimed)) return;
  const GearEffects& gear = arena.gear[strike.seat];
  const double damage = std::min(struck.health, strike.damage * gear.damage * arena.gear[victim].damage_taken);
  if (damage <= 0) return;
  struck.health -= damage;
  Character& attacker = arena.characters[strike.seat];
  attacker.damage += damage;
  attacker.score += damage * rules.score.damage;
  if (attacker.health > 0 && attacker.health < rules.health)
    attacker.health = std::min(rules.health, attacker.health + damage * gear.leech);
  arena.blows.push_back({id_of_seat(strike.seat), id_of_seat(victim), damage / rules.health, struck.health <= 0});
  arena.tell({ArenaEventKind::damage, strike.seat, victim, {}, damage, strike.item, strike.attack}, state.position);
  if (struck.health <= 0) credit_kill(arena, strike, victim);
}

void blast_around(ArenaState& arena, const ArenaStrike& strike, Vec3 centre, double radius) {
  for (int other = 0; other < arena.count; ++other) {
    const Vec3 position = arena.seats[other].position;
    if (stands_against(arena, strike.seat, other) && distance(position, centre) <= radius &&
        arena.in_sight(centre, position))
      strike_at(arena, strike, other, true);
  }
}

/// The enemies within a seat's reach and aiming cone, nearest first. Sight is the dear part, so it is tested last.
class ArenaTargets {
 public:
  ArenaTargets(const ArenaState& arena, int seat) : arena_(arena), own_(arena.seats[seat]) {
    const double reach = arena.weapon_of(seat).reach;
    for (int other = 0; other < arena.count; ++other) {
      if (!stands_against(arena, seat, other)) continue;
      const Vec3 offset = arena.seats[other].position - own_.position;
      if (squared(offset) > squared(reach) || !in_arena_wedge(own_.facing, arena.aim_cosine, plan(offset))) continue;
      const std::pair entry{squared(offset), other};
      std::size_t rank = count_++;
      for (; rank > 0 && entry < ranked_[rank - 1]; --rank) ranked_[rank] = ranked_[rank - 1];
      ranked_[rank] = entry;
    }
  }

  bool has(int other) {
    const std::size_t rank = rank_of(other);
    return rank < count_ && seen(rank);
  }
  /// The next farther than `other`, or after the farthest the nearest. With `no_seat`, the nearest.
  int after(int other) {
    const std::size_t first = rank_of(other) < count_ ? rank_of(other) + 1 : 0;
    for (std::size_t step = 0; step < count_; ++step)
      if (const std::size_t rank = (first + step) % count_; seen(rank)) return ranked_[rank].second;
    return no_seat;
  }

 private:
  std::size_t rank_of(int other) const {
    std::size_t rank = 0;
    while (rank < count_ && ranked_[rank].second != other) ++rank;
    return rank;
  }
  bool seen(std::size_t rank) {
    if (!seen_[rank]) seen_[rank] = arena_.in_sight(own_.position, arena_.seats[ranked_[rank].second].position);
    return seen_[rank].value_or(false);
  }

  const ArenaState& arena_;
  const SeatState& own_;
  std::array<std::pair<double, int>, most_seats> ranked_{};
  std::array<std::optional<bool>, most_seats> seen_{};
  std::size_t count_ = 0;
};

void choose_arena_target(ArenaState& arena, int seat, const Controls& controls) {
  Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  int target = no_seat;
  bool locked = false;
  if (!character.sprinting) {
    ArenaTargets targets(arena, seat);
    if (targets.has(controls.target)) {
      target = controls.target;
      locked = true;
    } else {
      locked = state.target_locked && targets.has(character.target);
      target = locked ? character.target : targets.after(no_seat);
      if (controls.switch_target && !arena.held[seat].switch_target) {
        target = targets.after(target);
        locked = true;
      }
    }
  }
  state.target_locked =
      target != no_seat && (locked || controls.attack || state.wind_up.button != WindUp::Button::none);
  if (std::exchange(character.target, target) != target)
    arena.tell({.kind = ArenaEventKind::target, .seat = seat, .other = target});
}

double chance_to_hit(const ArenaState& arena, int seat, int victim) {
  const WeaponRules& weapon = arena.weapon_of(seat);
  const Vec3 offset = arena.seats[victim].position - arena.seats[seat].position;
  const double range = std::min(length(offset), weapon.reach);
  const double still = range <= weapon.best_range
                           ? std::lerp(weapon.near_chance, weapon.best_chance, range / weapon.best_range)
                           : std::lerp(weapon.best_chance, weapon.far_chance,
                                       (range - weapon.best_range) / (weapon.reach - weapon.best_range));
  const double sideways = std::abs(cross(unit(plan(offset)), plan(arena.seats[victim].velocity)));
  return still * (1 - weapon.dodge * sideways / arena.rules.body.speed) * arena.gear[seat].accuracy;
}

/// What every attack starts with.
ArenaStrike pull_trigger(ArenaState& arena, int seat, AttackKind attack, double damage) {
  Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  character.fired = attack;
  state.since_shot = 0;
  state.tap_left = 0;
  state.combat_left = arena.rules.combat_seconds;
  const std::string_view weapon = arena.weapon_of(seat).name;
  arena.tell({ArenaEventKind::shot, seat, character.target, {}, 0, weapon, attack});
  return {seat, attack, weapon, damage, state.position.z};
}

void fire_shot(ArenaState& arena, int seat, AttackKind attack, const ShotRules& shot) {
  const ArenaStrike strike = pull_trigger(arena, seat, attack, shot.damage);
  const int target = arena.characters[seat].target;
  if (target == no_seat) return;
  const auto shoot = [&](int victim) {
    strike_at(arena, strike, victim, arena.shots.share() < chance_to_hit(arena, seat, victim) * shot.accuracy);
  };
  shoot(target);
  const WeaponRules& weapon = arena.weapon_of(seat);
  if (weapon.spread == 0) return;
  const Vec3 from = arena.seats[seat].position;
  const Vec2 axis = unit(plan(arena.seats[target].position - from));
  const double cosine = direction(weapon.spread / 2).x;
  for (int other = 0; other < arena.count; ++other) {
    const Vec3 to = arena.seats[other].position;
    if (other != target && stands_against(arena, seat, other) && distance(from, to) <= weapon.reach &&
        in_arena_wedge(axis, cosine, plan(to - from)) && arena.in_sight(from, to))
      shoot(other);
  }
}

const PowerRules& power_rules(const ArenaState& arena, int seat, AttackKind attack) {
  return attack == AttackKind::full_power ? arena.weapon_of(seat).full_power : arena.weapon_of(seat).quick_power;
}

void fire_power(ArenaState& arena, int seat, AttackKind attack) {
  const WeaponRules& weapon = arena.weapon_of(seat);
  const PowerRules& power = power_rules(arena, seat, attack);
  const SeatState& state = arena.seats[seat];
  const int target = arena.characters[seat].target;
  --arena.characters[seat].ammunition;
  ArenaStrike strike = pull_trigger(arena, seat, attack, power.damage);
  strike.electric = power.electric;
  if (power.grenade) {
    const Vec3 landing =
        target != no_seat
            ? arena.seats[target].position
            : arena.ground->mesh->position(glide(*arena.ground, state.place, state.facing * weapon.best_range));
    arena.grenades.push_back({seat, attack, landing, state.position.z});
    arena.hazards.push_back(
        {++arena.last_id, arena.world.frame.outward(landing), power.radius, power.fuse, id_of_seat(seat)});
    return;
  }
  const Vec3 way = target != no_seat ? unit(arena.seats[target].position - state.position) : raised(state.facing, 0);
  for (int other = 0; other < arena.count; ++other) {
    const Vec3 to = arena.seats[other].position;
    const Vec3 on_beam = nearest_on_segment(to, state.position, state.position + way * weapon.reach);
    if (stands_against(arena, seat, other) && distance(on_beam, to) <= power.radius + arena.rules.body.radius &&
        dot(to - state.position, way) >= 0 && distance(state.position, to) <= weapon.reach &&
        arena.in_sight(state.position, to))
      strike_at(arena, strike, other, true);
  }
}

void wind_power(ArenaState& arena, int seat, bool held, double seconds) {
  const ArenaRules& rules = arena.rules;
  WindUp& wind_up = arena.seats[seat].wind_up;
  Character& character = arena.characters[seat];
  if (!held && character.charged) return fire_power(arena, seat, AttackKind::full_power);
  wind_up.released = wind_up.released || !held;
  wind_up.seconds += seconds;
  const bool past_quick = wind_up.seconds >= rules.quick_seconds - arena_instant;
  if (wind_up.released && past_quick) return fire_power(arena, seat, AttackKind::quick_power);
  character.charging = past_quick ? AttackKind::full_power : AttackKind::quick_power;
  character.charged = wind_up.seconds >= rules.power_seconds - arena_instant;
  arena.seats[seat].combat_left = rules.combat_seconds;
}

void end_wind_up(ArenaState& arena, int seat) {
  arena.seats[seat].wind_up = {};
  arena.characters[seat].charging = AttackKind::none;
  arena.characters[seat].charged = false;
}

void wind_attack(ArenaState& arena, int seat, bool held, double seconds) {
  const WeaponRules& weapon = arena.weapon_of(seat);
  SeatState& state = arena.seats[seat];
  Character& character = arena.characters[seat];
  if (!held && character.charged) return fire_shot(arena, seat, AttackKind::aimed, weapon.aimed);
  if (!held) {
    state.tap_left = weapon.rapid.seconds;
    return end_wind_up(arena, seat);
  }
  state.wind_up.seconds += seconds;
  character.charged = state.wind_up.seconds >= arena.rules.aimed_seconds - arena_instant;
  if (!character.charged && state.wind_up.seconds <= arena.rules.tap_seconds + arena_instant) return;
  character.charging = AttackKind::aimed;
  state.combat_left = arena.rules.combat_seconds;
}

void work_buttons(ArenaState& arena, int seat, const Controls& controls, double seconds) {
  WindUp& wind_up = arena.seats[seat].wind_up;
  const Character& character = arena.characters[seat];
  if (controls.power && !arena.held[seat].power && character.ammunition > 0 &&
      wind_up.button != WindUp::Button::power) {
    abort_wind_up(arena, seat);
    wind_up.button = WindUp::Button::power;
  }
  if (controls.attack && wind_up.button == WindUp::Button::none) wind_up.button = WindUp::Button::attack;
  if (wind_up.button == WindUp::Button::power) wind_power(arena, seat, controls.power, seconds);
  if (wind_up.button == WindUp::Button::attack) wind_attack(arena, seat, controls.attack, seconds);
  if (character.fired != AttackKind::none) end_wind_up(arena, seat);
}

void keep_firing(ArenaState& arena, int seat, double seconds) {
  SeatState& state = arena.seats[seat];
  const bool rapid = state.tap_left > 0;
  const ShotRules& shot = rapid ? arena.weapon_of(seat).rapid : arena.weapon_of(seat).automatic;
  const double late = state.since_shot - shot.seconds;
  if (late < -arena_instant) return;
  fire_shot(arena, seat, rapid ? AttackKind::rapid : AttackKind::automatic, shot);
  // A shot that fell due during the step counts from then, so that the rate of fire does not depend on the step.
  if (late < seconds - arena_instant) state.since_shot = late;
}

}  // namespace

void abort_wind_up(ArenaState& arena, int seat) {
  if (const AttackKind attack = arena.characters[seat].charging; attack != AttackKind::none)
    arena.tell({.kind = ArenaEventKind::abort, .seat = seat, .item = arena.weapon_of(seat).name, .attack = attack});
  end_wind_up(arena, seat);
}

void attack_with(ArenaState& arena, int seat, const Controls& controls, double seconds) {
  SeatState& state = arena.seats[seat];
  const Character& character = arena.characters[seat];
  const GearEffects& gear = arena.gear[seat];
  state.since_shot += seconds;
  choose_arena_target(arena, seat, controls);
  if (state.dash_ended && gear.shock_damage > 0) {
    const std::size_t blows_before = arena.blows.size();
    blast_around(arena, {seat, AttackKind::none, "shock", gear.shock_damage, state.position.z, true}, state.position,
                 gear.shock_radius);
    if (arena.blows.size() > blows_before) state.combat_left = arena.rules.combat_seconds;
  }
  if (!character.dashing && !character.sprinting) {
    work_buttons(arena, seat, controls, seconds);
    if (character.target != no_seat && character.charging == AttackKind::none && character.fired == AttackKind::none)
      keep_firing(arena, seat, seconds);
  }
  state.tap_left -= std::min(state.tap_left, seconds);
}

void burn_fuses(ArenaState& arena, double seconds) {
  std::size_t kept = 0;
  for (std::size_t index = 0; index < arena.grenades.size(); ++index) {
    const ArenaGrenade grenade = arena.grenades[index];
    arena.hazards[index].seconds -= seconds;
    if (arena.hazards[index].seconds > arena_instant) {
      arena.hazards[kept] = arena.hazards[index];
      arena.grenades[kept++] = grenade;
      continue;
    }
    const PowerRules& power = power_rules(arena, grenade.seat, grenade.attack);
    const std::string_view weapon = arena.weapon_of(grenade.seat).name;
    blast_around(arena, {grenade.seat, grenade.attack, weapon, power.damage, grenade.thrown_from, power.electric},
                 grenade.position, power.radius);
  }
  arena.grenades.resize(kept);
  arena.hazards.resize(kept);
}

}  // namespace skulk
