#pragma once

#include <algorithm>

#include "skulk/body.h"

namespace skulk {

// How long a guard is held up, in manoeuvres, before it crosses to a link's end that is taken; before it gives up its
// plan, or does so though it is only waiting its turn; and before it squeezes through the others as a last resort.
inline constexpr double link_patience = 1.5;
inline constexpr double plan_patience = 3;
inline constexpr double turn_patience = 8;
inline constexpr double last_patience = 20;

/// Metres that a guard must get to be no longer held up.
inline double headway(const Body& body) { return std::max(1.0, 4 * body.radius); }

/// Seconds to turn about and make headway: 1.4 for the standard body.
inline double manoeuvre(const Body& body) { return 180 / body.turn_rate + headway(body) / body.speed; }

}  // namespace skulk
