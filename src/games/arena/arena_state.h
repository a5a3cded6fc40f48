#pragma once

#include <array>
#include <memory>
#include <vector>

#include "core/random.h"
#include "games/arena/arena.h"
#include "games/arena/ground.h"

// What the parts of the arena share. Points are in the world's own coordinates, except in what a host is shown.
namespace skulk {

/// Seconds. Sums of ticks miss a round time by their last bits.
inline constexpr double arena_instant = 1e-9;
/// Of dropped pickups and crates together. Beyond it the oldest pickup goes, so that the lists never grow.
inline constexpr std::size_t most_loose_items = 64;

/// An attack that is being wound up.
struct WindUp {
  enum class Button { none, attack, power };
  Button button = Button::none;
  double seconds = 0;
  bool released = false;  ///< Early, so that it is a quick power shot.
};

/// What a Character does not show. It starts afresh with each life.
struct SeatState {
  Place place{};  ///< On a vault, where it took off.
  Vec3 position{};
  Vec3 velocity{};
  Vec2 facing{};  ///< The unit vector of its heading.

  const Vault* vault = nullptr;
  Vec3 run_up{};  ///< Where it stood when it took the vault.
  double vault_seconds = 0;
  Vec2 dash_way{};
  double dash_left = 0;     ///< Seconds.
  double recharged = 0;     ///< The share of the next charge.
  bool holds_dash = false;  ///< It has not let go since its last dash began.
  bool dash_ended = false;  ///< In this step.

  bool target_locked = false;
  WindUp wind_up{};
  double since_shot = infinity;  ///< Seconds.
  double tap_left = 0;           ///< Seconds for which a tap still waits for the weapon.
  double combat_left = 0;        ///< Seconds.
  double opening = 0;            ///< Seconds that it has spent on the crate `crate`.
  std::uint64_t crate = 0;

  ArenaEvent death{};      ///< Filled in by the fatal blow.
  double out_seconds = 0;  ///< For which it has been dead, or stranded where there is no way back.
};

/// The buttons that a seat held in the last step.
struct SeatButtons {
  bool dash = false;
  bool power = false;
  bool switch_target = false;
};

/// A pickup or a crate.
struct ArenaItem {
  Place place{};
  Vec3 position{};
  bool crate = false;
  PickupKind kind = PickupKind::health;
  double amount = 0;
  double due = infinity;  ///< The time at which one that was taken comes back, or one that was dropped goes.
};

struct ArenaGrenade {
  int seat = no_seat;
  AttackKind attack = AttackKind::none;
  Vec3 position{};
  double thrown_from = 0;  ///< The height of the thrower's feet.
};

struct ArenaState {
  std::shared_ptr<const ArenaGround> ground;
  const ArenaRules& rules;
  const WorldData& world;
  int count = 0;          ///< Of seats.
  double aim_cosine = 0;  ///< Of half the aiming cone.
  Random shots{};
  Random spawns{};
  Random loot{};
  double time = 0;
  double next_crate = 0;
  std::uint64_t last_id = 0;
  int first_seat = 0;  ///< To attack. It goes round, so that no seat is always first to a kill.

  std::array<Character, most_seats> characters{};
  std::array<SeatState, most_seats> seats{};
  std::array<SeatButtons, most_seats> held{};
  std::array<GearEffects, most_seats> gear{};
  std::size_t fixed_items = 0;  ///< The first items, which come back when they are taken.
  std::vector<ArenaItem> items{};
  std::vector<Pickup> pickups{};  ///< One for each item.
  std::vector<ArenaGrenade> grenades{};
  std::vector<Hazard> hazards{};  ///< One for each grenade.
  std::vector<Fighter> fighters{};
  std::vector<Blow> blows{};
  std::vector<ArenaEvent> events{};

  int seat_in_turn(int turn) const { return first_seat + turn - (first_seat + turn < count ? 0 : count); }
  const WeaponRules& weapon_of(int seat) const { return rules.weapons[characters[seat].weapon]; }
  /// The event happens where its seat is.
  void tell(ArenaEvent event) { tell(event, seats[event.seat].position); }
  void tell(ArenaEvent event, Vec3 position) {
    event.position = world.frame.outward(position);
    events.push_back(event);
  }
  /// Whether the eyes of bodies that stood at these would see each other.
  bool in_sight(Vec3 feet, Vec3 other_feet) const;
};

// arena_moves.cpp

/// Goes `way` over the floor, along whatever walls it meets.
Place glide(const ArenaGround& ground, Place from, Vec2 way);
/// Dashes, jumps, walks and turns.
void move_character(ArenaState& arena, int seat, const Controls& controls, double seconds);

// arena_attacks.cpp

/// Ends what the seat is winding up, at no cost.
void abort_wind_up(ArenaState& arena, int seat);
/// Chooses a target, winds up and fires. Those whom it kills stay alive, with no health, until the step ends.
void attack_with(ArenaState& arena, int seat, const Controls& controls, double seconds);
void burn_fuses(ArenaState& arena, double seconds);

// arena_items.cpp

void lay_out_items(ArenaState& arena);
void drop_pickup(ArenaState& arena, PickupKind kind, double amount, Place place);
/// Pickups come, go and are taken; crates appear and are opened.
void step_items(ArenaState& arena, double seconds);

}  // namespace skulk
