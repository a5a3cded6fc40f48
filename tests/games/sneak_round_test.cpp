#include "games/sneak_round.h"

#include "formats/trace_writer.h"
#include "games/bare_sight.h"
#include "games/foresight.h"
#include "support/doors.h"

namespace skulk::testing {
namespace {

SneakRoundDef dash(double range = 3, int guards = 4) {
  SneakRoundDef def{.sneak = {.method = SneakMethod::shortest}};
  def.round.director.body.view_range = range;
  def.round.guards = guards;
  return def;
}

/// One guard at a post, who sees 3 m.
SneakRoundDef past_sentry(Vec3 start, Vec3 goal, Vec3 post, double heading) {
  SneakRoundDef def = dash(3, 1);
  def.round.orders = {{.post = Stop{post, 0, heading}}};
  def.round.seconds = 20;
  def.start = start;
  def.goal = goal;
  return def;
}

SneakResult sneak_once(const World& world, const SneakRoundDef& def, int round = 0) {
  return must(play_sneak_round(world, def, round, nullptr, {}));
}

World long_corridor() { return must(bake({.floors = {rectangle(0, 0, 20, 2)}})); }

/// Two rooms, and a guard who faces a corner of the second.
SneakRoundDef through_house(Vec3 start = {1, 3, 0}) { return past_sentry(start, {9, 3, 0}, {11.5, 5.5, 0}, 45); }

TEST(SneakPlacement, WhereGuardsHaveEveryCornerItStartsInTheOpen) {
  const SneakStart start = must(place_sneak(must(bake(room())), dash(), 0));
  for (const Pose& guard : start.guards) EXPECT_GT(distance(start.intruder.position, guard.position), 5);
}

TEST(SneakPlacement, TheStartIsFarFromTheGuardsAndTheGoalIsFarFromThat) {
  const World world = must(bake({.floors = {rectangle(0, 0, 20, 10)}}));
  for (int round = 0; round < 4; ++round) {
    const SneakStart start = must(place_sneak(world, dash(3, 1), round));
    EXPECT_EQ(start.guards[0].position, must(place_guards(world, dash(3, 1).round, round))[0].position);
    EXPECT_GT(distance(start.intruder.position, start.guards[0].position), 21.5);
    EXPECT_EQ(start.goal, start.guards[0].position);
  }
}

TEST(SneakPlacement, TheGoalIsFarByPathButNotJustBehindAWall) {
  const World hairpin = must(bake({.floors = {rectangle(0, 0, 30, 2)}, .walls = {{rectangle(0, 0.9, 28, 1.1)}}}));
  SneakRoundDef def = dash();
  def.start = {0.5, 0.5, 0};
  EXPECT_GT(must(place_sneak(hairpin, def, 0)).goal.x, 27);
  const World wide = must(bake({.floors = {rectangle(0, 0, 30, 9)}, .walls = {{rectangle(0, 1, 28, 8)}}}));
  EXPECT_LT(distance(must(place_sneak(wide, def, 0)).goal, {0, 8.5, 0}), 0.5);
}

TEST(SneakPlacement, TheThesisPlacementsScatterSpreadOrGatherTheGuards) {
  const World world = must(bake({.floors = {rectangle(0, 0, 20, 20), rectangle(30, 0, 36, 6)}}));
  const auto mean_gap = [&](GuardPlacement placement) {
    SneakRoundDef def = dash(3, 2);
    def.placement = placement;
    double total = 0;
    for (int round = 0; round < 30; ++round) {
      const SneakStart start = must(place_sneak(world, def, round));
      for (const Vec3 point : {start.guards[0].position, start.guards[1].position, start.intruder.position, start.goal})
        EXPECT_TRUE(point.x < 20 && world.clearance(point, 1) > 0.149) << point.x;
      EXPECT_EQ(start.guards[0].position == start.goal, placement == GuardPlacement::goal);
      total += distance(start.guards[0].position, start.guards[1].position);
    }
    return total / 30;
  };
  EXPECT_NEAR(mean_gap(GuardPlacement::random), 0.52 * 19.7, 2.5);  // Of two random points in a square.
  EXPECT_GT(mean_gap(GuardPlacement::separation), 14);
  EXPECT_EQ(mean_gap(GuardPlacement::goal), 0);
}

TEST(SneakPlacement, GuardsKeepClearOfAGivenStartUnlessTheyHaveOrders) {
  const World world = must(bake(room_with_pillar()));
  SneakRoundDef def = dash(3, 6);
  def.start = {0, 0, 0};
  def.round.orders = {{.post = Stop{{2, 1, 0}}}};
  for (const auto placement : {GuardPlacement::corners, GuardPlacement::random, GuardPlacement::goal}) {
    def.placement = placement;
    const SneakStart start = must(place_sneak(world, def, 0));
    EXPECT_LT(distance(start.intruder.position, {0.15, 0.15, 0}), 0.01);
    EXPECT_EQ(start.guards[0].position, (Vec3{2, 1, 0}));
    for (int guard = 1; guard < 6; ++guard) EXPECT_GT(length(start.guards[guard].position), 3.5);
  }
}

TEST(SneakPlacement, StandardCornersAreNotInARoomThatIsLockedToTheIntruder) {
  const World world = must(bake(with_lock(house(3, 1), 1)));
  SneakRoundDef def = dash(3, 1);
  const auto farthest_east = [&] {
    double east = 0;
    for (int round = 0; round < 4; ++round) {
      const SneakStart start = must(place_sneak(world, def, round));
      east = std::max({east, start.intruder.position.x, start.goal.x});
    }
    return east;
  };
  EXPECT_LT(farthest_east(), 12.1);
  def.sneak.keys = {"brass"};
  EXPECT_GT(farthest_east(), 17);
}

TEST(SneakPlacement, BadEndsAreErrors) {
  const World world =
      must(bake({.floors = {rectangle(0, 0, 9, 9), rectangle(20, 0, 24, 4), rectangle(30, 0, 34, 0.2)}}));
  const auto error = [&](Vec3 start, Vec3 goal) {
    return error_of(play_sneak_round(world, past_sentry(start, goal, {8, 8, 0}, 0), 0, nullptr, {}));
  };
  EXPECT_THAT(error({-5, 1, 0}, {1, 1, 0}), HasSubstr("the start (-5, 1) is more than 1 m off the floor"));
  EXPECT_THAT(error({1, 1, 0}, {NAN, 1, 0}), HasSubstr("is not a finite point"));
  EXPECT_THAT(error({1, 1, 0}, {32, 0.1, 0}), HasSubstr("no room to stand at the goal"));
  EXPECT_THAT(error({1, 1, 0}, {22, 2, 0}), HasSubstr("no way leads from the start (1, 1) to the goal (22, 2)"));
}

TEST(SneakRound, ItIsWonAtTheGoalAndLostInAConeOrWhenTimeIsUp) {
  const World world = long_corridor();
  SneakRoundDef def = past_sentry({1, 1, 0}, {10, 1, 0}, {19, 1, 0}, 180);
  const SneakResult won = sneak_once(world, def);
  EXPECT_EQ(won.outcome, Outcome::won);
  EXPECT_NEAR(won.seconds, 8.5 / 3.6, 0.021);
  EXPECT_EQ(won.seen_by, -1);

  def.goal = {18, 1, 0};
  const SneakResult seen = sneak_once(world, def);
  EXPECT_EQ(seen.outcome, Outcome::seen);
  EXPECT_EQ(seen.seen_by, 0);
  EXPECT_NEAR(seen.end.x, 16.036, 0.037);

  def.round.seconds = 2;
  EXPECT_EQ(sneak_once(world, def).outcome, Outcome::out_of_time);
  EXPECT_EQ(sneak_once(world, def).seconds, 2);
}

TEST(SneakRound, BeingSeenAtTheTickOfArrivalLoses) {
  const World world = long_corridor();
  const double arrival = sneak_once(world, past_sentry({1, 1, 0}, {10, 1, 0}, {19, 1, 0}, 180)).end.x;
  const auto with_cone_from = [&](double x) {
    return sneak_once(world, past_sentry({1, 1, 0}, {10, 1, 0}, {x + 3, 1, 0}, 180));
  };
  EXPECT_EQ(with_cone_from(arrival + 0.01).outcome, Outcome::won);
  EXPECT_EQ(with_cone_from(arrival - 0.01).outcome, Outcome::seen);
  EXPECT_EQ(with_cone_from(arrival - 0.01).end.x, arrival);
}

TEST(SneakRound, GuardsPatrolAsIfAloneAndTheSneakerKnowsOnlyTheirPast) {
  const World world = must(bake(shipped_level("museum")));
  SneakRoundDef def = dash();
  def.sneak.method = SneakMethod::roadmap;
  def.round.seconds = 8;
  std::vector<std::vector<Pose>> alone;
  must(play_patrol_round(world, def.round, 1, [&](const Moment& moment) {
    alone.emplace_back(moment.guards.begin(), moment.guards.end());
  }));

  // A twin who is told only of the patrol's poses so far must do just the same.
  const SneakStart start = must(place_sneak(world, def, 1));
  Sneaker twin = must(Sneaker::create(world, start.intruder, sneak_def_for(world, def, 1)));
  must(twin.go_to(start.goal, {0.9 * goal_reach, 8}));
  Pose pose = start.intruder;
  const auto result = must(play_sneak_round(world, def, 1, &twin, [&](const Moment& moment, const Sneaker& /*own*/) {
    std::vector<Watcher> watchers;
    for (std::size_t guard = 0; guard < moment.guards.size(); ++guard) {
      const Pose& now = alone[moment.tick][guard];
      ASSERT_TRUE(moment.guards[guard].position == now.position && moment.guards[guard].heading == now.heading);
      const Vec3 move = now.position - alone[std::max(moment.tick - 1, 0)][guard].position;
      watchers.push_back({moment.guard_ids[guard], now, move * (1 / standard_tick)});
    }
    ASSERT_EQ(moment.intruder->pose.position, pose.position) << moment.tick;
    must(twin.set_watchers(watchers));
    must(twin.step(standard_tick));
    must(twin.set_pose(pose = follow(pose, twin.intent(), standard_tick)));
  }));
  EXPECT_GT(result.seconds, 2);
}

TEST(SneakRound, TheIntruderTakesTimeToOpenADoorOnFlatAndSolidLevels) {
  for (const Build build : {Build::flat, Build::solid_y_up}) {
    const World world = must(bake(house(2, 1, build)));
    SneakRoundDef def = build == Build::flat ? through_house() : past_sentry({1, 0, 3}, {9, 0, 3}, {11.5, 0, 5.5}, 45);
    def.round.director.body = world.body();
    def.round.director.body.view_range = 1;
    DoorState door = DoorState::closed;
    const auto result =
        must(play_sneak_round(world, def, 0, nullptr, [&](const Moment& moment, const Sneaker& /*own*/) {
          door = must(moment.director.door(0));
          EXPECT_TRUE(door == DoorState::open || moment.intruder->pose.position.x < 6);
        }));
    EXPECT_EQ(door, DoorState::open);
    EXPECT_EQ(result.outcome, Outcome::won);
    EXPECT_NEAR(result.seconds, 7.5 / 3.6 + 1, 0.15);
    const auto way = must(must(Foresight::create(world, def)).find_way(def, 0));
    EXPECT_NEAR((count_of(way) - 1) * standard_tick, 7.5 / 3.6 + 1, 0.15);
  }
}

TEST(SneakRound, ALockedDoorNeedsItsKeyInHandOrOnTheWay) {
  Level level = with_lock(house(2, 1), 0);
  SneakRoundDef def = through_house({5, 3, 0});
  def.round.seconds = 6;
  const auto expect = [&](Outcome outcome, double seconds) {
    const World world = must(bake(level));
    const SneakResult result = sneak_once(world, def);
    EXPECT_EQ(result.outcome, outcome);
    const auto way = must(must(Foresight::create(world, def)).find_way(def, 0));
    ASSERT_EQ(way.empty(), outcome != Outcome::won);
    if (!way.empty()) {
      EXPECT_NEAR((count_of(way) - 1) * standard_tick, seconds, 0.25);
    }
  };
  expect(Outcome::out_of_time, 0);
  def.sneak.keys = {"brass"};
  expect(Outcome::won, 3.5 / 3.6 + 1);
  def.sneak.keys = {};
  level.markers = {{"brass", "key", {1, 3, 0}}};
  expect(Outcome::won, 11.5 / 3.6 + 1);
}

TEST(SneakRound, WithTheFullSensesItIsLostOnlyWhenRecognised) {
  SneakRoundDef def = past_sentry({1, 1, 0}, {18, 1, 0}, {19, 1, 0}, 180);
  const double glimpsed = sneak_once(long_corridor(), def).seconds;
  def.full_senses = true;
  def.round.director.senses.footstep_range = 0;
  const SneakResult recognised = sneak_once(long_corridor(), def);
  EXPECT_GT(recognised.seconds, glimpsed + 0.1);

  const World watched = must(bake({.floors = {rectangle(0, 0, 20, 2)}, .markers = {{"", "camera", {12, 1, 2}, 180}}}));
  def.sneak.body.speed = 1;
  def.goal = {11, 1, 0};
  const SneakResult filmed = sneak_once(watched, def);
  EXPECT_EQ(filmed.outcome, Outcome::seen);
  EXPECT_EQ(filmed.seen_by, 1);
  def.full_senses = false;
  EXPECT_EQ(sneak_once(watched, def).outcome, Outcome::won);
}

TEST(Foresight, ItSaysNoToAGuardWhoStaresAtTheOnlyWay) {
  const World world = long_corridor();
  SneakRoundDef def = past_sentry({1, 1, 0}, {18, 1, 0}, {10, 1, 0}, 180);
  const Foresight foresight = must(Foresight::create(world, def));
  EXPECT_FALSE(must(foresight.winnable(def, 0)));
  def.round.orders[0].post->heading = 90;  // It faces a wall, and leaves a way behind its back.
  EXPECT_TRUE(must(foresight.winnable(def, 0)));
}

TEST(Foresight, ItNeedsLittleMoreTimeThanAStraightRunInAnyDirection) {
  const World world = must(bake({.floors = {rectangle(0, 0, 12, 12)}}));
  const Foresight foresight = must(Foresight::create(world, dash()));
  for (const double y : {1.0, 3.5, 6.0, 9.0}) {
    SneakRoundDef def = past_sentry({1, 1, 0}, {11, y, 0}, {0.5, 11.5, 0}, 135);
    const double least = (distance(*def.start, *def.goal) - goal_reach) / 3.6;
    def.round.seconds = least - 0.03;
    EXPECT_FALSE(must(foresight.winnable(def, 0))) << y;
    def.round.seconds = 1.04 * least + 0.02;
    EXPECT_TRUE(must(foresight.winnable(def, 0))) << y;
  }
}

TEST(Foresight, ItWaitsForAsLongAsItMust) {
  const World world = must(bake({.floors = {rectangle(0, 0, 12, 2), rectangle(6, 0, 8, 9)}}));
  SneakRoundDef def = past_sentry({1, 1, 0}, {11, 1, 0}, {}, 0);
  def.round.orders = {{.route = {{{6.5, 1, 0}, 12, 180}, {{7, 8, 0}, 30, 90}}}};
  const Foresight foresight = must(Foresight::create(world, def));
  EXPECT_NEAR(count_of(must(foresight.find_way(def, 0))) * standard_tick, 15, 2);
  def.round.seconds = 12;
  EXPECT_FALSE(must(foresight.winnable(def, 0)));
}

TEST(Foresight, ItTakesLinks) {
  const World world = must(bake(two_storeys()));
  const SneakRoundDef def = past_sentry({1, 9, 0}, {1, 9, 3}, {1, 1, 0}, -135);
  const auto way = must(must(Foresight::create(world, def)).find_way(def, 0));
  ASSERT_FALSE(way.empty());
  EXPECT_EQ(way.back().z, 3);
  EXPECT_NEAR(count_of(way) * standard_tick, sneak_once(world, def).seconds, 0.35);
}

TEST(Foresight, ItsWaysAreLegalAndUnseenAndItMissesNoRoundThatWasWon) {
  const World world = must(bake(shipped_level("museum")));
  SneakRoundDef def = dash(4);
  const Foresight foresight = must(Foresight::create(world, def));
  int beyond_a_dash = 0;
  for (int round = 0; round < 5; ++round) {
    const SneakResult dashed = sneak_once(world, def, round);
    const std::vector<Vec3> way = must(foresight.find_way(def, round));
    EXPECT_TRUE(!way.empty() || dashed.outcome != Outcome::won);
    if (way.empty()) continue;
    beyond_a_dash += dashed.outcome == Outcome::won ? 0 : 1;
    EXPECT_EQ(way.front(), dashed.start.intruder.position);
    EXPECT_TRUE(has_arrived(way.back(), dashed.start.goal));
    RoundDef patrol = def.round;
    patrol.seconds = (count_of(way) - 1) * standard_tick;
    BareSight sight(world, patrol.director.body);
    must(play_patrol_round(world, patrol, round, [&](const Moment& moment) {
      const Vec3 feet = way[moment.tick];
      for (std::size_t door = 0; door < world.level().doors.size(); ++door)
        sight.set_door(door, must(moment.director.door(door)));
      for (const Pose& guard : moment.guards) ASSERT_FALSE(sight.sees(as_traced(guard), as_traced({feet}).position));
      ASSERT_LE(distance(feet, way[std::max(moment.tick - 1, 0)]), 3.6 * standard_tick + 1e-9);
      ASSERT_GT(world.clearance(feet, 1), 0.149);
    }));
  }
  EXPECT_GE(beyond_a_dash, 2);
}

}  // namespace
}  // namespace skulk::testing
