#include <array>
#include <cstdlib>

#include "formats/files.h"
#include "support/allocations.h"
#include "support/learner.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

double lore_at(const Lore& lore, std::string_view layer, Vec3 point, AgentId reader = {}) {
  return lore.layers().value_at(point, {std::array{LayerWeight{lore.layers().layer(layer).value()}}, reader});
}

TEST(Lore, AKillMarksBothPlacesByWeaponEvenIfTheVictimIsGone) {
  Lore lore = must(Lore::create(block_yard(), {.weapons = 2}));
  std::vector<Fighter> fighters{{.id = first_enemy, .pose = {{5.5, 5.5}}, .weapon = 1},
                                {.id = bot_id, .pose = {{15.5, 5.5}}, .weapon = 7}};
  must(lore.step(0.1, {fighters}));
  fighters.pop_back();
  must(lore.step(0.1, {.fighters = fighters, .blows = std::array{Blow{first_enemy, bot_id, 1, true}}}));
  EXPECT_EQ(lore_at(lore, "kills", {5.5, 5.5}), 1);
  EXPECT_EQ(lore_at(lore, "kills 1", {5.5, 5.5}), 1);
  EXPECT_EQ(lore_at(lore, "kills 0", {5.5, 5.5}), 0);
  EXPECT_EQ(lore_at(lore, "deaths", {15.5, 5.5}, bot_id), -1);
  EXPECT_LT(lore_at(lore, "danger", {15.5, 5.5}, bot_id), 0);
  EXPECT_EQ(lore_at(lore, "danger", {15.5, 5.5}, first_enemy), 0);
}

TEST(Lore, ACampersDangerCoversWhatHeCanHitAndFades) {
  Lore lore = must(Lore::create(block_yard()));
  camp_at(lore, {22, 20}, 18);
  EXPECT_LT(lore_at(lore, "danger", {8, 20}), -1);
  EXPECT_GT(lore_at(lore, "danger", {38, 20}), -0.01);
  EXPECT_GT(lore_at(lore, "danger", {2, 2}), -0.01);
  for (int step = 0; step < 12; ++step) must(lore.step(10, {}));
  EXPECT_GT(lore_at(lore, "danger", {8, 20}), -0.5);
}

TEST(Lore, FootstepsAndPickupsShowOnlyAfterTheDelay) {
  Lore lore = must(Lore::create(block_yard()));
  const Vec3 at{5.5, 5.5};
  const std::vector<Fighter> fighters{{.id = first_enemy, .pose = {at}}};
  const std::vector<Pickup> pickups{{1, "health", at}, {2, "health", {50.5, 5.5}}};
  must(lore.step(0.25, {fighters, pickups}));
  for (int step = 0; step < 7; ++step) must(lore.step(0.25, {fighters}));
  for (const char* layer : {"trail", "presence", "pickups", "healing"}) EXPECT_EQ(lore_at(lore, layer, at), 0) << layer;
  for (int step = 0; step < 2; ++step) must(lore.step(0.25, {fighters}));
  for (const char* layer : {"trail", "presence", "pickups", "healing"}) EXPECT_GT(lore_at(lore, layer, at), 0) << layer;
  EXPECT_EQ(lore_at(lore, "trail", at, first_enemy), 0);
  EXPECT_EQ(lore_at(lore, "pickups", {50.5, 5.5}), 0);
}

TEST(Lore, ATeamsOwnHasOnlyItsEnemiesTrailsAndItsOwnDanger) {
  Lore lore = must(Lore::create(block_yard(), {.delay = 0, .team = 1}));
  const std::vector<Fighter> fighters{{.id = bot_id, .pose = {{5.5, 5.5}}, .team = 1},
                                      {.id = first_enemy, .pose = {{15.5, 5.5}}, .team = 2}};
  const std::vector<Blow> blows{{bot_id, first_enemy, 1, true}, {first_enemy, bot_id, 1, true}};
  must(lore.step(0.25, {.fighters = fighters, .blows = blows}));
  EXPECT_EQ(lore_at(lore, "trail", {5.5, 5.5}), 0);
  EXPECT_GT(lore_at(lore, "trail", {15.5, 5.5}), 0);
  EXPECT_LT(lore_at(lore, "danger", {5.5, 5.5}), 0);
  EXPECT_EQ(lore_at(lore, "danger", {15.5, 5.5}), 0);
}

TEST(Lore, NamesWhatIsWrong) {
  EXPECT_THAT(error_of(Lore::create(block_yard(), {.weapons = 9})), HasSubstr("weapons"));
  EXPECT_THAT(error_of(Lore::create(block_yard(), {.trail = {0}})), HasSubstr("trail.half_life"));
  EXPECT_THAT(error_of(Lore::create(block_yard(), {.defence = {.kills = -1}})), HasSubstr("defence.kills"));
  Lore lore = must(Lore::create(block_yard()));
  EXPECT_THAT(error_of(lore.step(0, {})), HasSubstr("step"));
  EXPECT_THAT(error_of(lore.teach(Lesson::kill, {infinity, 0})), HasSubstr("finite"));
  EXPECT_THAT(error_of(lore.teach(Lesson::kill, {1, 1}, -1)), HasSubstr("amount"));
  EXPECT_FALSE(must(lore.teach(Lesson::presence, {30, 20})));
  EXPECT_THAT(error_of(Bot::create(must(bake(room())), bot_with(lore))), HasSubstr("same world"));
  EXPECT_THAT(error_of(Bot::create(block_yard(), bot_with(lore, 1, 7))), HasSubstr("difficulty.layers"));
  EXPECT_THAT(error_of(Lore::restore(block_yard(), {.weapons = 1}, lore.save())), HasSubstr("another definition"));
}

/// With something in every layer, and a way that bends.
Learner busy_learner() {
  Lore lore = must(Lore::create(block_yard(), {.cell_size = 2}));
  teach_box(lore, Lesson::presence, 40, 2, 58, 38);
  camp_at(lore, {30, 4}, 8);
  Learner learner(lore, {{12, 10}});
  learner.add(first_enemy, {2, 38}).velocity = {0, -1};
  learner.pickups = {{1, "health", {14, 12}, true, 5}};
  learner.blows = {{first_enemy, bot_id, 0.3}};
  return learner;
}

TEST(Lore, ItAndItsBotContinueBitForBitFromSnapshots) {
  Learner straight = busy_learner();
  Learner broken = busy_learner();
  for (int step = 0; step < 300; ++step) {
    if (step % 7 == 0) {
      broken.lore() = must(Lore::restore(block_yard(), {.cell_size = 2}, broken.lore().save()));
      broken.bot = must(Bot::restore(block_yard(), bot_with(broken.lore()), broken.bot.save()));
    }
    straight.step();
    broken.step();
    ASSERT_EQ(straight.here(), broken.here()) << step;
  }
  EXPECT_EQ(straight.bot.save(), broken.bot.save());
  EXPECT_EQ(straight.lore().save(), broken.lore().save());
}

TEST(Lore, RefusesOrSurvivesEditsOfItsSnapshotAndItsBots) {
  Learner learner = busy_learner();
  learner.run(3);
  Random random(1);
  const auto edited = [&](std::vector<std::byte> bytes) {
    bytes[bytes.size() - 1 - random.below(1500)] = static_cast<std::byte>(random.bits());
    mend_checksum(bytes);
    return bytes;
  };
  int refused = 0;
  for (int edit = 0; edit < 60; ++edit) {
    auto lore = Lore::restore(block_yard(), {.cell_size = 2}, edited(learner.lore().save()));
    auto bot = Bot::restore(block_yard(), bot_with(lore ? *lore : learner.lore()), edited(learner.bot.save()));
    refused += (lore ? 0 : 1) + (bot ? 0 : 1);
    for (int step = 0; lore && bot && step < 4; ++step) {
      must(lore->step(0.5, {learner.fighters}));
      must(bot->step(0.5, {learner.fighters}));
    }
  }
  EXPECT_GT(refused, 5);
}

TEST(Lore, TheFixtureOfVersion1Opens) {
  const std::string path = SKULK_ROOT "/tests/fixtures/lore-1.bin";
  const World world = must(bake(room()));
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    Lore lore = must(Lore::create(world));
    must(lore.teach(Lesson::presence, {2.5, 2.5}, 7));
    camp_at(lore, {5, 5}, 8);
    const auto bytes = lore.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  const Lore lore = must(Lore::restore(world, {}, std::as_bytes(std::span(stored))));
  EXPECT_EQ(lore_at(lore, "people", {2.5, 2.5}), 7);
  EXPECT_LT(lore_at(lore, "danger", {8, 8}), -1);
}

TEST(Lore, AllocatesNothingOnceWarm) {
  Learner learner = busy_learner();
  learner.run(20);
  const long before = allocations();
  learner.run(15);
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace skulk::testing
