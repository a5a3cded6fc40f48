#include "support/shapes.h"
#include "support/tasks.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

/// Every corner of every triangle that the first body stands on, in the level's coordinates.
std::vector<Vec3> corners_of(const World& world) {
  const WorldData& data = *world.data();
  const Mesh& mesh = *data.walkables.front()->mesh;
  std::vector<Vec3> corners;
  corners.reserve(mesh.origins.size());
  for (const Index vertex : mesh.origins)
    corners.push_back(data.frame.outward(raised(mesh.points[vertex], mesh.heights[vertex])));
  return corners;
}

Level long_corridor(bool flat) {
  if (flat) return {.floors = {rectangle(0, 0, 30, 3)}};
  return {.shapes = {hall({0, 0, 0}, {30, 3, 3})}};
}

class Rebakes : public ::testing::TestWithParam<bool> {};
INSTANTIATE_TEST_SUITE_P(FlatAndNot, Rebakes, ::testing::Bool());

TEST_P(Rebakes, TwoBoxesLeaveASlitAndThenGo) {
  Level level = long_corridor(GetParam());
  const World open = must(bake(level, {.bodies = {{.radius = 0.25}, {.radius = 0.5}}}));
  level.obstacles = {{.position = {15, 0.6, 0}, .size = {1, 1.2, 2}}, {.position = {15, 2.4, 0}, .size = {1, 1.2, 2}}};
  const World narrow = must(rebake(open, level));
  EXPECT_EQ(path_between(narrow, {2, 1, 0}, {28, 1, 0}, 0.25).status, PathStatus::complete);
  EXPECT_EQ(path_between(narrow, {2, 1, 0}, {28, 1, 0}, 0.5).status, PathStatus::partial);
  EXPECT_EQ(path_between(open, {2, 1, 0}, {28, 1, 0}, 0.5).status, PathStatus::complete);
  EXPECT_EQ(corners_of(must(rebake(narrow, open.level()))), corners_of(open));
}

TEST_P(Rebakes, AChangeIsKnownAtOnceAndOnlyWhereItIs) {
  Level level = long_corridor(GetParam());
  const World world = must(bake(level));
  EXPECT_TRUE(must(Rebake::start(world, level)).changes().empty());
  level.obstacles = {{.position = {15, 1, 0}}};
  const Rebake started = must(Rebake::start(world, level));
  ASSERT_EQ(started.changes().size(), 1U);
  EXPECT_NEAR(distance(started.changes()[0].low, Vec3{14.5, 0.5, 0}), 0, 1e-9);
  EXPECT_NEAR(distance(started.changes()[0].high, Vec3{15.5, 1.5, 1}), 0, 1e-9);
}

TEST_P(Rebakes, ALongOneWayLinkOutlivesAChangeAtEitherEnd) {
  Level level = GetParam() ? Level{.floors = {rectangle(0, 0, 6, 6), rectangle(48, 0, 54, 6)}}
                           : Level{.shapes = {slab(0, 0, 6, 6), slab(48, 0, 54, 6)}};
  level.links = {{.name = "wire", .from = {3, 3, 0}, .to = {51, 3, 0}, .one_way = true}};
  World world = must(bake(level, {.bodies = {{.radius = 0.3}}}));
  for (const double x : {4.5, 49.5}) {
    level.obstacles.push_back({.position = {x, 4.5, 0}});
    world = must(rebake(world, level));
    EXPECT_EQ(path_between(world, {1, 1, 0}, {53, 1, 0}, 0.3).status, PathStatus::complete);
    EXPECT_EQ(path_between(world, {53, 1, 0}, {1, 1, 0}, 0.3).status, PathStatus::partial);
  }
}

TEST(Rebake, WorksOnlyOnTheTilesThatAnEditTouches) {
  Level level{.shapes = {slab(0, 0, 40, 40)}};
  const World world = must(bake(level, {.cell = 0.1}));
  level.obstacles = {{.position = {6.4, 6.4, 0}}};
  Rebake work = must(Rebake::start(world, level));
  EXPECT_EQ(work.step(0), 4U);
  EXPECT_EQ(work.step(3), 1U);
  EXPECT_EQ(work.step(3), 0U);
  const World changed = must(work.finish());
  EXPECT_EQ(changed.data()->floor->sheets.back(), world.data()->floor->sheets.back());
  EXPECT_EQ(changed.figures().islands, 2);
}

TEST(Rebake, AnyRunOfEditsEndsAsAFreshBakeWould) {
  Random random(5);
  Level level = hall_with_deck();
  const BakeDef def{.index = false, .cell = 0.1};
  World world = must(bake(level, def));
  for (int edit = 0; edit < 8; ++edit) {
    const Vec3 at{random.between(1, 14), random.between(1, 8), 3.0 * random.below(2)};
    if (edit % 4 == 0) level.shapes.push_back(block(at, at + Vec3{1.3, 0.7, random.between(0.1, 2)}));
    if (edit % 4 == 1) level.obstacles.push_back({.position = at, .heading = random.between(0, 90)});
    if (edit % 4 == 2) level.obstacles.front().position = at;
    if (edit % 4 == 3) level.shapes.pop_back();
    world = must(rebake(world, level));
    const World fresh = must(bake(level, def));
    ASSERT_EQ(corners_of(world), corners_of(fresh)) << edit;
    ASSERT_EQ(world.data()->fingerprint, fresh.data()->fingerprint) << edit;
  }
}

TEST(Rebake, TheOrderOfTasksDoesNotMatter) {
  std::size_t tasks = 0;
  const TaskHook backwards = in_reverse_counting(tasks);
  EXPECT_EQ(corners_of(must(bake(hall_with_deck(), {.tasks = backwards}))), corners_of(must(bake(hall_with_deck()))));
  EXPECT_GT(tasks, 1U);
  const TaskHook idle = [](std::size_t /*count*/, const std::function<void(std::size_t)>& /*task*/) {};
  EXPECT_THAT(error_of(bake(hall_with_deck(), {.tasks = idle})), HasSubstr("task hook"));
}

TEST(Rebake, ALevelCanGrowFarAndTurnFlat) {
  Level level{.shapes = {slab(0, 0, 6, 6)}};
  World world = must(bake(level));
  level.shapes.push_back(slab(-900, -900, -894, -894));
  world = must(rebake(world, level));
  EXPECT_NEAR(world.figures().area, 72, 0.1);
  EXPECT_NEAR(must(rebake(world, room())).figures().area, 100, 1e-6);
}

TEST(Rebake, ABadEditIsRefused) {
  Level level = hall_with_deck();
  const World world = must(bake(level));
  level.obstacles = {{.size = {1, 0, 1}}};
  EXPECT_THAT(error_of(rebake(world, level)), HasSubstr("obstacles[0]"));
}

}  // namespace
}  // namespace skulk::testing
