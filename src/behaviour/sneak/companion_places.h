#pragma once

#include <span>

#include "behaviour/sneak/prowl.h"

// Where a companion may stand.
namespace skulk {

/// Whether feet at a point are in a lane, on its floor.
bool in_lane(const Lane& lane, Vec3 point);

/// The place `metres` before the end of a way from `start`; but no farther back than its start or its last link's end.
Place back_along(const Mesh& mesh, Place start, std::span<const Bend> way, double metres);

/// A place a step or two from `place` that is clear of the lane, and of its line onwards along the unit vector
/// `course`. Where there is no room for two bodies to pass, it is the one farthest from the lane's start.
Place out_of_lane(const Prowl& prowl, const Lane& lane, Vec2 course, Place place);

}  // namespace skulk
