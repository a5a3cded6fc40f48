#include "games/arena/arena.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/angles.h"
#include "core/failure.h"
#include "formats/text.h"
#include "games/arena/arena_state.h"
#include "games/arena/loadout.h"
#include "navigation/standing.h"
#include "world/sight.h"

namespace skulk {
namespace {

struct SpawnSafety {
  double nearest = infinity;  ///< Metres to an enemy.
  double merit = 0;  ///< The same up to the safe distance, with one who cannot see the spot counted as twice as far.
};

SpawnSafety safety_of_spawn(const ArenaState& arena, Vec3 position) {
  SpawnSafety safety{infinity, arena.rules.spawns.safe_distance};
  for (int other = 0; other < arena.count; ++other) {
    if (!arena.characters[other].alive) continue;
    const double gap = distance(position, arena.seats[other].position);
    safety.nearest = std::min(safety.nearest, gap);
    if (gap < safety.merit)
      safety.merit = std::min(safety.merit, arena.in_sight(position, arena.seats[other].position) ? gap : 2 * gap);
  }
  return safety;
}

const ArenaSpot& choose_spawn(ArenaState& arena) {
  const ArenaGround& ground = *arena.ground;
  const ArenaSpot* best = ground.spawns.data();
  std::tuple<bool, double, double> best_rank{false, -1, 0};
  for (std::size_t index = 0; index < ground.spawns.size(); ++index) {
    if (index == ground.marked_spawns && std::get<0>(best_rank)) break;
    const SpawnSafety safety = safety_of_spawn(arena, ground.spawns[index].position);
    const std::tuple rank{safety.nearest >= arena.rules.spawns.least_distance, safety.merit, arena.spawns.share()};
    if (rank <= best_rank) continue;
    best_rank = rank;
    best = &ground.spawns[index];
  }
  return *best;
}

/// Clears all of a seat that does not outlast a life.
void clear_life(ArenaState& arena, int seat) {
  Character& character = arena.characters[seat];
  character = {.alive = false,
               .pose = character.pose,
               .weapon = character.weapon,
               .kills = character.kills,
               .deaths = character.deaths,
               .damage = character.damage,
               .score = character.score};
  arena.seats[seat] = {.place = arena.seats[seat].place, .position = arena.seats[seat].position};
}

void begin_life(ArenaState& arena, int seat, const ArenaSpot& spot) {
  clear_life(arena, seat);
  arena.seats[seat] = {.place = spot.place, .position = spot.position, .facing = direction(spot.heading)};
  Character& character = arena.characters[seat];
  character.alive = true;
  character.pose.heading = spot.heading;
  character.health = arena.rules.health;
  character.dashes = arena.rules.dashes;
  character.ammunition = arena.rules.first_ammunition;
}

void spawn_character(ArenaState& arena, int seat) {
  begin_life(arena, seat, choose_spawn(arena));
  arena.tell({.kind = ArenaEventKind::spawn, .seat = seat, .item = arena.weapon_of(seat).name});
}

void end_life(ArenaState& arena, int seat) {
  const SeatState& state = arena.seats[seat];
  Character& character = arena.characters[seat];
  arena.tell(state.death);
  if (arena.rules.dropped_health > 0)
    drop_pickup(arena, PickupKind::health, arena.rules.dropped_health,
                state.vault != nullptr ? state.vault->to : state.place);
  ++character.deaths;
  const AttackKind last_shot = character.fired;
  clear_life(arena, seat);
  character.fired = last_shot;
  for (int other = 0; other < arena.count; ++other) {
    Character& enemy = arena.characters[other];
    if (enemy.target != seat) continue;
    enemy.target = no_seat;
    arena.tell({.kind = ArenaEventKind::target, .seat = other});
  }
}

/// The dead spawn again. So, as they are, do the living who have dropped to where there is no way back.
void bring_back(ArenaState& arena, int seat, double seconds) {
  SeatState& state = arena.seats[seat];
  Character& character = arena.characters[seat];
  if (character.alive && arena.ground->is_played(state.place)) return;
  state.out_seconds += seconds;
  if (state.out_seconds < arena.rules.spawns.seconds - arena_instant) return;
  const Character before = character;
  character.alive = false;
  spawn_character(arena, seat);
  if (!before.alive) return;
  character.health = before.health;
  for (const auto kept : {&Character::dashes, &Character::ammunition, &Character::streak})
    character.*kept = before.*kept;
}

void recover_character(ArenaState& arena, int seat, double seconds) {
  const ArenaRules& rules = arena.rules;
  const GearEffects& gear = arena.gear[seat];
  Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  if (character.health > rules.health) {
    character.health = std::max(rules.health, character.health - rules.decay * seconds);
  } else if (state.combat_left <= 0 && !character.sprinting) {
    character.health = std::min(rules.health, character.health + rules.regeneration * gear.regeneration * seconds);
  }
  state.combat_left = state.combat_left - seconds > arena_instant ? state.combat_left - seconds : 0;
  if (!character.sprinting) state.recharged += seconds * gear.dash_recharge / rules.dash.recharge;
  for (; state.recharged >= 1 - arena_instant && character.dashes < rules.dashes; ++character.dashes) --state.recharged;
  if (character.dashes == rules.dashes) state.recharged = 0;
}

/// Brings what hosts and bots are shown up to date.
void publish_arena(ArenaState& arena) {
  arena.fighters.clear();
  for (int seat = 0; seat < arena.count; ++seat) {
    Character& character = arena.characters[seat];
    const SeatState& state = arena.seats[seat];
    character.pose.position = arena.world.frame.outward(state.position);
    character.velocity = arena.world.frame.turned(state.velocity);
    character.in_combat = state.combat_left > 0;
    if (!character.alive) continue;
    const WeaponRules& weapon = arena.weapon_of(seat);
    arena.fighters.push_back(
        {.id = id_of_seat(seat),
         .pose = character.pose,
         .velocity = character.velocity,
         .health = character.health / arena.rules.health,
         .best_range = weapon.best_range,
         .reach = weapon.reach,
         .target = id_of_seat(character.target),
         .loud = state.since_shot<arena.rules.loud_seconds, .charging = character.charging != AttackKind::none,
                                  .shielded = character.dashing, .can_jump = character.dashes> 0 ||
                 character.airborne});
    arena.fighters.back().weapon = static_cast<std::uint32_t>(character.weapon);
  }
}

/// So that no step allocates.
void reserve_arena(ArenaState& arena) {
  arena.items.reserve(arena.fixed_items + most_loose_items);
  arena.pickups.reserve(arena.fixed_items + most_loose_items);
  // Room for each seat to strike every other with a shot, a shock and a grenade, and for every item to be taken.
  constexpr std::size_t most_blows = std::size_t{3} * most_seats * most_seats;
  arena.blows.reserve(most_blows);
  arena.events.reserve(2 * most_blows + arena.items.capacity());
  arena.grenades.reserve(most_blows);
  arena.hazards.reserve(most_blows);
  arena.fighters.reserve(most_seats);
}

}  // namespace

bool ArenaState::in_sight(Vec3 feet, Vec3 other_feet) const {
  const double eyes = ground->body.eye_height(Stance::standing);
  return clear_line(world, lifted(feet, eyes), lifted(other_feet, eyes));
}

struct Arena::Data : ArenaState {};

Arena::Arena(std::unique_ptr<Data> data) : data_(std::move(data)) {}
Arena::Arena(Arena&& other) noexcept = default;
Arena& Arena::operator=(Arena&& other) noexcept = default;
Arena::~Arena() = default;

Result<Arena> Arena::create(std::shared_ptr<const ArenaGround> ground, std::span<const Loadout> loadouts,
                            std::uint64_t seed) {
  if (!ground) return failure("an arena needs a ground");
  if (loadouts.empty() || loadouts.size() > most_seats)
    return failure("an arena has 1 to " + std::to_string(most_seats) + " seats, not " +
                   std::to_string(loadouts.size()));
  const ArenaRules& rules = ground->rules;
  const WorldData& world = *ground->world.data();
  auto data = std::make_unique<Data>(
      Data{{std::move(ground), rules, world, static_cast<int>(loadouts.size()), direction(rules.aim_angle / 2).x,
            Random(seed, 1), Random(seed, 2), Random(seed, 3)}});
  ArenaState& arena = *data;
  for (int seat = 0; seat < arena.count; ++seat) {
    const auto weapon = weapon_in(rules, loadouts[seat]);
    const auto gear = gear_in(rules, loadouts[seat]);
    if (!weapon || !gear)
      return failure("seat " + std::to_string(seat) + ": " + (weapon ? gear.error() : weapon.error()).message);
    arena.characters[seat] = {.alive = false, .weapon = *weapon};
    arena.gear[seat] = *gear;
  }
  lay_out_items(arena);
  reserve_arena(arena);
  arena.first_seat = static_cast<int>(arena.spawns.below(count_of(loadouts)));
  for (int turn = 0; turn < arena.count; ++turn) spawn_character(arena, arena.seat_in_turn(turn));
  publish_arena(arena);
  return Arena(std::move(data));
}

Arena Arena::copy() const {
  auto data = std::make_unique<Data>(*data_);
  reserve_arena(*data);
  return Arena(std::move(data));
}

void Arena::step(double seconds, std::span<const Controls> controls) {
  ArenaState& arena = *data_;
  arena.events.clear();
  arena.blows.clear();
  if (!(seconds >= 1e-6)) return;
  seconds = std::min(seconds, 1.0);
  arena.time += seconds;
  arena.first_seat = arena.seat_in_turn(1);
  const Controls idle;
  const auto controls_of = [&](int seat) -> const Controls& {
    return static_cast<std::size_t>(seat) < controls.size() ? controls[seat] : idle;
  };
  for (int seat = 0; seat < arena.count; ++seat) {
    arena.characters[seat].fired = AttackKind::none;
    if (!arena.characters[seat].alive) continue;
    recover_character(arena, seat, seconds);
    move_character(arena, seat, controls_of(seat), seconds);
  }
  burn_fuses(arena, seconds);
  for (int turn = 0; turn < arena.count; ++turn)
    if (const int seat = arena.seat_in_turn(turn); arena.characters[seat].alive)
      attack_with(arena, seat, controls_of(seat), seconds);
  for (int seat = 0; seat < arena.count; ++seat) {
    const Controls& now = controls_of(seat);
    arena.held[seat] = {now.dash, now.power, now.switch_target};
    if (arena.characters[seat].alive && arena.characters[seat].health <= 0) {
      end_life(arena, seat);
    } else {
      bring_back(arena, seat, seconds);
    }
  }
  step_items(arena, seconds);
  publish_arena(arena);
}

Result<void> Arena::stage(int seat, const Staging& staging) {
  ArenaState& arena = *data_;
  const ArenaRules& rules = arena.rules;
  const double health = staging.health.value_or(rules.health);
  const int dashes = staging.dashes.value_or(rules.dashes);
  const int ammunition = staging.ammunition.value_or(rules.first_ammunition);
  const auto checked = check_limits({{"seat", 1.0 * seat, 0, arena.count - 1.0},
                                     {"heading", staging.pose.heading, -1e9, 1e9},
                                     {"health", health, 0.001, rules.most_health},
                                     {"dashes", 1.0 * dashes, 0, 1.0 * rules.dashes},
                                     {"ammunition", 1.0 * ammunition, 0, 1.0 * rules.most_ammunition}});
  if (!checked) return failure(checked);
  const Mesh& mesh = *arena.ground->mesh;
  const Vec3 point = arena.world.frame.inward(staging.pose.position);
  const Place place = within_reach(point) ? stand_near(arena.world, mesh, point, snap_distance) : Place{};
  if (!place.valid()) return failure("a character cannot stand at " + text(staging.pose.position));
  begin_life(arena, seat, {place, mesh.position(place), wrapped(staging.pose.heading)});
  arena.characters[seat].health = health;
  arena.characters[seat].dashes = dashes;
  arena.characters[seat].ammunition = ammunition;
  publish_arena(arena);
  return {};
}

const World& Arena::world() const { return data_->ground->world; }
const ArenaRules& Arena::rules() const { return data_->rules; }
const Body& Arena::body() const { return data_->ground->body; }
double Arena::time() const { return data_->time; }
bool Arena::over() const { return data_->time >= data_->rules.match_seconds - 1e-6; }

int Arena::leader() const {
  const auto all = characters();
  const auto lower = [](const Character& a, const Character& b) { return a.score < b.score; };
  const auto best = std::max_element(all.begin(), all.end(), lower);
  const bool shared = std::any_of(best + 1, all.end(), [&](const Character& other) { return !lower(other, *best); });
  return shared ? no_seat : static_cast<int>(best - all.begin());
}

std::span<const Character> Arena::characters() const {
  return {data_->characters.data(), static_cast<std::size_t>(data_->count)};
}
std::span<const ArenaEvent> Arena::events() const { return data_->events; }

Arena::Progress Arena::progress(int seat) const {
  const ArenaRules& rules = data_->rules;
  const SeatState& state = data_->seats[seat];
  const auto share = [](double done, double whole) { return done < whole ? done / whole : 1; };
  const AttackKind attack = data_->characters[seat].charging;
  const double wound = attack == AttackKind::aimed ? rules.aimed_seconds : rules.power_seconds;
  return {attack == AttackKind::none ? 0 : share(state.wind_up.seconds, wound), std::max(0.0, state.recharged),
          state.crate == 0 ? 0 : share(state.opening, rules.crates.seconds),
          share(state.out_seconds, rules.spawns.seconds)};
}

Battle Arena::battle() const { return {data_->fighters, data_->pickups, data_->hazards, data_->blows}; }

}  // namespace skulk
