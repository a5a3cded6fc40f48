#pragma once

#include "navigation/ways.h"

// Which doors a walker has to do with. All of it follows from where it is and where its route leads.
namespace skulk {

/// Whether the next `metres` of a route go through a door, or into its leaf.
bool route_meets(const Ways& ways, const Walker& walker, Index door, double metres);
/// Whether a walker that is `gap` metres from a door is about to go through it.
bool comes_to_door(const Ways& ways, const Walker& walker, Index door, double gap);
/// Whether a door on its route is locked against it.
bool route_is_barred(const Ways& ways, const Walker& walker, Index door);

/// One that a straight walk or a way over a link goes through, or `no_index`.
Index shut_door_between(const Ways& ways, Place from, Place to, bool by_link);
/// Whether a door must be opened before a walker that is at a link can take it.
bool door_holds_link(const Ways& ways, const Walker& walker);

struct DoorAhead {
  Index door = no_index;
  double room = infinity;  ///< Metres that it may still go; 0 once it is near enough to open the door.
};

/// The nearest shut door in the way of a walker that goes `stride` metres a tick, if it is about to get there.
DoorAhead door_ahead(const Ways& ways, const Walker& walker, double stride);
/// The move that takes an idle walker out of a leaf that was shut on it, at most `stride` metres long.
Vec3 step_out_of_leaf(const Ways& ways, const Walker& walker, double stride);

}  // namespace skulk
