#include "bake/tiles/columns.h"

#include <algorithm>

namespace skulk {
namespace {

/// Cells. Corners are rounded to this, so that a wall meant to be on a cell's border is exactly on it.
constexpr double grain = 1.0 / 256;

int floor_of(double value) { return static_cast<int>(std::floor(value)); }

/// The first and last cell that a range enters.
std::pair<int, int> cells_of(double low, double high) {
  const int first = floor_of(low);
  return {first, std::max(first, -floor_of(-high) - 1)};
}

/// Cuts facets along the cells' borders. It works in cells from the world's origin, so that every tile that holds a
/// cell finds the same bits there.
class Cutter {
 public:
  explicit Cutter(const TileGrid& grid)
      : grid_(grid), left_(grid.x - grid.margin), bottom_(grid.y - grid.margin), heights_(grid.width()) {
    cells.reserve(std::size_t{4} * grid.size());
    fragments.reserve(cells.capacity());
  }

  void cut(const Facet& facet) {
    const Vec3 normal = unit(facet.normal());
    std::array<Vec3, 3> corners = facet.corners;
    Volume bounds;
    for (Vec3& corner : corners) {
      corner.x = std::floor(corner.x / grid_.cell / grain + 0.5) * grain;
      corner.y = std::floor(corner.y / grid_.cell / grain + 0.5) * grain;
      bounds.add(corner);
    }
    const Vec2 size = bounds.base.size();
    const Vec2 back{size.x == 0 ? std::copysign(grain / 2, -normal.x) : 0,
                    size.y == 0 ? std::copysign(grain / 2, -normal.y) : 0};
    for (Vec3& corner : corners) corner = corner + raised(back, 0);
    const auto [first, last] = cells_of(bounds.base.low.y + back.y, bounds.base.high.y + back.y);
    const Fragment whole{static_cast<float>(bounds.bottom), static_cast<float>(bounds.top),
                         static_cast<float>(normal.z), facet.surface, facet.blocks};
    for (int row = std::max(first, bottom_); row <= std::min(last, bottom_ + grid_.width() - 1); ++row)
      cut_row(corners, row, whole);
  }

  std::vector<Index> cells;  // By fragment.
  std::vector<Fragment> fragments;

 private:
  struct Range {
    double low = infinity;
    double high = -infinity;
  };

  void cut_row(const std::array<Vec3, 3>& corners, int row, Fragment fragment) {
    std::array<Vec3, 6> ring;
    std::size_t count = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const Vec3 a = corners[corner];
      const Vec3 b = corners[(corner + 1) % 3];
      if (std::max(a.y, b.y) < row || std::min(a.y, b.y) > row + 1) continue;
      for (const Vec3 end : {a, b}) {
        const double y = std::clamp<double>(end.y, row, row + 1);
        ring[count++] = y == end.y ? end : between(a, b, (y - a.y) / (b.y - a.y));
      }
    }
    Range across;
    for (std::size_t index = 0; index < count; ++index)
      across = {std::min(across.low, ring[index].x), std::max(across.high, ring[index].x)};
    const auto [start, end] = cells_of(across.low, across.high);
    const int first = std::max(start, left_);
    const int last = std::min(end, left_ + grid_.width() - 1);
    const bool level = fragment.low == fragment.high;
    if (!level) {
      for (int column = first; column <= last; ++column) heights_[column - left_] = {};
      for (std::size_t index = 0; index < count; ++index) spread(ring[index], ring[(index + 1) % count], first, last);
    }
    for (int column = first; column <= last; ++column) {
      if (!level) {
        fragment.low = static_cast<float>(heights_[column - left_].low);
        fragment.high = static_cast<float>(heights_[column - left_].high);
      }
      cells.push_back(grid_.at(column - left_, row - bottom_));
      fragments.push_back(fragment);
    }
  }

  /// A plane is highest and lowest on the edges of its piece, so following the edges finds each cell's range.
  void spread(Vec3 a, Vec3 b, int first, int last) {
    if (a.x > b.x) std::swap(a, b);
    const double rise = b.x > a.x ? (b.z - a.z) / (b.x - a.x) : 0;
    for (int column = std::max(first, -floor_of(-a.x) - 1), end = std::min(last, floor_of(b.x)); column <= end;
         ++column) {
      const double entry = column <= a.x ? a.z : a.z + (column - a.x) * rise;
      const double exit = column + 1 >= b.x ? b.z : a.z + (column + 1 - a.x) * rise;
      Range& range = heights_[column - left_];
      range = {std::min({range.low, entry, exit}), std::max({range.high, entry, exit})};
    }
  }

  TileGrid grid_;
  int left_;
  int bottom_;
  std::vector<Range> heights_;  // Along one row.
};

}  // namespace

Columns::Columns(const TileGrid& grid, std::span<const Facet* const> facets) : starts_(grid.size() + 2, 0) {
  Cutter cutter(grid);
  for (const Facet* facet : facets) cutter.cut(*facet);
  for (const Index cell : cutter.cells) ++starts_[cell + 2];
  for (Index cell = 0; cell < grid.size(); ++cell) starts_[cell + 2] += starts_[cell + 1];
  fragments_.resize(cutter.cells.size());
  for (std::size_t index = 0; index < fragments_.size(); ++index)
    fragments_[starts_[cutter.cells[index] + 1]++] = cutter.fragments[index];
  for (Index cell = 0; cell < grid.size(); ++cell) {
    if (starts_[cell + 1] - starts_[cell] < 2) continue;
    std::sort(fragments_.begin() + starts_[cell], fragments_.begin() + starts_[cell + 1],
              [](const Fragment& a, const Fragment& b) { return a.low < b.low; });
  }
}

}  // namespace skulk
