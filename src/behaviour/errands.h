#pragma once

#include "behaviour/beat.h"

// Going to see a site, as all the thesis's methods do.
namespace skulk {

enum class Progress {
  under_way,
  free,    ///< It has no errand, and may be given one.
  seen,    ///< It has just seen its site from near enough.
  unseen,  ///< It has just got as near as it can without seeing the site.
};

/// Checks on a guard's errand. One that has ended is left in `ended` and taken from the guard. Unless it is
/// under way, the guard has its turn to plan.
Progress check_errand(Beat& beat, Guard& guard, Errand& ended);

/// Gives the guard an errand at the end of the route that it has. False, leaving it idle, if there is no way.
bool start_errand(Beat& beat, Guard& guard, Errand errand);

/// For a guard with nothing to choose from: it walks to some place nearby or in its zone, or else looks about.
void wander(Beat& beat, Guard& guard);

/// For a guard in a jam: it gives up its plan for a short walk that passes nobody. If it finds none, it is left idle.
void back_off(Beat& beat, Guard& guard);

}  // namespace skulk
