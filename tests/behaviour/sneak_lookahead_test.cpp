#include "behaviour/sneak/lookahead/futures.h"
#include "geometry/line.h"
#include "navigation/standing.h"
#include "support/sneaking.h"
#include "world/eye.h"
#include "world/honeycomb.h"

namespace skulk::testing {
namespace {

SneakDef lookahead_def() { return {.guard = {.view_range = 4}, .senses = {.plain = true}}; }

/// A sneaker's insides, with nobody to step them.
struct Mapped {
  explicit Mapped(const Level& level)
      : world(must(bake(level))),
        prowl(*world.data(), must(walkable_for(*world.data(), lookahead_def().body, false)), lookahead_def()),
        map(prowl) {}

  Index node_at(Vec3 point) const { return map.node_at(prowl, prowl.stand(world.data()->frame.inward(point))); }
  Vec3 position(Index node) const { return world.data()->frame.outward(map.waypoints.positions[node]); }

  World world;
  Prowl prowl;
  SneakMap map;
};

Level corridor_level(const std::vector<Outline>& more = {}) {
  Level level;
  level.floors = more;
  level.floors.push_back(rectangle(0, 0, 30, 2));
  return level;
}

bool is_in_a_cone(const SneakHost& host) {
  const WorldData& data = *host.world.data();
  return std::any_of(host.watchers.begin(), host.watchers.end(), [&](const Watcher& watcher) {
    const Cone cone = Cone::of(watcher.pose.heading, watcher.view_angle.value_or(90), watcher.view_range.value_or(4));
    return sees_floor(data, eye_at(data, data.frame.inward(watcher.pose.position), 1.6, {}), cone,
                      data.frame.inward(host.pose.position));
  });
}

bool arrives_unseen(SneakHost& host, Vec3 goal, double seconds) {
  must(host.sneaker.go_to(goal));
  host.run_until(seconds, [&] { return host.state() == SneakState::arrived || is_in_a_cone(host); });
  return host.state() == SneakState::arrived && !is_in_a_cone(host);
}

TEST(Honeycomb, HasPlacesOnBothSidesOfAThinWall) {
  Level level = room();
  level.walls.push_back({{{{5, 0}, {5, 8}}}});
  const Mapped mapped(level);
  const Mesh& mesh = mapped.prowl.mesh();
  const std::vector<Place> places = honeycomb_places(mesh, 1);
  for (const double x : {0.2, 4.8, 5.2, 9.8}) {
    for (int y = 1; y < 8; ++y) {
      const Place place = mapped.prowl.stand(mapped.world.data()->frame.inward({x, 1.0 * y}));
      const auto serves = [&](Place other) {
        return in_line(mesh, place, other) && distance(place.point, other.point) < 0.75;
      };
      EXPECT_TRUE(std::any_of(places.begin(), places.end(), serves)) << x << ", " << y;
    }
  }
}

TEST(SneakMap, ItsDistancesAreNearlyTheShortest) {
  Mapped mapped(room({rectangle(4.9, 0, 5.1, 4.8), rectangle(4.9, 5.2, 5.1, 10)}));  // The gap is under a spacing wide.
  FlowSearch search(mapped.prowl.mesh(), mapped.map.waypoints, mapped.map.inlets);
  const Index goal = mapped.node_at({1, 1});
  search.begin(goal);
  Index settled = 0;
  for (Index node = search.take({}); node != no_index; node = search.take({}), ++settled) {
    const double truth =
        mapped.prowl.router.metres(mapped.map.waypoints.places[node], mapped.map.waypoints.places[goal]);
    EXPECT_GE(search[node].distance, truth - 1e-3);
    EXPECT_LE(search[node].distance, 1.03 * truth + 0.6);
  }
  EXPECT_EQ(settled, mapped.map.size());
}

TEST(Futures, GoOnAsTheGuardGoesAndPartAtAFork) {
  Mapped mapped(corridor_level({rectangle(28, -15, 30, 17)}));
  Prowl& prowl = mapped.prowl;
  Hunches hunches(prowl, mapped.map);
  for (int look = 0; look <= 10; ++look) {
    prowl.now = 0.2 * look;
    const Vec3 position = prowl.world.frame.inward({19.2 + 2.4 * prowl.now, 1});
    prowl.rivals = {{{0, 1}, {position, 0}, {2.4, 0}, 0, prowl.now, 4, 90}};
    hunches.update();
  }
  Futures futures(prowl.def.guard, mapped.map, hunches);
  futures.begin(hunches.all().front(), {}, 1);
  const auto count_where = [&](const auto& holds) {
    return std::count_if(futures.all().begin(), futures.all().end(),
                         [&](const Future& future) { return holds(mapped.position(future.node)); });
  };
  for (int step = 0; step < 5; ++step) futures.advance(0.2F);
  EXPECT_GE(count_where([](Vec3 point) { return std::abs(point.x - 26.4) < 0.7; }), 28);
  for (int step = 0; step < 15; ++step) futures.advance(0.2F);
  EXPECT_GE(count_where([](Vec3 point) { return point.y > 3; }), 8);
  EXPECT_GE(count_where([](Vec3 point) { return point.y < -1; }), 8);
}

/// Whether it gets by a guard who comes down a corridor with one side room.
bool passes_in_a_corridor(const SneakDef& def) {
  SneakHost host(must(bake(corridor_level({rectangle(9, 2, 10.2, 3), rectangle(9, 3, 13, 6)}))), {{4, 1}}, def);
  host.watchers = {{{0, 1}, {{24, 1}, 180}, {-2.4, 0}}};
  return arrives_unseen(host, {29, 1}, 20);
}

TEST(LookaheadSneak, AnExpertDucksAsideInTimeAndANoviceDoesNot) {
  SneakDef def = lookahead_def();
  EXPECT_TRUE(passes_in_a_corridor(def));
  def.skill = 0;
  EXPECT_FALSE(passes_in_a_corridor(def));
}

TEST(LookaheadSneak, ASmallBudgetMakesItLateButNotLost) {
  const World world = must(bake(room_with_pillar()));
  const auto sets_off_after = [&](int work) {
    SneakDef def = lookahead_def();
    def.work_per_tick = work;
    SneakHost host(world, {{1, 5}}, def);
    must(host.sneaker.go_to({9, 5}));
    host.run_until(5, [&] { return length(host.sneaker.intent().velocity) > 0; });
    const double seconds = host.time;
    EXPECT_TRUE(host.run_until(20, SneakState::arrived));
    return seconds;
  };
  EXPECT_LT(sets_off_after(100'000), 0.1);
  EXPECT_GT(sets_off_after(1000), 0.3);
}

TEST(LookaheadSneak, ItWaitsWhileAGuardStaresAtTheOnlyWay) {
  SneakHost host(must(bake(corridor_level())), {{6, 1}}, lookahead_def());
  host.watchers = {{{0, 1}, {{15, 1}, 180}}};
  EXPECT_FALSE(arrives_unseen(host, {29, 1}, 4));
  EXPECT_FALSE(is_in_a_cone(host));
  EXPECT_LT(host.pose.position.x, 11);
  host.watchers.clear();
  EXPECT_TRUE(arrives_unseen(host, {29, 1}, 10));
}

TEST(LookaheadSneak, WithNoGoalItStillGetsOutOfSight) {
  Level level;
  level.floors = {rectangle(0, 0, 20, 12)};
  SneakHost host(must(bake(level)), {{10, 6}}, lookahead_def());
  host.watchers = {{{0, 1}, {{19, 6}, 180}, {-2.4, 0}}};
  EXPECT_FALSE(host.run_until(5, [&] { return is_in_a_cone(host); }));
  EXPECT_EQ(host.state(), SneakState::idle);
}

TEST(LookaheadSneak, ItHeedsACameraThatSeesFartherThanGuards) {
  Level level;
  level.floors = {rectangle(0, 0, 16, 11)};
  const World world = must(bake(level));
  const auto gets_by = [&](double longest_view) {
    SneakDef def = lookahead_def();
    def.longest_view = longest_view;
    SneakHost host(world, {{1, 6.5}}, def);
    host.watchers = {{{0, 1}, {{8, 0.01}, 90}, {}, true, 8, 60}};
    return arrives_unseen(host, {15, 6.5}, 10);
  };
  EXPECT_TRUE(gets_by(8));
  EXPECT_FALSE(gets_by(0));
}

TEST(LookaheadSneak, WithTheFullSensesItCreepsThroughTheDark) {
  Level level;
  level.floors = {rectangle(0, 0, 24, 3.6)};
  const auto crosses = [&](double light) {
    level.ambient_light = light;
    const World world = must(bake(level));
    SneakDef def{.guard = {.view_range = 6}};
    SneakHost host(world, {{2, 3}}, def);
    Director director = must(Director::create(world, {.body = def.guard}));
    const Pose post{{12, 0.2}, 90};
    const AgentId guard = must(director.add_guard({.pose = post, .orders = {.post = Stop{post.position, 0, 90}}}));
    const AgentId intruder = must(director.add_intruder({host.pose}));
    host.watchers = {{guard, post}};
    must(host.sneaker.go_to({22, 3}));
    bool crouched = false;
    const bool arrived = host.run_until(11, [&] {
      crouched = crouched || host.sneaker.intent().stance == Stance::crouching;
      must(director.set_pose(intruder, host.pose));
      must(director.set_presence(intruder, {host.sneaker.intent().stance}));
      must(director.step(host.tick));
      return host.state() == SneakState::arrived;
    });
    return arrived && crouched && must(director.suspicion(guard)).level == 0;
  };
  EXPECT_TRUE(crosses(0.02));
  EXPECT_FALSE(crosses(1));
}

TEST(LookaheadSneak, ItSetsOffWhenTheLightThatHeldItBackGoesOut) {
  Level level;
  level.floors = {rectangle(0, 0, 24, 3.6)};
  level.ambient_light = 0.02;
  Light& lamp = level.lights.emplace_back();
  lamp.position = {12, 2, 2};
  lamp.range = 30;
  SneakHost host(must(bake(level)), {{6, 3}}, {.guard = {.view_range = 6}});
  host.watchers = {{{0, 1}, {{12, 0.2}, 90}}};
  must(host.sneaker.go_to({18, 3}));
  EXPECT_FALSE(host.run_until(4, [&] { return host.pose.position.x > 12; }));
  must(host.sneaker.set_light(0, false));
  EXPECT_TRUE(host.run_until(9, SneakState::arrived));
}

TEST(LookaheadSneak, ItDoesNotSetOffForANewGoalBeforeItHasAPlan) {
  SneakDef def = lookahead_def();
  def.work_per_tick = 1000;
  SneakHost host(must(bake(corridor_level())), {{8, 1}}, def);
  host.watchers = {{{0, 1}, {{15, 1}, 180}}};
  ASSERT_TRUE(arrives_unseen(host, {9, 1}, 5));
  host.run(1);
  must(host.sneaker.go_to({29, 1}));
  EXPECT_FALSE(host.run_until(2, [&] { return is_in_a_cone(host); }));
}

TEST(LookaheadSneak, ItTakesATeleporterPastAGuardOnTheSameFloor) {
  Level level = corridor_level();
  level.links = {{"pad", {5, 1}, {25, 1}, false, LinkKind::teleporter}};
  const Mapped mapped(level);
  for (Index node = 0; node < mapped.map.size(); ++node)
    for (const Index other : mapped.map.stones[node].strides)
      EXPECT_LT(distance(mapped.position(node), mapped.position(other)), 1.5 * mapped.map.spacing());
  SneakHost host(mapped.world, {{1, 1}}, lookahead_def());
  host.watchers = {{{0, 1}, {{15, 1}, 180}}};
  EXPECT_TRUE(arrives_unseen(host, {29, 1}, 5));
}

}  // namespace
}  // namespace skulk::testing
