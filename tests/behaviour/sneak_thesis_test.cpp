// The thesis's planner, part by part and whole, and its two baselines.
#include <functional>

#include "behaviour/sneak/roadmap/interception.h"
#include "behaviour/sneak/roadmap/safe_search.h"
#include "behaviour/sneak/roadmap/spot_ranking.h"
#include "games/round.h"
#include "navigation/standing.h"
#include "support/allocations.h"
#include "support/doors.h"

namespace skulk::testing {
namespace {

/// A corridor of 40 by 2 m, and a sealed closet of 20 square metres. With a view of 6 m, the corridor's nodes are
/// 2.375 m apart, from x = 1 to x = 39.
Level bare_corridor() { return {.floors = {rectangle(0, 0, 40, 2), rectangle(0, 4, 5, 8)}}; }

/// A corridor 2 m wide round a block of 26 by 12 m.
Level ring_corridor() { return {.floors = {rectangle(0, 0, 30, 16)}, .walls = {{rectangle(2, 2, 28, 14)}}}; }

/// The planner's parts, on a level whose low corner is the origin.
struct PlannerParts {
  explicit PlannerParts(const Level& level)
      : world(must(bake(level))),
        prowl(*world.data(), must(walkable_for(*world.data(), Body{}, false)), {}),
        roads(make_sneak_roads(prowl)),
        finder(prowl, roads.nodes),
        to_goal(roads),
        trajectories(prowl, roads, finder),
        search(prowl, roads, trajectories),
        ranking(prowl, roads, trajectories, finder, to_goal) {}

  Vec3 own(double x, double y = 1) const { return world.data()->frame.inward({x, y, 0}); }
  Place place(double x, double y = 1) const { return prowl.stand(own(x, y)); }
  Index node(double x, double y = 1) { return finder.nearest(place(x, y)); }
  Index spot(double x, double y) const {
    const auto nearer = [&](const SneakRoads::Spot& a, const SneakRoads::Spot& b) {
      return distance(a.eye.feet, own(x, y)) < distance(b.eye.feet, own(x, y));
    };
    return static_cast<Index>(std::min_element(roads.spots.begin(), roads.spots.end(), nearer) - roads.spots.begin());
  }
  /// It faces the way that it walks along x, or east if it stands.
  void add_guard(double x, double y, double speed) {
    prowl.rivals.push_back({.id = {count_of(prowl.rivals), 1},
                            .pose = {own(x, y), speed < 0 ? 180.0 : 0.0},
                            .velocity = {speed, 0, 0},
                            .view_range = 6,
                            .view_angle = 90});
    trajectories.project();
  }
  double risk_of_node(double x, double y = 1) { return trajectories.node_risk(node(x, y)); }
  std::optional<Interception> interception(double from, double to) {
    prowl.walker.feet = place(from);
    const Bend end{place(to)};
    return riskiest_interception(prowl, trajectories, trajectories.all().front(), {&end, 1});
  }

  World world;
  Prowl prowl;
  SneakRoads roads;
  NodeFinder finder;
  RoadDistances to_goal;
  Trajectories trajectories;
  SafeSearch search;
  SpotRanking ranking;
};

TEST(ThesisRisk, FallsAlongTheTrajectoryAndIsOneInView) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(10, 1, 2);  // Its trajectory runs 6 * (2 + 1) = 18 m.
  EXPECT_EQ(parts.risk_of_node(8.125), 0);
  EXPECT_EQ(parts.risk_of_node(15.25), 1);
  EXPECT_NEAR(parts.risk_of_node(17.625), 1 - 7.625 / 18, 0.01);
  EXPECT_NEAR(parts.risk_of_node(27.125), 1 - 17.125 / 18, 0.01);
  EXPECT_EQ(parts.risk_of_node(29.5), 0);

  parts.add_guard(32, 1, -1);  // 12 m. Where they overlap, the greater counts.
  EXPECT_NEAR(parts.risk_of_node(24.75), 1 - 7.25 / 12, 0.01);
  EXPECT_NEAR(parts.risk_of_node(22.375), 1 - 12.375 / 18, 0.01);
}

TEST(ThesisRisk, OfAPlaceIsThatOfTheRiskiestNodeInRangeAndInLine) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(3, 1, 2);
  EXPECT_NEAR(parts.trajectories.risk_at(parts.own(20)), 1 - 12.25 / 18, 0.01);
  EXPECT_EQ(parts.trajectories.risk_at(parts.own(1)), 1);
  EXPECT_EQ(parts.trajectories.risk_at(parts.own(26.5)), 0);
  EXPECT_EQ(parts.trajectories.risk_at(parts.own(3, 5)), 0);  // Behind a wall.
}

TEST(ThesisRisk, TakesEveryBranchAhead) {
  PlannerParts parts({.floors = {rectangle(0, 10, 12, 12), rectangle(10, 0, 12, 22)}});
  parts.add_guard(4, 11, 2);
  for (const double y : {6.0, 16.0}) EXPECT_NEAR(parts.risk_of_node(11, y), 1 - (7.0 + 5) / 18, 0.08);
  EXPECT_EQ(parts.risk_of_node(1, 11), 0);
}

TEST(ThesisRisk, OfACameraIsOnlyInItsView) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(10, 1, 0);
  parts.prowl.rivals.front().camera = true;
  parts.trajectories.project();
  EXPECT_EQ(parts.risk_of_node(15.25), 1);
  EXPECT_EQ(parts.trajectories.risk_at(parts.own(15)), 1);
  EXPECT_EQ(parts.trajectories.risk_at(parts.own(9)), 0);
}

TEST(ThesisCancelling, ComparesRisksOrTimes) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(10, 1, 2);
  const double own_risk = parts.trajectories.risk_at(parts.own(30));
  EXPECT_NEAR(own_risk, 1 - 14.75 / 18, 0.01);

  const Interception deep = parts.interception(30, 20).value_or(Interception{});
  EXPECT_EQ(deep.risk, 1);
  EXPECT_NEAR(deep.own_metres, 10, 0.01);
  EXPECT_NEAR(deep.guard_seconds, (10 - 6) / 2.4, 0.01);
  EXPECT_TRUE(cancels_path(PathCancel::risk, deep, own_risk, 3.6));
  EXPECT_TRUE(cancels_path(PathCancel::distance, deep, own_risk, 3.6));
  EXPECT_FALSE(cancels_path(PathCancel::distance, deep, own_risk, 6.1));

  const Interception shallow = parts.interception(30, 27).value_or(Interception{});
  EXPECT_NEAR(shallow.risk, 1 - 12.375 / 18, 0.01);
  EXPECT_NEAR(shallow.guard_seconds, (17 - 6) / 2.4, 0.01);
  EXPECT_TRUE(cancels_path(PathCancel::risk, shallow, own_risk, 3.6));
  EXPECT_FALSE(cancels_path(PathCancel::distance, shallow, own_risk, 3.6));

  const Interception away = parts.interception(30, 39).value_or(Interception{});
  EXPECT_EQ(away.risk, own_risk);
  for (const PathCancel rule : {PathCancel::risk, PathCancel::distance})
    EXPECT_FALSE(cancels_path(rule, away, own_risk, 3.6));
  EXPECT_FALSE(parts.interception(34, 39));
}

TEST(ThesisSpots, HaveFourUtilities) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(10.5, 1, 2);
  parts.add_guard(2, 6, 0);
  parts.to_goal.lead_to(parts.prowl, parts.node(20));
  const SpotWeights all{1, 1, 1, 1};
  parts.ranking.rank({}, all);
  const SpotUtilities corner = parts.ranking.utilities(parts.spot(40, 2), all);
  const double offset = std::hypot(3.02, 0.65);  // To the spot from the node at x = 36.625.
  EXPECT_NEAR(corner.goal, (16.625 + offset) / 38, 0.01);
  EXPECT_NEAR(corner.proximity, (26.125 + offset) / 38, 0.01);
  EXPECT_EQ(corner.occlusion, 0.5);
  EXPECT_NEAR(corner.cover, 1 - 80.0 / 100, 1e-3);
  EXPECT_NEAR(parts.ranking.utilities(parts.spot(0, 8), all).cover, 1 - 20.0 / 100, 1e-3);

  EXPECT_DOUBLE_EQ(spot_fitness({1, 0.5, 0.25, 0.1}, {0.2, 0.6, 0.5, 0.9}), 0.8 + 0.3 + 0.125 + 0.09);
}

TEST(ThesisSpots, HaveCoverIn3D) {
  PlannerParts parts({.shapes = {hall({0, 0, 0}, {9, 4, 3}), hall({10, 0, 0}, {13, 4, 3})}});
  EXPECT_NEAR(parts.ranking.utilities(parts.spot(0, 0), {.cover = 1}).cover, 0.25, 0.03);
  EXPECT_NEAR(parts.ranking.utilities(parts.spot(13, 0), {.cover = 1}).cover, 0.75, 0.03);
}

TEST(ThesisSpots, AreRankedByRiskAndThenByFitness) {
  PlannerParts parts({.floors = {rectangle(0, 0, 18, 2)}});
  parts.to_goal.lead_to(parts.prowl, parts.node(17));
  const std::array ends{parts.node(1)};
  const auto best_x = [&] {
    const auto ranked = parts.ranking.rank(ends, {.goal = 1});
    EXPECT_EQ(ranked.size(), 4);
    return parts.roads.spots[ranked.front().spot].eye.feet.x - parts.own(0).x;
  };
  EXPECT_GT(best_x(), 17);
  parts.add_guard(14, 1, 0);
  EXPECT_LT(best_x(), 1);
}

TEST(ThesisSearch, EndsBeforeTheNodesAboveTheThreshold) {
  PlannerParts parts(bare_corridor());
  parts.add_guard(10, 1, 2);
  parts.to_goal.lead_to(parts.prowl, parts.node(1));
  for (const auto& [threshold, last] : {std::pair{0.5, 20.0}, std::pair{0.0, 29.5}}) {
    parts.prowl.def.roadmap.threshold = threshold;
    parts.search.begin_towards(parts.node(39), parts.to_goal);
    EXPECT_FALSE(parts.search.reach(parts.node(1)));
    EXPECT_THAT(parts.search.ends(), ::testing::ElementsAre(parts.node(last)));
  }
  parts.search.spread_around(parts.node(15.25), 10);  // From in view, it only moves away.
  EXPECT_THAT(parts.search.ends(), ::testing::ElementsAre(parts.node(15.25), parts.node(24.75)));
}

/// A sneaker whose body does as it intends, among guards who keep their velocities.
struct ThesisOuting {
  ThesisOuting(const Level& level, const SneakDef& def, Vec3 start)
      : world(must(bake(level))), pose{start}, sneaker(must(Sneaker::create(world, pose, def))) {}

  void play(double seconds, const std::function<void()>& each = {}) {
    constexpr double tick = 0.05;
    for (long left = std::lround(seconds / tick); left > 0; --left) {
      must(sneaker.set_watchers(guards));
      must(sneaker.step(tick));
      const Pose next = follow(pose, sneaker.intent(), tick);
      metres += distance(pose.position, next.position);
      pose = next;
      must(sneaker.set_pose(pose));
      for (Watcher& guard : guards) guard.pose.position = guard.pose.position + guard.velocity * tick;
      if (each) each();
    }
  }
  SneakState state() const { return sneaker.progress().state; }

  World world;
  Pose pose;
  Sneaker sneaker;
  std::vector<Watcher> guards;
  double metres = 0;  ///< That it has walked.
};

SneakDef roadmap_sneak(PathCancel cancel = PathCancel::risk) {
  return {.method = SneakMethod::roadmap, .roadmap = {.cancel = cancel}};
}

TEST(ThesisSneak, GoesTheLongWayRoundAGuardOnATightPath) {
  for (const PathCancel cancel : {PathCancel::risk, PathCancel::distance}) {
    ThesisOuting outing(ring_corridor(), roadmap_sneak(cancel), {1, 3, 0});
    outing.guards = {{{0, 1}, {{13, 1, 0}}}};
    must(outing.sneaker.go_to({29, 3, 0}, {.within = 0.05}));
    outing.play(16);
    EXPECT_EQ(outing.state(), SneakState::arrived);
    EXPECT_NEAR(outing.metres, 26 + 2 * std::hypot(1, 11), 0.7);
  }
}

TEST(ThesisSneak, GivesUpAPathThatAGuardComesOnto) {
  ThesisOuting outing(ring_corridor(), roadmap_sneak(), {1, 3, 0});
  must(outing.sneaker.go_to({29, 3, 0}));
  outing.play(1);
  EXPECT_LT(outing.pose.position.y, 2);
  outing.guards = {{{0, 1}, {{16, 1, 0}}}};
  outing.play(18, [&] { EXPECT_GT(distance(outing.pose.position, Vec3{16, 1, 0}), 6); });
  EXPECT_EQ(outing.state(), SneakState::arrived);
}

TEST(ThesisSneak, WaitsAtTheSpotNearestToAGoalThatIsCutOff) {
  Level level = bare_corridor();
  level.floors.push_back(rectangle(14, 0, 16, 5));
  ThesisOuting outing(level, roadmap_sneak(), {1, 1, 0});
  outing.guards = {{{0, 1}, {{28, 1, 0}}}};
  must(outing.sneaker.go_to({39, 1, 0}));
  outing.play(8);
  EXPECT_EQ(outing.state(), SneakState::waiting);
  EXPECT_NEAR(outing.pose.position.x, 15, 2);
  outing.guards.clear();
  outing.play(9);
  EXPECT_EQ(outing.state(), SneakState::arrived);
}

TEST(ThesisSneak, FleesAGuardEvenWithNoGoal) {
  ThesisOuting outing(ring_corridor(), roadmap_sneak(), {22, 1, 0});
  outing.play(1);
  EXPECT_EQ(outing.metres, 0);
  outing.guards = {{{0, 1}, {{2, 1, 0}}, {2.4, 0, 0}}};
  double highest = 0;
  outing.play(9, [&] {
    highest = std::max(highest, outing.sneaker.progress().risk);
    EXPECT_GT(distance(outing.pose.position, outing.guards[0].pose.position), 6);
  });
  EXPECT_GT(highest, 0.5);
  EXPECT_GT(outing.pose.position.y, 2);
}

TEST(ThesisSneak, CrossesEveryKindOfLevel) {
  Level one_way = two_storeys();
  one_way.links.front().one_way = true;
  Level private_room = house(3, 1);
  private_room.regions.push_back({.name = "private", .outline = rectangle(6, 0, 12, 6), .off_limits = true});
  const std::vector<std::tuple<Level, Vec3, Vec3>> trips = {{room(), {1, 1, 0}, {9, 2, 0}},
                                                            {one_way, {1, 1, 0}, {1, 1, 3}},
                                                            {private_room, {1, 1, 0}, {17, 1, 0}},
                                                            {hall_with_deck(), {12, 8, 0}, {12, 8, 3}},
                                                            {house(2, 1, Build::solid_y_up), {1, 0, 1}, {11, 0, 1}}};
  for (const auto& [level, start, goal] : trips) {
    ThesisOuting outing(level, roadmap_sneak(), start);
    must(outing.sneaker.go_to(goal));
    outing.play(14);
    EXPECT_EQ(outing.state(), SneakState::arrived) << "to " << goal.x << ", " << goal.y << ", " << goal.z;
  }
}

TEST(ThesisSneak, MindsLocksAndGoalsThatChange) {
  for (const SneakMethod method : {SneakMethod::shortest, SneakMethod::roadmap}) {
    ThesisOuting outing(house(2, 2), {.method = method}, {1, 3, 0});
    must(outing.sneaker.go_to({11, 3, 0}, {.within = 2}));
    outing.play(0.5);
    must(outing.sneaker.set_door(0, DoorState::locked));
    must(outing.sneaker.set_door(1, DoorState::locked));
    outing.play(1);
    EXPECT_EQ(outing.state(), SneakState::blocked);
    EXPECT_LT(outing.metres, 2);
    must(outing.sneaker.set_door(1, DoorState::closed));
    outing.play(10);
    EXPECT_EQ(outing.state(), SneakState::arrived);
    EXPECT_NEAR(distance(outing.pose.position, Vec3{11, 3, 0}), 1.9, 0.1);
    EXPECT_GT(outing.metres, 12);

    for (int step = 0; step < 40; ++step) {
      must(outing.sneaker.go_to({9, 3 + 0.2 * step, 0}));
      outing.play(0.1);
    }
    outing.play(1);
    EXPECT_LE(distance(outing.pose.position, Vec3{9, 10.8, 0}), 0.3);
  }
}

TEST(ThesisSneak, TimidRestsAndThenMakesForTheSpotFarthestFromTheGuards) {
  ThesisOuting outing(ring_corridor(), {.method = SneakMethod::timid}, {15, 15, 0});
  must(outing.sneaker.go_to({1, 15, 0}));
  outing.guards = {{{0, 1}, {{1, 1, 0}}}};
  outing.play(5);
  EXPECT_EQ(outing.metres, 0);
  outing.play(20);
  EXPECT_LT(distance(outing.pose.position, Vec3{29, 15, 0}), 1.6);
}

TEST(ThesisSneak, ContinuesFromASnapshotWithoutAllocating) {
  for (const SneakMethod method : {SneakMethod::shortest, SneakMethod::timid, SneakMethod::roadmap}) {
    ThesisOuting first(ring_corridor(), {.method = method}, {22, 1, 0});
    first.guards = {{{0, 1}, {{2, 1, 0}}, {1, 0, 0}}, {{1, 1}, {{28, 15, 0}, 180}, {-1, 0, 0}}};
    must(first.sneaker.go_to({1, 8, 0}));
    first.play(0.05);
    ThesisOuting second(ring_corridor(), {.method = method}, {22, 1, 0});
    for (int part = 0; part < 3; ++part) {
      second.sneaker = must(Sneaker::restore(second.world, first.sneaker.save()));
      second.pose = first.pose;
      second.guards = first.guards;
      const long before = allocations();
      first.play(7.05);
      EXPECT_EQ(allocations(), before);
      second.play(7.05);
      EXPECT_EQ(first.sneaker.save(), second.sneaker.save());
    }
    EXPECT_GT(first.metres, 1);
  }
}

}  // namespace
}  // namespace skulk::testing
