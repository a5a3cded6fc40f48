// Awkward flat geometry, each with its known right answer.
#include <algorithm>

#include "core/angles.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

constexpr double round_pillar = 8.0827625303;  // (1, 4.5) to (9, 4.5).

std::vector<Level> spellings(const Level& level) {
  Level reversed = level;
  for (Wall& wall : reversed.walls) std::reverse(wall.outline.points.begin(), wall.outline.points.end());
  Level closed = level;
  for (Wall& wall : closed.walls) wall.outline.points.push_back(wall.outline.points.front());
  return {level, reversed, closed};
}

TEST(FlatCases, NothingPassesBetweenWallsThatTouch) {
  for (const Level& level : spellings(room({rectangle(2, 2, 5, 5), rectangle(5, 5, 8, 8)}))) {
    const World world = must(bake(level));
    EXPECT_DOUBLE_EQ(world.figures().area, 82);
    EXPECT_FALSE(must(world.sees({4, 6}, {6, 4})));
    EXPECT_NEAR(path_between(world, {4, 6}, {6, 4}).length, 6 + 2 * std::sqrt(5.0), 1e-9);
  }
}

TEST(FlatCases, OverlappingWallsCountOnce) {
  for (const Level& level : spellings(room({rectangle(2, 2, 6, 6), rectangle(4, 4, 8, 8)})))
    EXPECT_DOUBLE_EQ(must(bake(level)).figures().area, 72);
}

TEST(FlatCases, FloorsJoinAtATJunctionAtAnyAngle) {
  const Level level{.floors = {rectangle(0, 0, 4, 4), rectangle(4, 1, 8, 3), rectangle(8, 0, 12, 4)}};
  for (int degrees = 0; degrees < 90; degrees += 7) {
    const auto turn = [&](Vec2 point) {  // Saved with four decimals.
      point = rotated(point, direction(degrees));
      return Vec2{std::round(point.x * 1e4) / 1e4, std::round(point.y * 1e4) / 1e4};
    };
    const World world = must(bake(transformed(level, turn)));
    EXPECT_EQ(world.figures().islands, 1) << degrees;
    EXPECT_NEAR(path_between(world, raised(turn({1, 2}), 0), raised(turn({11, 2}), 0)).length, 10, 1e-3);
  }
}

TEST(FlatCases, FarFromTheOrigin) {
  const World world = must(bake(transformed(room_with_pillar(), [](Vec2 point) { return point + Vec2{1e6, 1e6}; })));
  EXPECT_NEAR(path_between(world, {1e6 + 1, 1e6 + 4.5}, {1e6 + 9, 1e6 + 4.5}).length, round_pillar, 1e-8);
}

TEST(FlatCases, ShortestWhateverTheMesh) {
  Level tiled;
  for (int x = 0; x < 10; ++x)
    for (int y = 0; y < 10; ++y)
      if (x < 4 || x > 5 || y < 4 || y > 5) tiled.floors.push_back(rectangle(x, y, x + 1, y + 1));
  for (const Level& level : {room_with_pillar(), tiled})
    EXPECT_NEAR(path_between(must(bake(level)), {1, 4.5}, {9, 4.5}).length, round_pillar, 1e-9);
}

TEST(FlatCases, ANarrowDoorPassesOnlyWhatFits) {
  for (const double degrees : {0.0, 30.0}) {
    const auto turn = [&](Vec2 point) { return rotated(point, direction(degrees)); };
    const World world =
        must(bake(transformed(room({rectangle(4.9, 0, 5.1, 4.5), rectangle(4.9, 5.5, 5.1, 10)}), turn)));
    const auto status = [&](double radius) {
      return path_between(world, raised(turn({2, 2}), 0), raised(turn({8, 8}), 0), radius).status;
    };
    EXPECT_EQ(status(0.45), PathStatus::complete);
    EXPECT_EQ(status(0.4999), PathStatus::complete);
    EXPECT_EQ(status(0.5001), PathStatus::partial);
    EXPECT_EQ(status(0.55), PathStatus::partial);
    EXPECT_TRUE(world.gaps(0.9).empty());
    const auto gaps = world.gaps(1.1);
    ASSERT_EQ(gaps.size(), 1);
    EXPECT_NEAR(gaps[0].width, 1, 1e-5);
    EXPECT_LT(distance(plan(gaps[0].position), turn({5, 5})), 1e-4);
  }
}

TEST(FlatCases, ABodyPassesAGapOfExactlyItsWidth) {
  const World world = must(bake(room({rectangle(4, 0, 6, 4), rectangle(4, 5, 6, 10)})));
  EXPECT_EQ(path_between(world, {2, 2}, {8, 8}, 0.5).status, PathStatus::complete);
}

TEST(FlatCases, ChordsDoNotCloseADiagonalGap) {
  for (const double rise : {0.2, 0.45, 0.6, 0.77}) {
    const World world = must(bake(room({rectangle(0, 0, 5, 5), rectangle(5.8, 5 + rise, 10, 10)})));
    const double fit = length(Vec2{0.8, rise}) / 2;
    EXPECT_EQ(path_between(world, {2, 8}, {8, 2}, fit - 1e-4).status, PathStatus::complete) << rise;
    EXPECT_EQ(path_between(world, {2, 8}, {8, 2}, fit + 1e-4).status, PathStatus::partial) << rise;
  }
}

TEST(FlatCases, TwoThinWallsInLineLeaveAGap) {
  const std::vector<Gap> gaps = must(bake(room({{{{5, 0}, {5, 4.5}}}, {{{5, 5.5}, {5, 10}}}}))).gaps(1.1);
  ASSERT_EQ(gaps.size(), 1U);
  EXPECT_NEAR(gaps[0].width, 1, 1e-4);
  EXPECT_LT(distance(gaps[0].position, {5, 5}), 1e-4);
}

TEST(FlatCases, ADoorwayIsOneGapWhicheverAxisIsUp) {
  Level level = room({rectangle(0, 4.8, 4.5, 5.2), rectangle(5.5, 4.8, 10, 5.2)});
  for (const Up up : {Up::z, Up::y}) {
    level.up = up;
    const std::vector<Gap> gaps = must(bake(level)).gaps(1.1);
    ASSERT_EQ(gaps.size(), 1U);
    EXPECT_LT(distance(gaps[0].position, up == Up::z ? Vec3{5, 5, 0} : Vec3{5, 0, 5}), 0.21);
  }
}

TEST(FlatCases, AThinWallBlocks) {
  const World world = must(bake(room({{{{5, 0}, {5, 8}}}})));
  EXPECT_DOUBLE_EQ(world.figures().area, 100);
  EXPECT_NEAR(path_between(world, {2, 2}, {8, 2}).length, 13.416407865, 1e-8);
  EXPECT_FALSE(must(world.sees({2, 2}, {8, 2})));
  EXPECT_NEAR(path_between(world, {4.95, 2}, {2, 2}, 0.3).points.front().x, 4.7, 1e-4);
}

TEST(FlatCases, AnUnreachableGoalGivesAPartialPath) {
  const Path path =
      path_between(must(bake({.floors = {rectangle(0, 0, 4, 4), rectangle(6, 0, 10, 4)}})), {1, 2}, {8, 2});
  EXPECT_EQ(path.status, PathStatus::partial);
  EXPECT_EQ(path.points.back(), (Vec3{4, 2, 0}));
  EXPECT_DOUBLE_EQ(path.length, 3);
}

TEST(FlatCases, NoSightAlongASeam) {
  const World world = must(bake(room({rectangle(4, 4, 6, 5), rectangle(4, 5, 6, 6)})));
  EXPECT_FALSE(must(world.sees({1, 5}, {9, 5})));
  EXPECT_NEAR(area_seen(world, {1, 5}), 76, 1e-9);
}

TEST(FlatCases, AnEyeInLineWithAWallOrOnIt) {
  const World world = must(bake(room_with_pillar()));
  EXPECT_NEAR(area_seen(world, {1, 4}), 76, 1e-9);
  EXPECT_NEAR(area_seen(world, {4, 5}), 40, 1e-9);
  EXPECT_NEAR(area_seen(world, {4, 4}), 64, 1e-9);
  EXPECT_TRUE(must(world.sees({1, 4}, {9, 4})));
}

TEST(FlatCases, AnEndAtAPinchBelongsToTheUpperRightCell) {
  const World world = must(bake({.floors = {rectangle(0, 0, 5, 5), rectangle(5, 5, 10, 10)}}));
  EXPECT_EQ(world.figures().islands, 2);
  EXPECT_EQ(path_between(world, {5, 5}, {7, 7}).status, PathStatus::complete);
  EXPECT_EQ(path_between(world, {5, 5}, {2, 2}).status, PathStatus::partial);
}

TEST(FlatCases, BothLoopsOfABowTieAreFloor) {
  EXPECT_DOUBLE_EQ(must(bake({.floors = {{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}}})).figures().area, 8);
}

}  // namespace
}  // namespace skulk::testing
