#pragma once

#include "behaviour/sneak/prowl.h"

// From the route that a sneaker's method has set to its move: doors, links, its stance and its head.
namespace skulk {

/// Asks for an action that usually takes `seconds`.
void begin_work(Prowl& prowl, Action action, Index item, double seconds);
/// Drops its route if a door on it is locked against it, and gives up opening a door that is no longer shut to it.
void mind_locks(Prowl& prowl);
/// Sets the velocity, in the level's axes, and the heading. It may begin or give up opening a door, or enter a link.
Intent next_move(Prowl& prowl, double seconds);
/// Sets the rest of an intent.
void describe_move(const Prowl& prowl, Intent& intent);

}  // namespace skulk
