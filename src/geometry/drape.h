#pragma once

#include <vector>

#include "geometry/mesh.h"

namespace skulk {

/// Metres that a line may run under and over the floor. Over a stair's treads it must be allowed most of a step.
inline constexpr double drape_under = 0.04;
inline constexpr double drape_over = 0.22;

/// Adds the places that a straight walk from `from` to `to` passes, so that straight lines between them keep close
/// to the floor and cover one kind of ground each. It adds neither end, and nothing on a flat level. The two must be in
/// line.
void drape(const Mesh& mesh, Place from, Place to, std::vector<Place>& places);

}  // namespace skulk
