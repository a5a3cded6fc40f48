#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "formats/tiled/figures.h"
#include "formats/tiled/map.h"
#include "skulk/formats.h"

namespace skulk::tiled {

/// Metres, of a point on the screen.
Vec2 level_point(const Grid& grid, Vec2 screen, double scale);

/// What stops at a wall: movement, sight, and sound if it is said.
using Blocking = std::tuple<bool, bool, std::optional<bool>>;

/// Turns figures and whole tiles into outlines in metres, and keeps them within the limit on points.
class Plotter {
 public:
  Plotter(const Map& map, const LoadDef& def) : grid_(map.grid), bounds_(map.chunk_bounds()), def_(def) {}

  /// An open line becomes a thin wall for each of its segments, and a point nothing.
  void add_figure(const Figure& figure, Vec2 offset, const Blocking& blocking, const std::string& origin);
  /// Tiles of any layers that lie on the same grid are outlined together, so the sheet is shared. Empty past the limit.
  std::span<std::uint8_t> sheet_for(const Layer& layer, const Blocking& blocking);
  std::size_t place_in_sheet(int x, int y) const {
    return static_cast<std::size_t>((y - bounds_.low.y) * bounds_.size().x + (x - bounds_.low.x));
  }
  /// Whether `points` more would be within the limit. If not, nothing more is added and `finish` fails.
  bool has_room(std::size_t points);
  /// Outlines the sheets.
  Result<void> finish();

  std::vector<Wall> walls;
  std::vector<std::string> origins;  ///< By wall.

 private:
  struct Sheet {
    std::vector<std::uint8_t> tiles;
    std::vector<std::string> layers;  // Their names, in quotes.
  };

  void add_wall(std::vector<Vec2> points, Vec2 offset, const Blocking& blocking, const std::string& origin);

  Grid grid_;
  Box bounds_;
  const LoadDef& def_;
  std::map<std::tuple<double, double, Blocking>, Sheet> sheets_;  // By offset too.
  std::size_t points_ = 0;
  std::optional<Error> error_;
};

}  // namespace skulk::tiled
