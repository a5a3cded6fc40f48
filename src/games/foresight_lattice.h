#pragma once

#include <memory>
#include <vector>

#include "navigation/waypoints.h"

namespace skulk {

/// Where foresight may stand, and its straight moves: in twelve directions, so that a way is at most 4% too long.
struct ForesightLattice {
  struct Move {
    Index to = 0;
    Index door = no_index;  ///< That it goes through.
    double metres = 0;      ///< Of walking that would take as long.
    bool teleports = false;
  };

  /// `speed` is in metres a second.
  ForesightLattice(const WorldData& world, std::shared_ptr<const Walkable> walkable, double speed);

  Index size() const { return count_of(positions); }
  /// The nodes within `reach` metres of a point of the level that a straight walk through no door joins to it.
  std::vector<Index> around(Vec3 point, double reach) const;
  /// Metres of the longest straight move.
  double stride() const { return 1.8 * waypoints.spacing; }

  const WorldData& world;
  std::shared_ptr<const Walkable> walkable;
  Doorways doors;               ///< Only their places count.
  Waypoints waypoints;          ///< The first nodes. The rest are the bends of arcs that go round corners.
  std::vector<Vec3> positions;  ///< In the level's coordinates.
  Lists<Move> moves;
  Graph forwards;   ///< The same moves,
  Graph backwards;  ///< and each reversed.
};

}  // namespace skulk
