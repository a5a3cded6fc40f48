#pragma once

#include "geometry/mesh.h"

namespace skulk {

/// The same floor, cut into triangles whose corners all lie on walls. Every vertex keeps its number, used or not.
Triangles without_inner_vertices(const Mesh& floor);

}  // namespace skulk
