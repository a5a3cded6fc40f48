#include "navigation/jumping/barriers.h"

#include "geometry/locate.h"

namespace skulk {
namespace {

constexpr double piece_length = 0.5;  // Metres. A wall may be covered for only part of its length.
constexpr double flush = 1e-3;        // Metres. A wall this near the edge of a floor above is under it.

double top_of_wall(const Mesh& floor, Vec2 from, Vec2 to, double elevation, double sky) {
  for (const double storey : floor.elevations) {
    const auto covers = [&](Vec2 point) {
      const auto on_storey = [&](Place place) { return floor.elevation(place.triangle) == storey; };
      return nearest_place(floor, raised(point, storey), flush, on_storey).valid();
    };
    if (storey > elevation && covers(from) && covers(to) && covers(between(from, to, 0.5))) return storey;
  }
  return sky;
}

void add_side(const Mesh& floor, Vec2 start, Vec2 end, double elevation, double sky, std::vector<Facet>& facets) {
  const auto pieces =
      elevation < floor.highest ? static_cast<Index>(distance(start, end) / piece_length) + 1 : Index{1};
  for (Index piece = 0; piece < pieces; ++piece) {
    const Vec2 from = between(start, end, static_cast<double>(piece) / pieces);
    const Vec2 to = between(start, end, (piece + 1.0) / pieces);
    const double top = top_of_wall(floor, from, to, elevation, sky);
    facets.push_back({{raised(from, elevation), raised(to, elevation), raised(to, top)}});
    facets.push_back({{raised(from, elevation), raised(to, top), raised(from, top)}});
  }
}

}  // namespace

std::vector<Facet> flat_barriers(const WorldData& world, const Box& area, double sky) {
  const Mesh& floor = *world.bare_floor;
  std::vector<Facet> facets;
  for (const Wall& wall : world.level->walls) {
    const std::vector<Vec2>& points = wall.outline.points;
    for (std::size_t point = 0; point < points.size() && wall.blocks_movement; ++point) {
      const Vec2 start = points[point] - world.frame.origin;
      const Vec2 end = points[(point + 1) % points.size()] - world.frame.origin;
      Box box{start, start};
      box.add(end);
      if (box.overlaps(area) && box.overlaps(floor.buckets.box().grown(flush)))
        add_side(floor, start, end, wall.outline.elevation, sky, facets);
    }
  }
  for (Index triangle = 0; triangle < floor.triangle_count(); ++triangle) {
    const auto [a, b, c] = floor.corners(triangle);
    const double z = floor.elevation(triangle);
    const Facet facet{{raised(a, z), raised(b, z), raised(c, z)}};
    if (z > floor.lowest && facet.bounds().base.overlaps(area)) facets.push_back(facet);
  }
  return facets;
}

std::vector<Facet> flat_edges(const WorldData& world, const Box& area, double sky) {
  const Mesh& floor = *world.bare_floor;
  const double beside = flush + 2 * floor.lattice.step;
  std::vector<Facet> facets;
  for (Index edge = 0; edge < floor.edge_count(); ++edge) {
    Box box;
    for (const Vec2 end : {floor.start(edge), floor.end(edge)}) box.add(end);
    if (!floor.is_wall(edge) || !box.overlaps(area)) continue;
    const double elevation = floor.elevation(triangle_of(edge));
    const Vec2 beyond =
        between(floor.start(edge), floor.end(edge), 0.5) - left_of(unit(floor.end(edge) - floor.start(edge))) * beside;
    const auto lies_under = [&](double storey) { return storey < elevation && locate(floor, beyond, storey).valid(); };
    if (std::none_of(floor.elevations.begin(), floor.elevations.end(), lies_under) &&
        !world.solids.nearest(raised(beyond, elevation), 2 * beside, blocks_movement))
      add_side(floor, floor.start(edge), floor.end(edge), elevation, sky, facets);
  }
  return facets;
}

}  // namespace skulk
