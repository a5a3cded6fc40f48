#include "world/grid_cells.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/failure.h"
#include "geometry/clearance.h"
#include "geometry/line.h"
#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr int tile_cells = block_side;
constexpr double most_cells = 2e7;  // About 1 GB with their fields; a square kilometre takes 1.8 million of 0.75 m.

using Tile = std::tuple<double, int, int>;  // Storey, row, column.

/// The tiles that floor may touch, so that empty space between islands costs nothing.
std::vector<Tile> find_tiles(const Mesh& floor, double tile) {
  const Vec2 low = floor.buckets.box().low;
  std::vector<Tile> tiles;
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    Box box;
    for (const Vec2 corner : floor.corners(triangle)) box.add((corner - low) * (1 / tile));
    const auto corners = floor.corners(triangle);
    for (int row = static_cast<int>(box.low.y); row <= box.high.y; ++row) {
      const Box strip = strip_of(corners, low.y + row * tile, low.y + (row + 1) * tile);
      if (strip.empty()) continue;
      for (int column = static_cast<int>((strip.low.x - low.x) / tile); column * tile <= strip.high.x - low.x; ++column)
        tiles.emplace_back(floor.elevation(triangle), row, column);
    }
  }
  std::sort(tiles.begin(), tiles.end());
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  return tiles;
}

/// Steps away from the nearest wall a few times, which is enough for a corner.
Place move_off_walls(const Mesh& floor, Place place, double inset, std::vector<Beam>& pending) {
  for (int attempt = 0; attempt < 3 && place.valid(); ++attempt) {
    const Clearance clearance = find_clearance(floor, place, inset, pending);
    if (clearance.distance > 0.95 * inset) return place;
    const Vec2 away =
        clearance.distance > 0 ? place.point - clearance.wall : floor.centroid(place.triangle) - place.point;
    place = go_straight(floor, place, clearance.wall + unit(away) * inset);
  }
  return {};
}

template <typename Visit>
void each_on_storeys(const Mesh& floor, double cell_size, const Visit& visit) {
  const Vec2 low = floor.buckets.box().low;
  for (const auto& [elevation, row, column] : find_tiles(floor, tile_cells * cell_size)) {
    for (int slot = 0; slot < tile_cells * tile_cells; ++slot) {
      const int across = column * tile_cells + slot % tile_cells;
      const int up = row * tile_cells + slot / tile_cells;
      const Vec2 centre = low + Vec2{across + 0.5, up + 0.5} * cell_size;
      visit(centre, locate(floor, centre, elevation));
    }
  }
}

}  // namespace

std::vector<Place> grid_places(const Mesh& floor, Vec2 corner, double cell_size) {
  std::vector<std::tuple<int, int, double, Index>> found;  // Row, column, height, triangle.
  const auto centre = [&](int row, int column) {
    return floor.lattice.snap(corner + Vec2{column + 0.5, row + 0.5} * cell_size);
  };
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    std::array<Vec2, 3> corners = floor.corners(triangle);
    for (Vec2& point : corners) point = (point - corner) * (1 / cell_size);
    const auto [bottom, top] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
    for (int row = static_cast<int>(bottom); row <= top; ++row) {
      const Box strip = strip_of(corners, row + 0.49, row + 0.51);
      if (strip.empty()) continue;
      for (int column = static_cast<int>(strip.low.x); column <= strip.high.x; ++column)
        if (const Vec2 point = centre(row, column); floor.holds(triangle, point))
          found.emplace_back(row, column, floor.height({point, triangle}), triangle);
    }
  }
  std::sort(found.begin(), found.end());
  std::vector<Place> places;
  for (const auto& [row, column, height, triangle] : found) {
    const Place place{centre(row, column), triangle};
    const bool repeated =  // On an edge that two triangles share.
        !places.empty() && places.back().point == place.point && height - floor.height(places.back()) < same_floor;
    if (!repeated) places.push_back(place);
  }
  return places;
}

Result<PointSites> make_grid_cells(const Mesh& floor, double cell_size, double inset) {
  const double area = floor.total_area();
  if (area / squared(cell_size) > most_cells)
    return failure("cells of " + text(cell_size) + " m are too small for " + text(std::round(area)) +
                   " square metres of floor: the limit is " + text(most_cells) + " cells");
  const Vec2 low = floor.buckets.box().low;
  std::vector<Vec3> points;
  std::vector<Beam> pending;
  const auto add = [&](Vec2 centre, Place place) {
    if (inset > 0) place = move_off_walls(floor, place, inset, pending);
    if (place.valid() && box_around(centre, 0.499 * cell_size).contains(place.point))
      points.push_back(floor.position(place));
  };
  if (floor.uneven()) {
    for (const Place place : grid_places(floor, low, cell_size)) add(place.point, place);
  } else {
    each_on_storeys(floor, cell_size, add);
  }
  std::vector<Index> numbers;
  return make_point_sites(points, low, tile_cells * cell_size, floor.uneven(), numbers, Slots::lattice);
}

}  // namespace skulk
