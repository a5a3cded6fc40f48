#include "support/shapes.h"

namespace skulk::testing {
namespace {

Path walk(const Level& level, Vec3 from, Vec3 to, const Body& body = {.radius = 0.3}) {
  Path path;
  must(must(Pathfinder::create(must(bake(level, {.bodies = {body}})), {body})).find(from, to, path));
  return path;
}

Level of_shapes(std::vector<Shape> shapes) { return {.shapes = std::move(shapes)}; }

/// Eight steps of 0.25 m up to a ledge 2 m high, which is sheer beside them.
Level stairs() {
  Level level = of_shapes({slab(0, 0, 12, 8), block({8, 0, 0}, {12, 8, 2})});
  for (int step = 1; step <= 8; ++step) level.shapes.push_back(block({4 + 0.4 * step, 0, 0}, {8, 2, 0.25 * step}));
  return level;
}

TEST(SolidCases, AFloorKeepsItsAreaAndHeight) {
  const World world = must(bake(of_shapes({slab(0, 0, 10, 10)})));
  EXPECT_NEAR(world.figures().area, 100, 0.01);
  EXPECT_EQ(world.figures().islands, 1);
  EXPECT_NEAR(walk(world.level(), {1, 1, 0}, {9, 7, 0}).length, 10, 1e-3);
}

TEST(SolidCases, AStrayTriangleFarBelowLeavesTheFloorAtItsHeight) {
  Level level = of_shapes({slab(0, 0, 10, 10)});
  level.shapes.push_back({.vertices = {{0, 0, -5000}, {3, 0, -5000}, {0, 3, -5000}}, .triangles = {{0, 1, 2}}});
  const Path path = walk(level, {1, 1, 0}, {9, 9, 0});
  EXPECT_EQ(path.status, PathStatus::complete);
  for (const Vec3 point : path.points) EXPECT_EQ(point.z, 0);
}

TEST(SolidCases, AStrayTriangleFarAsideCostsNothing) {
  Level level = of_shapes({slab(0, 0, 10, 10), slab(5000, -5000, 5002, -4998)});
  EXPECT_NEAR(must(bake(level)).figures().area, 104, 0.1);
}

TEST(SolidCases, AVastFloorIsRefusedWithAWordOnScale) {
  EXPECT_THAT(error_of(bake(of_shapes({slab(0, 0, 20'000, 20'000)}))), HasSubstr("--scale"));
}

TEST(SolidCases, ALevelWithNoFloorNamesTheLikelyCauses) {
  EXPECT_THAT(error_of(bake(of_shapes({reversed(slab(0, 0, 10, 10))}))), HasSubstr("which axis is up"));
}

TEST(SolidCases, StairsOpenOnlyToALongEnoughStepAndTheLedgeToNone) {
  EXPECT_EQ(walk(stairs(), {1, 6, 0}, {10, 6, 2}, {.radius = 0.3, .step_height = 0.2}).status, PathStatus::partial);
  for (const double step : {0.25, 0.3, 0.4}) {
    const Path path = walk(stairs(), {1, 6, 0}, {10, 6, 2}, {.radius = 0.3, .step_height = step});
    ASSERT_EQ(path.status, PathStatus::complete) << step;
    for (const Vec3 point : path.points)
      EXPECT_TRUE(point.z < 0.3 || point.z > 1.99 || point.y <= 1.7 + 1e-6) << point.x << " " << point.y;
  }
}

TEST(SolidCases, ThereIsNoFloorInsideAClosedBox) {
  const World world = must(bake(of_shapes({slab(0, 0, 12, 12), block({4, 4, 0}, {8, 8, 3})})));
  EXPECT_FALSE(world.nearest_floor({6, 6, 0}));
  EXPECT_NEAR(world.figures().area, 144, 0.01);  // The box's lid makes up for what it covers.
  EXPECT_EQ(world.figures().islands, 2);
}

TEST(SolidCases, NorInsideOneThatIsSunkOrHasNoBottom) {
  Shape open = block({4, 4, 0}, {8, 8, 3});
  const auto is_bottom = [&](const auto& triangle) {
    return std::all_of(triangle.begin(), triangle.end(), [&](auto vertex) { return open.vertices[vertex].z == 0; });
  };
  open.triangles.erase(std::remove_if(open.triangles.begin(), open.triangles.end(), is_bottom), open.triangles.end());
  for (const Shape& box : {open, block({4, 4, -1}, {8, 8, 3})})
    EXPECT_FALSE(must(bake(of_shapes({slab(0, 0, 12, 12), box}))).nearest_floor({6, 6, 0}));
}

TEST(SolidCases, NorInsideOneThatFillsACornerUpToTheCeiling) {
  const Level level = of_shapes({hall({0, 0, 0}, {12, 12, 3}), block({0, 0, -0.2}, {4, 4, 3})});
  EXPECT_FALSE(must(bake(level)).nearest_floor({2, 2, 0}));
}

TEST(SolidCases, NorInsideAnObstacleThatASlopePassesThrough) {
  Level level = of_shapes({quad({0, 0, 0}, {10, 0, 6}, {10, 10, 6}, {0, 10, 0})});
  level.obstacles = {{.position = {5, 5, 2}, .size = {3, 3, 5}}};
  EXPECT_FALSE(must(bake(level)).nearest_floor({5, 5, 3}));
}

TEST(SolidCases, TheFloorThatPassesUnderARampStaysLevel) {
  for (const double x : {5.7, 5.775, 5.85, 5.9}) {
    for (const Vec3 point : walk(hall_with_deck(), {x, 2.3, 0}, {7, 1, 0}).points) EXPECT_LT(point.z, 0.05) << x;
  }
}

TEST(SolidCases, ARoomOfTwoSidedFacesIsFloor) {
  const Level level = of_shapes({hall({0, 0, 0}, {6, 5, 3}), block({0, 0, 0}, {6, 5, 3})});
  EXPECT_TRUE(must(bake(level)).nearest_floor({3, 3, 0}));
}

TEST(SolidCases, ARoomThatFacesInwardsIsFloor) {
  EXPECT_NEAR(must(bake(of_shapes({hall({0, 0, 0}, {6, 5, 3})}))).figures().area, 30, 0.01);
}

TEST(SolidCases, ARampLeadsToADeckThatLiesOverTheFloor) {
  const Path path = walk(hall_with_deck(), {12, 8, 0}, {12, 8, 3});
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_GT(path.length, 20);
}

TEST(SolidCases, YUpGivesTheSameFloor) {
  const LevelFigures upright = must(bake(hall_with_deck())).figures();
  const LevelFigures turned = must(bake(with_y_up(hall_with_deck()))).figures();
  EXPECT_NEAR(turned.area, upright.area, 0.01 * upright.area);
  EXPECT_EQ(turned.islands, upright.islands);
}

TEST(SolidCases, ASlopeIsFloorUpToTheBodysLimit) {
  const Level level =
      of_shapes({slab(0, 0, 3, 4), quad({3, 0, 0}, {7, 0, 3}, {7, 4, 3}, {3, 4, 0}), slab(7, 0, 10, 4, 3)});
  const Path path = walk(level, {1, 2, 0}, {9, 2, 3}, {.radius = 0.3, .slope = 38});
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_EQ(walk(level, {1, 2, 0}, {9, 2, 3}, {.radius = 0.3, .slope = 36}).status, PathStatus::partial);
}

TEST(SolidCases, ALowBeamStopsAllButThoseWhoCrouchOrAreShort) {
  const Level level = of_shapes({hall({0, 0, 0}, {10, 4, 3}), block({4, 0, 1.2}, {6, 4, 3})});
  const auto status = [&](const Body& body) { return walk(level, {1, 2, 0}, {9, 2, 0}, body).status; };
  EXPECT_EQ(status({.radius = 0.3}), PathStatus::partial);
  EXPECT_EQ(status({.radius = 0.3, .can = {.crouch = true}}), PathStatus::complete);
  EXPECT_EQ(status({.radius = 0.3, .height = 1.1}), PathStatus::complete);
}

TEST(SolidCases, BodiesOfSeveralSizesShareAWorld) {
  const Level level = of_shapes({slab(0, 0, 10, 6), block({4, 0, 0}, {5, 2.5, 3}), block({4, 3.5, 0}, {5, 6, 3})});
  const World world = must(bake(level, {.bodies = {{.radius = 0.3}, {.radius = 0.6}}}));
  for (const auto& [radius, status] : {std::pair{0.3, PathStatus::complete}, std::pair{0.2, PathStatus::complete},
                                       std::pair{0.6, PathStatus::partial}})
    EXPECT_EQ(path_between(world, {1, 1, 0}, {9, 1, 0}, radius).status, status) << radius;
  EXPECT_THAT(error_of(Pathfinder::create(world, {{.radius = 0.7}})), HasSubstr("not baked for a body of radius 0.7"));
}

TEST(SolidCases, AHazardTakesAwayTheFloorThatItCovers) {
  Shape lava = slab(4, 0, 6, 4, 0.3);
  lava.surface = {.footing = Footing::hazard, .blocks_movement = false, .blocks_sight = false};
  EXPECT_EQ(walk(of_shapes({slab(0, 0, 10, 4), lava}), {1, 2, 0}, {9, 2, 0}).status, PathStatus::partial);
}

TEST(SolidCases, ASurfaceCanAskForAnAbility) {
  Shape water = slab(4, 0, 6, 4);
  water.surface.ability = "swim";
  const Level level = of_shapes({slab(0, 0, 4, 4), water, slab(6, 0, 10, 4)});
  EXPECT_EQ(walk(level, {1, 2, 0}, {9, 2, 0}).status, PathStatus::partial);
  EXPECT_EQ(walk(level, {1, 2, 0}, {9, 2, 0}, {.radius = 0.3, .can = {.named = {"swim"}}}).status,
            PathStatus::complete);
}

TEST(SolidCases, ReadyPolygonsAreNotNarrowedAgain) {
  Level level;
  level.polygons = {{{0, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}},
                    {{4, 2, 0}, {8, 2, 1}, {8, 2.3, 1}, {4, 2.3, 0}},
                    {{8, 0, 1}, {8, 4, 1}, {12, 4, 1}, {12, 0, 1}}};
  EXPECT_EQ(walk(level, {1, 1, 0}, {11, 1, 1}, {.radius = 0.5}).status, PathStatus::complete);
}

TEST(SolidCases, BadShapesAreNamed) {
  Level level = of_shapes({slab(0, 0, 10, 10)});
  level.shapes[0].triangles[1][2] = 9;
  EXPECT_THAT(error_of(bake(level)), HasSubstr("shapes[0]"));
  level = of_shapes({slab(0, 0, 10, std::nan(""))});
  EXPECT_THAT(error_of(bake(level)), HasSubstr("shapes[0]"));
}

}  // namespace
}  // namespace skulk::testing
