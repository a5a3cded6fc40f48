#include <future>
#include <thread>

#include "c/agents.h"

namespace skulk::testing::c_api {
namespace {

/// Calls `work` with each number below `count`, all at once, and gives what they return.
template <typename Work>
auto all_at_once(int count, const Work& work) {
  std::vector<std::future<decltype(work(0))>> futures(count);
  for (int number = 0; number < count; ++number) futures[number] = std::async(std::launch::async, work, number);
  std::vector<decltype(work(0))> results(count);
  for (int number = 0; number < count; ++number) results[number] = futures[number].get();
  return results;
}

/// Tries again for as long as the call is busy.
template <typename Work>
void patiently(const Work& work) {
  skulk_status status = work();
  for (; status == SKULK_BUSY; status = work()) std::this_thread::yield();
  ok(status);
}

/// A guard with a mind, an agent and a sneaker, all made and played on this thread. It gives their snapshots.
std::vector<std::vector<uint8_t>> play_own_game(skulk_world world, skulk_packet packet, skulk_goal goal) {
  CDirector director;
  CNavigator navigator;
  CSneaker sneaker;
  auto guard_def = fresh(skulk_guard_def_init);
  auto agent_def = fresh(skulk_agent_def_init);
  std::array<skulk_pose, 3> poses{{{{1, 1, 0}, 0}, {{9, 1, 0}, 0}, {{9, 8, 0}, 0}}};
  guard_def.pose = poses[0];
  agent_def.pose = poses[1];
  skulk_agent guard = 0;
  skulk_agent agent = 0;
  ok(skulk_director_create(world, nullptr, &director.handle));
  ok(skulk_director_add_guard(director, &guard_def, &guard));
  ok(skulk_director_set_mind(director, guard, packet, nullptr, nullptr));
  ok(skulk_director_alert(director, guard, &poses[2].position));
  ok(skulk_navigator_create(world, nullptr, &navigator.handle));
  ok(skulk_navigator_add_agent(navigator, &agent_def, &agent));
  ok(skulk_navigator_go_to_goal(navigator, agent, goal, nullptr));
  ok(skulk_sneaker_create(world, &poses[2], nullptr, &sneaker.handle));
  ok(skulk_sneaker_go_to(sneaker, &poses[0].position, nullptr));
  for (int tick = 0; tick < 30; ++tick) {
    std::array<skulk_intent, 3> intents{};
    ok(skulk_director_set_poses(director, &guard, 1, poses.data(), 1));
    ok(skulk_director_step(director, 0.1));
    ok(skulk_director_intents(director, &guard, 1, intents.data(), 1, sizeof(skulk_intent)));
    ok(skulk_navigator_set_poses(navigator, &agent, 1, &poses[1], 1));
    ok(skulk_navigator_step(navigator, 0.1));
    ok(skulk_navigator_intents(navigator, &agent, 1, &intents[1], 1, sizeof(skulk_intent)));
    ok(skulk_sneaker_set_pose(sneaker, &poses[2]));
    ok(skulk_sneaker_step(sneaker, 0.1));
    ok(skulk_sneaker_intent(sneaker, &intents[2], sizeof(skulk_intent)));
    for (std::size_t body = 0; body < 3; ++body) poses[body] = moved(poses[body], intents[body], 0.1);
  }
  return {saved(skulk_director_save, director), saved(skulk_navigator_save, navigator),
          saved(skulk_sneaker_save, sneaker)};
}

TEST(CThreads, GamesThatShareAWorldAPacketAndAGoalComeOutAsOneAloneDoes) {
  const Yard yard;
  CPacket packet;
  CGoal nook;
  ok(skulk_packet_load("skulk:guard", &packet.handle));
  ok(skulk_goal_create_region("nook", &nook.handle));
  const auto games = all_at_once(4, [&](int) { return play_own_game(yard.world, packet, nook); });
  EXPECT_THAT(games, ::testing::Each(play_own_game(yard.world, packet, nook)));
}

TEST(CThreads, OnOneHandleEachCallIsWholeOrBusyUntilItIsDestroyed) {
  const Yard yard;
  CDirector director;
  ok(skulk_director_create(yard.world, nullptr, &director.handle));
  all_at_once(3, [&](int) {
    for (int count = 0; count < 200; ++count) patiently([&] { return skulk_director_step(director, 0.25); });
    return 0;
  });
  double seconds = 0;
  ok(skulk_director_time(director, &seconds));
  EXPECT_EQ(seconds, 150);

  const auto last = all_at_once(3, [&](int number) {
    if (number == 2) patiently([&] { return skulk_director_destroy(director); });
    skulk_status status = SKULK_OK;
    for (; status == SKULK_OK || status == SKULK_BUSY; std::this_thread::yield())
      status = skulk_director_step(director, 0.25);
    return status;
  });
  EXPECT_THAT(last, ::testing::Each(SKULK_INVALID_HANDLE));
}

TEST(CThreads, BotsReadOneLoreTogetherWhileAnotherThreadChangesIt) {
  const Yard yard;
  CPacket packet;
  CLore lore;
  CPheromones layers;
  ok(skulk_packet_load("skulk:bot", &packet.handle));
  ok(skulk_lore_create(yard.world, nullptr, &lore.handle));
  ok(skulk_lore_layers(lore, &layers.handle));
  auto def = fresh(skulk_bot_def_init);
  def.id = 1;
  def.lore = lore;
  const std::array<double, 2> weights{1, 1};
  auto blend = fresh(skulk_blend_init);
  blend.weights = weights.data();
  blend.weights_count = 2;
  all_at_once(3, [&](int number) {
    Duel duel;
    CBot bot;
    ok(skulk_bot_create(yard.world, packet, &def, &bot.handle));
    for (int count = 0; count < 60; ++count) {
      if (number == 0) patiently([&] { return skulk_lore_step(lore, Duel::tick, &duel.battle); });
      if (number != 0) duel.step(bot);
      uint32_t peaks = 0;
      ok(skulk_pheromones_peaks(layers, &blend, nullptr, nullptr, 0, 0, &peaks));
    }
    return 0;
  });

  CLore alone;
  ok(skulk_lore_create(yard.world, nullptr, &alone.handle));
  const Duel duel;
  for (int count = 0; count < 60; ++count) ok(skulk_lore_step(alone, Duel::tick, &duel.battle));
  EXPECT_EQ(saved(skulk_lore_save, lore), saved(skulk_lore_save, alone));
}

}  // namespace
}  // namespace skulk::testing::c_api
