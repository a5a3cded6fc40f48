#include "skulk/bot.h"

#include "c/agents.h"
#include "skulk/lore.h"
#include "skulk/mind_files.h"
#include "support/allocations.h"

namespace skulk::testing::c_api {
namespace {

struct CBotTest : ::testing::Test {
  CBotTest() {
    ok(skulk_packet_load("skulk:bot", &packet.handle));
    def.id = 1;
  }

  Yard yard;
  Duel duel;
  CPacket packet;
  skulk_bot_def def = fresh(skulk_bot_def_init);
  CBot bot;
};

TEST_F(CBotTest, ABotAndItsLoreAreThoseOfTheLibraryThroughASnapshot) {
  auto lore_def = fresh(skulk_lore_def_init);
  lore_def.weapons = 2;
  lore_def.trail.half_life = 9;
  CLore lore;
  ok(skulk_lore_create(yard.world, &lore_def, &lore.handle));
  Lore twin_lore = must(Lore::create(yard.twin, {.weapons = 2, .trail = {9, 0.3}}));
  auto lesson = fresh(skulk_lesson_init);
  lesson.kind = SKULK_LESSON_KIND_KILL;
  lesson.position = {2, 8, 0};
  lesson.has_weapon = 1;
  lesson.weapon = 1;
  uint32_t landed = 0;
  ok(skulk_lore_teach(lore, &lesson, 1, sizeof lesson, &landed));
  must(twin_lore.teach(Lesson::kill, {2, 8}, 1, 1));

  skulk_difficulty difficulty;
  ok(skulk_get_difficulty(5, &difficulty, sizeof difficulty));
  def.difficulty = &difficulty;
  def.lore = lore;
  def.seed = 4;
  ok(skulk_bot_create(yard.world, packet, &def, &bot.handle));
  Bot twin = must(Bot::create(yard.twin, {.id = {1, 0},
                                          .seed = 4,
                                          .mind = must(load_mind("skulk:bot")),
                                          .difficulty = difficulty_of(5),
                                          .lore = &twin_lore}));

  std::array pickups{fresh(skulk_pickup_init)};
  pickups[0].kind = "health";
  pickups[0].position = {1, 9, 0};
  pickups[0].respawn = 20;
  std::array hazards{fresh(skulk_hazard_init)};
  hazards[0].position = {3, 1, 0};
  std::array blows{fresh(skulk_blow_init)};
  std::tie(blows[0].attacker, blows[0].victim, blows[0].damage) = std::tuple(2, 1, 0.01);
  set_list(duel.battle.pickups, duel.battle.pickups_count, duel.battle.pickups_size, pickups);
  set_list(duel.battle.hazards, duel.battle.hazards_count, duel.battle.hazards_size, hazards);
  set_list(duel.battle.blows, duel.battle.blows_count, duel.battle.blows_size, blows);
  duel.fighters[0].health = 0.6;
  const std::array<Pickup, 1> twin_pickups{{{.kind = "health", .position = {1, 9}, .respawn = 20}}};
  const std::array<Hazard, 1> twin_hazards{{{.position = {3, 1}}}};
  const std::array<Blow, 1> twin_blows{{{{2, 0}, {1, 0}, 0.01}}};

  bool fought = false;
  for (int count = 0; count < 80; ++count) {
    const std::array<Fighter, 2> twins{{{.id = {1, 0}, .pose = native(duel.fighters[0].pose), .health = 0.6},
                                        {.id = {2, 0}, .pose = native(duel.fighters[1].pose)}}};
    must(twin_lore.step(Duel::tick, {twins, twin_pickups, twin_hazards, twin_blows}));
    must(twin.step(Duel::tick, {twins, twin_pickups, twin_hazards, twin_blows}));
    ok(skulk_lore_step(lore, Duel::tick, &duel.battle));
    duel.step(bot);
    skulk_bot_combat combat;
    ok(skulk_bot_get_combat(bot, &combat, sizeof combat));
    ASSERT_EQ(native(combat.foe), twin.intent().foe);
    fought = fought || (combat.foe == 2 && combat.foe_seen != 0);
    if (count != 40) continue;
    const std::vector<uint8_t> lore_bytes = saved(skulk_lore_save, lore);
    const std::vector<uint8_t> bot_bytes = saved(skulk_bot_save, bot);
    ok(skulk_lore_restore(lore, lore_bytes.data(), count_of(lore_bytes)));
    ok(skulk_bot_restore(bot, bot_bytes.data(), count_of(bot_bytes)));
  }
  EXPECT_TRUE(fought);
  EXPECT_EQ(saved(skulk_bot_save, bot), plain_bytes(twin.save()));
  EXPECT_EQ(saved(skulk_lore_save, lore), plain_bytes(twin_lore.save()));

  CPheromones layers;
  ok(skulk_lore_layers(lore, &layers.handle));
  EXPECT_TRUE(failed(skulk_pheromones_step(layers, 1), SKULK_REFUSED, "only the lore changes"));
  ok(skulk_lore_destroy(lore));
  duel.step(bot);
  EXPECT_EQ(saved(skulk_pheromones_save, layers), plain_bytes(twin_lore.layers().save()));
}

TEST_F(CBotTest, ItsMindCanBeReloadedWithAnActOfTheGames) {
  std::array concerns{fresh(skulk_concern_init)};
  concerns[0].name = "glee";
  auto vocabulary = fresh(skulk_vocabulary_init);
  set_list(vocabulary.concerns, vocabulary.concerns_count, vocabulary.concerns_size, concerns);
  def.vocabulary = &vocabulary;
  ok(skulk_bot_create(yard.world, packet, &def, &bot.handle));
  CMind mind;
  CPacket taunter;
  parse_packet(R"({"skulk_mind": 1, "packets": "skulk:bot", "axes": [{"name": "glee"}],
    "actions": [{"name": "taunt", "channel": "act", "axes": "glee"}]})",
               taunter);
  ok(skulk_bot_mind(bot, &mind.handle));
  ok(skulk_mind_reload(mind, taunter));
  const std::vector<uint8_t> snapshot = saved(skulk_bot_save, bot);
  ok(skulk_bot_restore(bot, snapshot.data(), count_of(snapshot)));
  const skulk_input glee{0, 0, 0, 1};
  ok(skulk_mind_set_inputs(mind, &glee, 1));
  duel.step(bot);
  skulk_bot_combat combat;
  ok(skulk_bot_get_combat(bot, &combat, sizeof combat));
  EXPECT_STREQ(combat.act, "taunt");
}

TEST_F(CBotTest, ASteadyTickDoesNotAllocate) {
  ok(skulk_bot_create(yard.world, packet, &def, &bot.handle));
  for (int count = 0; count < 400; ++count) duel.step(bot);
  const long taken = allocations();
  for (int count = 0; count < 40; ++count) duel.step(bot);
  EXPECT_EQ(allocations(), taken);
}

}  // namespace
}  // namespace skulk::testing::c_api
