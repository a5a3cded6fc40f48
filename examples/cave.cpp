// Digs a cave in an array of tiles, bakes it, and finds the way from where the digging began to where it ended.
#include <skulk/bake.h>
#include <skulk/path.h>
#include <skulk/tiles.h>

#include <algorithm>
#include <cstdio>
#include <random>

int main() {
  constexpr int side = 60;
  std::vector<std::uint8_t> tiles(std::size_t{side} * side, 1);
  std::minstd_rand dice(7);  // NOLINT(bugprone-random-generator-seed): the same cave each time.
  int x = side / 2;
  int y = side / 2;
  for (int step = 0; step < 2000; ++step) {
    int& moved = dice() % 2 == 0 ? x : y;
    tiles[y * side + x] = 0;
    moved = std::clamp(moved + (dice() % 2 == 0 ? 1 : -1), 1, side - 2);
    tiles[y * side + x] = 0;
  }

  skulk::Path path;
  const auto found =
      skulk::level_from_tiles(tiles, {.columns = side, .rows = side, .simplify = true})
          .and_then([](const skulk::Level& level) { return skulk::bake(level); })
          .and_then([](const skulk::World& world) { return skulk::Pathfinder::create(world, {world.body()}); })
          .and_then([&](skulk::Pathfinder finder) {
            return finder.find({30.5, 30.5}, {x + 0.5, y + 0.5}, path);
          });
  if (!found) {
    std::fprintf(stderr, "%s\n", found.error().message.c_str());
    return 1;
  }
  std::printf("The way to (%d, %d) is %.1f m long\n", x, y, path.length);
  return path.status == skulk::PathStatus::complete ? 0 : 1;
}
