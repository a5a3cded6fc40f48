#include "formats/tiled/figures.h"

#include <algorithm>
#include <utility>

#include "core/angles.h"

namespace skulk::tiled {
namespace {

/// Round a box whose corners are quarters of an ellipse with these radii. The chords stray by at most 0.12% of a
/// radius, or a fiftieth of a pixel if that is more.
std::vector<Vec2> rounded_box(Vec2 size, Vec2 radii) {
  const double radius = std::max(std::abs(radii.x), std::abs(radii.y));
  const int steps = static_cast<int>(std::clamp(std::ceil(4 * std::sqrt(radius)), 4.0, 16.0));
  const Vec2 straight = size * 0.5 - radii;
  std::vector<Vec2> ring;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 middle =
        size * 0.5 + Vec2{quarter % 3 == 0 ? straight.x : -straight.x, quarter < 2 ? straight.y : -straight.y};
    for (int step = 0; step <= steps; ++step) {
      const Vec2 way = direction(90.0 * (quarter * steps + step) / steps);
      const Vec2 point = middle + Vec2{way.x * radii.x, way.y * radii.y};
      if (ring.empty() || (point != ring.back() && point != ring.front())) ring.push_back(point);
    }
  }
  return ring;
}

Figure box_figure(Vec2 corner, Vec2 size) {
  return {{corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}, true};
}

/// From the object's position, along the grid.
Figure plain_figure(const Object& object) {
  const Vec2 size = object.size;
  if (object.form == Form::polygon || object.form == Form::polyline) {
    if (object.points.empty()) return {{{}}};
    return {object.points, object.form == Form::polygon && object.points.size() > 2};
  }
  if (object.form == Form::point || size == Vec2{}) return {{{}}};
  if (size.x == 0 || size.y == 0) return {{{}, size}};
  if (object.form == Form::ellipse) return {rounded_box(size, size * 0.5), true};
  if (object.form != Form::capsule) return box_figure({}, size);
  const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
  return {rounded_box(size, {std::copysign(radius, size.x), std::copysign(radius, size.y)}), true};
}

/// Where a tile's picture is drawn, before any flip.
struct Picture {
  Vec2 middle;
  Vec2 size;     // That it is given.
  Vec2 stretch;  // From its own.
};

Vec2 own_size(const TileUse& use, const Grid& grid) {
  if (use.tile != nullptr) return use.tile->size;
  return use.set != nullptr ? use.set->tile_size : grid.tile;
}

Picture picture_of(const TileUse& use, const Grid& grid, Vec2 bottom_left, Vec2 size) {
  const Vec2 own = own_size(use, grid);
  Vec2 stretch{size.x / own.x, size.y / own.y};
  if (use.set != nullptr && use.set->keeps_aspect) stretch.x = stretch.y = std::min(stretch.x, stretch.y);
  const Vec2 offset = use.set != nullptr ? use.set->offset : Vec2{};
  // A picture that lies on its side keeps its bottom left corner.
  const Vec2 lying = use.flipped_diagonally ? Vec2{size.y, size.x} : size;
  return {bottom_left + Vec2{lying.x / 2 + offset.x * stretch.x, offset.y * stretch.y - lying.y / 2}, lying, stretch};
}

/// From the object's position, before it is turned.
Picture picture_of_object(const Object& object, const TileUse& use, const Grid& grid) {
  const Vec2 size = object.size.x == 0 || object.size.y == 0 ? own_size(use, grid) : object.size;
  const Vec2 usual{grid.isometric ? 0.5 : 0, 1};
  const Vec2 alignment = use.set != nullptr ? use.set->alignment.value_or(usual) : usual;
  return picture_of(use, grid, {-alignment.x * size.x, (1 - alignment.y) * size.y}, size);
}

std::vector<Figure> shapes_in(const Picture& picture, const TileUse& use) {
  const Grid& grid = use.set->grid;
  const Vec2 size = use.tile->size;
  // An isometric grid lies at the picture's bottom left, with its top corner as the origin.
  const Vec2 origin = grid.isometric ? Vec2{grid.tile.x / 2, size.y - grid.tile.y} : Vec2{};
  std::vector<Figure> figures;
  for (const Object& shape : use.tile->shapes) {
    for (Vec2& point : figures.emplace_back(figure_of(shape, grid)).points) {
      point = point + origin - size * 0.5;
      point = {point.x * picture.stretch.x, point.y * picture.stretch.y};
      if (use.flipped_diagonally) std::swap(point.x, point.y);
      point = picture.middle + Vec2{use.flipped_across ? -point.x : point.x, use.flipped_down ? -point.y : point.y};
    }
  }
  return figures;
}

/// Takes a figure from the object's position on the screen to where the object is, turned as it is.
void set_down(const Object& object, const Grid& grid, Figure& figure) {
  const Vec2 turn = direction(wrapped(object.rotation));
  const Vec2 position = grid.screen_of_object(object.position);
  for (Vec2& point : figure.points) point = position + rotated(point, turn);
}

}  // namespace

Figure figure_of(const Object& object, const Grid& grid) {
  Figure figure;
  if (!object.tile) {
    figure = plain_figure(object);
    for (Vec2& point : figure.points) point = grid.screen_of_object(point);
  } else if (const Picture picture = picture_of_object(object, *object.tile, grid); !grid.isometric) {
    figure = box_figure(picture.middle - picture.size * 0.5, picture.size);
  } else {
    const double tiles = picture.size.x / grid.tile.x;
    figure = box_figure({-tiles, -tiles}, {tiles, tiles});
    for (Vec2& point : figure.points)
      point = grid.screen_of_tiles(point) + picture.middle + Vec2{0, picture.size.y / 2};
  }
  set_down(object, grid, figure);
  return figure;
}

bool has_shapes(const TileUse& use) { return use.tile != nullptr && !use.tile->shapes.empty(); }

std::vector<Figure> shapes_of_object(const Object& object, const TileUse& use, const Grid& grid) {
  std::vector<Figure> figures = shapes_in(picture_of_object(object, use, grid), use);
  for (Figure& figure : figures) set_down(object, grid, figure);
  return figures;
}

std::vector<Figure> shapes_of_cell(const TileUse& use, const Grid& grid) {
  const Vec2 bottom_left{grid.isometric ? -grid.tile.x / 2 : 0, grid.tile.y};
  return shapes_in(picture_of(use, grid, bottom_left, use.set->fills_cell ? grid.tile : use.tile->size), use);
}

}  // namespace skulk::tiled
