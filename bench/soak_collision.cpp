#include "soak_collision.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/index.h"

namespace skulk::bench {
namespace {

constexpr double flat_wall_height = 2;  // Metres.

void add_upright(Vec3 from, Vec3 to, double height, std::vector<Face>& faces) {
  faces.push_back({from, to, lifted(to, height)});
  faces.push_back({from, lifted(to, height), lifted(from, height)});
}

void add_obstacle(const Level& level, const Obstacle& obstacle, std::vector<Face>& faces) {
  const Vec3 size = upright(level, obstacle.size);
  const double angle = obstacle.heading * std::numbers::pi / 180;
  const Vec3 along = Vec3{std::cos(angle), std::sin(angle), 0} * (size.x / 2);
  const Vec3 across = Vec3{-std::sin(angle), std::cos(angle), 0} * (size.y / 2);
  const Vec3 base = upright(level, obstacle.position);
  const std::array ring{base + along + across, base - along + across, base - along - across, base + along - across};
  for (std::size_t corner = 0; corner < 4; ++corner) {
    const Vec3 next = ring[(corner + 1) % 4];
    add_upright(ring[corner], next, size.z, faces);
    for (const double rise : {0.0, size.z})
      faces.push_back({lifted(base, rise), lifted(ring[corner], rise), lifted(next, rise)});
  }
}

template <typename Visit>
void visit_edges(const Outline& outline, const Visit& visit) {
  for (std::size_t corner = 0; corner < outline.points.size(); ++corner)
    visit(outline.points[corner], outline.points[(corner + 1) % outline.points.size()]);
}

bool in_a_floor(const Level& level, Vec2 point, double elevation) {
  return std::any_of(level.floors.begin(), level.floors.end(), [&](const Outline& floor) {
    int winding = 0;
    visit_edges(floor, [&](Vec2 a, Vec2 b) {
      if (a.y <= point.y && b.y > point.y && side(a, b, point) > 0) ++winding;
      if (b.y <= point.y && a.y > point.y && side(a, b, point) < 0) --winding;
    });
    return floor.elevation == elevation && winding != 0;
  });
}

/// Floors may overlap, so only those parts of an edge are a wall that have no floor on one side.
void add_floor_edge(const Level& level, Vec2 from, Vec2 to, double elevation, std::vector<Face>& faces) {
  std::vector<double> cuts{0, 1};
  for (const Outline& floor : level.floors) {
    visit_edges(floor, [&](Vec2 a, Vec2 b) {
      const double before = side(a, b, from);
      const double after = side(a, b, to);
      if (before * after < 0) cuts.push_back(before / (before - after));
    });
  }
  std::sort(cuts.begin(), cuts.end());
  const Vec2 aside = left_of(unit(to - from)) * 1e-4;
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    const Vec2 a = between(from, to, cuts[cut - 1]);
    const Vec2 b = between(from, to, cuts[cut]);
    const Vec2 middle = between(a, b, 0.5);
    if (in_a_floor(level, middle + aside, elevation) != in_a_floor(level, middle - aside, elevation))
      add_upright(raised(a, elevation), raised(b, elevation), flat_wall_height, faces);
  }
}

double gap_between_edges(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
  const Vec3 normal = cross(b - a, d - c);
  if (const double size = squared(normal); size > 1e-18) {
    const double first = dot(cross(c - a, d - c), normal) / size;
    const double second = dot(cross(c - a, b - a), normal) / size;
    if (first > 0 && first < 1 && second > 0 && second < 1)
      return distance(between(a, b, first), between(c, d, second));
  }
  const auto off = [](Vec3 point, Vec3 from, Vec3 to) { return squared(point - nearest_on_segment(point, from, to)); };
  return std::sqrt(std::min({off(a, c, d), off(b, c, d), off(c, a, b), off(d, a, b)}));
}

/// From an edge to the inside of a face; infinite where the face's border is nearer.
double gap_to_inside(Vec3 from, Vec3 to, const Face& face) {
  const Vec3 normal = cross(face[1] - face[0], face[2] - face[0]);
  if (squared(normal) < 1e-18) return infinity;
  const auto over_face = [&](Vec3 point) {
    for (std::size_t corner = 0; corner < 3; ++corner)
      if (dot(cross(face[(corner + 1) % 3] - face[corner], point - face[corner]), normal) < 0) return false;
    return true;
  };
  const double before = dot(from - face[0], normal);
  const double after = dot(to - face[0], normal);
  if (before * after < 0 && over_face(between(from, to, before / (before - after)))) return 0;
  double least = infinity;
  if (over_face(from)) least = std::abs(before);
  if (over_face(to)) least = std::min(least, std::abs(after));
  return least / length(normal);
}

double gap_to_face(const std::array<Vec3, 4>& sheet, const Face& face, double limit) {
  const Vec3 normal = cross(face[1] - face[0], face[2] - face[0]);
  const auto [least, most] = std::minmax({dot(sheet[0] - face[0], normal), dot(sheet[1] - face[0], normal),
                                          dot(sheet[2] - face[0], normal), dot(sheet[3] - face[0], normal)});
  if (std::max(least, -most) > limit * length(normal)) return limit;
  for (std::size_t edge = 0; edge < 4; ++edge)
    limit = std::min(limit, gap_to_inside(sheet[edge], sheet[(edge + 1) % 4], face));
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const Vec3 from = face[corner];
    const Vec3 to = face[(corner + 1) % 3];
    limit = std::min({limit, gap_to_inside(from, to, {sheet[0], sheet[1], sheet[2]}),
                      gap_to_inside(from, to, {sheet[0], sheet[2], sheet[3]})});
    for (std::size_t edge = 0; edge < 4; ++edge)
      limit = std::min(limit, gap_between_edges(from, to, sheet[edge], sheet[(edge + 1) % 4]));
  }
  return limit;
}

}  // namespace

std::vector<Face> solid_faces(const Level& level) {
  std::vector<Face> faces;
  for (const Shape& shape : level.shapes) {
    if (!shape.surface.blocks_movement) continue;
    for (const auto& [a, b, c] : shape.triangles)
      faces.push_back(
          {upright(level, shape.vertices[a]), upright(level, shape.vertices[b]), upright(level, shape.vertices[c])});
  }
  for (const Obstacle& obstacle : level.obstacles) add_obstacle(level, obstacle, faces);
  for (const Outline& floor : level.floors)
    visit_edges(floor, [&](Vec2 from, Vec2 to) { add_floor_edge(level, from, to, floor.elevation, faces); });
  for (const Wall& wall : level.walls) {
    if (!wall.blocks_movement) continue;
    visit_edges(wall.outline, [&](Vec2 from, Vec2 to) {
      add_upright(raised(from, wall.outline.elevation), raised(to, wall.outline.elevation), flat_wall_height, faces);
    });
  }
  return faces;
}

std::vector<Face> polygon_faces(const Level& level) {
  std::vector<Face> faces;
  for (const std::vector<Vec3>& ring : level.polygons)
    for (std::size_t corner = 2; corner < ring.size(); ++corner)
      faces.push_back({upright(level, ring[0]), upright(level, ring[corner - 1]), upright(level, ring[corner])});
  return faces;
}

std::vector<Face> door_faces(const Level& level, const Door& door) {
  std::vector<Face> faces;
  add_upright(upright(level, door.from), upright(level, door.to), door.height, faces);
  return faces;
}

Collider::Extent Collider::extent_of(std::initializer_list<Vec3> points, double margin) {
  Extent extent{*points.begin(), *points.begin()};
  for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
    for (const Vec3 point : points) {
      extent.low.*axis = std::min(extent.low.*axis, point.*axis - margin);
      extent.high.*axis = std::max(extent.high.*axis, point.*axis + margin);
    }
  }
  return extent;
}

std::array<int, 2> Collider::cell_of(Vec3 point) const {
  return {static_cast<int>(std::clamp((point.x - corner_.x) / side_, 0.0, columns_ - 1.0)),
          static_cast<int>(std::clamp((point.y - corner_.y) / side_, 0.0, rows_ - 1.0))};
}

Collider::Collider(std::vector<Face> faces) : faces_(std::move(faces)) {
  Extent all;
  for (const auto& [a, b, c] : faces_) {
    extents_.push_back(extent_of({a, b, c}, 0));
    all = extents_.size() == 1 ? extents_.front() : extent_of({all.low, all.high, a, b, c}, 0);
  }
  const Vec3 size = all.high - all.low;
  corner_ = plan(all.low);
  side_ = std::max(1.0, std::max(size.x, size.y) / 512);
  columns_ = static_cast<int>(size.x / side_) + 1;
  rows_ = static_cast<int>(size.y / side_) + 1;
  cells_.resize(static_cast<std::size_t>(columns_) * rows_);
  for (std::size_t face = 0; face < faces_.size(); ++face) {
    const auto [left, bottom] = cell_of(extents_[face].low);
    const auto [right, top] = cell_of(extents_[face].high);
    for (int row = bottom; row <= top; ++row)
      for (int column = left; column <= right; ++column) cells_[row * columns_ + column].push_back(face);
  }
}

double Collider::gap(const Sweep& sweep, double limit) const {
  const std::array sheet{lifted(sweep.from, sweep.low), lifted(sweep.to, sweep.low), lifted(sweep.to, sweep.high),
                         lifted(sweep.from, sweep.high)};
  const Extent near = extent_of({sheet[0], sheet[1], sheet[2], sheet[3]}, limit);
  const auto [left, bottom] = cell_of(near.low);
  const auto [right, top] = cell_of(near.high);
  for (int row = bottom; row <= top; ++row) {
    for (int column = left; column <= right; ++column) {
      for (const std::size_t face : cells_[row * columns_ + column]) {
        const auto& [low, high] = extents_[face];
        if (low.z > near.high.z || high.z < near.low.z || low.x > near.high.x || high.x < near.low.x ||
            low.y > near.high.y || high.y < near.low.y)
          continue;
        // A face in several of these cells is tested in the first.
        const auto [first_column, first_row] = cell_of(low);
        if (column == std::max(left, first_column) && row == std::max(bottom, first_row))
          limit = gap_to_face(sheet, faces_[face], limit);
      }
    }
  }
  return limit;
}

}  // namespace skulk::bench
