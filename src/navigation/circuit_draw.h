#pragma once

#include <algorithm>
#include <vector>

#include "geometry/locate.h"
#include "navigation/circuits.h"

namespace skulk {

/// Draws places of one circuit, each as likely as any other.
class CircuitDraw {
 public:
  CircuitDraw(const Mesh& mesh, const Circuits& circuits, Index circuit) : mesh_(mesh) {
    double total = 0;
    for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle)
      totals_.push_back(total += circuits.of({{}, triangle}) == circuit ? mesh.area(triangle) : 0);
  }

  Place draw(Random& random) const {
    const auto found = std::upper_bound(totals_.begin(), totals_.end() - 1, random.share() * totals_.back());
    return random_place(mesh_, static_cast<Index>(found - totals_.begin()), random);
  }

 private:
  const Mesh& mesh_;
  std::vector<double> totals_;  // Square metres up to and with each triangle.
};

}  // namespace skulk
