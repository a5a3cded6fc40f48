#pragma once

#include <array>
#include <string_view>

#include "skulk/level.h"

// What Skulk's JSON calls things, for its reader and its writer. Each list of names is in its enumeration's order.
namespace skulk {

inline constexpr std::array<std::string_view, 2> up_names = {"z", "y"};
inline constexpr std::array<std::string_view, 3> footing_names = {"floor", "none", "hazard"};
inline constexpr std::array<std::string_view, 4> link_kind_names = {"plain", "ladder", "lift", "teleporter"};

inline constexpr std::array<std::string_view, 5> ability_names = {"walk", "crouch", "jump", "crawl", "push"};
/// Every body walks, so there is no flag for it.
inline constexpr std::array<bool Abilities::*, 5> ability_flags = {nullptr, &Abilities::crouch, &Abilities::jump,
                                                                   &Abilities::crawl, &Abilities::push};

struct BodyNumber {
  std::string_view key;
  double Body::*field;
};

inline constexpr std::array<BodyNumber, 14> body_numbers = {{
    {"radius", &Body::radius},
    {"speed", &Body::speed},
    {"turn_rate", &Body::turn_rate},
    {"head_turn", &Body::head_turn},
    {"view_angle", &Body::view_angle},
    {"view_range", &Body::view_range},
    {"height", &Body::height},
    {"crouch_share", &Body::crouch_share},
    {"eye_share", &Body::eye_share},
    {"step_height", &Body::step_height},
    {"slope", &Body::slope},
    {"jump_gap", &Body::jump_gap},
    {"jump_height", &Body::jump_height},
    {"jump_drop", &Body::jump_drop},
}};

}  // namespace skulk
