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

constexpr int tile_cells = 8;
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

}  // namespace

Result<PointSites> make_grid_cells(const Mesh& floor, double cell_size, double inset) {
  const double area = std::accumulate(floor.island_areas.begin(), floor.island_areas.end(), 0.0);
  if (area / squared(cell_size) > most_cells)
    return failure("cells of " + text(cell_size) + " m are too small for " + text(std::round(area)) +
                   " square metres of floor: the limit is " + text(most_cells) + " cells");
  const Vec2 low = floor.buckets.box().low;
  std::vector<Vec3> points;
  std::vector<Beam> pending;
  for (const auto& [elevation, row, column] : find_tiles(floor, tile_cells * cell_size)) {
    for (int slot = 0; slot < tile_cells * tile_cells; ++slot) {
      const int across = column * tile_cells + slot % tile_cells;
      const int up = row * tile_cells + slot / tile_cells;
      const Vec2 centre = low + Vec2{across + 0.5, up + 0.5} * cell_size;
      Place place = locate(floor, centre, elevation);
      if (inset > 0) place = move_off_walls(floor, place, inset, pending);
      if (place.valid() && box_around(centre, 0.499 * cell_size).contains(place.point))
        points.push_back(floor.position(place));
    }
  }
  std::vector<Index> numbers;
  return make_point_sites(points, low, tile_cells * cell_size, numbers);
}

}  // namespace skulk
