#pragma once

#include "behaviour/beat.h"

// How guards on the move treat doors. All of it follows from where they are and where their routes lead.
namespace skulk {

/// Begins or gives up opening a door in the guard's way, or shutting one that it has passed. Returns how many metres it
/// may go in this tick: 0 while it waits at a door, and infinity if none is near.
double mind_doors(Beat& beat, Guard& guard, double seconds);
/// Whether a step aside would take a guard into or through a shut leaf.
bool runs_into_leaf(const Beat& beat, const Guard& guard, Place end);

}  // namespace skulk
