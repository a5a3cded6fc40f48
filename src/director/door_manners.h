#pragma once

#include "behaviour/beat.h"

// How guards on the move treat doors. All of it follows from where they are and where their routes lead.
namespace skulk {

/// Begins or gives up opening a door in the guard's way, or shutting one that it has passed. Returns how many metres it
/// may go in this tick: 0 while it waits at a door, and infinity if none is near.
/// `hands` has, for each door that is being worked, the guard who does so.
double work_doors(Beat& beat, Guard& guard, double seconds, std::span<AgentId> hands);
/// False if no door is near enough for that to do anything. Any thread may ask.
bool is_by_a_door(const Beat& beat, const Guard& guard, double seconds);
/// Whether a step aside would take a guard into or through a shut leaf.
bool runs_into_leaf(const Beat& beat, const Guard& guard, Place end);

}  // namespace skulk
