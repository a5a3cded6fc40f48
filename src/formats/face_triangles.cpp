#include "formats/face_triangles.h"

#include <algorithm>
#include <numeric>

#include "core/vectors.h"

namespace skulk {
namespace {

/// The corners as seen along the axis that is nearest the face's normal, from the side where they run anticlockwise.
std::vector<Vec2> flattened(std::span<const Vec3> corners) {
  Vec3 normal;
  for (std::size_t corner = 2; corner < corners.size(); ++corner)
    normal = normal + cross(corners[corner - 1] - corners[0], corners[corner] - corners[0]);
  const double largest = std::max({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)});
  std::vector<Vec2> points;
  for (const Vec3 corner : corners) {
    const Vec3 from_first = corner - corners[0];
    if (std::abs(normal.z) == largest) {
      points.push_back({from_first.x, normal.z < 0 ? -from_first.y : from_first.y});
    } else if (std::abs(normal.y) == largest) {
      points.push_back({from_first.z, normal.y < 0 ? -from_first.x : from_first.x});
    } else {
      points.push_back({from_first.y, normal.x < 0 ? -from_first.z : from_first.z});
    }
  }
  return points;
}

bool is_ear(Vec2 a, Vec2 b, Vec2 c, const std::vector<Vec2>& points, const std::vector<std::uint32_t>& ring) {
  if (a == b || b == c) return true;  // A repeated corner, whose triangle is empty.
  if (side(a, b, c) <= 0) return false;
  return std::none_of(ring.begin(), ring.end(), [&](std::uint32_t other) {
    const Vec2 point = points[other];
    return point != a && point != b && point != c && side(a, b, point) >= 0 && side(b, c, point) >= 0 &&
           side(c, a, point) >= 0;
  });
}

}  // namespace

std::vector<std::array<std::uint32_t, 3>> face_triangles(std::span<const Vec3> corners) {
  if (corners.size() == 3) return {{0, 1, 2}};
  const std::vector<Vec2> points = flattened(corners);
  std::vector<std::uint32_t> ring(corners.size());
  std::iota(ring.begin(), ring.end(), 0);
  std::vector<std::array<std::uint32_t, 3>> triangles;
  for (std::size_t tip = 1, misses = 0; ring.size() > 3 && misses < ring.size(); tip %= ring.size()) {
    const std::array ear{ring[(tip + ring.size() - 1) % ring.size()], ring[tip], ring[(tip + 1) % ring.size()]};
    if (is_ear(points[ear[0]], points[ear[1]], points[ear[2]], points, ring)) {
      triangles.push_back(ear);
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(tip));
      misses = 0;
    } else {
      ++tip;
      ++misses;
    }
  }
  // The last triangle; or all that is left of a face that crosses itself or has no area, and so has no ear.
  for (std::size_t corner = 2; corner < ring.size(); ++corner)
    triangles.push_back({ring[0], ring[corner - 1], ring[corner]});
  return triangles;
}

}  // namespace skulk
