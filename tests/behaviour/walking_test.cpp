#include "behaviour/beat.h"
#include "behaviour/patrol/random_patrol.h"
#include "director/shift.h"
#include "navigation/standing.h"
#include "support/doors.h"

namespace skulk::testing {
namespace {

/// A room of 20 by 12 m with a pond across it, which leaves 3 m dry along the top.
Level room_with_pond(double cost) {
  return {.floors = {rectangle(0, 0, 20, 12)},
          .regions = {{.name = "pond", .outline = rectangle(8, 0, 12, 9), .cost = cost}}};
}

bool is_wet(const Pose& pose) { return Box{{8.1, 0}, {11.9, 8.9}}.contains(plan(pose.position)); }

TEST(GuardCosts, AGuardGoesRoundCostlyFloorWhenThatIsCheaper) {
  for (const double cost : {1.5, 10.0}) {
    Host host(must(bake(room_with_pond(cost))), {});
    host.add({2, 2}, post_at({18, 2}));
    bool wet = false;
    ASSERT_TRUE(host.run_until(12, [&] {
      wet = wet || is_wet(host.poses[0]);
      return host.count(EventKind::arrived) > 0;
    }));
    EXPECT_EQ(wet, cost < 2);
  }
}

TEST(GuardCosts, ItWadesRatherThanGoThroughALockedDoor) {
  Level level = room_with_pond(10);
  level.walls = {{rectangle(8, 9, 12, 9.2)}};
  level.doors = {{"gate", {10, 9.2}, {10, 12}, 2.5, 1, true}};
  DoorHost host(must(bake(level)), {});
  host.add({2, 10}, post_at({18, 10}));
  host.play(12);
  EXPECT_EQ(host.count(EventKind::arrived), 1);
}

TEST(GuardCosts, APatrolKeepsMostlyDryAndStillSeesBothSides) {
  const auto shares = [](double cost) {
    Host host(must(bake(room_with_pond(cost))), {.body = {.view_range = 5}});
    host.tick = 0.1;
    host.add({2, 2});
    Vec2 sums;
    host.run(300, [&] {
      sums = sums + Vec2{is_wet(host.poses[0]) ? 1.0 : 0, host.poses[0].position.x > 12 ? 1.0 : 0};
    });
    return sums * (1.0 / 3000);
  };
  EXPECT_LT(shares(20).x, shares(1).x / 3);
  EXPECT_GT(shares(20).y, 0.25);
}

TEST(GuardPace, RunnersWhoMeetKeepApartAndKeepTheirEyesOnTheirMark) {
  const World world = must(bake({.floors = {rectangle(0, 0, 30, 10)}}));
  const auto walkable = must(walkable_for(*world.data(), {}, true));
  Beat beat(*world.data(), walkable, walkable, {});
  Shift shift(beat);
  RandomPatrol method(beat);
  const Frame& frame = world.data()->frame;
  const Vec2 mark = plan(frame.inward({29, 9}));
  for (const Index number : {0, 1}) {
    Guard& guard = beat.guards.emplace_back();
    guard.id = {number, 1};
    guard.walker.pose = {frame.inward({1 + 24.0 * number, 5}), 180.0 * number};
    guard.walker.haste = 4;
    guard.duty = Duty::script;
    beat.steering.track(guard.walker);
    ASSERT_TRUE(beat.steering.add_path(guard.walker, beat.stand(frame.inward({25 - 24.0 * number, 5}))));
  }
  shift.make_room();
  beat.guards[0].walker.watching = mark;
  for (; beat.now < 3; beat.now += 0.02) {
    shift.begin(method, {}, 0.02);
    shift.plan(method, 0.02);
    shift.steer(0.02);
    for (Guard& guard : beat.guards) {
      guard.walker.pose = follow(guard.walker.pose, guard.intent, 0.02);
      beat.steering.track(guard.walker);
    }
    const Pose& pose = beat.guards[0].walker.pose;
    ASSERT_GT(distance(pose.position, beat.guards[1].walker.pose.position), 0.299);
    ASSERT_LT(std::abs(wrapped(pose.heading - bearing(mark - plan(pose.position)))), 6) << beat.now;
  }
  EXPECT_TRUE(beat.guards[0].walker.idle() && beat.guards[1].walker.idle());
}

TEST(UnsetBody, ItTakesTheSizeOfA3DWorldsOwn) {
  const World world = must(bake(hall_with_deck(), {{Body{.radius = 0.3, .height = 1.2}}}));
  EXPECT_TRUE(Pathfinder::create(world));
  EXPECT_THAT(error_of(Pathfinder::create(world, {{.radius = 0.2}})), HasSubstr("not baked"));
  EXPECT_TRUE(Director::create(world));
  const Body meant = meant_body(*world.data(), {.speed = 5}, {});
  EXPECT_EQ(meant, (Body{.radius = 0.3, .speed = 5, .height = 1.2}));
}

}  // namespace
}  // namespace skulk::testing
