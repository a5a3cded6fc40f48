#pragma once

#include "behaviour/beat.h"

// What follows when a door opens, shuts or locks.
namespace skulk {

inline bool at_door(Action action) { return action == Action::open || action == Action::close; }

/// Reports the change, if it is one, and turns back those whom it locks out. `by` is null for the host.
void change_door(Beat& beat, Index door, DoorState state, const Guard* by);
/// What a guard's `open` or `close` does once it is done. It locks again what the game left locked if it has the key,
/// unless that would shut a team-mate in.
void work_door(Beat& beat, const Guard& guard, Index door, Action action);

/// For a guard whose route is barred. On patrol it plans afresh; else it goes round, or is `blocked`.
void turn_back(Beat& beat, Guard& guard);
/// Turns a guard back if a door on its route is locked against it.
void check_locks(Beat& beat, Guard& guard);

}  // namespace skulk
