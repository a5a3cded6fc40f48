#include <algorithm>

#include "core/angles.h"
#include "games/arena/arena_state.h"

namespace skulk {
namespace {

constexpr std::string_view crate_word = "crate";

std::string_view word_for_item(const ArenaItem& item) {
  return item.crate ? crate_word : pickup_words[static_cast<std::size_t>(item.kind)];
}

void remove_arena_item(ArenaState& arena, std::size_t index) {
  arena.items.erase(arena.items.begin() + static_cast<std::ptrdiff_t>(index));
  arena.pickups.erase(arena.pickups.begin() + static_cast<std::ptrdiff_t>(index));
}

void add_arena_item(ArenaState& arena, const ArenaItem& item, double respawn) {
  if (arena.items.size() == arena.fixed_items + most_loose_items) {
    std::size_t oldest = arena.fixed_items;
    while (oldest + 1 < arena.items.size() && arena.items[oldest].crate) ++oldest;
    remove_arena_item(arena, oldest);
  }
  arena.items.push_back(item);
  arena.pickups.push_back(
      {++arena.last_id, word_for_item(item), arena.world.frame.outward(item.position), true, respawn});
}

bool has_use_for(const ArenaRules& rules, const Character& character, PickupKind kind) {
  if (kind == PickupKind::health) return character.health < rules.most_health;
  return kind == PickupKind::dash ? character.dashes < rules.dashes : character.ammunition < rules.most_ammunition;
}

/// The nearest who is within reach and has a use for it.
int taker_of(const ArenaState& arena, const ArenaItem& item) {
  int taker = no_seat;
  double least = squared(arena.rules.pickup_reach);
  for (int turn = 0; turn < arena.count; ++turn) {
    const int seat = arena.seat_in_turn(turn);
    const Vec3 position = arena.seats[seat].position;
    const double gap = squared(position - item.position);
    if (gap > least || !arena.characters[seat].alive || !has_use_for(arena.rules, arena.characters[seat], item.kind) ||
        !arena.in_sight(position, item.position))
      continue;
    least = gap;
    taker = seat;
  }
  return taker;
}

void take_pickup(ArenaState& arena, int seat, const ArenaItem& item) {
  const ArenaRules& rules = arena.rules;
  Character& character = arena.characters[seat];
  double gained = 0;
  if (item.kind == PickupKind::health) {
    gained = std::min(item.amount, rules.most_health - character.health);
    character.health += gained;
  } else {
    const bool dash = item.kind == PickupKind::dash;
    int& held = dash ? character.dashes : character.ammunition;
    gained = std::min<double>(item.amount, (dash ? rules.dashes : rules.most_ammunition) - held);
    held += static_cast<int>(gained);
  }
  arena.tell({.kind = ArenaEventKind::pickup, .seat = seat, .value = gained, .item = word_for_item(item)},
             item.position);
}

void step_pickups(ArenaState& arena) {
  for (std::size_t index = arena.items.size(); index-- > 0;) {
    ArenaItem& item = arena.items[index];
    Pickup& pickup = arena.pickups[index];
    const bool due = arena.time >= item.due - arena_instant;
    pickup.present = pickup.present || due;
    if (item.crate || !pickup.present) continue;
    const int taker = taker_of(arena, item);
    if (taker != no_seat) take_pickup(arena, taker, item);
    if (index >= arena.fixed_items) {
      if (due || taker != no_seat) remove_arena_item(arena, index);
    } else if (taker != no_seat) {
      pickup.present = false;
      item.due = arena.time + pickup.respawn;
    }
  }
}

void await_crate(ArenaState& arena) {
  arena.next_crate = arena.time + arena.loot.between(arena.rules.crates.soonest, arena.rules.crates.latest);
}

void bring_crate(ArenaState& arena) {
  const std::vector<ArenaSpot>& spots = arena.ground->crates;
  const auto is_crate = [](const ArenaItem& item) { return item.crate; };
  if (spots.empty() || std::count_if(arena.items.begin(), arena.items.end(), is_crate) >= arena.rules.crates.most)
    return;
  const std::size_t first = arena.loot.below(count_of(spots));
  for (std::size_t step = 0; step < spots.size(); ++step) {
    const ArenaSpot& spot = spots[(first + step) % spots.size()];
    const auto is_there = [&](const ArenaItem& item) { return item.crate && item.position == spot.position; };
    if (std::none_of(arena.items.begin(), arena.items.end(), is_there))
      return add_arena_item(arena, {spot.place, spot.position, true}, 0);
  }
}

void open_crate(ArenaState& arena, int seat, std::size_t index) {
  const CrateRules& rules = arena.rules.crates;
  const ArenaItem crate = arena.items[index];
  remove_arena_item(arena, index);
  arena.tell({.kind = ArenaEventKind::crate, .seat = seat, .item = crate_word}, crate.position);
  const double first = arena.loot.between(0, 360);
  for (int dropped = 0; dropped < rules.pickups; ++dropped) {
    const Index kind = arena.loot.below(count_of(pickup_words));
    const Vec2 way = direction(first + 360.0 * dropped / rules.pickups) * rules.scatter;
    drop_pickup(arena, static_cast<PickupKind>(kind), arena.rules.pickups[kind].amount,
                glide(*arena.ground, crate.place, way));
  }
}

void work_on_crate(ArenaState& arena, int seat, double seconds) {
  const Character& character = arena.characters[seat];
  SeatState& state = arena.seats[seat];
  const bool at_ease = character.alive && state.combat_left <= 0 && !character.dashing && !character.sprinting &&
                       !character.airborne && state.wind_up.button == WindUp::Button::none;
  for (std::size_t index = arena.fixed_items; at_ease && index < arena.items.size(); ++index) {
    const ArenaItem& item = arena.items[index];
    if (!item.crate || squared(item.position - state.position) > squared(arena.rules.crate_reach) ||
        !arena.in_sight(state.position, item.position))
      continue;
    state.opening = (state.crate == arena.pickups[index].id ? state.opening : 0) + seconds;
    state.crate = arena.pickups[index].id;
    if (state.opening >= arena.rules.crates.seconds - arena_instant) open_crate(arena, seat, index);
    return;
  }
  state.crate = 0;
}

}  // namespace

void lay_out_items(ArenaState& arena) {
  for (const auto& spots : arena.ground->pickups) arena.fixed_items += spots.size();
  for (std::size_t kind = 0; kind < pickup_words.size(); ++kind) {
    const PickupRules& rules = arena.rules.pickups[kind];
    const double amount = rules.amount;
    for (const ArenaSpot& spot : arena.ground->pickups[kind])
      add_arena_item(arena, {spot.place, spot.position, false, static_cast<PickupKind>(kind), amount}, rules.respawn);
  }
  await_crate(arena);
}

void drop_pickup(ArenaState& arena, PickupKind kind, double amount, Place place) {
  const double due = arena.time + arena.rules.dropped_seconds;
  add_arena_item(arena, {place, arena.ground->mesh->position(place), false, kind, amount, due}, 0);
}

void step_items(ArenaState& arena, double seconds) {
  step_pickups(arena);
  if (arena.time >= arena.next_crate) {
    bring_crate(arena);
    await_crate(arena);
  }
  for (int turn = 0; turn < arena.count; ++turn) work_on_crate(arena, arena.seat_in_turn(turn), seconds);
}

}  // namespace skulk
