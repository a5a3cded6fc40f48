#include <cmath>

#include "skulk/generator.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

TEST(Bake, NamesWhatIsWrong) {
  EXPECT_THAT(error_of(bake({})), HasSubstr("no floors"));
  EXPECT_THAT(error_of(bake(room({rectangle(-1, -1, 11, 11)}))), HasSubstr("walls cover"));
  EXPECT_THAT(error_of(bake(room({{{{1, 1}}}}))), HasSubstr("walls[0] has 1 point"));
  EXPECT_THAT(error_of(bake(room({rectangle(1, 1, std::nan(""), 2)}))),
              HasSubstr("walls[0] has the point (NaN, 1), which is not finite"));
  EXPECT_THAT(error_of(bake(room({rectangle(1, 1, 2, 2, 7)}))), HasSubstr("elevation 7, where there is no floor"));
  EXPECT_THAT(error_of(bake({.floors = {rectangle(0, 0, 1e6, 1)}})), HasSubstr("check its scale"));
  EXPECT_THAT(error_of(bake(room(), {{Body{-1}}})), HasSubstr("body.radius is -1"));
  Level level = room();
  level.links.push_back({"", {1, 1}, {30, 1}});
  EXPECT_THAT(error_of(bake(level)), HasSubstr("links[0].to (30, 1) is more than 1 m off the floor"));
}

TEST(Bake, SurvivesDirtyLevelsOnACoarseLattice) {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    Level level{.floors = {rectangle(0, 0, 6, 6)}};
    for (int wall = 0; wall < 8; ++wall) {  // Nearly equal points make slivers and near misses.
      Outline outline;
      for (Index point = 0, count = 2 + random.below(4); point < count; ++point)
        outline.points.push_back({random.below(7) + 3e-4 * random.below(3), random.below(7) + 1e-5 * random.below(40)});
      (wall < 2 && outline.points.size() > 2 ? level.floors.emplace_back() : level.walls.emplace_back().outline) =
          outline;
    }
    if (seed % 3 == 0) level.floors.push_back(rectangle(20000, 0, 20001, 1));
    const World world = must(bake(level, {{Body{0}, Body{0.2}}}));
    double area = 0;
    for (const Outline& outline : world.outlines())
      for (std::size_t point = 2; point < outline.points.size(); ++point)
        area += side(outline.points[0], outline.points[point - 1], outline.points[point]) / 2;
    ASSERT_NEAR(area, world.figures().area, 1e-6) << seed;
  }
}

TEST(Skeleton, OfACorridorIsItsCentreLineWithoutSpurs) {
  const World world = must(bake({.floors = {rectangle(0, 0, 20, 2)}}));
  ASSERT_EQ(world.figures().skeleton_edges, 1);
  EXPECT_NEAR(world.skeleton()[0].from.y, 1, 0.01);
  EXPECT_NEAR(world.figures().diameter, 17.5, 0.6);
}

TEST(Skeleton, OfACrossHasFourArms) {
  const LevelFigures figures = must(bake({.floors = {rectangle(-10, -1, 10, 1), rectangle(-1, -10, 1, 10)}})).figures();
  EXPECT_EQ(figures.skeleton_edges, 4);
  EXPECT_NEAR(figures.radius, 8.7, 0.4);
  EXPECT_NEAR(figures.diameter, 2 * figures.radius, 0.05);
}

TEST(Skeleton, JoinsTheCentresOfSquareRoomsThroughTheirDoor) {
  const Level level{.floors = {rectangle(0, 0, 10, 10), rectangle(10, 4.5, 11, 5.5), rectangle(11, 0, 21, 10)}};
  EXPECT_NEAR(must(bake(level)).figures().diameter, 11, 0.3);
}

TEST(Skeleton, GoesRoundAPillarAndStaysOnTheFloor) {
  const World world = must(bake(room_with_pillar()));
  double length = 0;
  for (const auto& [from, to] : world.skeleton()) {
    length += distance(from, to);
    EXPECT_GT(world.clearance((from + to) * 0.5, 5).value_or(0), 1.3);
  }
  EXPECT_NEAR(length, 21.5, 1.5);
  EXPECT_NEAR(world.figures().diameter, length / 2, 1.5);
}

TEST(Generator, MakesOneIslandThatAGuardFitsThrough) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const World world = must(bake(must(generate_level({seed, 3, 4})), {.index = false}));
    EXPECT_EQ(world.figures().islands, 1);
    EXPECT_TRUE(world.gaps(1).empty());
    EXPECT_EQ(world.regions().size(), 12);
  }
  EXPECT_EQ(must(generate_level({7})), must(generate_level({7})));
  EXPECT_NE(must(generate_level({7})).floors, must(generate_level({8})).floors);
  EXPECT_THAT(error_of(generate_level({1, 0, 1})), HasSubstr("columns is 0"));
}

TEST(ShippedLevels, AreWholeAndHaveNamedRooms) {
  for (const char* name : {"museum", "manor", "depot"}) {
    const World world = must(bake(shipped_level(name), {.index = false}));
    EXPECT_EQ(world.figures().islands, 1) << name;
    EXPECT_TRUE(world.gaps(0.6).empty()) << name;
    EXPECT_GE(world.regions().size(), 8) << name;
  }
}

}  // namespace
}  // namespace skulk::testing
