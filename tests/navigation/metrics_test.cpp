#include "support/allocations.h"
#include "support/oracle.h"
#include "support/paths.h"

namespace skulk::testing {
namespace {

Pathfinder point_finder_in(const Level& level) { return must(Pathfinder::create(must(bake(level)))); }

Observers watcher(Vec3 eye) { return {.views = {{eye}}}; }

TEST(Metrics, TimeGoesRoundCostlyFloorAndDistanceDoesNot) {
  Level flat = room();
  flat.regions = {{.name = "mud", .outline = rectangle(4, 3, 6, 7), .cost = 5}};
  Pathfinder finder = point_finder_in(flat);
  const Path straight = plan_path(finder, {1, 5}, Goal::point({9, 5}));
  EXPECT_EQ(straight.work, 0);
  EXPECT_NEAR(straight.seconds, 16 / Body{}.speed, 1e-6);
  EXPECT_NEAR(must(finder.measure(straight, Metric::time())), straight.seconds, 1e-6);
  const Path quick = plan_path(finder, {1, 5}, Goal::point({9, 5}), {Metric::time()});
  EXPECT_NEAR(quick.seconds * Body{}.speed, 2 + 2 * std::sqrt(13), 0.2);
}

TEST(Metrics, NoPathCrossesAHazardAndTimeShunsACostlySurface) {
  Level level{.shapes = {slab(0, 0, 4, 8), slab(6, 0, 10, 8), slab(4, 6, 6, 8), slab(4, 0, 6, 6)}};
  const auto length_by = [&](const Metric& metric) {
    Pathfinder finder = point_finder_in(level);
    return plan_path(finder, {1, 2}, Goal::point({9, 2}), {metric}).length;
  };
  level.shapes[3].surface.cost = 10;
  EXPECT_NEAR(length_by(Metric::distance()), 8, 0.01);
  EXPECT_NEAR(length_by(Metric::time()), 12.3, 0.6);
  level.shapes[3].surface.footing = Footing::hazard;
  EXPECT_NEAR(length_by(Metric::distance()), 12.6, 0.7);
}

TEST(Metrics, VisibilityFadesAndCountsPartOfABody) {
  Level level{.floors = {rectangle(0, 0, 30, 10)}};
  level.obstacles = {{"crate", {9, 8, 0}, {1, 2, 1.2}}};
  Pathfinder finder = point_finder_in(level);
  EXPECT_NEAR(must(finder.value_at({21, 2}, Metric::visibility(watcher({1, 2, 1.6})))), 0.5, 1e-9);
  Observers guard = watcher({1, 8, 1.6});
  guard.fade = 1e6;
  EXPECT_NEAR(must(finder.value_at({10, 8}, Metric::visibility(guard))), 0.6, 1e-6);
  guard.stance = Stance::crouching;
  EXPECT_EQ(must(finder.value_at({10, 8}, Metric::visibility(guard))), 0);
  EXPECT_EQ(must(finder.value_at({21, 2}, Metric::visibility({{{{1, 2, 1.6}, 180, 90}}}))), 0);
}

TEST(Metrics, AWeightedSumTradesLengthForHiding) {
  const Level solid{.shapes = {hall({0, 0, 0}, {10, 10, 3}), block({2, 4, 0}, {8, 6, 3})}};
  for (const Level& level : {room({rectangle(2, 4, 8, 6)}), solid}) {
    Pathfinder finder = point_finder_in(level);
    const Metric seen = Metric::visibility(watcher({5, 1, 1.6}));
    const Path shortest = plan_path(finder, {1, 4}, Goal::point({9, 4}));
    const Path hidden = plan_path(finder, {1, 4}, Goal::point({9, 4}), {Metric::distance() + 20 * seen});
    EXPECT_GT(hidden.length, shortest.length + 1);
    EXPECT_LT(must(finder.measure(hidden, seen)), 0.4 * must(finder.measure(shortest, seen)));
    EXPECT_NEAR(must(finder.measure(hidden, 2 * Metric::distance() + 3 * seen)),
                2 * hidden.length + 3 * must(finder.measure(hidden, seen)), 1e-6);
  }
}

TEST(Metrics, AnInfiniteFieldIsNeverEnteredButMayBeLeft) {
  Pathfinder finder = point_finder_in(room());
  Random random(5);
  for (int trial = 0; trial < 12; ++trial) {
    const Vec3 fire{4 + 2 * random.share(), 4 + 2 * random.share()};
    const Metric metric =
        Metric::distance() + Metric::field([=](Vec3 point) { return distance(point, fire) < 2 ? infinity : 0; });
    const Path round = plan_path(finder, {1, 5}, Goal::point({9, 5}), {metric});
    EXPECT_EQ(round.status, PathStatus::complete);
    EXPECT_LT(must(finder.measure(round, metric)), 9.8);
    const Path into = plan_path(finder, {1, 5}, Goal::point(fire), {metric});
    EXPECT_EQ(into.status, PathStatus::partial);
    EXPECT_LT(must(finder.measure(into, metric)), infinity);
    EXPECT_LT(distance(into.points.back(), fire), 2.4);
    EXPECT_FALSE(must(finder.reaches({1, 5}, Goal::point(fire - Vec3{1.99, 0, 0}), {metric})));
    EXPECT_TRUE(must(finder.reaches({1, 5}, Goal::point(fire + Vec3{2.1, 0, 0}), {metric})));
    EXPECT_TRUE(must(finder.reaches(fire, Goal::point({9, 5}), {metric})));
  }
}

TEST(Metrics, ASearchStaysOnTheFloorAndDoesNotDependOnEarlierOnes) {
  Random random(2);
  const Level level = cluttered_level(random);
  const World world = must(bake(level));
  const Oracle oracle(level);
  const Metric metric = Metric::distance() + 10 * Metric::visibility(watcher(random_floor_point(world, random)));
  Pathfinder used = must(Pathfinder::create(world, {Body{0.15}}));
  for (int trip = 0; trip < 8; ++trip) {
    const Vec3 from = random_floor_point(world, random, 0.2);
    const Goal goal = Goal::point(random_floor_point(world, random, 0.2));
    const Path path = plan_path(used, from, goal, {metric});
    Pathfinder fresh = must(Pathfinder::create(world, {Body{0.15}}));
    EXPECT_TRUE(path.points == plan_path(fresh, from, goal, {metric}).points);
    EXPECT_LT(must(used.measure(path, metric)), 1.03 * must(used.measure(plan_path(used, from, goal), metric)));
    for (std::size_t index = 1; index < path.points.size(); ++index)
      ASSERT_GT(oracle.clearance(plan(path.points[index - 1]), plan(path.points[index])), 0.149);
  }
}

TEST(Metrics, AreKeptUntilTheyExpireAndThenNeedNoMemory) {
  Pathfinder finder = point_finder_in(room_with_pillar());
  int calls = 0;
  const auto value = [&](Vec3 point) {
    ++calls;
    return point.y;
  };
  const PathOptions options{Metric::field(value, 2), true};
  Path path;
  const auto calls_at = [&](double time) {
    calls = 0;
    must(finder.set_time(time));
    must(finder.find({1, 5}, Goal::point({9, 5}), options, path));
    return calls;
  };
  const int first = calls_at(0);
  EXPECT_GT(first, 0);
  for (const double time : {0.5, 1.0, 1.9}) EXPECT_EQ(calls_at(time), 0);
  const long before = allocations();
  const int again = calls_at(2.1);
  EXPECT_EQ(allocations(), before);
  EXPECT_EQ(again, first);
}

TEST(Metrics, ASearchThatRunsOutOfWorkSaysSo) {
  Pathfinder finder = point_finder_in(room_with_pillar());
  const Metric slope = Metric::field([](Vec3 point) { return point.y; });
  const Path path = plan_path(finder, {1, 5}, Goal::point({9, 5}), {.metric = slope, .most_work = 3});
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_TRUE(path.exhausted);
  EXPECT_EQ(path.work, 3);
}

TEST(Goals, TheCheapestOfASetOrOfAKindIsTaken) {
  Level level = room({rectangle(2, 0, 2.2, 9)});
  level.markers = {{"behind", "health", {3, 1}}, {"ahead", "health", {1, 7}}};
  Pathfinder finder = point_finder_in(level);
  EXPECT_NEAR(plan_path(finder, {1, 1}, Goal::any_of({{3, 1}, {1, 7}})).length, 6, 1e-6);
  EXPECT_EQ(told(plan_path(finder, {1, 1}, Goal::marker("health"))), "walk take:ahead");
  must(finder.set_marker(1, false));
  EXPECT_EQ(told(plan_path(finder, {1, 1}, Goal::marker("health"))), "walk take:behind");
}

TEST(Goals, ARegionOrATestIsEnteredAtItsNearSide) {
  Level level = room();
  level.regions = {{"porch", rectangle(6, 0, 10, 10)}, {"mat", rectangle(3.1, 8.1, 3.2, 8.2)}};
  Pathfinder finder = point_finder_in(level);
  EXPECT_NEAR(plan_path(finder, {1, 1}, Goal::region("porch")).length, 5.3, 0.31);
  EXPECT_EQ(plan_path(finder, {7, 1}, Goal::region("porch")).length, 0);
  EXPECT_TRUE(must(finder.reaches({1, 1}, Goal::region("mat"))));
  EXPECT_NEAR(plan_path(finder, {1, 1}, Goal::where([](Vec3 point) { return point.y > 6; })).length, 5.5, 0.51);
  EXPECT_FALSE(must(finder.reaches({1, 1}, Goal::where([](Vec3 point) { return point.y > 60; }))));
}

TEST(Goals, OneWhoMovesIsFollowedToTheFloorUnderThem) {
  Pathfinder finder = point_finder_in(hall_with_deck());
  Vec3 feet{12, 6, 1.5};
  const Goal goal = Goal::moving([&] { return feet; });
  EXPECT_NEAR(plan_path(finder, {1, 6}, goal).points.back().z, 0, 0.05);
  feet.z = 5;
  EXPECT_NEAR(plan_path(finder, {1, 6}, goal).points.back().z, 3, 0.05);
}

TEST(Goals, CoverIsHiddenFromBothAndAStepFromView) {
  const World world = must(bake(room({rectangle(4, 3, 5, 7)})));
  Pathfinder finder = must(Pathfinder::create(world, {Body{0.15}}));
  const Observers enemies{{{{1, 4, 1.6}}, {{1, 6, 1.6}}}};
  const Path path = plan_path(finder, {7, 0.3}, Goal::cover(enemies));
  ASSERT_EQ(path.status, PathStatus::complete);
  EXPECT_LT(path.length, 2.5);
  for (const View& view : enemies.views) EXPECT_EQ(must(world.seen_share(view.eye, path.points.back(), Body{0.15})), 0);
  EXPECT_EQ(must(finder.value_at({8, 5}, Metric::cover(enemies))), 1);
}

TEST(Goals, BadInputIsNamed) {
  Pathfinder finder = point_finder_in(room());
  const auto refusal = [&](const Goal& goal, const Metric& metric) {
    return error_of(finder.reaches({1, 1}, goal, {metric}));
  };
  const Goal point = Goal::point({9, 9});
  EXPECT_THAT(refusal(point, -1 * Metric::time()), HasSubstr("weight"));
  EXPECT_THAT(refusal(point, Metric::field({})), HasSubstr("no function"));
  EXPECT_THAT(refusal(point, Metric::field([](Vec3 /*point*/) { return -2.0; })), HasSubstr("gave -2"));
  EXPECT_THAT(refusal(point, Metric::visibility(watcher({infinity, 0}))), HasSubstr("views[0].eye"));
  EXPECT_THAT(refusal(Goal::any_of({}), {}), HasSubstr("no points"));
  EXPECT_THAT(refusal(Goal::region("attic"), {}), HasSubstr("attic"));
  EXPECT_THAT(refusal(Goal::marker("gold"), {}), HasSubstr("gold"));
  EXPECT_THAT(error_of(finder.measure({.points = {}, .steps = {{}}}, {})), HasSubstr("steps[0]"));
}

}  // namespace
}  // namespace skulk::testing
