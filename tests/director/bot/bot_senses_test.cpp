#include "support/bout.h"
#include "support/skirmish.h"

namespace skulk::testing {
namespace {

/// A wall at x = 30 from y = 10 to 30.
const World& walled_yard() {
  static const World world = must(bake(bout_yard({rectangle(30, 10, 31, 30)})));
  return world;
}

Skirmish rooted_at(const Pose& pose, const BotDef& def = plain_bot(), const World& world = walled_yard()) {
  Skirmish skirmish(world, pose, def);
  skirmish.rooted = true;
  return skirmish;
}

TEST(BotSenses, KnowsNothingOfTheHiddenTheFarAndThoseBehindIt) {
  for (const Vec3 position : {Vec3{33, 20}, Vec3{20, 20}, Vec3{28, 39.5}}) {
    Skirmish skirmish = rooted_at({{25, 18}, 0});
    skirmish.add(first_enemy, position);
    skirmish.run(2);
    EXPECT_EQ(skirmish.bot.intent().foe, AgentId{}) << position.x;
  }
}

TEST(BotSenses, TakesItsReactionTimeOverSomebodyNew) {
  for (int level = 1; level <= 5; ++level) {
    BotDef def = plain_bot();
    def.difficulty = difficulty_of(level);
    Skirmish skirmish = rooted_at({{10, 20}, 0}, def);
    skirmish.add(first_enemy, {18, 20});
    const double seconds = skirmish.run_until(3, [&] { return skirmish.bot.intent().foe_seen; });
    EXPECT_GE(seconds, def.difficulty.reaction);
    EXPECT_LE(seconds, def.difficulty.reaction + 2.01 * Skirmish::tick);
  }
}

TEST(BotSenses, HearsAShotThroughAWallAndForgetsIt) {
  Skirmish skirmish = rooted_at({{25, 20}, 0});
  skirmish.add(first_enemy, {33, 20}).loud = true;
  skirmish.run(1);
  EXPECT_EQ(skirmish.bot.intent().foe, first_enemy);
  EXPECT_FALSE(skirmish.bot.intent().foe_seen);
  skirmish.fighters[1].loud = false;
  skirmish.run(5);
  EXPECT_EQ(skirmish.bot.intent().foe, first_enemy);
  skirmish.run(4);
  EXPECT_EQ(skirmish.bot.intent().foe, AgentId{});
}

TEST(BotSenses, WhatItDoesCannotDependOnWhereTheUnseenAre) {
  Skirmish one = rooted_at({{25, 20}, 0});
  Skirmish other = rooted_at({{25, 20}, 0});
  one.add(first_enemy, {33, 20});
  other.add(first_enemy, {35, 18}).health = 0.1;
  one.run(3);
  other.run(3);
  EXPECT_EQ(one.bot.save(), other.bot.save());
}

TEST(BotSenses, LeavesItsOwnTeamAlone) {
  Skirmish skirmish = rooted_at({{10, 20}, 0});
  skirmish.self().team = skirmish.add(first_enemy, {13, 20}).team = 1;
  skirmish.add(second_enemy, {22, 20}).team = 2;
  skirmish.blows = {{first_enemy, bot_id, 0.2}};
  skirmish.run(1);
  EXPECT_EQ(skirmish.bot.intent().foe, second_enemy);
}

TEST(BotSenses, AShutDoorHidesAnEnemy) {
  Level level = bout_yard({{{{30, 0}, {30, 19}}}, {{{30, 21}, {30, 40}}}});
  level.doors.push_back({.from = {30, 19, 0}, .to = {30, 21, 0}});
  Skirmish skirmish = rooted_at({{25, 20}, 0}, plain_bot(), must(bake(level)));
  skirmish.add(first_enemy, {33, 20});
  must(skirmish.bot.set_door(0, DoorState::closed));
  skirmish.run(1);
  EXPECT_EQ(skirmish.bot.intent().foe, AgentId{});
  must(skirmish.bot.set_door(0, DoorState::open));
  skirmish.run(1);
  EXPECT_TRUE(skirmish.bot.intent().foe_seen);
  EXPECT_FALSE(skirmish.bot.set_door(1, DoorState::open));
}

TEST(BotSenses, GoesForAPackThatIsGoneUntilItSeesSo) {
  Skirmish skirmish(walled_yard(), {{27, 27}, 0});
  skirmish.self().health = 0.3;
  skirmish.pickups = {{1, "health", {34, 22}, false, 20}};
  skirmish.run(0.3);
  EXPECT_EQ(skirmish.doing(), "heal");
  EXPECT_LT(skirmish.run_until(5, [&] { return skirmish.doing() != "heal"; }), 3);
  EXPECT_GT(skirmish.here().y, 29);
}

TEST(BotSenses, DoesNotKnowOfADroppedPackThatItHasNotSeen) {
  Skirmish skirmish = rooted_at({{27, 20}, 0});
  skirmish.self().health = 0.3;
  skirmish.pickups = {{1, "health", {34, 20}}};
  skirmish.run(1);
  EXPECT_EQ(skirmish.doing(), "roam");
  skirmish.pickups.push_back({2, "health", {29, 24}});
  skirmish.run(1);
  EXPECT_EQ(skirmish.doing(), "heal");
}

}  // namespace
}  // namespace skulk::testing
