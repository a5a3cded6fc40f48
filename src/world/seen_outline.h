#pragma once

#include <vector>

#include "world/cone.h"

namespace skulk {

/// Overwrites `outline` with the edge of what is seen, anticlockwise, and returns its exact area in square metres.
/// Each point is its offset from the eye plus `shift`. Chords of at most `chord_angle` degrees follow the range's arc.
double trace_seen_outline(const Mesh& mesh, Place eye, const Cone& cone, double chord_angle, Vec3 shift,
                          std::vector<Beam>& pending, std::vector<Vec3>& outline);

}  // namespace skulk
