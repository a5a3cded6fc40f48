#include <set>

#include "support/levels.h"
#include "support/oracle.h"
#include "world/gaze.h"
#include "world/grid_cells.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

bool oracle_sees(const Oracle& oracle, const View& view, Vec3 point) {
  const Vec2 offset = plan(point - view.eye);
  const double aside = std::remainder(std::atan2(offset.y, offset.x) / radians_per_degree - view.heading, 360);
  return length(offset) <= view.range && std::abs(aside) <= view.angle / 2 && oracle.sees(plan(view.eye), plan(point));
}

View random_view(const World& world, Random& random) {
  const Vec3 eye = random_floor_point(world, random);
  return {eye, random.between(-180, 180), std::min(random.between(20, 400), 360.0), random.between(2, 15)};
}

TEST(ViewCone, HasTheAreaOfASectorOrWhatAWallLeavesOfIt) {
  const World world = must(bake(room()));
  SeenArea seen;
  must(world.seen_area({{5, 5}, 33, 90, 4}, seen));
  EXPECT_NEAR(seen.area, 4 * pi, 1e-9);
  EXPECT_EQ(seen.outline.size(), 20);
  must(world.seen_area({{8, 5}, 0, 90, 4}, seen));
  EXPECT_NEAR(seen.area, 4, 1e-9);
  must(world.seen_area({{8, 5}, 0, 360, 4}, seen));
  EXPECT_NEAR(seen.area, 16 * pi * 2 / 3 + 2 * std::sqrt(12.0), 1e-9);
  must(world.seen_area({{10, 5}, 0, 270, 2}, seen));  // With its nose on the wall.
  EXPECT_NEAR(seen.area, pi, 1e-9);
  EXPECT_THAT(error_of(world.seen_area({{5, 5}, 0, 0}, seen)), HasSubstr("angle is 0"));
}

TEST(ViewCone, ItsPointsAreaAndOutlineAgreeWithTheOracle) {
  std::vector<Vec3> points;
  Random scatter(1);
  for (int row = 0; row < 80; ++row)
    for (int column = 0; column < 80; ++column)
      points.push_back({(column + scatter.share()) / 4, (row + scatter.share()) / 4, 0});
  for (int seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const Level level = cluttered_level(random);
    const World world = must(bake(level, {.index = false}));
    const Oracle oracle(level);
    const View view = random_view(world, random);
    std::vector<std::uint32_t> expected;
    for (Index point = 0; point < points.size(); ++point)
      if (oracle_sees(oracle, view, points[point])) expected.push_back(point);
    std::vector<std::uint32_t> found;
    must(world.seen_points(view, points, found));
    EXPECT_EQ(found, expected) << seed;

    SeenArea seen;
    must(world.seen_area(view, seen));
    EXPECT_NEAR(seen.area, count_of(expected) / 16.0, 1.5) << seed;
    double area = 0;
    for (std::size_t point = 0; point < seen.outline.size(); ++point)
      area += cross(plan(seen.outline[point]), plan(seen.outline[(point + 1) % seen.outline.size()])) / 2;
    EXPECT_NEAR(area, seen.area, 0.0014 * seen.area) << seed;
  }
}

TEST(Gaze, AgreesWithTheOracleOnEveryInstructionSet) {
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Level level = cluttered_level(random);
    const World world = must(bake(level, {.index = false}));
    const WorldData& data = *world.data();
    const PointSites cells = must(make_grid_cells(*data.floor, 0.7, 0));
    const Oracle oracle(level);
    const View view = random_view(world, random);
    std::set<Index> expected;
    cells.each([&](Index cell) {
      if (oracle_sees(oracle, view, data.frame.outward(cells.position(cell)))) expected.insert(cell);
    });
    for (const bool baseline : {false, true}) {
      Gaze gaze(*data.sight, baseline);
      gaze.aim(place_eye(data, data.frame.inward(view.eye), {}), Cone::of(view.heading, view.angle, view.range));
      std::set<Index> found;
      gaze.each_seen(cells, [&](Index block, SiteMask mask) {
        each_slot(mask, [&](Index slot) { found.insert(block * block_size + slot); });
      });
      EXPECT_EQ(found, expected) << seed;
    }
  }
}

TEST(Sight, GlassStopsOnlyBodiesAndFoliageOnlySight) {
  Level level = room({rectangle(4, 0, 6, 8)});
  level.walls[0].blocks_sight = false;
  const World glass = must(bake(level));
  EXPECT_TRUE(must(glass.sees({2, 2}, {8, 2})));
  EXPECT_GT(path_between(glass, {2, 2}, {8, 2}).length, 14);
  level.walls[0] = {rectangle(3, 0, 7, 8), false, true};
  const World foliage = must(bake(level));
  EXPECT_FALSE(must(foliage.sees({2, 2}, {8, 2})));
  EXPECT_FALSE(must(foliage.sees({2, 2}, {5, 2})));
  EXPECT_EQ(area_seen(foliage, {5, 2}), 0);
  EXPECT_DOUBLE_EQ(path_between(foliage, {2, 2}, {8, 2}).length, 6);
}

TEST(Sight, StaysOnItsStoreyAndRefusesPointsFarOff) {
  const World world = must(bake(two_storeys()));
  EXPECT_TRUE(must(world.sees({1, 1, 1.7}, {9, 1, 0})));
  EXPECT_TRUE(must(world.sees({1, 1, 4.7}, {9, 1, 3})));
  EXPECT_FALSE(must(world.sees({1, 1, 1.7}, {2, 1, 3})));
  EXPECT_FALSE(must(world.sees({1, 5}, {4.5, 5})));
  EXPECT_THAT(error_of(world.sees({1, 1}, {12, 1})), HasSubstr("the target (12, 1) is more than 1 m off the floor"));
  EXPECT_THAT(error_of(world.sees({1, infinity}, {2, 1})), HasSubstr("not a finite point"));
}

}  // namespace
}  // namespace skulk::testing
