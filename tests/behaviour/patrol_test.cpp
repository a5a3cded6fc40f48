#include <algorithm>
#include <set>

#include "core/angles.h"
#include "skulk/generator.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

class Patrol : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Patrol, all_methods(), method_name);

/// Runs, holding every move to the body's limits. Returns the fewest metres that any guard walked.
double run_within_limits(Host& host, const World& world, const Body& body, double seconds) {
  std::vector<Pose> before = host.poses;
  std::vector<double> walked(before.size(), 0);
  const double leeway = std::min(0.5, std::max(2 * host.tick, 0.04));
  host.run(seconds, [&] {
    for (std::size_t guard = 0; guard < before.size(); ++guard) {
      const Pose& pose = host.poses[guard];
      const Vec3 move = pose.position - before[guard].position;
      walked[guard] += length(move);
      ASSERT_LE(length(move), body.speed * host.tick + 1e-9);
      ASSERT_LE(std::abs(wrapped(pose.heading - before[guard].heading)), body.turn_rate * host.tick + 1e-9);
      ASSERT_GE(world.clearance(pose.position, 2).value_or(-1), body.radius * (1 - leeway) - 1e-3)
          << host.director.time();
      ASSERT_TRUE(length(move) < 1e-3 ||
                  std::abs(wrapped(bearing(plan(move)) - pose.heading)) <= body.head_turn + 1e-6);
    }
    before = host.poses;
  });
  return *std::min_element(walked.begin(), walked.end());
}

TEST_P(Patrol, KeepsToTheBodysLimitsAndNeverSticks) {
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    DirectorDef settings = def(random.between(2, 8));
    settings.body.radius = seed % 4 == 3 ? 0.3 : 0.15;
    const Level level = seed % 3 == 0   ? must(generate_level({random.bits(), 3, 2}))
                        : seed % 3 == 1 ? cluttered_level(random)
                                        : blocky_level(random);
    const World world = must(bake(level, {{Body{settings.body.radius}}}));
    const std::vector<Vec3> corners = must(Pathfinder::create(world, {Body{settings.body.radius}})).corners();
    Host host(world, settings);
    for (int guard = 0; guard < 3; ++guard) host.add(corners[random.below(count_of(corners))]);
    for (int stretch = 0; stretch < 3; ++stretch) EXPECT_GT(run_within_limits(host, world, settings.body, 15), 10);
  }
}

TEST_P(Patrol, DoesNotDependOnTheTickLength) {
  const World world = must(bake(shipped_level("manor")));
  for (const double tick : {1.0 / 144, 1.0 / 30, 0.1}) {
    Host host(world, def());
    host.tick = tick;
    host.add({19, 1});
    EXPECT_GT(run_within_limits(host, world, def().body, 60), 0.7 * 2.4 * 60) << tick;
  }
}

TEST_P(Patrol, WorksForAPointAndForAFastOrHugeBody) {
  const World world = must(bake(shipped_level("depot")));
  for (const Body& body : {Body{.radius = 0}, Body{.speed = 10, .turn_rate = 90},
                           Body{.radius = 0.9, .view_angle = 360, .view_range = 50}}) {
    DirectorDef settings = def();
    settings.body = body;
    Host host(world, settings);
    host.add({2, 2});
    EXPECT_GT(run_within_limits(host, world, body, 30), 20) << body.radius;
  }
}

TEST_P(Patrol, SeesNearlyAllOfALevel) {
  const PatrolMeasures measures = patrol(must(bake(shipped_level("museum"))), {.director = def()}).mean;
  EXPECT_GT(measures.seen_share,
            GetParam() == PatrolMethod::random || GetParam() == PatrolMethod::roadmap ? 0.85 : 0.995);
  EXPECT_GT(measures.coverage, 0.2);
}

TEST_P(Patrol, CoversASquareOrRoundRoomWhoseSkeletonIsAPoint) {
  Outline round;
  for (int corner = 0; corner < 60; ++corner) round.points.push_back(direction(6 * corner) * 15);
  for (const Outline& floor : {rectangle(0, 0, 20, 20), round})
    EXPECT_GT(patrol(must(bake({.floors = {floor}})), {.director = def()}).mean.seen_share, 0.9);
}

TEST_P(Patrol, ReachesEveryRoomOfALevelBeyondItsHorizon) {
  const World world = must(bake(must(generate_level({1, 9, 9}))));
  Host host(world, def(5));
  host.tick = 0.05;
  for (int guard = 0; guard < 4; ++guard) host.add({3, 3});
  std::set<std::pair<int, int>> plots;
  host.run(1500, [&] {
    for (const Pose& pose : host.poses) plots.emplace(pose.position.x / 10, pose.position.y / 10);
  });
  // The others are not thorough on any level: they leave a tenth unseen, or do not go by staleness alone.
  const bool thorough = GetParam() == PatrolMethod::grid || GetParam() == PatrolMethod::lookahead;
  EXPECT_GE(plots.size(), thorough ? 81 : 70);
}

TEST_P(Patrol, CoversTwoStackedFloorsJoinedByALink) {
  const World world = must(bake(two_storeys()));
  Host host(world, def(3));
  host.add({1, 1, 0});
  const MeasureCells cells = find_measure_cells(world);
  PatrolMeter meter(world, cells, def(3).body, host.tick);
  int upstairs = 0;
  host.run(240, [&] {
    const Vec3 at = host.poses[0].position;
    meter.add(host.poses);
    upstairs += at.z > 2.999 ? 1 : 0;
    ASSERT_TRUE(at.z < 1e-3 || at.z > 2.999 || distance(plan(at), {9, 9}) < 0.05)
        << "left the floor away from the ladder";
  });
  EXPECT_NEAR(upstairs / 12000.0, 0.5, 0.25);
  EXPECT_GT(meter.finish().seen_share, 0.9);
  EXPECT_GE(host.count(EventKind::link_ended), 3);
  EXPECT_NEAR(host.count(EventKind::link_started), host.count(EventKind::link_ended), 1);
}

TEST_P(Patrol, CopesWithACupboardAndWithIslandsThatItCannotReach) {
  const World world =
      must(bake({.floors = {rectangle(0, 0, 0.5, 0.5), rectangle(2, 0, 12, 10), rectangle(13, 0, 40, 30)}}));
  Host host(world, def());
  host.add({0.25, 0.25});
  run_within_limits(host, world, def().body, 10);
  host.poses[0].position = {7, 5};
  run_within_limits(host, world, def().body, 20);
  EXPECT_LT(host.events.size(), 200);
}

TEST(Lookahead, BeatsTheThesisMethodsAndKeepsGuardsApart) {
  const World world = must(bake(shipped_level("manor")));
  const PatrolMeasures ours = patrol(world, {}, 2).mean;
  EXPECT_LT(ours.crowding, 0.03);
  EXPECT_LT(ours.mean_turn_rate, 75);
  for (const PatrolMethod method : {PatrolMethod::grid, PatrolMethod::roadmap, PatrolMethod::vismesh}) {
    const PatrolMeasures theirs = patrol(world, {.director = {.patrol = {.method = method}}}, 2).mean;
    EXPECT_LT(ours.mean_idleness, 0.8 * theirs.mean_idleness);
    EXPECT_LT(ours.worst_idleness, theirs.worst_idleness);
  }
}

TEST(Lookahead, GlancesAsideAndTurnsWhileWalking) {
  Host host(must(bake(shipped_level("museum"))), {.body = {.view_range = 4.4}});
  host.add({22, 1});
  int walking = 0;
  int glancing = 0;
  host.run(60, [&] {
    const Intent intent = must(host.director.intent(host.agents[0]));
    if (length(intent.velocity) < 1) return;
    ++walking;
    glancing += std::abs(wrapped(bearing(plan(intent.velocity)) - intent.heading)) > 25 ? 1 : 0;
  });
  EXPECT_GT(walking, 0.85 * 3000);
  EXPECT_GT(glancing, 0.2 * 3000);
}

/// The spread of the times between a guard's passes of one spot on a ring of corridor, over their mean.
double irregularity(double surprise, std::uint64_t seed) {
  const World world = must(bake({.floors = {rectangle(0, 0, 24, 16)}, .walls = {{rectangle(2, 2, 22, 14)}}}));
  Host host(world, {.seed = seed, .body = {.view_range = 4}, .patrol = {.lookahead = {surprise}}});
  host.add({1, 1});
  std::vector<double> gaps;
  double last = 0;
  host.run(900, [&] {
    if (distance(host.poses[0].position, {12, 1, 0}) > 1.1) return;
    if (last > 0 && host.director.time() - last > 1) gaps.push_back(host.director.time() - last);
    last = host.director.time();
  });
  double sum = 0;
  double squares = 0;
  for (const double gap : gaps) {
    sum += gap;
    squares += gap * gap;
  }
  return std::sqrt(std::max(0.0, squares * count_of(gaps) / squared(sum) - 1));
}

TEST(Lookahead, TheDialRunsFromClockworkToHardToPredict) {
  EXPECT_LT(irregularity(0, 1), 0.05);
  EXPECT_EQ(irregularity(0, 1), irregularity(0, 2));
  EXPECT_GT(irregularity(1, 1), 0.25);
}

TEST(Weights, EachOneChangesThePatrol) {
  const World world = must(bake(must(generate_level({4, 3, 2}))));
  const auto track = [&](const PatrolDef& patrol_def) {
    Host host(world, {.body = {.view_range = 4}, .patrol = patrol_def});
    for (const Vec3 start : {Vec3{3, 3}, Vec3{23, 3}, Vec3{13, 13}}) host.add(start);
    host.run(90);
    return host.poses[0].position + host.poses[1].position + host.poses[2].position;
  };
  using Method = PatrolMethod;
  const RoadmapChoice segment = RoadmapChoice::best_segment;
  const std::vector<PatrolDef> changes = {
      {.method = Method::grid, .grid = {.cell_size = 1}},
      {.method = Method::grid, .grid = {.staleness = 0.2}},
      {.method = Method::grid, .grid = {.distance = 1}},
      {.method = Method::grid, .grid = {.separation = 0}},
      {.method = Method::roadmap, .roadmap = {.segment_length = 1}},
      {.method = Method::roadmap, .roadmap = {.staleness = 0}},
      {.method = Method::roadmap, .roadmap = {.guard_portion = 0}},
      {.method = Method::roadmap, .roadmap = {.connectivity = 0}},
      {.method = Method::roadmap, .roadmap = {.max_route = 0.25}},
      {.method = Method::roadmap, .roadmap = {.passing_guards = PassingGuards::actual}},
      {.method = Method::roadmap, .roadmap = {.choice = segment, .distance = 0}},
      {.method = Method::roadmap, .roadmap = {.choice = segment, .separation = 0}},
      {.method = Method::vismesh, .vismesh = {.staleness = 0}},
      {.method = Method::vismesh, .vismesh = {.area = 0}},
      {.method = Method::vismesh, .vismesh = {.distance = 0}},
      {.method = Method::vismesh, .vismesh = {.separation = 0}},
      {.method = Method::vismesh, .vismesh = {.coverage_threshold = 0.5}},
      {.method = Method::vismesh, .vismesh = {.update_interval = 0.2}},
      {.method = Method::vismesh, .vismesh = {.inheritance = Inheritance::average}},
      {.method = Method::vismesh, .vismesh = {.keep_staleness = true}}};
  for (const PatrolDef& change : changes)
    EXPECT_NE(track(change), track({.method = change.method, .roadmap = {.choice = change.roadmap.choice}}))
        << &change - changes.data();
}

TEST(Hybrid, SearchesTheCornersOfADeadEndThatTheRoadmapMisses) {
  Level level{.floors = {rectangle(0, 0, 20, 12), rectangle(20, 5, 23, 7), rectangle(23, 0, 33, 12)},
              .walls = {{rectangle(2, 2, 18, 10)}}};
  const World world = must(bake(level));
  const auto seen = [&](PatrolMethod method) {
    return patrol(world, {.director = {.patrol = {.method = method}}, .guards = 2}).mean.seen_share;
  };
  EXPECT_LT(seen(PatrolMethod::roadmap), 0.85);
  EXPECT_GT(seen(PatrolMethod::hybrid), 0.99);
}

}  // namespace
}  // namespace skulk::testing
