#include "behaviour/utility/spot_grid.h"

#include "geometry/line.h"

namespace skulk {

void add_grid_spots(const Mesh& mesh, Place feet, double spacing, int rings, std::vector<GridSpot>& spots) {
  const auto cell = [&](double metres) { return static_cast<std::int64_t>(std::floor(metres / spacing + 0.5)); };
  const std::int64_t middle_column = cell(feet.point.x);
  const std::int64_t middle_row = cell(feet.point.y);
  for (std::int64_t row = middle_row - rings; row <= middle_row + rings; ++row) {
    for (std::int64_t column = middle_column - rings; column <= middle_column + rings; ++column) {
      const Place place =
          go_straight(mesh, feet, Vec2{static_cast<double>(column), static_cast<double>(row)} * spacing);
      const std::uint64_t id = (static_cast<std::uint64_t>(row) << 32U) | static_cast<std::uint32_t>(column);
      if (place.valid()) spots.push_back({id, place});
    }
  }
}

}  // namespace skulk
