#include "support/bout.h"
#include "support/skirmish.h"

namespace skulk::testing {
namespace {

/// It wants only to get to a health pack.
Skirmish errand_to(const World& world, Vec3 from, Vec3 to, bool jumps = false) {
  BotDef def{.id = bot_id, .mind = {.actions = {{"fetch", "move", "go", "health"}}}};
  def.body.can.jump = jumps;
  Skirmish skirmish(world, {from}, def);
  skirmish.pickups = {{1, "health", to, true, 10}};
  return skirmish;
}

double seconds_to_fetch(Skirmish& skirmish, double most) {
  return skirmish.run_until(most, [&] { return distance(skirmish.here(), skirmish.pickups[0].position) < 0.5; });
}

/// Two banks 2 m apart, and if `bridged` a way round at the far end.
World chasm(bool bridged) {
  std::vector<Outline> floors{rectangle(0, 0, 10, 30), rectangle(12, 0, 22, 30)};
  if (bridged) floors.push_back(rectangle(9, 27, 13, 30));
  Level solid;
  for (const Outline& floor : floors) {
    Shape& shape = solid.shapes.emplace_back();
    for (const Vec2 point : floor.points) shape.vertices.push_back(raised(point, 0));
    shape.triangles = {{0, 1, 2}, {0, 2, 3}};
  }
  return must(bake(solid, {.bodies = {{.radius = 0.3, .can = {.jump = true}}}, .cell = 0.2}));
}

TEST(BotLegs, GetsRoundWhatTheWorldDoesNotHave) {
  const World world = must(bake(bout_yard()));
  for (const double radius : {0.5, 1.0, 2.0}) {
    Skirmish skirmish = errand_to(world, {10, 20}, {30, 20});
    skirmish.blocked = [=](Vec3 point) { return distance(point, {20, 20}) < radius; };
    EXPECT_LT(seconds_to_fetch(skirmish, 20), 10) << radius;
  }
}

TEST(BotLegs, GivesUpWhatItCannotReachAndTakesAnother) {
  Skirmish skirmish = errand_to(must(bake(bout_yard())), {10, 20}, {30, 20});
  skirmish.pickups.push_back({2, "health", {2, 2}, true, 10});
  skirmish.blocked = [](Vec3 point) { return point.x > 12; };
  EXPECT_LT(skirmish.run_until(30, [&] { return distance(skirmish.here(), {2, 2}) < 0.5; }), 20);
}

TEST(BotLegs, JumpsWhenItCanAndElseWalksRound) {
  const World world = chasm(true);
  Skirmish jumper = errand_to(world, {5, 3}, {17, 3}, true);
  EXPECT_LT(seconds_to_fetch(jumper, 20), 4);
  Skirmish walker = errand_to(world, {5, 3}, {17, 3}, true);
  walker.self().can_jump = false;
  const double seconds = seconds_to_fetch(walker, 20);
  EXPECT_GT(seconds, 9);
  EXPECT_LT(seconds, 12);
}

TEST(BotLegs, TakesTheOnlyJumpOnceItCan) {
  Skirmish skirmish = errand_to(chasm(false), {5, 3}, {17, 3}, true);
  skirmish.self().can_jump = false;
  skirmish.run(5);
  EXPECT_NEAR(skirmish.here().x, 9.5, 0.5);
  EXPECT_EQ(skirmish.bot.intent().move.action, Action::none);
  skirmish.self().can_jump = true;
  EXPECT_LT(seconds_to_fetch(skirmish, 20), 5);
}

TEST(BotLegs, DoesSomethingElseRatherThanWaitForAJump) {
  Skirmish skirmish = errand_to(chasm(false), {5, 3}, {17, 3}, true);
  skirmish.pickups.push_back({2, "health", {2, 12}, true, 10});
  skirmish.self().can_jump = false;
  EXPECT_LT(skirmish.run_until(10, [&] { return distance(skirmish.here(), {2, 12}) < 0.5; }), 5);
}

TEST(BotLegs, JumpsThoughItsHostIgnoresTinyMoves) {
  Skirmish skirmish = errand_to(chasm(false), {5, 3}, {17, 3}, true);
  skirmish.blocked = [&](Vec3 point) { return distance(point, skirmish.here()) < 0.01; };
  for (int step = 0; step < 60; ++step) {
    const Vec3 before = skirmish.here();
    skirmish.step();
    if (skirmish.bot.intent().move.action == Action::none)
      skirmish.self().pose.position = between(before, skirmish.here(), 0.97);
  }
  EXPECT_GT(skirmish.here().x, 14);
}

TEST(BotLegs, RoamsWhatALockedDoorLeavesIt) {
  Level level = bout_yard({{{{10, 0}, {10, 19}}}, {{{10, 21}, {10, 40}}}});
  level.doors.push_back({.from = {10, 19, 0}, .to = {10, 21, 0}});
  Skirmish skirmish(must(bake(level)), {{5, 20}});
  skirmish.step();
  must(skirmish.bot.set_door(0, DoorState::locked));
  skirmish.run(30);
  double walked = 0;
  for (int step = 0; step < 200; ++step) {
    skirmish.step();
    walked += length(skirmish.self().velocity) * Skirmish::tick;
  }
  EXPECT_GT(walked, 45);
  EXPECT_LT(skirmish.here().x, 10);
}

TEST(BotLegs, DoesNotDecideAtEveryTickOverAnEnemyThatItCannotReach) {
  int decisions = 0;
  const auto count = [&](const Subject&, const Subject&) { return ++decisions; };
  const BotDef def{.id = bot_id,
                   .mind = {.axes = {{"count", "count"}}, .actions = {{"run", "move", "chase", "enemy", {"count"}}}},
                   .vocabulary = {.concerns = {{.name = "count", .measure = count}}}};
  Level level = bout_yard({rectangle(10, 0, 12, 40)});
  level.walls[0].blocks_sight = false;
  Skirmish skirmish(must(bake(level)), {{5, 3}}, def);
  skirmish.add(first_enemy, {17, 3});
  skirmish.run(6);
  EXPECT_GT(decisions, 10);
  EXPECT_LT(decisions, 6 / Difficulty{}.period + 8);
}

TEST(BotLegs, GoesRoundADoorThatIsLockedOnItsWay) {
  Level level = bout_yard({{{{30, 0}, {30, 19}}}, {{{30, 21}, {30, 36}}}});
  level.doors.push_back({.from = {30, 19, 0}, .to = {30, 21, 0}});
  Skirmish skirmish = errand_to(must(bake(level)), {20, 20}, {35, 20});
  skirmish.run(0.5);
  must(skirmish.bot.set_door(0, DoorState::locked));
  const double seconds = seconds_to_fetch(skirmish, 20);
  EXPECT_GT(seconds, 6);
  EXPECT_LT(seconds, 8);
}

}  // namespace
}  // namespace skulk::testing
