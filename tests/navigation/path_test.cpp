
#include "skulk/generator.h"
#include "support/levels.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

TEST(Path, EndsSnapUpToAMetre) {
  const World world = must(bake(room()));
  EXPECT_EQ(path_between(world, {-0.9, 5}, {5, 5}).points.front(), (Vec3{0, 5, 0}));
  Path path;
  Pathfinder finder = must(Pathfinder::create(world));
  EXPECT_THAT(error_of(finder.find({-1.1, 5}, {5, 5}, path)),
              HasSubstr("the start (-1.1, 5) is more than 1 m off the floor"));
  EXPECT_THAT(error_of(finder.find({1, 5}, {5, 5, 9}, path)), HasSubstr("the goal (5, 5, 9)"));
  must(finder.find({3, 3}, {3, 3}, path));
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_EQ(path.length, 0);
}

TEST(Path, IsNoneWhereTheBodyCannotStandAndPartialTowardsSuchAPlace) {
  const World world = must(bake({.floors = {rectangle(0, 0, 10, 10), rectangle(10, 4.8, 20, 5.2)}}));
  const Path none = path_between(world, {18, 5}, {5, 5}, 0.5);
  EXPECT_EQ(none.status, PathStatus::none);
  EXPECT_TRUE(none.points.empty());
  const Path partial = path_between(world, {5, 5}, {18, 5}, 0.5);
  EXPECT_EQ(partial.status, PathStatus::partial);
  EXPECT_NEAR(partial.points.back().x, 10 - std::sqrt(0.21), 0.01);
  EXPECT_EQ(path_between(world, {5, 5}, {6, 6}, 7).status, PathStatus::none);
}

TEST(Path, HuggingATipIsWithinOnePerCentOfTheArc) {
  const Path path = path_between(must(bake(room({{{{5, 0}, {5, 5}}}}))), {3, 5}, {7, 5}, 2);
  EXPECT_GT(path.length, 2 * 3.14159);
  EXPECT_LT(path.length, 2 * 3.14159 * 1.01);
}

TEST(Path, TakesALinkToAnotherStorey) {
  for (const BakeDef& def : {BakeDef{{Body{0}}}, BakeDef{.index = false}}) {
    const Path path = path_between(must(bake(two_storeys(), def)), {9, 1, 0}, {1, 9, 3});
    EXPECT_DOUBLE_EQ(path.length, 19);
    ASSERT_EQ(path.steps.size(), 3);
    EXPECT_EQ(path.steps[1].ability, Ability::link);
    EXPECT_EQ(path.points[path.steps[1].first], (Vec3{9, 9, 0}));
    EXPECT_EQ(path.points[path.steps[1].last], (Vec3{9, 9, 3}));
  }
}

TEST(Path, AOneWayLinkWorksForwardsOnly) {
  Level level = two_storeys();
  level.links[0].one_way = true;
  const World world = must(bake(level));
  EXPECT_EQ(path_between(world, {1, 1, 0}, {1, 1, 3}, 0.15).status, PathStatus::complete);
  const Path back = path_between(world, {2, 2, 3}, {1, 1, 0}, 0.15);
  EXPECT_EQ(back.status, PathStatus::partial);
  EXPECT_EQ(back.points.back(), (Vec3{1, 1, 3}));
}

TEST(Path, HubLabelsAgreeWithTheSearch) {
  const Level level = must(generate_level({2, 7, 6}));
  const World world = must(bake(level, {{Body{0.15}}}));
  ASSERT_FALSE(world.data()->walkables[0]->index.labels.empty());
  Pathfinder indexed = must(Pathfinder::create(world, {Body{0.15}}));
  Pathfinder searching = must(Pathfinder::create(must(bake(level, {.index = false})), {Body{0.15}}));
  Random random(1);
  Path first;
  Path second;
  for (int sample = 0; sample < 300; ++sample) {
    const Vec3 from = random_floor_point(world, random);
    const Vec3 to = random_floor_point(world, random);
    must(indexed.find(from, to, first));
    must(searching.find(from, to, second));
    ASSERT_EQ(first.status, PathStatus::complete);
    ASSERT_NEAR(first.length, second.length, 1e-7);
  }
}

TEST(Path, KeepsOutOfWhatIsOffLimitsOnlyIfAsked) {
  Level level = room();
  level.regions.push_back({"lawn", rectangle(4, 4, 6, 6), 1, true});
  const World world = must(bake(level));
  Path path;
  must(must(Pathfinder::create(world, {Body{0}, true})).find({1, 4.5}, {9, 4.5}, path));
  EXPECT_NEAR(path.length, 8.0828, 1e-4);
  EXPECT_DOUBLE_EQ(path_between(world, {1, 4.5}, {9, 4.5}).length, 8);
}

TEST(DistanceField, MeasuresFromTheNearestSourceAndThroughLinks) {
  Pathfinder finder = must(Pathfinder::create(must(bake(two_storeys()))));
  const std::vector<Vec3> sources = {{1, 4.5}, {9, 9}};
  const DistanceField field = must(finder.distances_from(sources));
  EXPECT_NEAR(field.at({6, 3}).value_or(-1), std::sqrt(27.25), 1e-9);
  EXPECT_NEAR(field.at({9, 4.5}).value_or(-1), 4.5, 1e-9);
  EXPECT_NEAR(field.at({9, 1, 3}).value_or(-1), 11, 1e-9);
  EXPECT_FALSE(field.at({40, 1}));
}

TEST(Corners, AreThoseOfTheLargestPartMovedInside) {
  const World world = must(bake({.floors = {rectangle(0, 0, 4, 4), rectangle(6, 0, 12, 4)}}));
  const std::vector<Vec3> corners = must(Pathfinder::create(world, {Body{0.15}})).corners();
  ASSERT_EQ(corners.size(), 4);
  for (const Vec3 corner : corners) EXPECT_NEAR(std::abs(corner.x - 9) + std::abs(corner.y - 2), 4.7, 1e-4);
}

}  // namespace
}  // namespace skulk::testing
