#include <set>

#include "core/digest.h"
#include "games/army.h"
#include "games/thread_pool.h"
#include "support/allocations.h"
#include "support/host.h"
#include "support/tasks.h"

namespace skulk::testing {
namespace {

constexpr double army_tick = 0.05;

/// More guards than are looked through one by one, with doors, a ladder, costly floor and a lock.
const World& army_world() {
  static const World world = [] {
    Level level = must(army_level(40, true));
    level.doors[5].locked = true;
    level.regions[14].cost = 3;
    level.links = {{"ladder", {5, 2.6}, {15, 2.6}}, {"hatch", {25, 22.6}, {25, 32.6}}};
    return must(bake(level));
  }();
  return world;
}

ArmyDef army_of_forty(int intruders, const WorkDef& work = {}) {
  return {.guards = 40, .intruders = intruders, .director = {.body = {.view_range = 6}, .work = work}};
}

void march(Army& army, int ticks, const std::function<void()>& each = {}) {
  for (int tick = 0; tick < ticks; ++tick) {
    army.move_intruders(army_tick);
    army.move_guards(army_tick);
    if (each) each();
  }
}

/// Of all events and poses, and the snapshot at the end.
std::uint64_t digest_of_campaign(Army& army, int ticks) {
  Digest digest;
  const auto note = [&] {
    for (const Event& event : army.director.events())
      digest.add_bits(static_cast<std::uint64_t>(event.kind) << 32U | event.agent.slot);
    for (const auto& [guard, pose] : army.guards) digest.add(pose.position.x + pose.heading);
  };
  must(army.director.set_orders(army.guards[3].first, {.zone = {"room 1", "room 40"}}));
  must(army.director.set_orders(army.guards[7].first, {.post = Stop{army.guards[8].second.position}}));
  must(army.director.set_players({&army.guards[0].second.position, 1}));
  march(army, ticks / 2, note);
  must(army.director.knock_out(army.guards[20].first));
  must(army.director.raise_alarm(army.guards[30].second.position));
  march(army, ticks / 2, note);
  for (const std::byte byte : army.director.save()) digest.add_bits(static_cast<std::uint64_t>(byte));
  return digest.value;
}

TEST(Threads, EightGiveTheSameBitsAsOne) {
  const int ticks = std::getenv("SKULK_LONG") == nullptr ? 300 : 10'000;
  Army alone(army_world(), army_of_forty(2, {.plans = 8}));
  Army shared(army_world(), army_of_forty(2, {.plans = 8}));
  const std::uint64_t expected = digest_of_campaign(alone, ticks);
  ThreadPool pool(8);
  must(shared.director.set_tasks(pool.hook(), 8));
  EXPECT_EQ(digest_of_campaign(shared, ticks), expected);
}

TEST(Lanes, NeitherTheirNumberNorTheirOrderMatters) {
  for (const PatrolMethod method : {PatrolMethod::lookahead, PatrolMethod::roadmap}) {
    ArmyDef def = army_of_forty(1);
    def.director.patrol.method = method;
    Army alone(army_world(), def);
    Army shared(army_world(), def);
    for (const std::size_t lanes : {3, 64}) {
      int calls = 0;
      const auto hook = [&](std::size_t count, const auto& task) {
        calls += count == lanes ? 1 : 0;
        in_reverse(count, task);
      };
      must(shared.director.set_tasks(hook, lanes));
      EXPECT_EQ(digest_of_campaign(shared, 60), digest_of_campaign(alone, 60));
      EXPECT_GE(calls, 4 * 60);
    }
  }
}

TEST(Lanes, TheyOutlastAChangeOfWorld) {
  Army army(must(bake(must(army_level(4, false)))), {.guards = 4});
  int calls = 0;
  const auto hook = [&](std::size_t count, const auto& task) {
    ++calls;
    in_reverse(count, task);
  };
  must(army.director.set_tasks(hook, 2));
  must(army.director.set_world(must(bake(must(army_level(4, true))))));
  march(army, 5);
  EXPECT_GT(std::exchange(calls, 0), 0);
  must(army.director.set_tasks({}, 2));
  march(army, 5);
  EXPECT_EQ(calls, 0);
  EXPECT_THAT(error_of(army.director.set_tasks(hook, 0)), HasSubstr("threads"));
}

TEST(Lanes, ASteadyTickDoesNotAllocate) {
  ArmyDef def = army_of_forty(1, {.plans = 4});
  def.suspicion = 0;
  Army army(army_world(), def);
  must(army.director.set_tasks(in_reverse, 3));
  march(army, 200);
  const long before = allocations();
  for (int tick = 0; tick < 400; ++tick) army.move_guards(army_tick);
  EXPECT_EQ(allocations(), before);
}

TEST(WorkBudget, NoTickExceedsItAndNobodyStarves) {
  Army army(army_world(), army_of_forty(2, {.plans = 2}));
  std::set<Index> served;
  std::size_t most = 0;
  const auto check = [&] {
    std::set<Index> planners;
    for (const Event& event : army.director.events())
      if (event.kind == EventKind::set_out) planners.insert(event.agent.slot);
    EXPECT_LE(planners.size(), army.director.plans_made());
    most = std::max(most, army.director.plans_made());
    served.insert(planners.begin(), planners.end());
  };
  march(army, 40, check);
  EXPECT_EQ(served.size(), 40);
  served.clear();
  must(army.director.raise_alarm(army.guards[20].second.position));
  march(army, 300, check);
  EXPECT_EQ(most, 2);
  EXPECT_EQ(served.size(), 40);
}

class Budgeted : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Budgeted, all_methods(), method_name);

TEST_P(Budgeted, GuardsSetOutOneATick) {
  DirectorDef settings = def();
  settings.work.plans = 1;
  Host host(must(bake(shipped_level("museum"))), settings);
  for (const Vec3 start : {Vec3{22, 1}, Vec3{1, 3}, Vec3{40, 25}}) host.add(start);
  for (int tick = 1; tick <= 3; ++tick) {
    host.step();
    EXPECT_EQ(host.count(EventKind::set_out), tick);
  }
}

TEST(WorkBudget, AChaseGoesBeforeTheQueue) {
  Army army(army_world(), army_of_forty(0, {.plans = 1}));
  march(army, 1);
  const auto& [last, pose] = army.guards.back();
  must(army.director.alert(last, army.guards[38].second.position));
  bool set_out = false;
  march(army, 12, [&, last = last] {
    for (const Event& event : army.director.events())
      set_out = set_out || (event.kind == EventKind::set_out && event.agent == last);
  });
  EXPECT_TRUE(set_out);
}

TEST(WorkBudget, ASnapshotKeepsTheQueueAndThePlayers) {
  Army army(army_world(), army_of_forty(0, {.plans = 1, .far_distance = 20}));
  must(army.director.set_players({&army.guards[30].second.position, 1}));
  march(army, 5);
  Army copy(army_world(), army_of_forty(0));
  copy.director = must(Director::restore(army_world(), army.director.save()));
  copy.guards = army.guards;
  EXPECT_EQ(copy.director.plans_made(), 1);
  march(army, 150);
  march(copy, 150);
  EXPECT_EQ(copy.director.save(), army.director.save());
}

TEST(FarGuards, TheyPlanLessAndStillCoverTheFloor) {
  const World world = must(bake(must(army_level(6, false))));
  const auto play = [&](Vec3 player) {
    Army army(world, {.guards = 6, .director = {.body = {.view_range = 6}, .work = {.far_distance = 100}}});
    must(army.director.set_players({&player, 1}));
    double plans = 0;
    double metres = 0;
    std::set<std::pair<int, int>> plots;
    march(army, 1200, [&] {
      plans += static_cast<double>(army.director.plans_made());
      for (const auto& [guard, pose] : army.guards) {
        metres += length(army.director.intent(guard)->velocity) * army_tick;
        plots.emplace(static_cast<int>(pose.position.x / 10), static_cast<int>(pose.position.y / 10));
      }
    });
    EXPECT_EQ(plots.size(), world.regions().size());
    return std::pair(plans, metres);
  };
  const auto [near_plans, near_metres] = play({0, 0});
  const auto [far_plans, far_metres] = play({1000, 0});
  EXPECT_LT(far_plans, near_plans / 2);
  EXPECT_GT(far_metres, near_metres * 0.9);
}

TEST(FarGuards, TheirSensesAreAsKeen) {
  const auto spotted_at = [](std::vector<Vec3> players) {
    Host host(must(bake({.floors = {rectangle(0, 0, 20, 10)}})), {});
    host.add({2, 5}, {.post = Stop{{2, 5}, 0, 0}});
    must(host.director.set_players(players));
    host.run(1);
    host.add_intruder({5, 5});
    EXPECT_TRUE(host.run_until(10, EventKind::spotted));
    return host.director.time();
  };
  EXPECT_EQ(spotted_at({{500, 0}}), spotted_at({}));
}

TEST(FarGuards, BadPlayersAreRefused) {
  Director director = must(Director::create(must(bake({.floors = {rectangle(0, 0, 20, 10)}}))));
  EXPECT_THAT(error_of(director.set_players(std::vector<Vec3>(1025))), HasSubstr("1024 players at most"));
  EXPECT_THAT(error_of(director.set_players(std::vector<Vec3>{{std::nan(""), 0}})), HasSubstr("player"));
}

}  // namespace
}  // namespace skulk::testing
