#include "bake/tiles/fitting.h"

#include <algorithm>

#include "geometry/drape.h"
#include "world/bodies.h"

namespace skulk {
namespace {

constexpr double leeway = 2e-3;  // Metres.

/// A cell near another, and the metres between their nearest points.
struct Offset {
  int x;
  int y;
  double gap;
  std::uint8_t corner;  // Of the near cell, as in `Fit::cut`, if only that half of it is within the radius.
};

int reach_of(double radius, double cell) { return static_cast<int>(std::ceil(radius / cell - 1e-6)); }

/// The cells that a body standing anywhere in one cell may overlap.
std::vector<Offset> disc_of(double radius, double cell) {
  std::vector<Offset> disc;
  const int reach = reach_of(radius, cell);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Vec2 nearest{std::max(std::abs(x) - 1.0, 0.0), std::max(std::abs(y) - 1.0, 0.0)};
      const auto is_within = [&](Vec2 point) { return length(point) < radius / cell - 1e-6; };
      if (!is_within(nearest)) continue;
      const bool halved =
          x != 0 && y != 0 && !is_within(nearest_on_segment({}, nearest + Vec2{1, 0}, nearest + Vec2{0, 1}));
      const int corner = y < 0 ? (x < 0 ? 0 : 1) : (x < 0 ? 3 : 2);
      disc.push_back({x, y, length(nearest) * cell, static_cast<std::uint8_t>(halved ? corner : 4)});
    }
  }
  return disc;
}

bool inside(const TileGrid& grid, int column, int row) {
  return std::min(column, row) >= 0 && std::max(column, row) < grid.width();
}

void rule_out(Fit& fit, std::uint8_t corner) {
  fit.fits = fit.fits && corner != 4 && (fit.cut == 4 || fit.cut == corner);
  fit.cut = corner;
}

/// Rules out the footholds near each edge of the floor for which `counts(foothold, cell beyond)` holds.
template <typename Counts>
std::vector<Fit> erode(const TileGrid& grid, const Footholds& floor, const Body& body, const Counts& counts) {
  std::vector<Fit> fits(floor.all.size());
  const std::vector<Offset> disc = disc_of(body.radius, grid.cell);
  // Metres up or down within which a foothold is on the same floor as the edge.
  const double window = std::min(body.step_height + body.radius + grid.cell, 0.9 * lowest_top(body));
  for (const Foothold& edge : floor.all) {
    for (std::size_t way = 0; way < 4; ++way) {
      const int column = edge.column + way_x[way];
      const int row = edge.row + way_y[way];
      if (edge.next[way] != no_index || !inside(grid, column, row) || !counts(edge, grid.at(column, row))) continue;
      for (const Offset& offset : disc) {
        // What is behind the edge is for that side's own edges to judge.
        if (offset.x * way_x[way] + offset.y * way_y[way] > 0 || !inside(grid, column + offset.x, row + offset.y))
          continue;
        const Index cell = grid.at(column + offset.x, row + offset.y);
        for (Index near = floor.starts[cell]; near < floor.starts[cell + 1]; ++near)
          if (std::abs(floor.all[near].high - edge.high) <= window) rule_out(fits[near], offset.corner);
      }
    }
  }
  return fits;
}

/// Coarse blocks of cells that are near a low ceiling or a steep rise. Elsewhere a capsule cannot touch anything.
class Doubts {
 public:
  Doubts(const TileGrid& grid, const Footholds& floor, const Body& body)
      : side_(reach_of(body.radius, grid.cell) + 1), width_(grid.width() / side_ + 3), marks_(width_ * width_, false) {
    const double step = std::min(body.step_height, lowest_top(body) / 2);
    const double gentle = std::max(step - drape_under, 0.0) / (2 * side_);  // Metres from cell to cell.
    const double lofty = body.height + drape_over + step + leeway;
    for (const Foothold& foothold : floor.all) {
      const auto is_steep = [&](Index next) {
        return next != no_index && std::abs(floor.all[next].high - foothold.high) > gentle;
      };
      if (foothold.ceiling - foothold.high >= lofty && !is_steep(foothold.next[0]) && !is_steep(foothold.next[1]))
        continue;
      for (const std::size_t row : {block(foothold) - width_, block(foothold), block(foothold) + width_})
        marks_[row - 1] = marks_[row] = marks_[row + 1] = true;
    }
  }

  bool cover(const Foothold& foothold) const { return marks_[block(foothold)]; }

 private:
  std::size_t block(const Foothold& foothold) const {
    return (foothold.row / side_ + 1) * width_ + foothold.column / side_ + 1;
  }

  int side_;
  std::size_t width_;
  std::vector<bool> marks_;
};

/// A cell under a capsule, and the metres by which its round ends are shorter there than on its axis.
struct Rim {
  int offset;
  bool touching;
  std::uint8_t spared_by;  // The `Fit::cut` with which the capsule does not reach it; more than 4 if there is none.
  double slack;
};

std::vector<Rim> rims_of(const TileGrid& grid, const Body& body) {
  const double round = capsule_of(body, lowest_top(body)).radius;
  std::vector<Rim> rims;
  for (const auto [x, y, gap, corner] : disc_of(body.radius, grid.cell))
    rims.push_back({y * grid.width() + x, gap == 0, static_cast<std::uint8_t>(corner == 4 ? 5 : (corner + 2) % 4),
                    round - std::sqrt(std::max(squared(round) - squared(gap), 0.0))});
  return rims;
}

Fit fit_capsule(const Footholds& floor, const Foothold& foothold, Index cell, std::uint8_t cut,
                const std::vector<Rim>& rims, const Body& body) {
  const double top = lowest_top(body);
  double feet = foothold.high;  // The highest that the relief can be in the cell.
  double ground = -infinity;    // The lowest that the capsule's bottom can be.
  double roof = infinity;       // The highest that its top can be.
  for (const Rim& rim : rims) {
    if (rim.spared_by == cut) continue;
    Index near = floor.starts[cell + rim.offset];
    const Index end = floor.starts[cell + rim.offset + 1];
    const auto apart = [&](Index other) { return std::abs(floor.all[other].high - foothold.high); };
    while (near + 1 < end && apart(near + 1) < apart(near)) ++near;
    if (near == end || floor.all[near].high > foothold.high + top) return {false};
    const Foothold& other = floor.all[near];
    if (rim.touching) feet = std::max<double>(feet, other.low);
    ground = std::max(ground, other.high - rim.slack);
    roof = std::min(roof, other.ceiling + rim.slack);
  }
  const double step = std::min(body.step_height, top / 2);
  const double lift = std::max(0.0, ground - foothold.high - std::max(step - drape_under, 0.0));
  const double room = roof - feet - lift + leeway;
  const bool low = room < body.height;
  return {room >= top, low, room < (low ? top : body.height) + drape_over, cut, static_cast<float>(lift)};
}

}  // namespace

int margin_for(double radius, double cell) { return reach_of(radius, cell) + 2; }

std::vector<Fit> fit_body(const TileGrid& grid, const Footholds& floor, const Body& body) {
  if (body.radius == 0) {
    std::vector<Fit> fits;
    fits.reserve(floor.all.size());
    for (const Foothold& foothold : floor.all)
      fits.push_back({true, body.can.crouch && foothold.ceiling - foothold.high + leeway < body.height});
    return fits;
  }
  std::vector<Fit> fits = erode(grid, floor, body, [](const Foothold& /*edge*/, Index /*cell*/) { return true; });
  const Doubts doubts(grid, floor, body);
  const std::vector<Rim> rims = rims_of(grid, body);
  for (Index index = 0; index < fits.size(); ++index) {
    const Foothold& foothold = floor.all[index];
    if (!fits[index].fits || std::min(foothold.column, foothold.row) < grid.margin - 1 ||
        std::max(foothold.column, foothold.row) > grid.margin + tile_cells || !doubts.cover(foothold))
      continue;
    fits[index] = fit_capsule(floor, foothold, grid.at(foothold.column, foothold.row), fits[index].cut, rims, body);
  }
  return fits;
}

std::vector<Fit> fit_round_obstacles(const TileGrid& grid, const Columns& columns, const Footholds& floor,
                                     const Body& body, bool pushes) {
  return erode(grid, floor, body, [&](const Foothold& edge, Index cell) {
    const auto beyond = columns[cell];
    return std::any_of(beyond.begin(), beyond.end(), [&](const Fragment& fragment) {
      return fragment.upward == 0 && (fragment.blocks & (pushes ? blocks_movement : blocks_bodies)) != 0 &&
             fragment.high > edge.high + body.step_height && fragment.low < edge.high + lowest_top(body);
    });
  });
}

}  // namespace skulk
