#include "formats/tiled/plotter.h"

#include <utility>

#include "bake/level_check.h"
#include "bake/tile_outlines.h"
#include "core/failure.h"
#include "formats/text.h"

namespace skulk::tiled {

Vec2 level_point(const Grid& grid, Vec2 screen, double scale) {
  constexpr double finest = 1e7;  // Parts of a tile. What is finer is the rounding of turns, and would clutter a file.
  const Vec2 tiles = grid.tiles_of_screen(screen);
  return Vec2{std::round(tiles.x * finest) / finest + 0.0, std::round(tiles.y * finest) / finest + 0.0} * scale;
}

bool Plotter::has_room(std::size_t points) {
  if (!error_ && points_ + points > most_points) error_ = too_many_wall_points();
  return !error_;
}

void Plotter::add_wall(std::vector<Vec2> points, Vec2 offset, const Blocking& blocking, const std::string& origin) {
  points_ += points.size();
  for (Vec2& point : points) point = level_point(grid_, point + offset, def_.scale);
  const auto& [movement, sight, sound] = blocking;
  walls.push_back({{std::move(points)}, movement, sight, sound});
  origins.push_back(origin);
}

void Plotter::add_figure(const Figure& figure, Vec2 offset, const Blocking& blocking, const std::string& origin) {
  const std::vector<Vec2>& points = figure.points;
  if (!has_room(figure.closed ? points.size() : 2 * points.size())) return;
  if (figure.closed) return add_wall(points, offset, blocking, origin);
  for (std::size_t end = 1; end < points.size(); ++end)
    add_wall({points[end - 1], points[end]}, offset, blocking, origin);
}

std::span<std::uint8_t> Plotter::sheet_for(const Layer& layer, const Blocking& blocking) {
  constexpr std::size_t most_sheet_tiles = 4 * most_tiles;
  const auto area = static_cast<std::size_t>(bounds_.size().x * bounds_.size().y);
  Sheet& sheet = sheets_[{layer.offset.x, layer.offset.y, blocking}];
  if (!error_ && sheets_.size() * area > most_sheet_tiles)
    error_ = Error{described(layer) + " takes the map past the limit of " + std::to_string(most_sheet_tiles) +
                   " tiles, where the whole map counts once for each offset and kind of wall"};
  if (error_) return {};
  sheet.tiles.resize(area, 0);
  const std::string name = in_quotes(layer.tags.name);
  if (sheet.layers.empty() || sheet.layers.back() != name) sheet.layers.push_back(name);
  return sheet.tiles;
}

Result<void> Plotter::finish() {
  if (error_) return failure(error_->message);
  for (const auto& [key, sheet] : sheets_) {
    const auto& [x, y, blocking] = key;
    auto rings = tile_outlines(sheet.tiles, static_cast<int>(bounds_.size().x), def_.simplify, most_points - points_);
    if (!rings) return failure(rings);
    const std::size_t others = sheet.layers.size() - 1;
    const std::string origin = "tiles of the layer " + sheet.layers.front() +
                               (others == 1 ? " or " + sheet.layers.back() : "") + (others > 1 ? " or another" : "");
    for (std::vector<Vec2>& ring : *rings) {
      for (Vec2& point : ring) point = grid_.screen_of_tiles(point + bounds_.low);
      add_wall(std::move(ring), {x, y}, blocking, origin);
    }
  }
  return {};
}

}  // namespace skulk::tiled
