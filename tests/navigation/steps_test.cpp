#include "core/angles.h"
#include "support/oracle.h"
#include "support/paths.h"

namespace skulk::testing {
namespace {

constexpr Body stepper{.radius = 0.3};

Body able_to(Abilities can) { return {.radius = 0.3, .can = std::move(can)}; }

Pathfinder finder_in(const Level& level, const Body& body = stepper) {
  return must(Pathfinder::create(must(bake(level, {{body}})), {body}));
}

/// The room, cut in two at x = 5 but for a doorway from y = 4 to 6.
Level gated_room(bool locked) {
  Level level = room({rectangle(4.9, 0, 5.1, 4), rectangle(4.9, 6, 5.1, 10)});
  level.doors = {{.name = "gate", .from = {5, 4}, .to = {5, 6}, .seconds = 2, .locked = locked, .key = "brass"}};
  level.markers = {{"brass", "key", {1, 9}}};
  return level;
}

TEST(Steps, CrouchUnderALowCeilingAtHalfSpeedWithEitherAxisUp) {
  const Level level{.shapes = {hall({0, 0, 0}, {10, 4, 3}), block({4, 0, 1.2}, {6, 4, 3})}};
  for (const bool y_up : {false, true}) {
    const auto at = [&](double x) { return y_up ? Vec3{x, 0, 2} : Vec3{x, 2, 0}; };
    Pathfinder finder = finder_in(y_up ? with_y_up(level) : level, able_to({.crouch = true}));
    const Path path = plan_path(finder, at(1), Goal::point(at(9)));
    ASSERT_EQ(told(path), "walk crouch walk");
    EXPECT_NEAR(path.steps[1].length, 2.7, 0.4);
    EXPECT_EQ(path.steps[1].speed, stepper.speed / 2);
    EXPECT_NEAR(path.steps[1].direction.x, 1, 1e-3);
  }
  Pathfinder upright = finder_in(level);
  const Path partial = plan_path(upright, {1, 2}, Goal::point({9, 2}));
  EXPECT_EQ(partial.status, PathStatus::partial);
  EXPECT_NEAR(partial.points.back().x, 3.65, 0.15);
}

TEST(Steps, AnEndWhereTheBodyDoesNotFitIsNoErrorIn3D) {
  Pathfinder finder = finder_in({.shapes = {slab(0, 0, 12, 4), block({5, 0, 0.6}, {12, 4, 4})}});
  EXPECT_EQ(plan_path(finder, {1, 2}, Goal::point({10, 2})).status, PathStatus::partial);
  EXPECT_EQ(plan_path(finder, {10, 2}, Goal::point({1, 2})).status, PathStatus::none);
  Path path;
  EXPECT_THAT(error_of(finder.find({1, 2, 9}, {2, 2}, path)), HasSubstr("the start"));
  EXPECT_THAT(error_of(finder.find({1, 2}, {2, 2, std::nan("")}, path)), HasSubstr("the goal"));
  for (const double distant : {1e20, -1e308})
    EXPECT_THAT(error_of(finder.find({1, 2}, {2, distant}, path)), HasSubstr("off the floor"));
}

TEST(Steps, AJumpFollowsItsArc) {
  Pathfinder finder = finder_in({.shapes = {slab(0, 0, 4, 4), slab(5.5, 0, 10, 4)}}, able_to({.jump = true}));
  const Path path = plan_path(finder, {1, 2}, Goal::point({9, 2}));
  ASSERT_EQ(told(path), "walk jump walk");
  const PathStep& jump = path.steps[1];
  EXPECT_GT(jump.direction.z, 0.1);
  EXPECT_GT(path.points[(jump.first + jump.last) / 2].z, 0.1);
  const Metric pit = Metric::field([](Vec3 point) { return std::abs(point.x - 4.75) < 0.4 ? infinity : 0; });
  EXPECT_EQ(must(finder.measure(path, pit)), 0);
}

TEST(Steps, ACrawlerClimbsToAGoalAndComesDownForOne) {
  Level level{.shapes = {hall({0, 0, 0}, {6, 4, 3}), hall({20, 0, 0}, {24, 4, 3})}};
  level.regions = {{"nest", rectangle(4, 1, 5, 3)}};
  level.links = {{"warp", {5.5, 2}, {21, 2}, false, LinkKind::teleporter}};
  Pathfinder finder = finder_in(level, {.radius = 0.3, .height = 0.6, .can = {.crawl = true}});
  const Path up = plan_path(finder, {3, 2}, Goal::point({1, 2, 3}));
  EXPECT_EQ(told(up), "walk crawl");
  ASSERT_EQ(up.normals.size(), up.points.size());
  EXPECT_NEAR(up.normals.back().z, -1, 1e-6);
  const Path down = plan_path(finder, {1, 2, 3}, Goal::region("nest"));
  EXPECT_EQ(down.status, PathStatus::complete);
  EXPECT_EQ(told(down), "crawl walk");
  EXPECT_EQ(told(plan_path(finder, {1, 2, 3}, Goal::point({22, 2, 3}))), "crawl walk link:warp walk crawl");
  EXPECT_EQ(told(plan_path(finder, {1, 1}, Goal::point({4, 3}))), "walk");
}

TEST(Steps, ACustomAbilityIsUsedOnlyWhereItGains) {
  const CustomAbility blink{"blink", [](Vec3 from, std::vector<Vec3>& to) { to.push_back(from + Vec3{2, 0, 0}); }};
  const World world = must(bake(room({rectangle(4.9, 0, 5.1, 10)})));
  Pathfinder finder = must(Pathfinder::create(world, {.abilities = {blink}}));
  const Path path = plan_path(finder, {0.3, 5.2}, Goal::point({9.7, 5.2}));
  EXPECT_EQ(told(path), "walk custom:blink walk");
  EXPECT_NEAR(path.length, 9.4, 0.1);
  EXPECT_EQ(plan_path(finder, {9, 5}, Goal::point({1, 5})).status, PathStatus::partial);
  EXPECT_THAT(error_of(Pathfinder::create(world, {.abilities = {{"idle"}}})), HasSubstr("abilities[0].moves"));
}

TEST(Smoothing, TurnsGentlyAndKeepsClearOfWalls) {
  const auto sharpest = [](const Path& path) {
    double most = 0;
    for (std::size_t point = 2; point < path.points.size(); ++point) {
      const Vec2 in = plan(path.points[point - 1] - path.points[point - 2]);
      const Vec2 out = plan(path.points[point] - path.points[point - 1]);
      most = std::max(most, std::abs(bearing({dot(in, out), cross(in, out)})));
    }
    return most;
  };
  Pathfinder point = finder_in(room({rectangle(4, 0, 6, 6)}), {.radius = 0});
  EXPECT_GT(sharpest(plan_path(point, {2, 1}, Goal::point({8, 1}))), 60);
  const Path curved = plan_path(point, {2, 1}, Goal::point({8, 1}), {.smooth = true});
  EXPECT_LT(sharpest(curved), 25);
  EXPECT_LT(curved.length, 1.1 * (2 + 2 * std::sqrt(29)));

  Random random(3);
  const Level level = cluttered_level(random);
  const World world = must(bake(level, {{stepper}}));
  Pathfinder finder = must(Pathfinder::create(world, {stepper}));
  const Oracle oracle(level);
  for (int trip = 0; trip < 40; ++trip) {
    const Vec3 from = random_floor_point(world, random, 0.35);
    const Path path = plan_path(finder, from, Goal::point(random_floor_point(world, random, 0.35)), {.smooth = true});
    for (std::size_t index = 1; index < path.points.size(); ++index)
      ASSERT_GT(oracle.clearance(plan(path.points[index - 1]), plan(path.points[index])), 0.299);
  }
}

TEST(Doors, AreOpenedFromArmsLengthUnlessTheyAreOpen) {
  Pathfinder finder = finder_in(gated_room(false));
  const Path path = plan_path(finder, {1, 5}, Goal::point({9, 5}));
  ASSERT_EQ(told(path), "walk open:gate walk");
  EXPECT_NEAR(path.points[path.steps[1].first].x, 4.6, 1e-3);
  EXPECT_NEAR(path.seconds, 2 + 8 / stepper.speed, 1e-6);
  must(finder.set_door("gate", DoorState::open));
  EXPECT_EQ(told(plan_path(finder, {1, 5}, Goal::point({9, 5}))), "walk");
  EXPECT_THAT(error_of(finder.set_door("hatch", DoorState::open)), HasSubstr("hatch"));
}

TEST(Doors, APathNeverEndsInTheLeaf) {
  for (const bool locked : {false, true}) {
    Pathfinder finder = finder_in(gated_room(locked));
    Path path;
    must(finder.find({1, 5}, {4.9, 5}, path));
    EXPECT_EQ(told(path), "walk");
    EXPECT_EQ(path.status, PathStatus::complete);
    EXPECT_NEAR(path.points.back().x, 4.7, 1e-3);
  }
}

TEST(Doors, ALockedOneNeedsItsKey) {
  Pathfinder finder = finder_in(gated_room(true));
  const Goal beyond = Goal::point({9, 5.2});
  EXPECT_EQ(told(plan_path(finder, {1, 5}, beyond)), "walk take:brass walk open:gate walk");
  EXPECT_EQ(told(plan_path(finder, {1, 5}, beyond, {.keys = {"brass"}})), "walk open:gate walk");
  must(finder.set_marker(0, false));
  const Path shut_out = plan_path(finder, {1, 5}, beyond);
  EXPECT_EQ(shut_out.status, PathStatus::partial);
  EXPECT_NEAR(shut_out.points.back().x, 4.7, 0.03);
  EXPECT_NEAR(shut_out.points.back().y, 5.2, 0.3);
  EXPECT_FALSE(must(finder.reaches({1, 5}, beyond)));
}

TEST(Doors, OneKeyMayLieBehindAnothersDoor) {
  Level level{.floors = {rectangle(0, 0, 20, 2)}};
  level.doors = {{.name = "west", .from = {5, 0}, .to = {5, 2}, .locked = true, .key = "first"},
                 {.name = "east", .from = {15, 0}, .to = {15, 2}, .locked = true, .key = "second"}};
  level.markers = {{"first", "switch", {12, 1}}, {"second", "key", {2, 1}}};
  Pathfinder finder = finder_in(level);
  const Path path = plan_path(finder, {10, 1}, Goal::point({18, 1}));
  EXPECT_EQ(told(path), "walk take:first walk open:west walk take:second walk open:east walk");
  EXPECT_NEAR(path.length, 28, 1e-3);
}

TEST(Doors, ManyKeysAreFetchedThoughTheirOrdersAreTooManyToTry) {
  Level level{.floors = {rectangle(0, 0, 6, 6), rectangle(6, 2, 24, 4)}};
  for (int door = 0; door < 16; ++door) {
    const std::string key = "key " + std::to_string(door);
    level.doors.push_back({.from = {7.0 + door, 2}, .to = {7.0 + door, 4}, .locked = true, .key = key});
    level.markers.push_back({key, "key", {1.0 + door % 5, 1 + 0.25 * door}});
  }
  Pathfinder finder = finder_in(level);
  const Path path = plan_path(finder, {3, 3}, Goal::point({23, 3}), {.most_work = 20'000});
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_TRUE(path.exhausted);
  const auto takes = [](const PathStep& step) { return step.ability == Ability::take; };
  EXPECT_EQ(std::count_if(path.steps.begin(), path.steps.end(), takes), 16);
}

TEST(Doors, KeepTheirStateInARebakedWorld) {
  Level level = gated_room(true);
  Pathfinder finder = finder_in(level);
  must(finder.set_door("gate", DoorState::open));
  level.doors.insert(level.doors.begin(), {.name = "hatch", .from = {7, 0}, .to = {7, 10}});
  must(finder.set_world(must(bake(level))));
  EXPECT_EQ(told(plan_path(finder, {1, 5}, Goal::point({9, 5}))), "walk open:hatch walk");
}

TEST(Supplies, AreTakenIfTheDetourIsSmallEnough) {
  Level level = room();
  level.markers = {{"far", "health", {5, 9.5}}, {"near", "health", {5, 4}}, {"shells", "ammo", {7, 1.5}}};
  Pathfinder finder = finder_in(level);
  const Goal goal = Goal::point({9, 1});
  const Path path = plan_path(finder, {1, 1}, goal, {.supply = "health", .detour = 2.1});
  EXPECT_EQ(told(path), "walk take:near walk");
  EXPECT_NEAR(path.length, 10, 1e-3);
  EXPECT_EQ(must(finder.markers_along(path, "")), (std::vector<std::size_t>{1, 2}));
  EXPECT_EQ(must(finder.markers_along(path, "ammo", 0.5)).size(), 0);
  EXPECT_EQ(told(plan_path(finder, {1, 1}, goal, {.supply = "health", .detour = 1.9})), "walk");
  EXPECT_THAT(error_of(finder.reaches({1, 1}, goal, {.supply = "fuel"})), HasSubstr("fuel"));
}

TEST(Crates, AreJumpedOrPushedByABodyThatCan) {
  const Level flat = room({rectangle(4.8, 0, 5.2, 4.3), rectangle(4.8, 5.7, 5.2, 10)});
  const Level solid{
      .shapes = {hall({0, 0, 0}, {10, 10, 4}), block({4.8, 0, 0}, {5.2, 4.3, 4}), block({4.8, 5.7, 0}, {5.2, 10, 4})}};
  for (Level level : {flat, solid}) {
    level.obstacles = {{"crate", {5, 5, 0}, {1, 1.2, 0.8}, 0, true}};
    const World world = must(bake(level, {{stepper, able_to({.jump = true}), able_to({.push = true})}}));
    const auto story = [&](Abilities can) {
      Pathfinder finder = must(Pathfinder::create(world, {able_to(std::move(can))}));
      const Path path = plan_path(finder, {1, 5}, Goal::point({9, 8}));
      return path.status == PathStatus::complete ? told(path) : "stopped";
    };
    EXPECT_EQ(story({}), "stopped");
    EXPECT_EQ(story({.push = true}), "walk push:crate walk");
    EXPECT_THAT(story({.jump = true}), HasSubstr("jump"));
    EXPECT_NE(story({.jump = true, .push = true}), "stopped");
  }
}

TEST(Crates, AreNotPushedIntoAWall) {
  Level level{.floors = {rectangle(0, 0, 6, 1.4), rectangle(4.6, 0, 6, 6)}};
  level.obstacles = {{"crate", {5.3, 0.7, 0}, {1.3, 1.3, 1}, 0, true}};
  Pathfinder finder = finder_in(level, able_to({.push = true}));
  const Path path = plan_path(finder, {1, 0.7}, Goal::point({5.3, 5}));
  EXPECT_EQ(path.status, PathStatus::partial);
  EXPECT_EQ(told(path), "walk");
}

TEST(Steps, ACrawlerThatTurnsOverInADuctKeepsItsMiddleClear) {
  const Body spider{.radius = 0.3, .height = 0.6, .step_height = 0.1, .can = {.crawl = true}};
  Path path;
  must(finder_in({.shapes = {hall({0, 0, 0}, {12, 12, 0.65})}}, spider).find({6, 6, 0}, {7, 6, 0.65}, path));
  ASSERT_EQ(path.status, PathStatus::complete);
  EXPECT_NEAR(path.normals.back().z, -1, 1e-9);
  for (std::size_t point = 1; point < path.points.size(); ++point)
    EXPECT_GT(dot(path.normals[point - 1], path.normals[point]), -0.1);
}

}  // namespace
}  // namespace skulk::testing
