#include "support/host.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

class WorldChange : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, WorldChange, all_methods(), method_name);

TEST_P(WorldChange, GuardsKeepTheirIdsAndOrdersAndGoRoundWhatIsNew) {
  Level level = room();
  level.regions = {{"east", rectangle(6, 0, 10, 10)}};
  Host host(must(bake(level)), def());
  must(host.director.remove(must(host.director.add_guard({{{5, 5}}}))));
  host.add({1, 5}, {.route = {{{1, 5}}, {{9, 5}}}});
  host.add({1, 9}, {.post = Stop{{1, 9}, 0, 45}});
  host.add({8, 1}, {.zone = {"east"}});
  host.run(0.5);
  level.floors.push_back(rectangle(-300, -200, -298, -198));  // It moves the world's origin.
  level.regions.insert(level.regions.begin(), {"shed", rectangle(-300, -200, -298, -198)});
  level.obstacles = {{"crate", {4.5, 5}, {1, 3, 2}}};
  const World changed = must(bake(level));
  must(host.director.set_world(changed));
  EXPECT_EQ(host.director.agents(), host.agents);
  EXPECT_NEAR(host.director.time(), 0.5, 1e-9);
  Host restored(changed, host);
  double farthest = 0;
  int in_zone = 0;
  host.run(20, [&] {
    restored.step();
    ASSERT_GT(changed.clearance(host.poses[0].position, 1).value_or(0), 0.14);
    farthest = std::max(farthest, host.poses[0].position.x);
    in_zone += host.poses[2].position.x > 5 ? 1 : 0;
  });
  EXPECT_GT(farthest, 8.7);
  EXPECT_GT(in_zone, 900);
  EXPECT_LT(distance(host.poses[1].position, {1, 9, 0}), 1e-3);
  EXPECT_NEAR(host.poses[1].heading, 45, 1e-9);
  EXPECT_EQ(restored.director.save(), host.director.save());
}

/// A guard is walked from one end of a corridor to its middle, and is then turned to look back. Gives where it goes.
double drift_after_a_change(const Level& before, const Level& after, DirectorDef def, double way) {
  def.patrol.lookahead.surprise = 0;
  Host host(must(bake(before)), def);
  const AgentId guard = host.add({20 - 19 * way, 1}, {.post = Stop{{20, 1}, 0, way > 0 ? 180 : 0}});
  host.run(10);
  must(host.director.set_world(must(bake(after))));
  must(host.director.set_orders(guard, {}));
  host.run(7);
  return host.poses[0].position.x - 20;
}

TEST_P(WorldChange, WhatWasSeenStaysFresh) {
  if (GetParam() == PatrolMethod::random) return;  // It keeps no staleness.
  const Level flat{.floors = {rectangle(0, 0, 40, 2)}};
  Level larger = flat;
  larger.floors.push_back(rectangle(-77.3, -51.1, -76, -50));
  for (const double way : {-1, 1}) EXPECT_GT(way * drift_after_a_change(flat, larger, def(), way), 4);

  if (GetParam() == PatrolMethod::vismesh || GetParam() == PatrolMethod::hybrid) return;
  const Level solid{.shapes = {slab(0, 0, 40, 2)}};
  Level cluttered = solid;
  cluttered.obstacles = {{"crate", {0.3, 0.3}, {0.5, 0.5, 1}}};
  for (const double way : {-1, 1}) EXPECT_GT(way * drift_after_a_change(solid, cluttered, def(), way), 4);
}

TEST(SetWorld, OrdersThatNoLongerFitAreReportedAndComeBack) {
  Level level = room();
  level.regions = {{"east", rectangle(6, 0, 10, 10)}};
  const World open = must(bake(level));
  Host host(open, {});
  host.add({1, 5}, {.post = Stop{{5.2, 5}}});
  host.add({9, 1}, {.zone = {"east"}});
  must(host.director.set_world(must(bake(room({rectangle(2, 2, 8, 8)})))));
  host.step();
  ASSERT_EQ(host.count(EventKind::blocked), 2);
  EXPECT_EQ(host.events[0].position, (Vec3{5.2, 5, 0}));
  host.run(15);
  EXPECT_LT(distance(host.poses[0].position, {8.15, 5, 0}), 1);
  must(host.director.set_world(open));
  host.run(10);
  EXPECT_LT(distance(host.poses[0].position, {5.2, 5, 0}), 0.31);
  EXPECT_GT(host.poses[1].position.x, 5);
}

TEST(SetWorld, AGuardWalksOutOfWhatIsPutDownOnIt) {
  for (Level level : {room(), Level{.shapes = {slab(0, 0, 10, 10)}}}) {
    const World before = must(bake(level));
    Host host(before, {.body = before.body()});
    host.add({5, 4.5}, {.post = Stop{{9, 9}}});
    level.obstacles = {{"container", {5, 5}, {4, 4, 1.5}}};
    must(host.director.set_world(must(rebake(before, level))));
    host.run(12, [&] { ASSERT_NEAR(host.poses[0].position.z, 0, 0.05); });
    EXPECT_LT(distance(host.poses[0].position, {9, 9, 0}), 0.31);
  }
}

TEST(SetWorld, AGuardFinishesTheLadderThatItIsOn) {
  Level level = two_storeys();
  Host host(must(bake(level)), {});
  host.add({9, 9, 0}, {.post = Stop{{1, 9, 3}}});
  host.run(0.6);
  ASSERT_NEAR(host.poses[0].position.z, 1.5, 0.3);
  level.links.clear();
  must(host.director.set_world(must(bake(level))));
  host.run(8);
  EXPECT_LT(distance(host.poses[0].position, {1, 9, 3}), 1e-3);
  EXPECT_EQ(host.count(EventKind::link_started), 1);
}

TEST(SetWorld, AWorldThatCannotServeIsRefusedAndNothingChanges) {
  Host host(must(bake(room())), {.patrol = {.method = PatrolMethod::vismesh}});
  host.add({1, 1});
  host.run(2);
  const auto before = host.director.save();
  EXPECT_THAT(error_of(host.director.set_world(must(bake({.shapes = {slab(0, 0, 4, 4)}})))), HasSubstr("flat level"));
  EXPECT_THAT(error_of(host.director.set_world(must(bake({.floors = room().floors, .up = Up::y})))), HasSubstr("axis"));
  EXPECT_EQ(host.director.save(), before);
}

}  // namespace
}  // namespace skulk::testing
