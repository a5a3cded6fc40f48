#include "skulk/navigator.h"

#include "c/agents.h"
#include "support/allocations.h"

namespace skulk::testing::c_api {
namespace {

/// One agent, who opens the doors that it comes to.
struct Errand {
  explicit Errand(const skulk_navigator_def* def = nullptr) {
    ok(skulk_navigator_create(yard.world, def, &navigator.handle));
    auto walker = fresh(skulk_agent_def_init);
    walker.pose = pose;
    ok(skulk_navigator_add_agent(navigator, &walker, &agent));
  }

  void step() {
    ok(skulk_navigator_set_poses(navigator, &agent, 1, &pose, 1));
    ok(skulk_navigator_step(navigator, 0.05));
    ok(skulk_navigator_intents(navigator, &agent, 1, &intent, 1, sizeof intent));
    ok(skulk_navigator_progress(navigator, &agent, 1, &progress, 1, sizeof progress));
    ok(skulk_navigator_events(navigator, events.data(), count_of(events), sizeof(skulk_event), &event_count));
    if (intent.action == SKULK_ACTION_OPEN) ok(skulk_navigator_finish_action(navigator, agent));
    pose = moved(pose, intent, 0.05);
  }

  Yard yard;
  CNavigator navigator;
  skulk_agent agent = 0;
  skulk_pose pose{{9, 1, 0}, 90};
  skulk_intent intent{};
  skulk_trip_progress progress{};
  std::array<skulk_event, 8> events{};
  uint32_t event_count = 0;
};

TEST(CNavigator, ATripThroughADoorIsThatOfTheLibrary) {
  auto def = fresh(skulk_navigator_def_init);
  def.patience = 3;
  def.retries = 5;
  Errand errand(&def);
  Navigator twin = must(Navigator::create(errand.yard.twin, {.patience = 3, .retries = 5}));
  const AgentId agent = must(twin.add_agent({native(errand.pose)}));
  auto path = fresh(skulk_path_options_init);
  path.smooth = 1;
  auto options = fresh(skulk_trip_options_init);
  options.path = &path;
  options.within = 0.5;
  const skulk_vec3 goal{9, 8, 0};
  ok(skulk_navigator_go_to(errand.navigator, errand.agent, &goal, &options));
  must(twin.go_to(agent, native(goal), {.path = {.smooth = true}, .within = 0.5}));

  std::string opened;
  for (int tick = 0; tick < 100; ++tick) {
    must(twin.set_pose(agent, native(errand.pose)));
    must(twin.step(0.05));
    errand.step();
    const TripProgress progress = must(twin.progress(agent));
    ASSERT_EQ(native(errand.intent.velocity), must(twin.intent(agent)).velocity);
    ASSERT_EQ(errand.progress.state, static_cast<int>(progress.state));
    ASSERT_EQ(errand.progress.metres_left, progress.metres_left);
    ASSERT_EQ(errand.event_count, twin.events().size());
    if (errand.intent.action != SKULK_ACTION_OPEN) continue;
    opened = errand.intent.name;
    must(twin.finish_action(agent));
  }
  EXPECT_EQ(opened, "gate");
  EXPECT_EQ(errand.progress.state, SKULK_TRIP_STATE_ARRIVED);
  EXPECT_EQ(saved(skulk_navigator_save, errand.navigator), plain_bytes(twin.save()));
}

TEST(CNavigator, ASnapshotAsksForTheGoalsThatItCannotHold) {
  Errand errand;
  CGoal nook;
  ok(skulk_goal_create_region("nook", &nook.handle));
  ok(skulk_navigator_go_to_goal(errand.navigator, errand.agent, nook, nullptr));
  for (int tick = 0; tick < 10; ++tick) errand.step();
  const std::vector<uint8_t> snapshot = saved(skulk_navigator_save, errand.navigator);

  Errand loaded;
  const std::vector<uint8_t> before = saved(skulk_navigator_save, loaded.navigator);
  EXPECT_TRUE(failed(skulk_navigator_restore(loaded.navigator, snapshot.data(), count_of(snapshot), nullptr, 0, 0),
                     SKULK_REFUSED, "needs its goal"));
  EXPECT_EQ(saved(skulk_navigator_save, loaded.navigator), before);
  auto trip = fresh(skulk_resumed_trip_init);
  trip.agent = errand.agent;
  trip.goal = nook;
  ok(skulk_navigator_restore(loaded.navigator, snapshot.data(), count_of(snapshot), &trip, 1, sizeof trip));
  loaded.pose = errand.pose;

  CPath ahead;
  ok(skulk_path_create(&ahead.handle));
  ok(skulk_navigator_path_ahead(loaded.navigator, loaded.agent, ahead));
  EXPECT_GE(all<skulk_vec3>(skulk_path_points, ahead).back().y, 8);
  for (int tick = 0; tick < 10; ++tick) errand.step();
  loaded.step();
  const long taken = allocations();
  for (int tick = 1; tick < 10; ++tick) loaded.step();
  EXPECT_EQ(allocations(), taken);
  EXPECT_EQ(saved(skulk_navigator_save, loaded.navigator), saved(skulk_navigator_save, errand.navigator));
}

}  // namespace
}  // namespace skulk::testing::c_api
