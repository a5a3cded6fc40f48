#include "bake/tile_rings.h"

#include <algorithm>

namespace skulk {
namespace {

/// Whether there is wall on the left of the side that leaves a corner that way.
bool wall_on_left(const WallGrid& grid, GridCorner corner, int way) {
  constexpr std::array<GridCorner, 4> offsets = {{{0, 0}, {-1, 0}, {-1, -1}, {0, -1}}};
  return grid.wall(corner.x + offsets[way].x, corner.y + offsets[way].y);
}

int way_on(const WallGrid& grid, GridCorner corner, int way) {
  const int right = (way + 3) % 4;
  if (wall_on_left(grid, corner, right)) return right;
  return wall_on_left(grid, corner, way) ? way : (way + 1) % 4;
}

std::vector<TileRun> follow_ring(const WallGrid& grid, TileRun run, std::vector<bool>& followed) {
  std::vector<TileRun> runs;
  while (runs.empty() || run.start != runs.front().start || run.way != runs.front().way) {
    int next = run.way;
    while (next == run.way) {
      if (run.level()) followed[run.side_number(grid, run.length)] = true;
      next = way_on(grid, run.corner(++run.length), run.way);
    }
    runs.push_back(run);
    run = {run.corner(run.length), next};
  }
  return runs;
}

}  // namespace

std::size_t count_turns(const WallGrid& grid, std::size_t most) {
  // By which of the four tiles round a corner are wall: two bits for the column before, then two for the one after.
  constexpr std::array<std::uint8_t, 16> turns = {0, 1, 1, 0, 1, 0, 2, 1, 1, 2, 0, 1, 0, 1, 1, 0};
  std::size_t count = 0;
  for (int y = 0; y <= grid.rows && count <= most; ++y) {
    unsigned round = 0;
    for (int x = 0; x <= grid.columns; ++x) {
      round = (round << 2U | (grid.wall(x, y - 1) ? 2U : 0U) | (grid.wall(x, y) ? 1U : 0U)) & 15U;
      count += turns[round];
    }
  }
  return count;
}

TileRings trace_rings(const WallGrid& grid) {
  TileRings found;
  std::vector<bool> followed(grid.number(0, grid.rows + 1), false);
  for (int y = 0; y < grid.rows; ++y) {
    for (int x = 0; x < grid.columns; ++x) {
      const bool hole = grid.wall(x, y - 1);
      if (hole == grid.wall(x, y) || followed[grid.number(x, y)]) continue;
      std::vector<TileRun> runs = follow_ring(grid, {{x, y}, hole ? 1 : 0}, followed);
      if (hole) {
        std::rotate(runs.begin(), runs.end() - 1, runs.end());
        int top = y;
        while (grid.wall(x, top - 1)) --top;
        found.bridges.push_back({grid.number(x, y), grid.number(x, top)});
      }
      found.rings.push_back({std::move(runs), hole});
    }
  }
  return found;
}

}  // namespace skulk
