#include "support/oracle.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/index.h"
#include "core/vectors.h"

namespace skulk::testing {
namespace {

bool inside(const Outline& outline, Vec2 point) {
  double turned = 0;
  Vec2 last = outline.points.back() - point;
  for (const Vec2 corner : outline.points) {
    turned += std::atan2(cross(last, corner - point), dot(last, corner - point));
    last = corner - point;
  }
  return std::abs(turned) > 1;
}

}  // namespace

Oracle::Oracle(const Level& level) : level_(level) {
  const auto add = [&](const Outline& outline) {
    for (std::size_t index = 0; index < outline.points.size(); ++index)
      edges_.push_back({outline.points[index], outline.points[(index + 1) % outline.points.size()]});
  };
  add(level.floors.front());
  for (const Wall& wall : level.walls) add(wall.outline);
}

bool Oracle::on_floor(Vec2 point) const {
  return inside(level_.floors.front(), point) &&
         std::none_of(level_.walls.begin(), level_.walls.end(),
                      [&](const Wall& wall) { return inside(wall.outline, point); });
}

bool Oracle::sees(Vec2 from, Vec2 to) const {
  return std::none_of(edges_.begin(), edges_.end(), [&](const Edge& edge) {
    return side(from, to, edge.from) * side(from, to, edge.to) <= 0 &&
           side(edge.from, edge.to, from) * side(edge.from, edge.to, to) < 0;
  });
}

double Oracle::clearance(Vec2 from, Vec2 to) const {
  if (!sees(from, to)) return 0;
  double least = infinity;
  for (const Edge& edge : edges_)
    least = std::min({least, squared(edge.from - nearest_on_segment(edge.from, from, to)),
                      squared(from - nearest_on_segment(from, edge.from, edge.to)),
                      squared(to - nearest_on_segment(to, edge.from, edge.to))});
  return std::sqrt(least);
}

double Oracle::path_length(Vec2 from, Vec2 to, double radius) const {
  const int spokes = radius > 0 ? 48 : 7;
  const double reach = std::max(radius, 1e-6) / std::cos(std::numbers::pi / spokes) * (1 + 1e-9);
  std::vector<Vec2> points{from, to};
  for (const Edge& edge : edges_) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      const double angle = 2 * std::numbers::pi * (spoke + 0.3) / spokes;
      const Vec2 point = edge.from + Vec2{std::cos(angle), std::sin(angle)} * reach;
      if (clearance(point, point) >= radius && on_floor(point)) points.push_back(point);
    }
  }
  std::vector<double> lengths(points.size(), infinity);
  std::vector<bool> done(points.size(), false);
  lengths[0] = 0;
  while (true) {
    std::size_t next = 1;
    const auto estimate = [&](std::size_t index) { return lengths[index] + distance(points[index], to); };
    for (std::size_t index = 0; index < points.size(); ++index)
      if (!done[index] && estimate(index) < estimate(next)) next = index;
    if (next == 1) return lengths[1];
    done[next] = true;
    for (std::size_t index = 0; index < points.size(); ++index) {
      const double through = lengths[next] + distance(points[next], points[index]);
      if (through < lengths[index] && sees(points[next], points[index]) &&
          (radius == 0 || clearance(points[next], points[index]) >= radius))
        lengths[index] = through;
    }
  }
}

}  // namespace skulk::testing
