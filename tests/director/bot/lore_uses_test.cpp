// What the built-in mind does with each kind of layer.
#include "support/learner.h"

namespace skulk::testing {
namespace {

constexpr int lore_trials = 48;

Lore blank_lore(const LoreDef& def = {.weapons = 2}) { return must(Lore::create(block_yard(), def)); }

/// The mean of a measure over seeds.
double over_seeds(const std::function<double(std::uint64_t)>& measure) {
  double sum = 0;
  for (std::uint64_t seed = 1; seed <= lore_trials; ++seed) sum += measure(seed);
  return sum / lore_trials;
}

TEST(LoreUses, ItRoamsTowardsWhatAttracts) {
  const auto northing = [](Lesson lesson) {
    Lore lore = blank_lore();
    teach_box(lore, lesson, 4, 26, 20, 32);
    return over_seeds([&](std::uint64_t seed) {
      Learner learner(lore, {{12, 20}}, seed);
      learner.run(1.5);
      return learner.here().y - 20;
    });
  };
  EXPECT_GT(northing(Lesson::kill), 2);
  EXPECT_LT(northing(Lesson::death), -2);
}

TEST(LoreUses, ItSpendsItsTimeAsPeopleDid) {
  Lore lore = blank_lore();
  teach_box(lore, Lesson::presence, 2, 2, 10, 10, 3);
  teach_box(lore, Lesson::presence, 2, 14, 10, 22, 1);
  constexpr double seconds = 1000;  // It fills the nearest cells first, a few seconds each, and there are 128.
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Learner taught(lore, {{6, 12}}, seed);
    double north = 0;
    const double south = taught.share_of(seconds, [&](Vec3 at) {
      north += at.x < 11 && at.y > 13 && at.y < 23 ? Skirmish::tick / seconds : 0;
      return at.x < 11 && at.y < 11;
    });
    EXPECT_NEAR(south, 0.75, 0.15);
    EXPECT_NEAR(north, 0.25, 0.15);
  }
  EXPECT_LT(Learner(blank_lore(), {{6, 12}}).share_of(200, [](Vec3 at) { return at.x < 11 && at.y < 23; }), 0.3);
}

/// 1 if a wounded bot takes the health to the north, and 0 if the nearer one to the south.
double heals_in_the_north(const Lore& lore, std::uint64_t seed, int layers = 6) {
  Learner learner(lore, {{12, 20}}, seed, layers);
  learner.self().health = 0.3;
  learner.pickups = {{1, "health", {12, 28.5}, true, 20}, {2, "health", {12, 13}, true, 20}};
  learner.run_until(5, [&] { return std::abs(learner.here().y - 20) > 6; });
  return learner.here().y > 20 ? 1 : 0;
}

TEST(LoreUses, ItPassesOverAPickupWhereOthersDiedOrACamperIs) {
  Lore deadly = blank_lore();
  teach_box(deadly, Lesson::death, 10, 11, 14, 15, 2);
  teach_box(deadly, Lesson::healing, 10, 27, 14, 31, 2);
  Lore camped = blank_lore();
  camp_at(camped, {12, 9}, 7);
  const Lore blank = blank_lore();
  EXPECT_LT(over_seeds([&](std::uint64_t seed) { return heals_in_the_north(blank, seed); }), 0.5);
  EXPECT_EQ(over_seeds([&](std::uint64_t seed) { return heals_in_the_north(deadly, seed); }), 1);
  EXPECT_EQ(over_seeds([&](std::uint64_t seed) { return heals_in_the_north(camped, seed); }), 1);
}

/// The share of a fight with an enemy due west that it spends north of him.
double fights_in_the_north(const Lore& lore, std::uint32_t weapon, int layers = 6) {
  return over_seeds([&](std::uint64_t seed) {
    Learner learner(lore, {{13, 20}, 180}, seed, layers);
    learner.self().weapon = weapon;
    learner.add(first_enemy, {5, 20});
    return learner.share_of(8, [](Vec3 at) { return at.y > 20; });
  });
}

/// Each weapon has killed from one side and died on the other, so that over all weapons the sides are alike.
Lore lore_of_two_weapons() {
  Lore lore = blank_lore();
  for (const std::uint32_t weapon : {0U, 1U}) {
    teach_box(lore, weapon == 0 ? Lesson::kill : Lesson::death, 0, 20, 24, 40, 2, weapon);
    teach_box(lore, weapon == 0 ? Lesson::death : Lesson::kill, 0, 0, 24, 20, 2, weapon);
  }
  return lore;
}

TEST(LoreUses, ItFightsWhereItsWeaponHasKilled) {
  const Lore lore = lore_of_two_weapons();
  EXPECT_GT(fights_in_the_north(lore, 0), 0.62);
  EXPECT_LT(fights_in_the_north(lore, 1), 0.38);
}

TEST(LoreUses, AnAttackerValuesBloodyGroundThatADefenderShuns) {
  Lore lore = blank_lore();
  for (const Lesson lesson : {Lesson::kill, Lesson::death}) teach_box(lore, lesson, 0, 0, 24, 40);
  BotDef def = bot_with(lore);
  def.mind = {.axes = {{"good", "vantage", 0, 1}, {"bad", "vantage", 0, -1}},
              .actions = {{"like", "act", "", "spot", {"good"}}, {"shun", "act", "", "spot", {"bad"}}}};
  Skirmish skirmish(block_yard(), {{12, 20}}, def);
  skirmish.run(1);
  EXPECT_EQ(skirmish.bot.intent().act, "like");
  skirmish.blows = {{first_enemy, bot_id, 0.7}};
  skirmish.run(1);
  EXPECT_EQ(skirmish.bot.intent().act, "shun");
}

/// How often a bot that is sent past the block goes by its north side, which is the longer.
double passes_in_the_north(const Lore& lore, int layers = 6) {
  return over_seeds([&](std::uint64_t seed) {
    BotDef def = bot_with(lore, seed, layers);
    def.mind = {.axes = {{"ready", "since_hurt", 0, 1}}, .actions = {{"fetch", "move", "go", "health", {"ready"}}}};
    Skirmish skirmish(block_yard(), {{12, 17}}, def);
    skirmish.run(1);
    skirmish.pickups = {{1, "health", {48, 17}, true, 20}};
    skirmish.run_until(30, [&] { return skirmish.here().x > 30; });
    const bool north = skirmish.here().y > 20;
    EXPECT_LT(skirmish.run_until(30, [&] { return distance(skirmish.here(), {48, 17}) < 1; }), 30);
    return north ? 1.0 : 0.0;
  });
}

TEST(LoreUses, ItsPathBendsRoundDangerAndAlongWherePeopleWalk) {
  Lore camped = blank_lore();
  camp_at(camped, {30, 4}, 8);
  Lore walked = blank_lore();
  teach_box(walked, Lesson::presence, 6, 16, 54, 40);
  must(walked.step(1, {}));
  EXPECT_EQ(passes_in_the_north(blank_lore()), 0);
  EXPECT_GT(passes_in_the_north(camped), 0.75);
  EXPECT_GT(passes_in_the_north(walked), 0.75);
}

/// How near it comes to the end of a trail that somebody has just laid from its feet, round the block.
double gap_to_the_end_of_a_trail(AgentId walker, int layers = 6) {
  Lore lore = blank_lore();
  std::vector<Fighter> fighters{{.id = walker, .pose = {{22.5, 18.5}}}};
  for (int step = 0; step < 110; ++step) {
    Vec3& at = fighters[0].pose.position;
    at = at + (at.y > 6.5 ? Vec3{0, -0.2} : Vec3{0.2, 0});
    must(lore.step(0.05, {fighters}));
  }
  must(lore.step(2, {}));
  return over_seeds([&](std::uint64_t seed) {
    Learner learner(lore, {{22.5, 16.5}}, seed, layers);
    double least = infinity;
    learner.run_until(6, [&] {
      least = std::min(least, distance(learner.here(), fighters[0].pose.position));
      return false;
    });
    return least;
  });
}

TEST(LoreUses, ItFollowsATrailButNotItsOwn) {
  EXPECT_LT(gap_to_the_end_of_a_trail(first_enemy), 3);
  EXPECT_GT(gap_to_the_end_of_a_trail(bot_id), 6);
}

TEST(LoreUses, AnEasierBotReadsFewerLayers) {
  for (int level = 1; level < 5; ++level) EXPECT_LT(difficulty_of(level).layers, difficulty_of(level + 1).layers);
  Lore camped = blank_lore();
  camp_at(camped, {30, 4}, 8);
  EXPECT_EQ(passes_in_the_north(camped, 2), 0);
  EXPECT_GT(passes_in_the_north(camped, 3), 0.75);
  EXPECT_GT(gap_to_the_end_of_a_trail(first_enemy, 4), 6);
  const Lore lore = lore_of_two_weapons();
  EXPECT_EQ(fights_in_the_north(lore, 0, 5), fights_in_the_north(lore, 1, 5));
}

TEST(LoreUses, PastAThresholdOfHarmItDefendsAndLaterAttacksAgain) {
  const auto after = [](double taken, double dealt) {
    Learner learner(blank_lore(), {{12, 20}, 180});
    learner.add(first_enemy, {4, 20});
    learner.run(1);
    learner.blows = {{first_enemy, bot_id, taken}, {bot_id, first_enemy, dealt}};
    learner.run_until(1, [&] { return learner.doing() == "withdraw"; });
    return learner;
  };
  EXPECT_EQ(after(0.4, 0).doing(), "hold_range");
  EXPECT_EQ(after(0.8, 0.5).doing(), "hold_range");
  Learner hurt = after(0.8, 0);
  EXPECT_EQ(hurt.doing(), "withdraw");
  hurt.run(1);
  EXPECT_EQ(hurt.doing(), "withdraw");
  EXPECT_LT(hurt.run_until(15, [&] { return hurt.doing() != "withdraw"; }), 15);
}

TEST(LoreUses, ItLeavesACampersFieldOfFireUnlessItIsTheCamper) {
  const auto withdraws = [](AgentId camper) {
    Lore lore = blank_lore();
    camp_at(lore, {12, 20}, 6, camper);
    Learner learner(lore, {{12, 20}});
    return learner.run_until(2, [&] { return learner.doing() == "withdraw"; }) < 2;
  };
  EXPECT_TRUE(withdraws(first_enemy));
  EXPECT_FALSE(withdraws(bot_id));
}

TEST(LoreUses, WithoutLayersItPlaysAsIfItsMindNamedNone) {
  BotDef bare = plain_bot();
  std::erase_if(bare.mind.actions, [](const MindAction& action) { return action.name != "roam"; });
  BotDef knowing = bare;
  bare.mind.actions[0].axes = {"some_way_off", "keeps_going", "whim"};
  ASSERT_GT(knowing.mind.actions[0].axes.size(), 3);
  Skirmish first(block_yard(), {{12, 20}}, bare);
  Skirmish second(block_yard(), {{12, 20}}, knowing);
  first.run(20);
  second.run(20);
  EXPECT_EQ(first.here(), second.here());
  EXPECT_EQ(first.bot.mind().choice(Bot::move_channel)->score, second.bot.mind().choice(Bot::move_channel)->score);
}

}  // namespace
}  // namespace skulk::testing
