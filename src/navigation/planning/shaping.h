#pragma once

#include "navigation/planning/costs.h"

namespace skulk::planning {

/// Straightens the walks of a course that goes from sample to sample, wherever that makes it no dearer.
void tighten(const Terrain& terrain, Router& router, Costs& costs, Course& course);

/// Turns the bends of its walks into curves, where there is room. A bend that hugs a wall swings wide first.
void round_corners(const Terrain& terrain, Costs& costs, Course& course);

/// Metres: the radius of the tightest circle that the body can walk at full speed.
double turning_radius(const Body& body);

}  // namespace skulk::planning
