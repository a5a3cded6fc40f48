#pragma once

#include <memory>
#include <vector>

#include "geometry/mesh.h"

namespace skulk {

/// A straight edge of a sheet, along the cells' borders, beyond which the floor goes on in other sheets.
struct Seam {
  Index edge = 0;  ///< Among the sheet's triangles.
  Index way = 0;   ///< Out of the sheet: 0 to 3, anticlockwise from +x.
  int line = 0;    ///< Its x or y, in cells from the world's origin.
  int first = 0;   ///< Where it starts along that line, at its lower end.
  /// By cell along it: the floor's height on its -x or -y side. The seam that it joins has the very same numbers.
  std::vector<float> heights;

  int end() const { return first + static_cast<int>(heights.size()); }
};

/// A sheet of one tile, ready to be sewn to others.
struct Patch {
  std::shared_ptr<const Sheet> sheet;
  std::vector<Seam> seams;
};

using Patches = std::vector<Patch>;

}  // namespace skulk
