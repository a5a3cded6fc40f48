#pragma once

#include "geometry/mesh.h"

namespace skulk {

/// Goes `way` over a body's mesh, along whatever walls it meets. `radius` is the body's, and above 0.
Place glide(const Mesh& mesh, double radius, Place from, Vec2 way);

}  // namespace skulk
