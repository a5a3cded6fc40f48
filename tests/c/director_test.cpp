#include <cmath>
#include <set>

#include "c/watch.h"
#include "skulk/director.h"
#include "support/allocations.h"
#include "support/tasks.h"

namespace skulk::testing::c_api {
namespace {

Director twin_of(const Watch& watch, const DirectorDef& def = {}) {
  Director twin = must(Director::create(watch.yard.twin, def));
  for (const skulk_pose& pose : watch.poses) must(twin.add_guard({{native(pose.position), pose.heading}}));
  return twin;
}

/// Steps both, and compares all that a host reads in a tick.
void run_both(Watch& watch, Director& twin) {
  for (std::size_t index = 0; index < 2; ++index)
    must(twin.set_pose(native(watch.guards[index]), {native(watch.poses[index].position), watch.poses[index].heading}));
  must(twin.step(Watch::tick));
  watch.run(1);
  for (std::size_t index = 0; index < 2; ++index) {
    const AgentId guard = native(watch.guards[index]);
    const Intent intent = must(twin.intent(guard));
    ASSERT_EQ(native(watch.intents[index].velocity), intent.velocity);
    ASSERT_EQ(watch.intents[index].name, intent.name);
    ASSERT_EQ(watch.awareness[index].duty, static_cast<int>(must(twin.awareness(guard)).duty));
    const Suspicion meter = must(twin.suspicion(guard));
    ASSERT_EQ(watch.suspicion[index].level, meter.level);
    ASSERT_EQ(watch.suspicion[index].light_factor, meter.factors.value_or(SightFactors{}).light);
  }
  ASSERT_EQ(watch.event_count, twin.events().size());
  for (std::size_t index = 0; index < watch.event_count; ++index) {
    ASSERT_EQ(watch.events[index].kind, static_cast<int>(twin.events()[index].kind));
    ASSERT_EQ(native(watch.events[index].other), twin.events()[index].other);
    ASSERT_EQ(watch.events[index].item, twin.events()[index].item);
  }
  ASSERT_EQ(watch.bark_count, twin.barks().size());
  for (std::size_t index = 0; index < watch.bark_count; ++index)
    ASSERT_EQ(watch.barks[index].text, twin.barks()[index].text);
}

TEST(CDirectorCalls, NewSettingsCountAsInCpp) {
  Watch watch;
  Director twin = twin_of(watch);
  auto patrol = fresh(skulk_patrol_def_init);
  auto search = fresh(skulk_search_def_init);
  auto senses = fresh(skulk_senses_def_init);
  patrol.method = SKULK_PATROL_METHOD_GRID;
  search.method = SKULK_SEARCH_METHOD_ROADMAP;
  senses.drain_seconds = 1;
  ok(skulk_director_set_patrol(watch.director, &patrol));
  ok(skulk_director_set_search(watch.director, &search));
  ok(skulk_director_set_senses(watch.director, &senses));
  ok(skulk_director_set_view(watch.director, 3, 50));
  must(twin.set_patrol({.method = PatrolMethod::grid}));
  must(twin.set_search({.method = SearchMethod::roadmap}));
  must(twin.set_senses({.drain_seconds = 1}));
  must(twin.set_view(3, 50));
  for (int tick = 0; tick < 50; ++tick) ASSERT_NO_FATAL_FAILURE(run_both(watch, twin));
}

TEST(CDirectorCalls, AGameComesOutAsInCpp) {
  Watch watch;
  Director twin = twin_of(watch);
  watch.add_intruder();
  const AgentId intruder = must(twin.add_intruder({{{2, 3}}}));
  const skulk_director director = watch.director;  // NOLINT(misc-misplaced-const): it is the handle that stays.
  const skulk_agent guard = watch.guards[1];
  const skulk_vec3 point{8, 2, 0};
  std::set<skulk_event_kind> kinds;
  const auto then = [&](skulk_status status, const auto& result) {
    ok(status);
    ASSERT_TRUE(result);
    for (int count = 0; count < 30; ++count) {
      run_both(watch, twin);
      for (uint32_t index = 0; index < watch.event_count; ++index) kinds.insert(watch.events[index].kind);
    }
    ASSERT_EQ(saved(skulk_director_save, director), plain_bytes(twin.save()));
  };

  auto presence = fresh(skulk_presence_init);
  presence.has_light = 1;
  presence.light = 0.9;
  then(skulk_director_set_presence(director, watch.intruder, &presence), twin.set_presence(intruder, {.light = 0.9}));
  auto smoke = fresh(skulk_smoke_init);
  smoke.position = point;
  then(skulk_director_add_smoke(director, &smoke), twin.add_smoke({native(point)}));
  then(skulk_director_enter_locker(director, watch.intruder, 0), twin.enter_locker(intruder, 0));
  then(skulk_director_leave_locker(director, watch.intruder), twin.leave_locker(intruder));
  then(skulk_director_remove(director, watch.intruder), twin.remove(intruder));
  then(skulk_director_calm(director, guard), twin.calm(native(guard)));
  auto noise = fresh(skulk_noise_init);
  noise.position = point;
  noise.range = 30;
  then(skulk_director_make_noise(director, &noise), twin.make_noise({native(point), 30}));
  then(skulk_director_set_named_light(director, "lamp", 0), twin.set_light("lamp", false));
  auto evidence = fresh(skulk_evidence_init);
  evidence.position = point;
  skulk_evidence_id id = 0;
  then(skulk_director_add_evidence(director, &evidence, &id), twin.add_evidence({native(point)}));
  then(skulk_director_set_door(director, 0, SKULK_DOOR_STATE_LOCKED), twin.set_door(0, DoorState::locked));
  then(skulk_director_knock_out(director, guard), twin.knock_out(native(guard)));
  then(skulk_director_wake(director, guard), twin.wake(native(guard)));
  const skulk_stop stop{point, 1, 1, 0, 90};
  auto script = fresh(skulk_script_init);
  script.stops = &stop;
  script.stops_count = 1;
  then(skulk_director_interrupt(director, guard, &script), twin.interrupt(native(guard), {{{native(point), 1, 90}}}));
  then(skulk_director_resume(director, guard), twin.resume(native(guard)));
  auto camera = fresh(skulk_camera_def_init);
  camera.pose.position = {1, 9, 2};
  skulk_agent eye = 0;
  then(skulk_director_add_camera(director, &camera, &eye), twin.add_camera({{{1, 9, 2}}}));
  then(skulk_director_raise_alarm(director, &point), twin.raise_alarm(native(point)));

  std::vector<Belief> belief;
  must(twin.belief(native(guard), belief));
  EXPECT_EQ(all<skulk_belief>(skulk_director_belief, director, guard).size(), belief.size());
  EXPECT_THAT(all<skulk_agent>(skulk_director_agents, director, SKULK_ROLE_CAMERA), ::testing::ElementsAre(eye));
  EXPECT_THAT(kinds, ::testing::IsSupersetOf<skulk_event_kind>(
                         {SKULK_EVENT_KIND_SPOTTED, SKULK_EVENT_KIND_BARK_STARTED, SKULK_EVENT_KIND_ALARM_RAISED}));
}

TEST(CDirectorCalls, NestedDefsReachTheDirector) {
  auto grid = fresh(skulk_grid_def_init);
  grid.cell = 1.5;
  auto patrol = fresh(skulk_patrol_def_init);
  patrol.method = SKULK_PATROL_METHOD_GRID;
  patrol.grid = &grid;
  auto search = fresh(skulk_search_def_init);
  search.spread = SKULK_SPREAD_DIFFUSE;
  auto alerts = fresh(skulk_alert_def_init);
  alerts.investigators = 2;
  auto def = fresh(skulk_director_def_init);
  def.seed = 1ULL << 60U;
  def.patrol = &patrol;
  def.search = &search;
  def.alerts = &alerts;
  const Watch watch(&def);
  const Director twin = twin_of(watch, {.seed = 1ULL << 60U,
                                        .patrol = {PatrolMethod::grid, {1.5}},
                                        .alerts = {.investigators = 2},
                                        .search = {.spread = Spread::diffuse}});
  EXPECT_EQ(saved(skulk_director_save, watch.director), plain_bytes(twin.save()));
}

TEST(CDirectorCalls, TheGamesOwnLinesAreSaid) {
  auto line = fresh(skulk_bark_line_init);
  line.id = "toast_1";
  line.text = "Santé!";
  auto rule = fresh(skulk_bark_rule_init);
  rule.id = rule.trigger = "toast";
  rule.lines = &line;
  rule.lines_count = 1;
  rule.lines_size = sizeof line;
  auto lines = fresh(skulk_bark_set_def_init);
  lines.rules = &rule;
  lines.rules_count = lines.triggers_count = 1;
  lines.rules_size = sizeof rule;
  lines.triggers = &rule.trigger;
  Owned<skulk_bark_set, skulk_bark_set_destroy> set;
  ok(skulk_bark_set_create(&lines, &set.handle));
  auto def = fresh(skulk_barks_def_init);
  def.set = set;
  Watch watch;
  ok(skulk_director_set_barks(watch.director, &def));
  ok(skulk_director_prompt_bark(watch.director, watch.guards[0], "toast"));
  watch.run(1);
  ASSERT_EQ(watch.bark_count, 1U);
  EXPECT_STREQ(watch.barks[0].text, "Santé!");
  EXPECT_EQ(watch.barks[0].speaker, watch.guards[0]);
}

TEST(CDirectorCalls, ARestoreGoesBackOrChangesNothing) {
  Watch watch;
  watch.run(50);
  std::vector<uint8_t> early = saved(skulk_director_save, watch.director);
  const auto poses = watch.poses;
  watch.run(50);
  const std::vector<uint8_t> late = saved(skulk_director_save, watch.director);
  early[early.size() / 2] ^= 1U;
  EXPECT_EQ(skulk_director_restore(watch.director, early.data(), count_of(early)), SKULK_REFUSED);
  EXPECT_EQ(saved(skulk_director_save, watch.director), late);

  early[early.size() / 2] ^= 1U;
  ok(skulk_world_destroy(watch.yard.world));
  ok(skulk_director_restore(watch.director, early.data(), count_of(early)));
  watch.poses = poses;
  watch.run(50);
  EXPECT_EQ(saved(skulk_director_save, watch.director), late);
}

TEST(CDirectorCalls, AStaleIdDoesNotHoldUpTheOthers) {
  Watch watch;
  ok(skulk_director_remove(watch.director, watch.guards[0]));
  ok(skulk_director_step(watch.director, 1));
  watch.intents[1].heading = NAN;
  EXPECT_TRUE(failed(
      skulk_director_intents(watch.director, watch.guards.data(), 2, watch.intents.data(), 2, sizeof(skulk_intent)),
      SKULK_REFUSED, "agents[0]"));
  EXPECT_FALSE(std::isnan(watch.intents[1].heading));
  EXPECT_TRUE(failed(skulk_director_set_poses(watch.director, watch.guards.data(), 2, watch.poses.data(), 1),
                     SKULK_INVALID_ARGUMENT, "1 poses for 2 agents"));
}

TEST(CDirectorCalls, ASteadyTickDoesNotAllocate) {
  const long at_start = allocations();
  Watch watch;
  watch.add_intruder();
  auto presence = fresh(skulk_presence_init);
  presence.suspicion = 0;
  ok(skulk_director_set_presence(watch.director, watch.intruder, &presence));
  watch.run(2000);
  const long before = allocations();
  ASSERT_GT(before, at_start) << "allocations are not being counted";
  uint32_t barks = 0;
  for (int count = 0; count < 1000; ++count) {
    ok(skulk_director_set_presence(watch.director, watch.intruder, &presence));
    watch.run(1);
    barks += watch.bark_count;
  }
  EXPECT_EQ(allocations(), before);
  EXPECT_GT(barks, 0U);
}

TEST(CDirector, ItsBudgetPlayersAndTasksAreThoseOfCpp) {
  auto work = fresh(skulk_work_def_init);
  work.plans = 1;
  work.far_distance = 3;
  work.far_interval = 1;
  auto def = fresh(skulk_director_def_init);
  def.work = &work;
  Watch watch(&def);
  Director twin = twin_of(watch, {.work = {1, 3, 1}});
  const skulk_vec3 player{1, 1, 0};
  ok(skulk_director_set_players(watch.director, &player, 1));
  must(twin.set_players(std::vector{native(player)}));
  int batches = 0;
  const auto hook = [](void* user, uint32_t count, skulk_task task, void* context) {
    ++*static_cast<int*>(user);
    in_reverse(count, [&](std::size_t index) { task(context, static_cast<uint32_t>(index)); });
  };
  ok(skulk_director_set_tasks(watch.director, hook, &batches, 3));
  run_both(watch, twin);
  uint32_t plans = 0;
  ok(skulk_director_plans_made(watch.director, &plans));
  EXPECT_EQ(plans, 1);

  const std::vector<std::byte> saved = twin.save();
  ok(skulk_director_restore(watch.director, reinterpret_cast<const uint8_t*>(saved.data()), count_of(saved)));
  batches = 0;
  for (int tick = 0; tick < 100; ++tick) run_both(watch, twin);
  EXPECT_GE(batches, 100);
}

}  // namespace
}  // namespace skulk::testing::c_api
