#pragma once

#include <vector>

#include "geometry/mesh.h"
#include "skulk/body.h"

namespace skulk {

/// A straight way off an edge of a mesh to other floor, before anything is known of what is in between.
struct Leap {
  Place edge;
  Place beyond;  ///< Where that floor starts. It is straight over or under `edge` if it runs on past it.
  Vec2 way;      ///< Unit.
  bool from_corner = false;
};

/// The leaps from the edges in `area` to floor that is near enough, and neither too high nor too low. They depend on
/// where the edges are, and not on how the floor is cut into triangles.
std::vector<Leap> find_leaps(const Mesh& mesh, const Body& body, const Box& area);

}  // namespace skulk
