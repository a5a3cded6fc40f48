#include "world/honeycomb.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

/// A point of the lattice, as near as one triangle comes to it.
struct Landing {
  int row;
  int column;
  double gap;  // Metres.
  Place place;

  auto rank() const { return std::tie(row, column, gap, place.triangle); }
};

std::vector<Landing> find_landings(const Mesh& floor, double spacing) {
  const double row_gap = spacing * std::sqrt(0.75);
  const double reach = 0.48 * spacing;
  const Vec2 low = floor.buckets.box().low - Vec2{spacing, spacing};
  std::vector<Landing> landings;
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    std::array<Vec2, 3> corners = floor.corners(triangle);
    for (Vec2& corner : corners) corner = corner - low;
    const auto [bottom, top] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (int row = static_cast<int>((bottom - reach) / row_gap); row * row_gap <= top + reach; ++row) {
      const Box strip = strip_of(corners, row * row_gap - reach, row * row_gap + reach);
      if (strip.empty()) continue;
      const double shift = row % 2 == 0 ? 0 : spacing / 2;
      for (int column = static_cast<int>((strip.low.x - reach - shift) / spacing);
           column * spacing + shift <= strip.high.x + reach; ++column) {
        const Vec2 point = low + Vec2{column * spacing + shift, row * row_gap};
        const Place place = nearest_in_triangle(floor, triangle, point);
        if (const double gap = distance(place.point, point); gap <= reach)
          landings.push_back({row, column, gap, place});
      }
    }
  }
  std::sort(landings.begin(), landings.end(), [](const Landing& a, const Landing& b) { return a.rank() < b.rank(); });
  return landings;
}

}  // namespace

std::vector<Place> honeycomb_places(const Mesh& floor, double spacing) {
  const std::vector<Landing> landings = find_landings(floor, spacing);
  std::vector<Place> places;
  std::size_t first = 0;  // Of the places of the present point.
  for (std::size_t number = 0; number < landings.size(); ++number) {
    const Landing& landing = landings[number];
    if (number > 0 && (landing.row != landings[number - 1].row || landing.column != landings[number - 1].column))
      first = places.size();
    const auto serves = [&](Place kept) {
      const bool close = distance(floor.position(kept), floor.position(landing.place)) < spacing / 8 &&
                         floor.islands[kept.triangle] == floor.islands[landing.place.triangle];
      return close || in_line(floor, kept, landing.place);
    };
    if (std::none_of(places.begin() + static_cast<std::ptrdiff_t>(first), places.end(), serves))
      places.push_back(landing.place);
  }
  return places;
}

}  // namespace skulk
