// Saving and loading as a player does. tests/cli/replay_command_test.cpp loads into a new process.
#include "director/alerts/wing.h"
#include "support/busy_game.h"

namespace skulk::testing {
namespace {

TEST(SavedGame, GuardsKnowNothingOfWhatCameAfterTheSave) {
  const World world = must(bake(wing()));
  Host host(world, fully_sensing(SearchMethod::lookahead));
  const AgentId guard = host.add_guard(posted({2, 4}));
  host.add({25, 4});
  const AgentId intruder = host.add_intruder({15, 1});
  host.run(1);
  const std::vector<std::byte> saved = host.director.save();
  Host unbroken(world, host);
  const std::vector<Pose> poses = host.poses;

  host.pose(intruder).position = {4, 4};
  ASSERT_TRUE(host.run_until(5, EventKind::spotted));
  host.pose(intruder).position = nowhere;
  host.run(5);
  ASSERT_EQ(host.state(guard), AlertState::searching);

  host.director = must(Director::restore(world, saved));
  host.poses = poses;
  host.pose(intruder).position = {15, 1};
  std::vector<Belief> belief;
  for (const AgentId one : host.agents) {
    EXPECT_EQ(host.state(one), AlertState::calm);
    EXPECT_FALSE(host.awareness(one).lead);
    EXPECT_EQ(host.awareness(one).wariness, 0);
    EXPECT_EQ(must(host.director.suspicion(one)).level, 0);
    must(host.director.belief(one, belief));
    EXPECT_TRUE(belief.empty());
  }
  EXPECT_EQ(must(host.director.sightings_at({4, 4})), 0);
  host.run(5);
  unbroken.run(5);
  EXPECT_TRUE(host.director.save() == unbroken.director.save());
}

class SavedAtEveryTick : public ::testing::TestWithParam<std::pair<PatrolMethod, SearchMethod>> {};
INSTANTIATE_TEST_SUITE_P(Each, SavedAtEveryTick,
                         ::testing::Values(std::pair(PatrolMethod::lookahead, SearchMethod::lookahead),
                                           std::pair(PatrolMethod::hybrid, SearchMethod::roadmap),
                                           std::pair(PatrolMethod::grid, SearchMethod::grid)));

// With SKULK_LONG set it plays 1000 ticks.
TEST_P(SavedAtEveryTick, ARichRunContinuesBitForBit) {
  BusyGame game(
      {.patrol = GetParam().first, .search = GetParam().second, .tick = 0.2, .pace = 0.4, .rebuild_pace = 20});
  Director unbroken = game.start();
  BusyGame twin = game;
  std::vector<std::byte> saved = unbroken.save();
  int searching = 0;
  const int ticks = std::getenv("SKULK_LONG") == nullptr ? 60 : 1000;
  for (int tick = 0; tick < ticks; ++tick) {
    Director restored = must(Director::restore(twin.world(), saved));
    game.play_tick(unbroken);
    twin.play_tick(restored);
    saved = restored.save();
    ASSERT_TRUE(saved == unbroken.save()) << "tick " << tick;
    for (const AgentId guard : restored.agents())
      searching += must(restored.awareness(guard)).state == AlertState::searching ? 1 : 0;
  }
  EXPECT_GT(searching, 10);
}

}  // namespace
}  // namespace skulk::testing
