#include "core/angles.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;

const Body person{.radius = 0.3};

World baked(const Level& level) { return must(bake(level, {.index = false, .cell = 0.25})); }

Level hall_with(std::vector<Shape> shapes) {
  shapes.push_back(hall({0, 0, 0}, {10, 10, 4}));
  return {.shapes = std::move(shapes)};
}

SeenArea seen_from(const World& world, const View& view) {
  SeenArea seen;
  must(world.seen_area(view, seen));
  return seen;
}

TEST(Sight3d, CrouchingBehindACrateHidesOnFlatAnd3dLevels) {
  for (Level level : {room(), hall_with({})}) {
    level.obstacles.push_back({.position = {6, 5, 0}, .size = {1, 2, 1.1}});
    const World world = baked(level);
    const auto share = [&](Vec3 eye, Stance stance) {
      return must(world.seen_share(eye, {6.9, 5, 0}, person, stance));
    };
    EXPECT_EQ(share({1, 5, 1.62}, Stance::crouching), 0);
    EXPECT_DOUBLE_EQ(share({1, 5, 1.62}, Stance::standing), 0.6);
    EXPECT_EQ(share({7, 1, 1.62}, Stance::crouching), 1);
    // The one who hides is as blind.
    EXPECT_FALSE(must(world.sees({6.9, 5, person.eye_height(Stance::crouching)}, {1, 5, 1.62})));
    EXPECT_TRUE(must(world.sees({6.9, 5, person.eye_height(Stance::standing)}, {1, 5, 1.62})));
  }
}

TEST(Sight3d, OneShoulderShowsRoundACorner) {
  const World world = baked(hall_with({block({5, 0, 0}, {5.2, 5, 4})}));
  EXPECT_DOUBLE_EQ(must(world.seen_share({1, 5, 1.6}, {6, 4.9, 0}, person)), 0.2);
  EXPECT_DOUBLE_EQ(must(world.seen_share({1, 5, 1.6}, {6, 5.1, 0}, person)), 0.8);
}

TEST(Sight3d, NeverPassesAFloorButLooksOverItsEdge) {
  for (const Up up : {Up::z, Up::y}) {
    const World world = baked(up == Up::z ? hall_with_deck() : with_y_up(hall_with_deck()));
    const auto at = [&](double x, double y, double z) { return up == Up::z ? Vec3{x, y, z} : Vec3{x, z, y}; };
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
      const auto beyond_edge = [&](double low, double high) {
        return at(8.0 + random.below(9), random.between(0, 10), random.between(low, high));
      };
      const Vec3 under = beyond_edge(0, 2.8);
      const Vec3 over = beyond_edge(3, 7);
      if (under.x != over.x) {  // Some lie in the plane of a wall.
        EXPECT_FALSE(must(world.sees(under, over))) << trial;
      }
    }
    EXPECT_EQ(must(world.seen_share(at(12, 5, 4.6), at(12, 5, 0), person)), 0);
    EXPECT_EQ(must(world.seen_share(at(9, 5, 4.6), at(1, 5, 0), person)), 1);

    const std::vector points{at(12, 5, 0), at(12, 5, 3), at(1, 5, 0), at(7, 5, 0), at(12, infinity, 3)};
    std::vector<std::uint32_t> seen;
    must(world.seen_points({at(9, 5, 4.6)}, points, seen));
    EXPECT_THAT(seen, ElementsAre(1, 2));
    must(world.seen_points({at(9, 5, 4.6), 180, 90}, points, seen));
    EXPECT_THAT(seen, ElementsAre(2));
    must(world.seen_points({at(9, 5, 4.6), 0, 360, 9}, points, seen));  // The range counts height.
    EXPECT_THAT(seen, ElementsAre(1));
  }
}

TEST(Sight3d, GlassStopsOnlyBodiesAndSmokeOnlySight) {
  Shape screen = block({5, 0, 0}, {5.25, 10, 4});
  screen.surface.blocks_sight = false;
  const World glass = baked(hall_with({screen}));
  EXPECT_TRUE(must(glass.sees({1, 5, 1.6}, {9, 5, 1.6})));
  EXPECT_EQ(glass.figures().islands, 2);
  screen.surface = {.footing = Footing::none, .blocks_movement = false};
  const World smoke = baked(hall_with({screen}));
  EXPECT_FALSE(must(smoke.sees({1, 5, 1.6}, {9, 5, 1.6})));
  EXPECT_EQ(smoke.figures().islands, 1);
}

TEST(Sight3d, TheAreaSeenIsThatOfTheSameLevelDrawnFlat) {
  const World solid = baked(hall_with({block({4, 4, 0}, {6, 6, 4})}));
  const World flat = baked(room_with_pillar());
  for (View view : {View{{1, 5, 1.6}}, View{{2, 3, 1.6}, 20, 90}, View{{9, 9, 1.6}, 200, 200}}) {
    const double area = seen_from(flat, view).area;
    EXPECT_NEAR(seen_from(solid, view).area, area, 0.02 * area);
  }
  EXPECT_NEAR(seen_from(solid, {{2, 8, 1.2}, 0, 360, 2}).area, pi * (2 * 2 - 1.2 * 1.2), 0.2);
}

TEST(Sight3d, TheAreaSeenCountsEachStoreyThatIsInView) {
  const World world = baked({.shapes = {slab(0, 0, 20, 10), slab(10, 0, 20, 10, 3)}});
  const SeenArea below = seen_from(world, {{15, 5, 1.6}});
  EXPECT_NEAR(below.area, 200, 4);
  for (const Vec3 sample : below.samples) ASSERT_NEAR(sample.z, 0, 1e-6);
  // From 1.5 m over the deck and 2 m back, its edge hides the 4 m of ground before it.
  EXPECT_NEAR(seen_from(world, {{12, 5, 4.5}}).area, 100 + 60, 4);
  EXPECT_EQ(seen_from(world, {{12, 5, -1}}).area, 0);
}

TEST(Sight3d, RefusesPointsAndBodiesThatMakeNoSense) {
  const World world = baked(hall_with({}));
  EXPECT_THAT(error_of(world.sees({1, 1, 1}, {1, 1, infinity})), HasSubstr("is not a finite point"));
  EXPECT_THAT(error_of(world.sees({1e10, 1, 1}, {1, 1, 1})), HasSubstr("million kilometres"));
  EXPECT_THAT(error_of(world.seen_share({1, 1, 1}, {2, 2, 0}, {.height = 0})), HasSubstr("body.height"));
  EXPECT_FALSE(must(world.sees({-500, 5, 2}, {5, 5, 2})));
}

TEST(HostSight, DecidesEveryLineInTheLevelsOwnCoordinates) {
  Level far_away = hall_with({block({0, 4, 0}, {10, 4.25, 4})});
  for (Shape& shape : far_away.shapes)
    for (Vec3& vertex : shape.vertices) vertex.x += 1000;
  const World own = baked(with_y_up(far_away));
  // The host has no such wall, but a fog below a height of 1.2 m where x is over 1005.
  const World world = own.with_sight([](Vec3 /*eye*/, Vec3 target) { return target.x > 1005 && target.y < 1.2; });
  const Vec3 eye{1001, 1.6, 1};
  EXPECT_TRUE(must(world.sees(eye, {1001, 0, 9})));
  EXPECT_FALSE(must(world.sees(eye, {1009, 1, 1})));
  EXPECT_DOUBLE_EQ(must(world.seen_share(eye, {1009, 0, 9}, person)), 0.6);
  EXPECT_NEAR(seen_from(world, {eye}).area, 5 * 9.75, 1);
  std::vector<std::uint32_t> seen;
  must(world.seen_points({eye}, std::vector<Vec3>{{1009, 0, 1}, {1001, 0, 9}}, seen));
  EXPECT_THAT(seen, ElementsAre(1));
  EXPECT_FALSE(must(own.sees(eye, {1001, 0, 9})));
  EXPECT_FALSE(must(world.with_sight({}).sees(eye, {1001, 0, 9})));
}

TEST(HostSight, OverrulesTheWallsOfAFlatLevelAndOutlastsARebake) {
  const World world = baked(room_with_pillar()).with_sight([](Vec3 /*eye*/, Vec3 target) { return target.y > 8; });
  EXPECT_TRUE(must(world.sees({1, 5}, {9, 5})));
  EXPECT_NEAR(seen_from(world, {{1, 5}}).area, 76, 1);
  EXPECT_FALSE(must(must(rebake(world, room())).sees({1, 5}, {1, 9})));
}

}  // namespace
}  // namespace skulk::testing
