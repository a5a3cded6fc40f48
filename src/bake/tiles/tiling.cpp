#include "bake/tiles/tiling.h"

#include <algorithm>

#include "bake/facets.h"
#include "bake/tiles/sheets.h"
#include "core/angles.h"
#include "core/failure.h"
#include "world/bodies.h"

namespace skulk {
namespace {

/// Metres. Round numbers, so that walls on a designer's grid fall on the cells' borders.
constexpr std::array<double, 10> usual_cells{0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 1, 2.5};
constexpr double few_cells = 600'000;      // Of floor. So few bake in a tenth of a second, so they may as well be fine.
constexpr double most_cells = 60'000'000;  // About ten seconds and half a gigabyte.
constexpr double most_cells_in_radius = 40;

/// Square metres of the triangles that face up, seen from above.
double floor_area(const Level& level) {
  const Frame frame{{}, level.up};
  const auto facing_up = [&](Vec3 a, Vec3 b, Vec3 c) { return frame.turned(cross(b - a, c - a)).z / 2; };
  double area = 0;
  for (const auto& polygon : level.polygons)
    for (std::size_t vertex = 2; vertex < polygon.size(); ++vertex)
      area += std::abs(facing_up(polygon[0], polygon[vertex - 1], polygon[vertex]));
  if (!level.polygons.empty()) return area;
  for (const auto& [name, vertices, triangles, surface] : level.shapes)
    for (const auto [a, b, c] : triangles) area += std::max(0.0, facing_up(vertices[a], vertices[b], vertices[c]));
  return area;
}

int margin_of(const WorldData& world, double cell) {
  int margin = 0;
  for (const Body& body : world.bodies) margin = std::max(margin, margin_for(body.radius, cell));
  return margin;
}

int tile_of(double coordinate, double cell) { return static_cast<int>(std::floor(coordinate / (cell * tile_cells))); }

/// A walker with no width that can go wherever any of the bodies can.
Body most_able(const std::vector<Body>& bodies) {
  Body able{.radius = 0, .height = infinity, .step_height = 0, .slope = 0};
  for (const Body& body : bodies) {
    able.height = std::min(able.height, lowest_top(body));
    able.step_height = std::max(able.step_height, body.step_height);
    able.slope = std::max(able.slope, body.slope);
    able.can.push = able.can.push || body.can.push;
    able.can.named.insert(able.can.named.end(), body.can.named.begin(), body.can.named.end());
  }
  return able;
}

Gait gait_of(const Body& body, Index variant, bool ready) {
  Gait gait{std::min(body.step_height, 0.9 * lowest_top(body)),
            direction(body.slope).x - 1e-4,
            lowest_top(body),
            body.can.named,
            variant == guarded,
            variant == bare};
  if (ready) {  // Whoever made the polygons has judged slopes and headroom already.
    gait.upward = 0.05;
    gait.headroom = std::min(gait.headroom, 1.0);
  }
  return gait;
}

}  // namespace

Result<double> choose_cell(const Level& level, const std::vector<Body>& bodies, double asked) {
  double narrowest = infinity;
  double widest = 0;
  for (const Body& body : bodies) {
    narrowest = std::min(narrowest, body.radius > 0 ? body.radius : 0.3);
    widest = std::max(widest, body.radius);
  }
  const double area = floor_area(level);
  const auto affordable = [&](double cell) { return area <= most_cells * squared(cell); };
  const auto spans_bodies = [&](double cell) { return widest <= most_cells_in_radius * cell; };
  if (asked != 0) {
    if (const auto checked = check_limits({{"the cell", asked, 0.01, 10}}); !checked) return failure(checked);
    if (affordable(asked) && spans_bodies(asked)) return asked;
    return failure("cells of " + text(asked) + " m are too small for " +
                   (affordable(asked) ? "a radius of " + text(widest) : text(std::round(area)) + " square") + " m");
  }
  double wanted = std::min(narrowest / 2.5, std::max(0.1, narrowest / 6));
  if (area <= few_cells * squared(wanted / 2)) wanted /= 2;
  const auto* cell = std::upper_bound(usual_cells.begin() + 1, usual_cells.end(), wanted * 1.001) - 1;
  while (cell + 1 != usual_cells.end() &&
         (!spans_bodies(*cell) || (!affordable(*cell) && cell[1] <= std::max(narrowest, 0.1))))
    ++cell;
  if (affordable(*cell)) return *cell;
  return failure("the level has " + text(std::round(area)) + " square metres of floor, but at most " +
                 text(std::round(most_cells * squared(*cell))) +
                 " can be baked for this body; if its unit is not the metre, give its scale (--scale)");
}

double tile_reach(const WorldData& world, double cell) { return (margin_of(world, cell) + 0.01) * cell; }

void add_tiles_near(const Box& box, double reach, double cell, std::vector<TileKey>& keys) {
  for (int y = tile_of(box.low.y - reach, cell); y <= tile_of(box.high.y + reach, cell); ++y)
    for (int x = tile_of(box.low.x - reach, cell); x <= tile_of(box.high.x + reach, cell); ++x)
      if (keys.empty() || keys.back() != TileKey{y, x}) keys.push_back({y, x});
}

std::vector<TileKey> tiles_with_floor(const WorldData& world, double cell) {
  const bool ready = !world.level->polygons.empty();
  const double upward = gait_of(most_able(world.bodies), plain, ready).upward;
  const double side = cell * tile_cells;
  std::vector<TileKey> keys;
  for (std::size_t part = 0; part < world.solids.part_count(); ++part) {
    for (const Facet& facet : world.solids.facets(part)) {
      if (unit(facet.normal()).z < upward - 1e-4 || ready != ((facet.blocks & is_ready_polygon) != 0) ||
          world.surfaces[facet.surface].footing != Footing::floor)
        continue;
      const auto& [a, b, c] = facet.corners;
      const Box box = facet.bounds().base;
      for (int y = tile_of(box.low.y, cell); y <= tile_of(box.high.y, cell); ++y) {
        const Box strip = strip_of(std::array{plan(a), plan(b), plan(c)}, y * side, (y + 1) * side);
        const double middle = (y + 0.5) * side;
        // A facet that only touches a tile has no cell in it.
        if (strip.size().y > 1e-9) add_tiles_near({{strip.low.x, middle}, {strip.high.x, middle}}, -1e-9, cell, keys);
      }
    }
  }
  std::sort(keys.begin(), keys.end());
  keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
  return keys;
}

Tile bake_tile(const WorldData& world, double cell, Lattice lattice, TileKey key) {
  const bool ready = !world.level->polygons.empty();
  const TileGrid grid{key.x * tile_cells, key.y * tile_cells, margin_of(world, cell), cell};
  std::vector<const Facet*> facets;
  world.solids.gather({grid.box().grown(0.01 * cell), -1e30, 1e30}, facets);
  const auto is_scenery = [](const Facet* facet) {
    return (facet->blocks & (is_ready_polygon | is_obstacle_side)) == 0;
  };
  if (ready) facets.erase(std::remove_if(facets.begin(), facets.end(), is_scenery), facets.end());
  const Columns columns(grid, facets);
  const bool has_limits = !regions_off_limits(world, grid.box()).empty();
  const bool has_crates = std::any_of(facets.begin(), facets.end(),
                                      [](const Facet* facet) { return (facet->blocks & blocks_until_pushed) != 0; });

  std::vector<Body> walkers{most_able(world.bodies)};
  walkers.insert(walkers.end(), world.bodies.begin(), world.bodies.end());
  std::vector<std::pair<Gait, Footholds>> floors;
  Tile tile{key, {}};
  for (const Body& body : walkers) {
    const std::size_t first = tile.layers.size();
    for (const Index variant : {plain, guarded, bare}) {
      if ((variant == guarded && !has_limits) || (variant == bare && !(has_crates && body.can.push))) {
        tile.layers.push_back(tile.layers[first]);
        continue;
      }
      const Gait gait = gait_of(body, variant, ready);
      auto found = std::find_if(floors.begin(), floors.end(), [&](const auto& entry) { return entry.first == gait; });
      if (found == floors.end()) found = floors.emplace(found, gait, Footholds(world, grid, columns, gait));
      const Footholds& floor = found->second;
      const std::vector<Fit> fits =
          ready ? fit_round_obstacles(grid, columns, floor, body, gait.pushes) : fit_body(grid, floor, body);
      tile.layers.push_back(std::make_shared<const Patches>(make_patches(grid, floor, fits, gait.step, lattice)));
    }
  }
  return tile;
}

}  // namespace skulk
