#pragma once

#include <vector>

#include "behaviour/sneak/prowl.h"
#include "navigation/waypoints.h"
#include "world/eye.h"

namespace skulk {

/// The roadmap of the thesis's chapter 7, on a sneaker's own floor, with its hiding spots. It never changes.
struct SneakRoads {
  struct Spot {
    Place place;
    Eye eye;
    Index node = 0;  ///< The nearest.
  };

  Waypoints nodes;        ///< The skeleton, cut at the step of algorithm 8.
  Graph reversed;         ///< The arcs that come to each node.
  std::vector<Eye> eyes;  ///< By node: of a guard who stood there.
  std::vector<Spot> spots;
  Graph spot_arcs;  ///< By spot: to its node, and then to those next to that which are in line with it.
  Buckets spot_buckets;
  std::vector<Index> nearest_spots;  ///< By node: along the roads, or `no_index`.
  std::vector<Vec3> floor_samples;   ///< Only in 3D: points that each stand for an equal share of the floor.
};

SneakRoads make_sneak_roads(Prowl& prowl);

/// Whether a point of the floor is within `range` metres of an eye, with no wall, solid or shut door between.
inline bool has_line(const Prowl& prowl, Eye eye, Vec3 point, double range) {
  if (squared(point - eye.feet) > squared(range)) return false;
  eye.doors = &prowl.doors;
  return sees_floor(prowl.world, eye, Cone{}, point);
}

}  // namespace skulk
