#pragma once

#include <vector>

#include "world/world_data.h"

// From the parts of a level to facets in the world's own coordinates.
namespace skulk {

/// Bits that only baking reads, beside those that say what a facet blocks.
inline constexpr Blocks is_obstacle_top = 32;
inline constexpr Blocks is_ready_polygon = 64;
inline constexpr Blocks is_obstacle_side = 128;

/// Adds the level's surfaces that the world does not have yet.
Result<void> add_surfaces(WorldData& world);

/// The shape's surface must be among the world's. Triangles with no area are left out.
void add_facets(const WorldData& world, const Shape& shape, std::vector<Facet>& facets);
void add_facets(const Frame& frame, const Obstacle& obstacle, std::vector<Facet>& facets);
/// Of a level that has no shapes to hide anything, the polygons block, and so do walls raised along their open edges.
void add_polygon_facets(const WorldData& world, const Level& level, std::vector<Facet>& facets);

/// Gives the world its solids in two parts: the shapes that are `still` with the polygons, then the rest. The first
/// part is taken from `same_first`, unless that is null.
void gather_solids(WorldData& world, const std::vector<bool>& still, const Solids* same_first);

/// The corners of an obstacle's base, anticlockwise.
std::array<Vec2, 4> footprint(const Frame& frame, const Obstacle& obstacle);

}  // namespace skulk
