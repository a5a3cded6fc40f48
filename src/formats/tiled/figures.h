#pragma once

#include <vector>

#include "formats/tiled/map.h"

// Where objects and tiles' shapes are on the screen, in pixels, before their layer's offset.
namespace skulk::tiled {

/// A ring, an open line, or a point.
struct Figure {
  std::vector<Vec2> points;
  bool closed = false;
};

/// A tile object is its picture's rectangle, or on an isometric map the diamond that the picture stands on.
Figure figure_of(const Object& object, const Grid& grid);

bool has_shapes(const TileUse& use);
/// The collision shapes of a tile that `has_shapes`: as an object, and in a layer's cell (0, 0).
std::vector<Figure> shapes_of_object(const Object& object, const TileUse& use, const Grid& grid);
std::vector<Figure> shapes_of_cell(const TileUse& use, const Grid& grid);

}  // namespace skulk::tiled
