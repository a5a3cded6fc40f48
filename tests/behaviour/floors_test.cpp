// Patrols on 3D levels.
#include <algorithm>

#include "core/angles.h"
#include "support/host.h"
#include "support/shapes.h"
#include "world/gaze.h"
#include "world/grid_cells.h"

namespace skulk::testing {
namespace {

class Floors3D : public ::testing::TestWithParam<PatrolMethod> {
 protected:
  static DirectorDef def(Body body = {.radius = 0.3, .view_range = 4}) {
    return {.body = std::move(body), .patrol = {.method = GetParam()}};
  }
};
INSTANTIATE_TEST_SUITE_P(Each, Floors3D,
                         ::testing::Values(PatrolMethod::random, PatrolMethod::grid, PatrolMethod::roadmap,
                                           PatrolMethod::lookahead),
                         method_name);

const World& deck_world() {
  static const World world = must(bake(hall_with_deck()));
  return world;
}

/// Two closed rooms of [0, 8] by [0, 4], with their floors at 0 and 3.
Level stacked_rooms() { return {.shapes = {hall({0, 0, 0}, {8, 4, 2.8}), hall({0, 0, 3}, {8, 4, 5.8})}}; }

/// The share of the ticks that the first guard spends where `holds`.
template <typename Holds>
double share_of_time(Host& host, double seconds, const Holds& holds) {
  int ticks = 0;
  host.run(seconds, [&] { ticks += holds(host.poses[0].position) ? 1 : 0; });
  return ticks * host.tick / seconds;
}

TEST_P(Floors3D, AGuardWalksBothFloorsAndKeepsToThem) {
  const World& world = deck_world();
  const Body body = def().body;
  Host host(world, def());
  host.tick = 0.05;
  host.add({1, 8, 0});
  const MeasureCells cells = find_measure_cells(world);
  PatrolMeter meter(world, cells, body, host.tick);
  Pose before = host.poses[0];
  int upstairs = 0;
  host.run(240, [&] {
    const Pose& pose = host.poses[0];
    meter.add(host.poses);
    upstairs += pose.position.z > 2.9 ? 1 : 0;
    ASSERT_LE(distance(pose.position, before.position), body.speed * host.tick + 1e-9);
    ASSERT_LE(std::abs(wrapped(pose.heading - before.heading)), body.turn_rate * host.tick + 1e-9);
    ASSERT_LT(distance(world.nearest_floor(pose.position).value(), pose.position), 0.15) << host.director.time();
    ASSERT_FALSE(
        world.data()->solids.touches(lifted(pose.position, 0.7), lifted(pose.position, 1.5), 0.25, blocks_bodies));
    before = pose;
  });
  EXPECT_GT(upstairs, 200);
  const bool thorough = GetParam() == PatrolMethod::grid || GetParam() == PatrolMethod::lookahead;
  EXPECT_GT(meter.finish().seen_share, thorough ? 0.98 : 0.5);  // The hall is over two ranges wide.
}

TEST_P(Floors3D, WithYUpItIsTheSamePatrol) {
  const World turned = must(bake(with_y_up(hall_with_deck())));
  const auto swapped = [](Vec3 point) { return Vec3{point.x, point.z, point.y}; };
  Host z_up(deck_world(), def());
  Host y_up(turned, def());
  z_up.add({12, 8, 3});
  y_up.add({12, 3, 8});
  z_up.run(30, [&] {
    y_up.step();
    ASSERT_EQ(swapped(y_up.poses[0].position), z_up.poses[0].position);
    ASSERT_EQ(y_up.poses[0].heading, z_up.poses[0].heading);
  });
  ASSERT_EQ(y_up.events.size(), z_up.events.size());
  EXPECT_EQ(swapped(y_up.events.at(0).position), z_up.events.at(0).position);
  EXPECT_EQ(standard_range(turned), standard_range(deck_world()));
}

TEST_P(Floors3D, AGuardCarriesOnAfterDroppingStraightDown) {
  Host host(deck_world(), def());
  host.add({14, 6, 3});
  host.run(1);
  host.poses[0].position.z = 0;
  const Vec3 landed = host.poses[0].position;
  double farthest = 0;
  host.run(8, [&] {
    const Vec3 at = host.poses[0].position;
    farthest = std::max(farthest, distance(at, landed));
    ASSERT_LT(distance(deck_world().nearest_floor(at).value(), at), 0.15);
  });
  EXPECT_GT(farthest, 2);
}

TEST_P(Floors3D, TeleportersAreTakenOnlyIfThereIsAWayBack) {
  Level level = stacked_rooms();
  level.links = {{"up", {7, 2, 0}, {1, 2, 3}, true, LinkKind::teleporter}};
  const auto upstairs = [&] {
    Host host(must(bake(level)), def());
    host.tick = 0.05;
    host.add({1, 1, 0});
    const double share = share_of_time(host, 120, [](Vec3 at) { return at.z > 2.9; });
    EXPECT_EQ(share_of_time(host, 20, [](Vec3 at) { return at.z > 0.1 && at.z < 2.9; }), 0);
    EXPECT_LT(host.count(EventKind::link_started), 70);
    return share;
  };
  EXPECT_EQ(upstairs(), 0);
  level.links.push_back({"down", {7, 2, 3}, {1, 2, 0}, true, LinkKind::teleporter});
  EXPECT_NEAR(upstairs(), 0.5, 0.3);
}

TEST_P(Floors3D, AGuardJumpsAGapButNotIntoAPit) {
  const Level level{.shapes = {slab(0, 0, 8, 3), slab(9.5, 0, 17.5, 3), slab(-4, 0, -0.5, 3, -3)}};
  const Body body{.radius = 0.3, .view_range = 3, .can = {.jump = true}};
  Host host(must(bake(level, {{body}})), def(body));
  host.tick = 0.05;
  host.add({1, 1, 0});
  double highest = 0;
  const double beyond = share_of_time(host, 120, [&](Vec3 at) {
    EXPECT_GT(at.z, -0.1);
    highest = std::max(highest, at.z);
    if (at.x > 8.2 && at.x < 9.3) {
      EXPECT_EQ(must(host.director.intent(host.agents[0])).ability, Ability::jump);
    }
    return at.x > 9.5;
  });
  EXPECT_NEAR(beyond, 0.5, 0.3);
  EXPECT_GT(highest, 0.15);
}

TEST_P(Floors3D, TheRunContinuesBitForBitFromASnapshot) {
  Level level = hall_with_deck();
  level.shapes.push_back(block({0, 5, 1.2}, {4, 10, 1.4}));
  level.links = {{"ladder", {7.5, 9, 0}, {8.5, 9, 3}, false, LinkKind::ladder, 2},
                 {"gate", {15, 9, 0}, {15, 1, 3}, false, LinkKind::teleporter, 0.5}};
  const Body body{.radius = 0.3, .view_range = 4, .height = 1.7, .can = {true, true, false, false, {"swim"}}};
  const World world = must(bake(level, {{body}}));
  Host unbroken(world, def(body));
  unbroken.tick = 0.05;
  unbroken.add({1, 1, 0});
  unbroken.add({7, 9, 0}, {.route = {{{7, 9, 0}}, {{9, 9, 3}}, {{15, 2, 3}}, {{15, 8, 0}}, {{1, 9, 0}}}});
  for (int stretch = 0; stretch < 8; ++stretch) {
    Host restored(world, unbroken);
    EXPECT_EQ(must(restored.director.intent(restored.agents[1])).name,
              must(unbroken.director.intent(unbroken.agents[1])).name);
    unbroken.run(2.35, [&] { restored.step(); });
    ASSERT_EQ(restored.director.save(), unbroken.director.save());
  }
  EXPECT_GE(unbroken.count(EventKind::link_ended), 2);
}

TEST(Patrol3D, VisMeshAndHybridSayThatTheyNeedAFlatLevel) {
  for (const PatrolMethod method : {PatrolMethod::vismesh, PatrolMethod::hybrid})
    EXPECT_THAT(error_of(Director::create(deck_world(), {.patrol = {.method = method}})),
                HasSubstr(std::string(name_of(method)) + " method needs a flat level"));
}

TEST(Patrol3D, SightReachesAnotherFloorOnlyWhereThereIsALine) {
  const WorldData& world = *deck_world().data();
  const PointSites cells = must(make_grid_cells(*world.floor, 0.5, 0));
  Gaze gaze(world);
  const auto seen_from = [&](Vec3 feet, double heading) {
    const Eye eye = eye_at(world, world.frame.inward(feet), 1.62, {});
    const Cone cone = Cone::of(heading, 120, 30);
    std::vector<Vec3> seen;
    gaze.aim(eye, cone);
    gaze.each_seen(cells, [&](Index block, SiteMask mask) {
      each_slot(mask,
                [&](Index slot) { seen.push_back(world.frame.outward(cells.position(block * block_size + slot))); });
    });
    std::size_t expected = 0;
    cells.each([&](Index site) { expected += sees_floor(world, eye, cone, cells.position(site)) ? 1 : 0; });
    EXPECT_EQ(seen.size(), expected);
    return seen;
  };
  const std::vector<Vec3> from_below = seen_from({9, 5, 0}, 0);
  EXPECT_GT(from_below.size(), 150);
  for (const Vec3 point : from_below) EXPECT_LT(point.z, 0.1);
  const std::vector<Vec3> from_deck = seen_from({9, 5, 3}, 180);
  EXPECT_GT(std::count_if(from_deck.begin(), from_deck.end(), [](Vec3 point) { return point.z < 0.1; }), 100);
  // The deck's edge hides the hall as far as 2.6 m from the eye.
  for (const Vec3 point : from_deck) EXPECT_TRUE(point.z > 0.1 || point.x < 6.6);
}

TEST(Patrol3D, TheMeterCountsEachFloorApart) {
  Level level = stacked_rooms();
  level.links = {{"ladder", {1, 1, 0}, {1, 1, 3}}};
  const World world = must(bake(level));
  const MeasureCells cells = find_measure_cells(world);
  PatrolMeter meter(world, cells, {.view_angle = 360, .view_range = 50}, 1);
  for (int tick = 0; tick < 2; ++tick) meter.add(std::vector<Pose>{{{4, 2, 0}}});
  const PatrolMeasures measures = meter.finish();
  EXPECT_NEAR(measures.seen_share, 0.5, 1e-9);
  EXPECT_DOUBLE_EQ(measures.floor_share, 1);
}

TEST(Patrol3D, NobodyStartsOrIsMeasuredInOrOnAClosedBox) {
  const World world = must(bake({.shapes = {slab(0, 0, 10, 10), block({3, 3, 0}, {7, 7, 3})}}));
  const auto in_box = [](Vec3 at) { return std::abs(at.x - 5) < 2 && std::abs(at.y - 5) < 2; };
  const PatrolRecord record = patrol(world, {.director = {.body = world.body()}, .guards = 12, .seconds = 5});
  for (const auto& track : record.tracks)
    for (const Pose& pose : track) ASSERT_FALSE(in_box(pose.position));
  for (const Vec3 centre : record.cells.centres) ASSERT_FALSE(in_box(centre));
  EXPECT_NEAR(record.mean.floor_share, 0.86, 0.03);  // The rest is the lid.
}

TEST(Patrol3D, AGuardCrouchesUnderALowCeilingAndSeesNothingAboveIt) {
  const Level level{.shapes = {slab(0, 0, 12, 2), block({4, -1, 1.2}, {8, 3, 1.4})}};
  const Body body{.radius = 0.3, .can = {.crouch = true}};
  const World world = must(bake(level, {{body}}));
  Host host(world, {.body = body});
  host.add({1, 1, 0}, {.post = Stop{{11, 1, 0}}});
  host.run(12, [&] {
    const double x = host.poses[0].position.x;
    const Stance stance = must(host.director.intent(host.agents[0])).stance;
    ASSERT_TRUE(std::abs(x - 6) > 2.25 || stance == Stance::crouching) << x;
    ASSERT_TRUE(std::abs(x - 6) < 3 || stance == Stance::standing) << x;
  });
  EXPECT_EQ(host.count(EventKind::arrived), 1);

  const MeasureCells cells = find_measure_cells(world, body, std::vector<Pose>{{{6, 1, 1.4}}});
  PatrolMeter meter(world, cells, {.radius = 0.3, .view_angle = 360, .can = {.crouch = true}}, 1);
  for (int tick = 0; tick < 2; ++tick) meter.add(std::vector<Pose>{{{6, 1, 0}}});
  for (Index cell = 0; cell < cells.centres.size(); ++cell)
    EXPECT_EQ(meter.records()[cell].watched > 0, cells.centres[cell].z < 1);
}

TEST(Patrol3D, ALinkTakesItsSecondsAndIsNamed) {
  for (const LinkKind kind : {LinkKind::lift, LinkKind::teleporter}) {
    Level level = stacked_rooms();
    level.links = {{"way up", {2, 2, 0}, {2, 2, 3}, false, kind, 4}};
    Host host(must(bake(level)), {});
    const AgentId guard = host.add({2, 2, 0}, {.post = Stop{{2, 2, 3}}});
    host.run(3.8);
    EXPECT_LT(host.poses[0].position.z, 2.9);
    EXPECT_EQ(must(host.director.intent(guard)).name, "way up");
    host.run(0.4);
    EXPECT_NEAR(host.poses[0].position.z, 3, 0.05);
    EXPECT_EQ(host.count(EventKind::link_started), 1);
    EXPECT_EQ(host.count(EventKind::link_ended), 1);
  }
}

TEST(Patrol3D, AGuardLeavesAnOffLimitsDeckAndKeepsToItsZone) {
  Level level = hall_with_deck();
  level.regions = {{"store", rectangle(11, 0, 16, 10, 3), 1, true}, {"cellar", rectangle(8, 0, 16, 10)}};
  Host host(must(bake(level)), {.body = {.radius = 0.3, .view_range = 4}});
  host.tick = 0.05;
  host.add({15, 5, 3}, {.zone = {"cellar"}});
  host.run(25);
  EXPECT_GT(share_of_time(host, 30, [](Vec3 at) { return at.z < 0.1 && at.x > 7; }), 0.9);
}

TEST(Skeleton3D, FollowsTheFloorAndJoinsBothLevels) {
  const Skeleton& skeleton = deck_world().data()->skeleton();
  GraphSearch search(count_of(skeleton.nodes));
  search.from(skeleton.graph(), 0);
  EXPECT_EQ(search.reached().size(), skeleton.nodes.size());
  EXPECT_LT(skeleton.edges.size(), 40);
  double highest = 0;
  for (const auto& [from, to] : deck_world().skeleton()) {
    highest = std::max(highest, from.z);
    for (const double share : {0.0, 0.3, 0.7}) {
      const Vec3 point = between(from, to, share);
      EXPECT_LT(distance(deck_world().nearest_floor(point).value(), point), 0.4);
    }
  }
  EXPECT_NEAR(highest, 3, 0.1);
}

}  // namespace
}  // namespace skulk::testing
