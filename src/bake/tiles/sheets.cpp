#include "bake/tiles/sheets.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "bake/tiles/contours.h"

namespace skulk {
namespace {

constexpr float unknown = std::numeric_limits<float>::infinity();

/// Footholds that follow each other along a row.
struct Run {
  Index first = 0;
  int length = 0;
  bool taken = false;
};

/// Grows one sheet after another from whole runs, which keeps the seams between them few and straight. In a sheet,
/// any two cells that touch are also joined, so that they agree on the height of the corners that they share.
class Grower {
 public:
  Grower(const TileGrid& grid, const Footholds& floor, const std::vector<Fit>& fits)
      : grid_(grid), floor_(floor), run_of_(floor.all.size(), no_index), cells(grid.size(), no_index) {
    const int end = grid.margin + tile_cells;
    for (int row = grid.margin; row < end; ++row) {
      for (Index first = floor.starts[grid.at(grid.margin, row)]; first < floor.starts[grid.at(end, row)]; ++first) {
        if (!fits[first].fits || run_of_[first] != no_index) continue;
        Run run{first};
        for (Index at = first; at != no_index && fits[at].fits && floor.all[at].column < end;
             at = floor.all[at].next[0]) {
          run_of_[at] = count_of(runs_);
          ++run.length;
        }
        runs_.push_back(run);
      }
    }
  }

  /// Replaces the sheet with the next. False when there is none left.
  bool grow() {
    for (const Index member : members) cells[cell_of(member)] = no_index;
    members.clear();
    while (seed_ < runs_.size() && runs_[seed_].taken) ++seed_;
    if (seed_ == runs_.size()) return false;
    waiting_.assign(1, seed_);
    for (std::size_t next = 0; next < waiting_.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
      if (Run& run = runs_[waiting_[next]]; !run.taken && agrees(run)) take(run);
    return true;
  }

 private:
  Index cell_of(Index foothold) const { return grid_.at(floor_.all[foothold].column, floor_.all[foothold].row); }

  bool agrees(const Run& run) const {
    const auto width = static_cast<Index>(grid_.width());
    const auto allows = [&](Index cell, Index foothold) { return cells[cell] == no_index || cells[cell] == foothold; };
    const auto end_agrees = [&](Index at, std::size_t way, Index beside) {
      const Index above = floor_.diagonal(at, way == 0 ? 0 : 1);
      const Index below = floor_.diagonal(at, way == 0 ? 3 : 2);
      return cells[beside] == no_index && allows(beside + width, above) && allows(beside - width, below);
    };
    Index at = run.first;
    Index cell = cell_of(at);
    if (!end_agrees(at, 2, cell - 1)) return false;
    for (int left = run.length; left > 0; --left, ++cell) {
      const auto& next = floor_.all[at].next;
      if (cells[cell] != no_index || !allows(cell + width, next[1]) || !allows(cell - width, next[3])) return false;
      if (left > 1) at = next[0];
    }
    return end_agrees(at, 0, cell);
  }

  void take(Run& run) {
    run.taken = true;
    std::array<Index, 2> offered{no_index, no_index};
    Index at = run.first;
    for (Index cell = cell_of(at), end = cell + run.length; cell < end; ++cell, at = floor_.all[at].next[0]) {
      cells[cell] = at;
      members.push_back(at);
      for (std::size_t side = 0; side < 2; ++side) {
        const Index next = floor_.all[at].next[2 * side + 1];
        if (next != no_index && run_of_[next] != no_index && run_of_[next] != offered[side])
          waiting_.push_back(offered[side] = run_of_[next]);
      }
    }
  }

  const TileGrid& grid_;
  const Footholds& floor_;
  std::vector<Run> runs_;
  std::vector<Index> run_of_;  // By foothold.
  std::vector<Index> waiting_;
  Index seed_ = 0;

 public:
  std::vector<Index> cells;    // The sheet's foothold in each cell, if it has one.
  std::vector<Index> members;  // The sheet's footholds.
};

/// The height of the corner of a cell that lies between `way` and the next way. On a slope the ranges of the four cells
/// round it meet at the true height; at a step it takes the upper one, so that feet never pass through the riser.
float corner_height(const Footholds& floor, const std::vector<Fit>& fits, Index at, std::size_t way) {
  const Foothold& own = floor.all[at];
  float highest_low = own.low;
  float lowest_high = own.high;
  float lift = fits[at].lift;
  for (const Index other : {own.next[way], own.next[(way + 1) % 4], floor.diagonal(at, way)}) {
    if (other == no_index) continue;
    highest_low = std::max(highest_low, floor.all[other].low);
    lowest_high = std::min(lowest_high, floor.all[other].high);
    if (fits[other].fits) lift = std::max(lift, fits[other].lift);
  }
  return std::max(highest_low, lowest_high) + lift;
}

/// The cells that a sheet spans.
struct Span {
  int left = std::numeric_limits<int>::max();
  int bottom = std::numeric_limits<int>::max();
  int right = 0;
  int top = 0;
};

void find_heights(const SheetCells& sheet, const Span& span, Relief& relief) {
  const Index width = relief.columns + 1;
  relief.corners.assign(std::size_t{width} * (relief.rows + 1), unknown);
  relief.lowest = unknown;
  relief.highest = -unknown;
  for (const Index member : sheet.members) {
    const Foothold& foothold = sheet.floor.all[member];
    const Index first = (foothold.row - span.bottom) * width + (foothold.column - span.left);
    const std::array<Index, 4> corners{first + width + 1, first + width, first, first + 1};
    for (std::size_t way = 0; way < 4; ++way) {
      float& height = relief.corners[corners[way]];
      if (height != unknown) continue;
      height = corner_height(sheet.floor, sheet.fits, member, way);
      relief.lowest = std::min(relief.lowest, height);
      relief.highest = std::max(relief.highest, height);
    }
  }
  if (relief.lowest == relief.highest) relief.corners = {};
}

/// Whether no corner strays by more than `tolerance` metres from the line between those `reach` cells to each side.
bool is_smooth(const Relief& relief, Index reach, float tolerance) {
  const std::vector<float>& heights = relief.corners;
  const Index width = relief.columns + 1;
  const auto strays = [&](Index at, Index offset) {
    const float bend = std::abs(heights[at - offset] + heights[at + offset] - 2 * heights[at]);
    return bend > 2 * tolerance && bend < unknown;
  };
  for (Index row = 0; row <= relief.rows; ++row) {
    for (Index column = 0; column < width; ++column) {
      const Index at = row * width + column;
      if ((column >= reach && column + reach < width && strays(at, reach)) ||
          (row >= reach && row + reach <= relief.rows && strays(at, reach * width)))
        return false;
    }
  }
  return true;
}

/// A line between samples may cut into smooth floor by a little more, if the body steps high enough not to feel it.
void find_stride(const SheetCells& sheet, double step, Relief& relief) {
  const auto is_lifted = [&](Index member) { return sheet.fits[member].lift > 0; };
  if (relief.corners.empty() || relief.grounds.size() > 1 || relief.grounds.front().tight ||
      std::any_of(sheet.members.begin(), sheet.members.end(), is_lifted))
    return;
  const auto tolerance = static_cast<float>(std::min(0.06, step / 6));
  for (Index reach = 1;
       reach <= 4 && 2 * reach < std::min(relief.columns, relief.rows) && is_smooth(relief, reach, tolerance);
       reach *= 2)
    relief.stride = 2 * reach;
}

void find_grounds(const SheetCells& sheet, const Span& span, Relief& relief) {
  const auto ground_of = [&](Index member) {
    return Ground{sheet.floor.all[member].surface, sheet.fits[member].low, sheet.fits[member].tight};
  };
  const Ground first = ground_of(sheet.members.front());
  relief.grounds = {first};
  const auto is_same = [&](Index member) { return ground_of(member) == first; };
  if (std::all_of(sheet.members.begin(), sheet.members.end(), is_same)) return;
  relief.grounds.assign(std::size_t{relief.columns} * relief.rows, {first.surface});
  const auto ground_at = [&](int x, int y) -> Ground& {
    return relief.grounds[(y - span.bottom) * relief.columns + (x - span.left)];
  };
  // A point on the sheet's border may be counted to the cell beyond it, which takes the worst of its neighbours.
  for (const Index member : sheet.members) {
    const int column = sheet.floor.all[member].column;
    const int row = sheet.floor.all[member].row;
    const Ground own = ground_at(column, row) = ground_of(member);
    for (int y = std::max(row - 1, span.bottom); y <= std::min(row + 1, span.top); ++y) {
      for (int x = std::max(column - 1, span.left); x <= std::min(column + 1, span.right); ++x) {
        if (Ground& beyond = ground_at(x, y); sheet.cells[sheet.grid.at(x, y)] == no_index)
          beyond = {own.surface, own.low || beyond.low, own.tight || beyond.tight};
      }
    }
  }
}

Relief relief_of(const SheetCells& sheet, double step) {
  Span span;
  for (const Index member : sheet.members) {
    const int column = sheet.floor.all[member].column;
    const int row = sheet.floor.all[member].row;
    span = {std::min(span.left, column), std::min(span.bottom, row), std::max(span.right, column),
            std::max(span.top, row)};
  }
  Relief relief;
  relief.origin = sheet.grid.point(span.left, span.bottom);
  relief.cell = sheet.grid.cell;
  relief.columns = span.right - span.left + 1;
  relief.rows = span.top - span.bottom + 1;
  find_heights(sheet, span, relief);
  find_grounds(sheet, span, relief);
  find_stride(sheet, step, relief);
  std::replace(relief.corners.begin(), relief.corners.end(), unknown, relief.lowest);
  return relief;
}

}  // namespace

Patches make_patches(const TileGrid& grid, const Footholds& floor, const std::vector<Fit>& fits, double step,
                     Lattice lattice) {
  Patches patches;
  Grower grower(grid, floor, fits);
  while (grower.grow()) {
    const SheetCells cells{grid, floor, fits, grower.cells, grower.members};
    Patch& patch = patches.emplace_back();
    Triangles triangles = triangulate_sheet(cells, lattice, patch.seams);
    patch.sheet = std::make_shared<const Sheet>(Sheet{std::move(triangles), relief_of(cells, step)});
  }
  return patches;
}

}  // namespace skulk
