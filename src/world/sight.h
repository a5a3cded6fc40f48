#pragma once

#include "world/world_data.h"

// Lines of sight between points in the world's own coordinates, on flat and 3D levels alike.
namespace skulk {

/// Whether nothing hides one point from the other. It asks the host, if the host has its own ray cast.
bool clear_line(const WorldData& world, Vec3 eye, Vec3 target);

/// The share, from 0 to 1, of the points on a body (its head, shoulders, waist and knees) that an eye has a clear line
/// to. `top` is the body's height in its stance, in metres.
double visible_share(const WorldData& world, Vec3 eye, Vec3 feet, double top, double radius);

}  // namespace skulk
