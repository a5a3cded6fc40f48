#pragma once

#include <array>
#include <vector>

#include "core/vectors.h"
#include "skulk/level.h"

// The soak's referee. It reads the Level and nothing that was made from it, and uses none of Skulk's geometry.
namespace skulk::bench {

/// Where an upright line from `low` to `high` metres above the feet passes when they move straight. z is up.
struct Sweep {
  Vec3 from;
  Vec3 to;
  double low = 0;
  double high = 0;
};

using Face = std::array<Vec3, 3>;

/// A point of the level with z up, or the other way.
inline Vec3 upright(const Level& level, Vec3 point) {
  return level.up == Up::z ? point : Vec3{point.x, point.z, point.y};
}

/// All that blocks movement but the doors. The edges of a flat level's floor and walls are stood up as faces.
std::vector<Face> solid_faces(const Level& level);
/// The level's ready navigation polygons, which must be convex.
std::vector<Face> polygon_faces(const Level& level);
std::vector<Face> door_faces(const Level& level, const Door& door);

class Collider {
 public:
  explicit Collider(std::vector<Face> faces);

  /// Metres from the sweep to the nearest face, exactly, but at most `limit`.
  double gap(const Sweep& sweep, double limit) const;

 private:
  struct Extent {
    Vec3 low;
    Vec3 high;
  };

  static Extent extent_of(std::initializer_list<Vec3> points, double margin);
  std::array<int, 2> cell_of(Vec3 point) const;

  std::vector<Face> faces_;
  std::vector<Extent> extents_;
  Vec2 corner_;
  double side_ = 1;  // Metres along a cell.
  int columns_ = 1;
  int rows_ = 1;
  std::vector<std::vector<std::size_t>> cells_;
};

}  // namespace skulk::bench
