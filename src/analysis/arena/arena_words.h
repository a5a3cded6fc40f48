#pragma once

#include "formats/event_words.h"
#include "games/arena/arena.h"

// What traces and reports call the things of a match. Each list of names is in its enumeration's order.
namespace skulk {

inline constexpr auto arena_event_words = std::to_array<std::string_view>(
    {"spawn", "shot", "damage", "kill", "death", "pickup", "dash", "jump", "abort", "crate", "target", "seat"});
static_assert(arena_event_words.size() == static_cast<std::size_t>(ArenaEventKind::seat) + 1);

inline constexpr auto attack_words =
    std::to_array<std::string_view>({"", "automatic", "rapid", "aimed", "quick_power", "full_power"});
static_assert(attack_words.size() == static_cast<std::size_t>(AttackKind::full_power) + 1);

}  // namespace skulk
