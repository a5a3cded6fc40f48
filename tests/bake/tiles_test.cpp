#include "skulk/tiles.h"

#include <string_view>

#include "bake/tile_outlines.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

Level drawn_tiles(const std::vector<std::string_view>& rows, bool simplify = false, double size = 1) {
  std::vector<std::uint8_t> tiles;
  for (const std::string_view row : rows)
    for (const char tile : row) tiles.push_back(tile == '#' ? 7 : 0);
  return must(
      level_from_tiles(tiles, {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), size, simplify}));
}

std::size_t wall_points(const Level& level) {
  std::size_t points = 0;
  for (const Wall& wall : level.walls) points += wall.outline.points.size();
  return points;
}

TEST(Tiles, ColumnsRunAlongXAndRowsAlongY) {
  const Level level = drawn_tiles({"...#", "....", "...."}, false, 0.5);
  const World world = must(bake(level));
  EXPECT_TRUE(level.y_down);
  EXPECT_DOUBLE_EQ(world.figures().area, 11 * 0.25);
  EXPECT_FALSE(world.clearance({1.75, 0.25}, 1));
  EXPECT_TRUE(world.clearance({1.75, 1.25}, 1));
}

TEST(Tiles, ARoomInsideARoomKeepsItsFloor) {
  const Level level = drawn_tiles({"#########", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#", "#.#...#.#",
                                   "#.#####.#", "#.......#", "#########"});
  EXPECT_EQ(level.walls.size(), 3);
  const LevelFigures figures = must(bake(level)).figures();
  EXPECT_DOUBLE_EQ(figures.area, 24 + 8);
  EXPECT_EQ(figures.islands, 2);
}

TEST(Tiles, NothingPassesBetweenWallsThatTouchAtACorner) {
  for (const bool simplify : {false, true})
    EXPECT_EQ(must(bake(drawn_tiles({"#...", ".#..", "..#.", "...#"}, simplify))).figures().islands, 2);
}

TEST(Tiles, SimplifyingKeepsSquareRoomsPillarsAndDoorways) {
  const std::vector<std::string_view> rows = {"##########", "#....#...#", "#.#......#", "#....#..##", "###.######"};
  EXPECT_EQ(drawn_tiles(rows, true), drawn_tiles(rows));
}

TEST(Tiles, AStairOfAnySlopeBecomesAFewLines) {
  constexpr int side = 120;
  for (const double slope : {1.0, 0.5, 0.37, 0.1, 3.0}) {
    std::vector<std::uint8_t> tiles;
    for (int y = 0; y < side; ++y)
      for (int x = 0; x < side; ++x) tiles.push_back(y + 0.5 > 10.2 + slope * (x + 0.5) ? 1 : 0);
    const Level steps = must(level_from_tiles(tiles, {side, side}));
    const Level slant = must(level_from_tiles(tiles, {side, side, 1, true}));
    EXPECT_GT(wall_points(steps), 25) << slope;
    EXPECT_LE(wall_points(slant), 10) << slope;
    EXPECT_NEAR(must(bake(slant)).figures().area, must(bake(steps)).figures().area, side * 0.3) << slope;
  }
}

TEST(Tiles, EveryMiddleStaysOnItsSideAndNoWayOpensOrCloses) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    const TilesDef def{3 + static_cast<int>(random.below(14)), 3 + static_cast<int>(random.below(14))};
    const Vec2 wave{random.between(-0.4, 0.4), random.between(-0.4, 0.4)};
    const double noise = random.between(0, 1);
    std::vector<std::uint8_t> tiles;
    std::vector<Vec3> middles;
    for (int y = 0; y < def.rows; ++y) {
      for (int x = 0; x < def.columns; ++x) {
        middles.push_back({x + 0.5, y + 0.5, 0});
        const double band = dot(wave, plan(middles.back())) + noise * random.share();
        tiles.push_back(band - std::floor(band) < 0.45 && x + y > 0 ? 1 : 0);
      }
    }
    const World steps = must(bake(must(level_from_tiles(tiles, def)), {.index = false}));
    const World slants = must(bake(must(level_from_tiles(tiles, {def.columns, def.rows, 1, true})), {.index = false}));
    ASSERT_DOUBLE_EQ(steps.figures().area, static_cast<double>(std::count(tiles.begin(), tiles.end(), 0))) << seed;
    ASSERT_EQ(slants.figures().islands, steps.figures().islands) << seed;
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
      for (const World& world : {steps, slants})
        ASSERT_EQ(world.clearance(middles[tile], 1).has_value(), tiles[tile] == 0) << seed << " " << tile;
  }
}

TEST(Tiles, WhatIsWrongIsNamed) {
  const std::vector<std::uint8_t> tiles = {1, 0, 0, 1};
  EXPECT_EQ(error_of(level_from_tiles(tiles, {3, 2})), "there are 4 tiles, which is not 3 columns by 2 rows");
  EXPECT_THAT(error_of(level_from_tiles(tiles, {})), HasSubstr("is empty"));
  EXPECT_THAT(error_of(level_from_tiles(tiles, {100000, 100000})), HasSubstr("limit of 36000000 tiles"));
  EXPECT_THAT(error_of(level_from_tiles(tiles, {2, 2, 0})), HasSubstr("the size of a tile"));
  EXPECT_TRUE(tile_outlines(tiles, 2, false, 8));
  EXPECT_THAT(error_of(tile_outlines(tiles, 2, false, 7)), HasSubstr("past the limit"));
}

}  // namespace
}  // namespace skulk::testing
