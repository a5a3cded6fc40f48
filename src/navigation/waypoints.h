#pragma once

#include <algorithm>
#include <vector>

#include "core/graph.h"
#include "navigation/doors/door_router.h"
#include "world/world_data.h"

namespace skulk {

/// Evenly spread places where a body can stand, joined to their neighbours: the skeleton, so that no passage is
/// missed, and a square lattice in the open. Behaviours measure distances and plan on this graph. None
/// is in a doorway, but there is one on each side of it.
struct Waypoints {
  /// A door that the arc to a waypoint goes through.
  struct Crossing {
    Index to = 0;
    Index door = 0;
  };

  double spacing = 1;  ///< Metres.
  std::vector<Place> places;
  std::vector<Vec3> positions;
  Graph graph;                  ///< Most arcs are straight lines; the rest are links or short paths.
  Lists<Crossing> crossings;    ///< By the waypoint that the arc leaves.
  std::vector<Index> chambers;  ///< By waypoint.
  Buckets buckets;
  double diameter = 1;  ///< Metres: about the longest shortest path.

  Index size() const { return count_of(places); }
  /// A door on the arc from one waypoint to another, open or shut; or `no_index`.
  Index door_between(Index from, Index to) const {
    for (const Crossing& crossing : crossings[from])
      if (crossing.to == to) return crossing.door;
    return no_index;
  }
  /// Whether a door on the arc from one waypoint to another is a wall to someone with these keys.
  bool barred(Index from, Index to, const Thresholds& thresholds, const Keyring& keys) const {
    return std::any_of(crossings[from].begin(), crossings[from].end(), [&](const Crossing& crossing) {
      return crossing.to == to && thresholds.bars(crossing.door, keys);
    });
  }
};

/// `speed` is in metres a second, and turns the time that a link takes into a length.
Waypoints make_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                         const std::vector<PlacedLink>& links, double spacing, double speed);

/// The same on a lattice of triangles that runs right up to the walls, so that nearly every arc is about one spacing
/// long. The skeleton adds only what the lattice misses.
Waypoints make_even_waypoints(const WorldData& world, DoorRouter& router, const Skeleton& skeleton,
                              const std::vector<PlacedLink>& links, double spacing, double speed);

/// The nearest waypoint in a straight line from a place on `mesh`, which is the body's mesh or a floor. Failing that,
/// the nearest on the same island within a few spacings, or else `no_index`. It is never one behind a door.
Index nearest_waypoint(const Waypoints& waypoints, const Doorways& doors, const Mesh& mesh, Place place);

}  // namespace skulk
