#include <thread>

#include "support/host.h"

namespace skulk::testing {
namespace {

class Hosted : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Hosted, all_methods(), method_name);

TEST(Director, RefusesTheIdOfARemovedGuardEvenWhenItsSlotIsReused) {
  Director director = must(Director::create(must(bake(room()))));
  const AgentId first = must(director.add_guard({{{1, 1}}}));
  const AgentId second = must(director.add_guard({{{2, 2}, 90}}));
  must(director.remove(first));
  const AgentId third = must(director.add_guard({{{3, 3}}}));
  EXPECT_EQ(third.slot, first.slot);
  EXPECT_THAT(error_of(director.intent(first)), HasSubstr("may have been removed"));
  EXPECT_FALSE(director.remove(first));
  EXPECT_FALSE(director.set_pose({}, {}));
  EXPECT_EQ(must(director.intent(second)).heading, 90);
  EXPECT_EQ(director.agents(), (std::vector{third, second}));
}

TEST(Director, NamesBadInput) {
  const World world = must(bake(room()));
  EXPECT_THAT(error_of(Director::create(world, {.body = {.speed = 0}})), HasSubstr("body.speed is 0"));
  EXPECT_THAT(error_of(Director::create(world, {.body = {.radius = 6}})), HasSubstr("fits nowhere"));
  EXPECT_THAT(error_of(Director::create(world, {.patrol = {.grid = {.distance = 2}}})),
              HasSubstr("grid.distance is 2"));
  Director director = must(Director::create(world));
  EXPECT_THAT(error_of(director.add_guard({{{20, 1}}})), HasSubstr("(20, 1) is more than 1 m off the floor"));
  const AgentId guard = must(director.add_guard({{{1, 1}}}));
  EXPECT_THAT(error_of(director.set_pose(guard, {{1, std::nan("")}})), HasSubstr("not a finite point"));
  EXPECT_THAT(error_of(director.set_pose(guard, {{1, 1}, infinity})), HasSubstr("heading"));
  EXPECT_THAT(error_of(director.step(0)), HasSubstr("the step is 0"));
}

TEST_P(Hosted, GuardsCarryOnAfterPushesTeleportsAndFalls) {
  const World world = must(bake(shipped_level("museum")));
  Host host(world, def());
  host.add({22, 1});
  Random random(1);
  for (int upset = 0; upset < 40; ++upset) {
    Vec3& at = host.poses[0].position;
    if (upset % 4 == 0) {
      at = {500, 500, -90};
      host.run(0.5);
      EXPECT_EQ(at, (Vec3{500, 500, -90}));
    }
    const Vec3 pushed = at + Vec3{random.between(-1, 1), random.between(-1, 1), 0};
    at = upset % 2 == 0 ? random_floor_point(world, random) : world.nearest_floor(pushed).value_or(at);
    host.run(1.5);
    double walked = 0;
    host.run(4, [&] {
      walked += length(must(host.director.intent(host.agents[0])).velocity) * host.tick;
      ASSERT_GT(world.clearance(at, 1).value_or(0), 0.14) << upset;
    });
    EXPECT_GT(walked, 3) << upset;
  }
}

TEST_P(Hosted, BodiesWithInertiaAndABobStillPatrol) {
  const World world = must(bake(shipped_level("manor")));
  Host host(world, def());
  host.add({19, 1});
  Pose body = host.poses[0];
  Vec3 velocity;
  const MeasureCells cells = find_measure_cells(world);
  PatrolMeter meter(world, cells, def().body, host.tick);
  host.run(240, [&] {
    velocity = velocity * 0.85 + must(host.director.intent(host.agents[0])).velocity * 0.12;
    body = {world.nearest_floor(body.position + velocity * host.tick).value(), host.poses[0].heading};
    meter.add({&body, 1});
    host.poses[0].position = body.position + Vec3{0, 0, 0.05 * std::sin(9 * host.director.time())};
  });
  EXPECT_GT(meter.finish().seen_share, 0.55);
}

TEST(Director, AHostMayTakeItsTimeOverALinkOrFailIt) {
  Host host(must(bake(two_storeys())), {});
  const AgentId guard = host.add({9, 9, 0}, {.post = Stop{{1, 9, 3}}});
  const auto hold = [&] { host.poses[0].position = {9, 9, 0}; };
  host.run(5, hold);
  EXPECT_EQ(must(host.director.intent(guard)).action, Action::cross_link);
  EXPECT_EQ(must(host.director.intent(guard)).action_target, (Vec3{9, 9, 3}));
  EXPECT_EQ(host.count(EventKind::link_started), 1);
  must(host.director.fail_action(guard));
  host.run(1, hold);
  EXPECT_EQ(host.count(EventKind::link_ended), 1);
  EXPECT_EQ(host.count(EventKind::link_started), 2);
  host.run(0.1, [&] { host.poses[0].position = {8.9, 9.1, 3}; });  // The animation ends beside the mark.
  host.run(6);
  EXPECT_LT(distance(host.poses[0].position, {1, 9, 3}), 1e-3);
}

TEST(Director, ManyShareOneWorldAcrossThreads) {
  const World world = must(bake(shipped_level("depot")));
  std::vector<std::vector<std::byte>> saves(3);
  const auto play = [&](std::size_t run) {
    Host host(world, {});
    host.add({2, 2});
    host.run(20);
    saves[run] = host.director.save();
  };
  play(0);
  std::thread other(play, 1);
  play(2);
  other.join();
  EXPECT_EQ(saves[1], saves[0]);
  EXPECT_EQ(saves[2], saves[0]);
}

}  // namespace
}  // namespace skulk::testing
