#include "core/angles.h"
#include "support/bout.h"
#include "support/skirmish.h"

namespace skulk::testing {
namespace {

const World& open_yard() {
  static const World world = must(bake(bout_yard()));
  return world;
}

/// Two equal enemies take turns at being 1 cm nearer. Gives the number of changes of foe.
int switches_between_equals(Skirmish& skirmish) {
  skirmish.rooted = true;
  skirmish.add(first_enemy, {});
  skirmish.add(second_enemy, {});
  int switches = 0;
  for (int turn = 0; turn < 30; ++turn) {
    skirmish.fighters[1].pose.position = {38 - 0.01 * (turn % 2), 23};
    skirmish.fighters[2].pose.position = {38 - 0.01 * (1 - turn % 2), 17};
    const AgentId before = skirmish.bot.intent().foe;
    skirmish.run(0.5);
    switches += before != AgentId{} && before != skirmish.bot.intent().foe ? 1 : 0;
  }
  return switches;
}

TEST(BotChoices, HoldsOneOfTwoEqualEnemiesAndYetLeavesAGrenadeAtOnce) {
  Skirmish skirmish(open_yard(), {{30, 20}, 0});
  EXPECT_EQ(switches_between_equals(skirmish), 0);
  skirmish.rooted = false;
  skirmish.hazards = {{7, skirmish.here() + Vec3{0.5, 0, 0}, 3, 1.5}};
  EXPECT_LE(skirmish.run_until(1, [&] { return skirmish.doing() == "dodge"; }),
            Difficulty{}.reaction + 2.01 * Skirmish::tick);
  skirmish.run(1);
  EXPECT_GT(distance(skirmish.here(), skirmish.hazards[0].position), 3);
}

TEST(BotChoices, DithersWithoutCommitment) {
  BotDef def = plain_bot();
  def.commitment = false;
  Skirmish skirmish(open_yard(), {{30, 20}, 0}, def);
  EXPECT_GT(switches_between_equals(skirmish), 10);
}

TEST(BotChoices, TurnsOnWhoeverShootsItFromBehind) {
  Skirmish skirmish(open_yard(), {{30, 20}, 0});
  skirmish.add(first_enemy, {22, 20});
  skirmish.blows = {{first_enemy, bot_id, 0.1}};
  EXPECT_LT(skirmish.run_until(3, [&] { return skirmish.bot.intent().foe_seen; }), 1);
}

TEST(BotChoices, BearsAGrudgeThroughDeathUntilItFades) {
  for (const auto& [wait, expected] : {std::pair{3.0, second_enemy}, std::pair{45.0, first_enemy}}) {
    BotDef def = plain_bot();
    def.mind.spread = 0;
    Skirmish skirmish(open_yard(), {{30, 20}, 0}, def);
    skirmish.rooted = true;
    const std::vector<Fighter> killer{{.id = second_enemy}};
    const std::vector<Blow> death{{second_enemy, bot_id, 1, true}};
    must(skirmish.bot.step(1, {.fighters = killer, .blows = death}));
    skirmish.run(wait);
    skirmish.add(first_enemy, {38, 23});
    skirmish.add(second_enemy, {38.5, 17});
    skirmish.run(1);
    EXPECT_EQ(skirmish.bot.intent().foe, expected);
  }
}

TEST(BotChoices, KeepsMovingAtItsWeaponsBestRange) {
  for (const double best : {3.0, 10.0}) {
    Skirmish skirmish(open_yard(), {{23, 20}, 0});
    skirmish.self().best_range = best;
    skirmish.add(first_enemy, {30, 20});
    skirmish.run(3);
    double range = 0;
    double speed = 0;
    for (int step = 0; step < 100; ++step) {
      skirmish.step();
      range += distance(skirmish.here(), {30, 20}) / 100;
      speed += length(skirmish.self().velocity) / 100;
      EXPECT_LT(std::abs(wrapped(bearing(Vec2{30, 20} - plan(skirmish.here())) - skirmish.self().pose.heading)), 20);
    }
    EXPECT_NEAR(range, best, 0.25 * best);
    EXPECT_GT(speed, 4);
  }
}

TEST(BotChoices, RunsFromAFightThatItIsLosingButNotFromOneThatItIsWinning) {
  for (const double theirs : {1.0, 0.1}) {
    Skirmish skirmish(open_yard(), {{26, 20}, 0});
    skirmish.self().health = 0.2;
    Fighter& enemy = skirmish.add(first_enemy, {34, 20});
    enemy.health = theirs;
    enemy.target = bot_id;
    skirmish.run(3);
    EXPECT_EQ(distance(skirmish.here(), {34, 20}) > 13, theirs == 1);
  }
}

TEST(BotChoices, FollowsAWoundedEnemyRoundACornerPastAFreshOne) {
  Skirmish skirmish(must(bake(bout_yard({rectangle(20, 12, 50, 36)}))), {{18, 30}, -90});
  Fighter& quarry = skirmish.add(first_enemy, {18, 21});
  quarry.health = 0.2;
  quarry.velocity = {0, -5};
  skirmish.run(1);
  skirmish.add(second_enemy, {10, 16});
  skirmish.run(1);
  skirmish.fighters[1].velocity = {5, 0};
  skirmish.run(4);
  EXPECT_EQ(skirmish.bot.intent().foe, first_enemy);
  EXPECT_GT(skirmish.here().x, 24);
  EXPECT_LT(skirmish.here().y, 12);
}

TEST(BotChoices, TakesAGamesOwnConcernsTargetsAndActs) {
  BotDef def = plain_bot();
  def.vocabulary = {.concerns = {{.name = "has_flag", .measure = [](const Subject&, const Subject&) { return 1.0; }}},
                    .targets = {{"base", [](const Subject&, std::vector<Subject>& all) {
                                   all.push_back({1, {5, 5}});
                                 }}}};
  def.mind.axes.push_back({"has_flag", "has_flag"});
  def.mind.actions.push_back({"go_home", "move", "go", "base", {"has_flag"}, 3});
  def.mind.actions.push_back({"cheer", "act"});
  Skirmish skirmish(open_yard(), {{15, 10}, 0}, def);
  skirmish.run(4);
  EXPECT_LT(distance(skirmish.here(), {5, 5}), 0.5);
  EXPECT_EQ(skirmish.bot.intent().act, "cheer");
  EXPECT_EQ(skirmish.bot.intent().move.velocity, Vec3{});
}

}  // namespace
}  // namespace skulk::testing
