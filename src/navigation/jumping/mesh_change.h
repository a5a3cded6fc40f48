#pragma once

#include <vector>

#include "geometry/mesh.h"

// What a rebake has done to a mesh of uneven floor.
namespace skulk {

/// Adds the bounds of each sheet that only one of the two has. That is wider than the edit: an outline is simplified as
/// a whole, and an island comes or goes as a whole.
void add_changed_sheets(const Mesh& before, const Mesh& after, std::vector<Box>& boxes);

/// The same place on the later mesh, where the floor has not changed.
Place carry_over(const Mesh& before, const Mesh& after, Place place);

}  // namespace skulk
