#pragma once

#include <span>
#include <vector>

#include "skulk/director.h"

namespace skulk {

/// Turns the track of one guard, a pose per tick, into a route that can be repeated and edited: the longest stretch
/// that nearly closes on itself, with as few stops as keep its shape.
Result<Orders> route_from_track(const World& world, const Body& body, std::span<const Pose> track);

}  // namespace skulk
