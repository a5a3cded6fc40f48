#include <algorithm>
#include <utility>

#include "core/angles.h"
#include "games/arena/arena_state.h"
#include "games/glide.h"
#include "geometry/line.h"

namespace skulk {
namespace {

constexpr double stick_dead_zone = 0.01;

Vec2 stick_of(const ArenaState& arena, const Controls& controls) {
  const Vec2 stick = plan(arena.world.frame.turned(controls.move));
  const double size = length(stick);
  if (!std::isfinite(size) || size < stick_dead_zone) return {};
  return size > 1 ? stick * (1 / size) : stick;
}

/// Of the vaults that the seat can take from where it is, that with the least `misfit`, if it is finite.
template <typename Misfit>
const Vault* best_vault(const ArenaState& arena, int seat, const Misfit& misfit) {
  const ArenaGround& ground = *arena.ground;
  const SeatState& state = arena.seats[seat];
  const double reach = arena.rules.jumps.reach;
  const Vault* best = nullptr;
  double least = infinity;
  for (const Vault& vault : ground.vaults) {
    const double gap = squared(vault.from.point - state.place.point);
    if (gap > squared(reach) || std::abs(vault.start.z - state.position.z) > reach + ground.body.step_height) continue;
    if ((vault.costs_dash() && arena.characters[seat].dashes == 0) || !(misfit(vault) < least)) continue;
    // No wall fits between two places of the body that are nearer than its width.
    if (gap >= squared(2 * ground.body.radius) && !in_line(*ground.mesh, state.place, vault.from)) continue;
    least = misfit(vault);
    best = &vault;
  }
  return best;
}

const Vault* vault_landing_at(const ArenaState& arena, int seat, Vec3 landing) {
  return best_vault(arena, seat, [&](const Vault& vault) {
    const double miss = distance(vault.end, landing);
    if (miss <= snap_distance && miss < distance(vault.start, landing)) return miss;
    return infinity;
  });
}

const Vault* vault_towards(const ArenaState& arena, int seat, Vec2 way) {
  const double least_cosine = direction(arena.rules.jumps.angle / 2).x;
  return best_vault(arena, seat, [&](const Vault& vault) {
    const Vec2 across = vault.to.point - vault.from.point;
    // A teleporter or an upright ladder leads no way in particular.
    if (vault.kind == VaultKind::teleporter || length(across) < arena.ground->body.radius) return -least_cosine;
    const double cosine = dot(unit(across), way);
    return cosine >= least_cosine ? -cosine : infinity;
  });
}

void spend_dash(ArenaState& arena, int seat, const Controls& controls) {
  Character& character = arena.characters[seat];
  --character.dashes;
  character.dashing = true;
  arena.seats[seat].holds_dash = controls.dash;
  abort_wind_up(arena, seat);
}

void take_vault(ArenaState& arena, int seat, const Controls& controls, const Vault& vault) {
  SeatState& state = arena.seats[seat];
  arena.characters[seat].dashing = false;
  state.dash_left = 0;
  if (vault.costs_dash()) spend_dash(arena, seat, controls);
  if (vault.kind == VaultKind::gap) state.combat_left = 0;
  state.vault = &vault;
  state.run_up = state.position;
  state.vault_seconds = 0;
  arena.tell({.kind = ArenaEventKind::jump, .seat = seat, .item = vault_words[static_cast<std::size_t>(vault.kind)]});
}

void start_dash_or_vault(ArenaState& arena, int seat, const Controls& controls, Vec2 stick) {
  SeatState& state = arena.seats[seat];
  const bool pressed = controls.dash && !arena.held[seat].dash;
  if (!pressed && !controls.landing) return;
  const Vec2 way = stick == Vec2{} ? state.facing : unit(stick);
  const Vault* vault = controls.landing ? vault_landing_at(arena, seat, arena.world.frame.inward(*controls.landing))
                                        : vault_towards(arena, seat, way);
  if (vault != nullptr) return take_vault(arena, seat, controls, *vault);
  if (!pressed || arena.characters[seat].dashes == 0 || state.dash_left > 0) return;
  spend_dash(arena, seat, controls);
  state.dash_way = way;
  state.dash_left = arena.rules.dash.seconds;
  arena.tell({.kind = ArenaEventKind::dash, .seat = seat});
}

/// The point `share` of the way from `run_up` to the start of an arc and along it.
Vec3 along_vault(const JumpArc& arc, Vec3 run_up, double share) {
  double left = share * (distance(run_up, arc.points[0]) + arc.length());
  Vec3 last = run_up;
  for (const Vec3 point : arc) {
    const double span = distance(last, point);
    if (left < span) return between(last, point, left / span);
    left -= span;
    last = point;
  }
  return last;
}

void follow_vault(ArenaState& arena, int seat, double seconds) {
  SeatState& state = arena.seats[seat];
  const Vault& vault = *state.vault;
  const Vec3 before = state.position;
  const bool teleports = vault.kind == VaultKind::teleporter;
  state.vault_seconds += seconds;
  if (state.vault_seconds >= vault.seconds - arena_instant) {
    state.place = vault.to;
    state.position = vault.end;
    state.vault = nullptr;
    state.dash_ended = vault.costs_dash();
  } else if (!teleports) {
    state.position = along_vault(vault.arc, state.run_up, state.vault_seconds / vault.seconds);
  }
  state.velocity = teleports ? Vec3{} : (state.position - before) * (1 / seconds);
}

void cross_floor(ArenaState& arena, int seat, Vec2 stick, double seconds) {
  const ArenaRules& rules = arena.rules;
  const Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  const double dashed = std::min(seconds, state.dash_left);
  Vec2 way = state.dash_way * (rules.dash.distance * arena.gear[seat].dash_distance * dashed / rules.dash.seconds);
  if (dashed > 0) {
    state.dash_ended = state.dash_left - dashed <= arena_instant;
    state.dash_left = state.dash_ended ? 0 : state.dash_left - dashed;
  }
  double speed = rules.body.speed * arena.gear[seat].speed;
  if (state.holds_dash) speed *= rules.dash.sprint;
  if (character.charging != AttackKind::none) speed *= rules.charging_speed;
  way = way + stick * (speed * (seconds - dashed));
  state.velocity = {};
  if (way == Vec2{}) return;
  const Vec3 before = state.position;
  state.place = glide(*arena.ground, state.place, way);
  state.position = arena.ground->mesh->position(state.place);
  state.velocity = (state.position - before) * (1 / seconds);
}

void turn_character(ArenaState& arena, int seat, const Controls& controls, Vec2 stick, double seconds) {
  Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  double wanted = character.pose.heading;
  if (controls.facing && std::isfinite(*controls.facing)) {
    wanted = wrapped(*controls.facing);
  } else {
    Vec2 way = state.vault != nullptr ? plan(state.velocity) : stick;
    if (character.target != no_seat) way = plan(arena.seats[character.target].position - state.position);
    if (way != Vec2{}) wanted = bearing(way);
  }
  if (wanted == character.pose.heading) return;
  const double turn = wrapped(wanted - character.pose.heading);
  const double most = arena.rules.body.turn_rate * seconds;
  character.pose.heading =
      std::abs(turn) <= most ? wanted : wrapped(character.pose.heading + std::copysign(most, turn));
  state.facing = direction(character.pose.heading);
}

}  // namespace

Place glide(const ArenaGround& ground, Place from, Vec2 way) {
  return glide(*ground.mesh, ground.body.radius, from, way);
}

void move_character(ArenaState& arena, int seat, const Controls& controls, double seconds) {
  Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  const Vec2 stick = stick_of(arena, controls);
  character.wants_to_move = plan(arena.world.frame.turned(controls.move)) != Vec2{} || controls.landing.has_value();
  // The shield lasts through the step in which a dash ends.
  if (std::exchange(state.dash_ended, false)) character.dashing = false;
  state.holds_dash = state.holds_dash && controls.dash;
  if (state.vault == nullptr) start_dash_or_vault(arena, seat, controls, stick);
  character.sprinting = state.holds_dash && !character.dashing;
  if (state.vault != nullptr) {
    follow_vault(arena, seat, seconds);
  } else {
    cross_floor(arena, seat, stick, seconds);
  }
  character.airborne = state.vault != nullptr;
  turn_character(arena, seat, controls, stick, seconds);
}

}  // namespace skulk
