#include <cstdlib>

#include "formats/files.h"
#include "support/allocations.h"
#include "support/bout.h"
#include "support/skirmish.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

const World& pillared_yard() {
  static const World world = must(bake(bout_yard({rectangle(28, 18, 32, 22)})));
  return world;
}

/// With something of everything in its memory.
Skirmish in_the_thick_of_it() {
  Skirmish skirmish(pillared_yard(), {{22, 16}, 0});
  skirmish.add(first_enemy, {33, 15}).loud = true;
  skirmish.add(second_enemy, {18, 24});
  skirmish.self().health = 0.7;
  skirmish.pickups = {{4, "health", {25, 12}, false, 5}, {2, "health", {36, 26}, true, 5}};
  skirmish.hazards = {{9, {24, 17}, 2, 3}};
  skirmish.blows = {{second_enemy, bot_id, 0.3}};
  skirmish.run(0.5);
  return skirmish;
}

TEST(BotHost, ContinuesBitForBitFromASnapshotAtAnyTick) {
  Skirmish straight = in_the_thick_of_it();
  Skirmish broken = in_the_thick_of_it();
  for (int step = 0; step < 150; ++step) {
    broken.bot = must(Bot::restore(pillared_yard(), plain_bot(), broken.bot.save()));
    straight.step();
    broken.step();
    ASSERT_EQ(straight.here(), broken.here()) << step;
  }
  EXPECT_EQ(straight.bot.save(), broken.bot.save());
}

TEST(BotHost, RefusesOrSurvivesEveryEditOfASnapshot) {
  Skirmish skirmish = in_the_thick_of_it();
  const std::vector<std::byte> whole = skirmish.bot.save();
  EXPECT_THAT(error_of(Bot::restore(pillared_yard(), plain_bot(), std::span(whole).first(100))),
              HasSubstr("cut short"));
  EXPECT_THAT(error_of(Bot::restore(must(bake(room())), plain_bot(), whole)), HasSubstr("another level"));
  Random random(1);
  int refused = 0;
  for (int edit = 0; edit < 300; ++edit) {
    std::vector<std::byte> bytes = whole;
    bytes[random.below(count_of(bytes))] = static_cast<std::byte>(random.bits());
    mend_checksum(bytes);
    auto bot = Bot::restore(pillared_yard(), plain_bot(), bytes);
    refused += bot ? 0 : 1;
    for (int step = 0; bot && step < 5; ++step) must(bot->step(0.1, {skirmish.fighters, skirmish.pickups}));
  }
  EXPECT_GT(refused, 30);
}

TEST(BotHost, TheFixtureOfVersion1Opens) {
  const std::string path = SKULK_ROOT "/tests/fixtures/bot-1.bin";
  // Its own mind, since the built-in ones may change.
  const BotDef def{.id = bot_id,
                   .mind = {.actions = {{"fight", "focus", "fight", "enemy"}, {"run", "move", "chase", "foe"}}}};
  Skirmish skirmish(pillared_yard(), {{22, 16}, 0}, def);
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    skirmish.add(first_enemy, {35, 21}).loud = true;
    skirmish.rooted = true;
    skirmish.run(1);
    const auto bytes = skirmish.bot.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  skirmish.bot = must(Bot::restore(pillared_yard(), def, std::as_bytes(std::span(stored))));
  skirmish.step();
  EXPECT_EQ(skirmish.bot.intent().foe, first_enemy);
  EXPECT_EQ(skirmish.doing(), "run");
}

TEST(BotHost, AllocatesNothingOnceWarm) {
  Skirmish skirmish = in_the_thick_of_it();
  skirmish.run(20);
  const long before = allocations();
  skirmish.run(20);
  EXPECT_EQ(allocations(), before);
}

TEST(BotHost, WantsNothingWhileDeadAndStartsAfresh) {
  Skirmish skirmish = in_the_thick_of_it();
  must(skirmish.bot.step(0.1, {}));
  EXPECT_EQ(skirmish.bot.intent().move.velocity, Vec3{});
  EXPECT_EQ(skirmish.bot.intent().foe, AgentId{});
  skirmish.self() = {.id = bot_id, .pose = {{58, 38}, 45}};
  skirmish.pickups.clear();
  skirmish.step();
  EXPECT_EQ(skirmish.doing(), "roam");
  EXPECT_NEAR(length(skirmish.bot.intent().move.velocity), 5, 1e-6);
}

TEST(BotHost, NamesWhatIsWrongAndChangesNothing) {
  BotDef def = plain_bot();
  def.difficulty.skill = 2;
  EXPECT_THAT(error_of(Bot::create(pillared_yard(), def)), HasSubstr("difficulty.skill"));
  EXPECT_THAT(error_of(Bot::create(pillared_yard(), {})), HasSubstr("needs an id"));
  def = plain_bot();
  def.mind = must(load_mind("skulk:guard"));
  EXPECT_FALSE(Bot::create(pillared_yard(), def));
  def.mind = {.actions = {{"bite", "focus", "fight", "health"}}};
  EXPECT_THAT(error_of(Bot::create(pillared_yard(), def)), HasSubstr(R"(needs the target "enemy")"));
  EXPECT_THAT(error_of(Bot::create(pillared_yard(), {.id = bot_id, .pickup_kinds = {"enemy"}})),
              HasSubstr(R"(two kinds of target called "enemy")"));
  EXPECT_THAT(error_of(Bot::create(pillared_yard(), {.id = bot_id, .vocabulary = {.channels = {{"move"}}}})),
              HasSubstr(R"(two channels called "move")"));

  Skirmish skirmish = in_the_thick_of_it();
  const auto before = skirmish.bot.save();
  EXPECT_THAT(error_of(skirmish.bot.step(0, {})), HasSubstr("the step"));
  skirmish.fighters[2].velocity.x = std::nan("");
  EXPECT_THAT(error_of(skirmish.bot.step(0.1, {skirmish.fighters})), HasSubstr("fighters[2]"));
  skirmish.hazards[0].radius = infinity;
  EXPECT_THAT(error_of(skirmish.bot.step(0.1, {.hazards = skirmish.hazards})), HasSubstr("hazards[0]"));
  EXPECT_EQ(skirmish.bot.save(), before);
}

TEST(BotHost, IgnoresAGamesTargetThatIsNowhere) {
  const auto gather = [](const Subject&, std::vector<Subject>& all) { all.push_back({1, {std::nan(""), 0}}); };
  const BotDef def{.id = bot_id,
                   .mind = {.actions = {{"watch", "focus", "watch", "ghost"}, {"go", "move", "go", "ghost"}}},
                   .vocabulary = {.targets = {{"ghost", gather}}}};
  Skirmish skirmish(pillared_yard(), {{22, 16}, 30}, def);
  skirmish.run(1);
  EXPECT_EQ(skirmish.self().pose.heading, 30);
  EXPECT_TRUE(Bot::restore(pillared_yard(), def, skirmish.bot.save()));
}

TEST(BotHost, ReloadsItsMindInTheMiddleOfAFight) {
  Skirmish skirmish = in_the_thick_of_it();
  must(skirmish.bot.mind().reload({.actions = {{"shout_at_the_top_of_its_voice", "act"}}}));
  skirmish.step();
  must(skirmish.bot.mind().reload({.actions = {{"freeze", "move", "stand"}}}));
  EXPECT_EQ(skirmish.bot.intent().act, "shout_at_the_top_of_its_voice");
  skirmish.step();
  EXPECT_EQ(skirmish.doing(), "freeze");
  EXPECT_EQ(skirmish.bot.intent().move.velocity, Vec3{});
}

}  // namespace
}  // namespace skulk::testing
