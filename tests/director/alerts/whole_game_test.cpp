// What must hold of all the parts together.
#include <algorithm>
#include <cstring>

#include "core/angles.h"
#include "core/digest.h"
#include "director/alerts/manor.h"
#include "support/allocations.h"

namespace skulk::testing {
namespace {

class WholeGame : public ::testing::TestWithParam<std::pair<SearchMethod, Build>> {
 protected:
  Manor manor{GetParam().second};
  World world = must(bake(manor.level));
  Random random{static_cast<std::uint64_t>(GetParam().first), static_cast<std::uint64_t>(GetParam().second)};
  Host host = manned(world, manor, GetParam().first, random);
};
INSTANTIATE_TEST_SUITE_P(Each, WholeGame,
                         ::testing::Values(std::pair(SearchMethod::lookahead, Build::flat),
                                           std::pair(SearchMethod::lookahead, Build::solid_y_up),
                                           std::pair(SearchMethod::grid, Build::flat),
                                           std::pair(SearchMethod::roadmap, Build::solid),
                                           std::pair(SearchMethod::random, Build::flat),
                                           std::pair(SearchMethod::cheating, Build::flat)));

TEST_P(WholeGame, UnderAnyCallsASnapshotContinuesBitForBit) {
  for (int save = 0; save < 20; ++save) {
    Host restored(world, host);
    Random same = random;
    host.run(10, [&] {
      restored.step();
      meddle(host, manor, random);
      meddle(restored, manor, same);
      for (const AgentId guard : host.agents) {
        ASSERT_EQ(restored.pose(guard).position, host.pose(guard).position) << "at " << host.director.time();
        const Awareness mind = host.awareness(guard);
        ASSERT_EQ(mind.state == AlertState::unconscious, mind.duty == Duty::none);
      }
    });
    ASSERT_TRUE(restored.director.save() == host.director.save()) << "save " << save;
  }
  for (const Event& event : host.events)
    ASSERT_TRUE(event.kind != EventKind::state_changed || event.reason != Reason::none);
  EXPECT_GT(host.count(EventKind::state_changed), 50);
}

TEST_P(WholeGame, WhateverHappenedAllGoBackToTheirOrdersOnceItIsQuiet) {
  Level rebuilt = manor.level;
  rebuilt.markers.erase(rebuilt.markers.begin());
  rebuilt.lights.clear();
  const World other = must(bake(rebuilt));
  for (int swap = 0; swap < 10; ++swap) {
    host.run(8, [&] { meddle(host, manor, random); });
    must(host.director.set_world(swap % 2 == 0 ? other : world));
    must(Director::restore(swap % 2 == 0 ? other : world, host.director.save()));
  }
  while (!host.intruders.empty()) host.remove(host.intruders.front());
  for (const AgentId guard : host.agents) must(host.director.wake(guard));
  EXPECT_TRUE(host.run_until(200, [&] {
    return std::all_of(host.agents.begin(), host.agents.end(), [&](AgentId guard) {
      const Awareness mind = host.awareness(guard);
      return mind.duty == Duty::patrol && (mind.state == AlertState::calm || mind.state == AlertState::wary);
    });
  }));
}

TEST_P(WholeGame, AnEditOfASnapshotIsRefusedOrRunsSafely) {
  host.run(30, [&] { meddle(host, manor, random); });
  must(host.director.raise_alarm(manor.at(3, 3)));
  host.run(3);
  const std::vector<std::byte> saved = host.director.save();
  constexpr Index settings_end = 1000;  // An edit before this could ask for a very fine grid, which is only slow.
  int refused = 0;
  for (int edit = 0; edit < 60; ++edit) {
    std::vector<std::byte> bytes = saved;
    bytes[settings_end + random.below(count_of(bytes) - settings_end)] ^= static_cast<std::byte>(1 + random.below(255));
    Digest digest;
    for (std::size_t index = 0; index + 8 < bytes.size(); ++index)
      digest.add_bits(std::to_integer<std::uint64_t>(bytes[index]));
    std::memcpy(&bytes[bytes.size() - 8], &digest.value, 8);
    auto director = Director::restore(world, bytes);
    refused += director ? 0 : 1;
    for (int tick = 0; director && tick < 10; ++tick) must(director->step(0.2));
  }
  EXPECT_GT(refused, 0);
}

TEST_P(WholeGame, AnUnseenSilentIntruderCanBeAnywhereAndTheGuardsDoTheSame) {
  const AgentId intruder = host.add_intruder(manor.at(3, 3));
  must(host.director.set_presence(intruder, {.suspicion = 100, .loudness = 0}));
  host.pose(host.agents[0]) = {manor.at(1.5, 3)};
  ASSERT_TRUE(host.run_until(10, EventKind::spotted));
  const Vec3 away = manor.at(500, 500);
  host.pose(intruder).position = away;
  Host other(world, host);
  int moves = 0;
  bool same = true;
  host.run(12, [&] {
    // At each tick it jumps to any place that is out of every guard's range, or well behind its back.
    const Vec3 place = manor.anywhere(random);
    const auto could_sense = [&](const Pose& pose) {
      const Vec2 offset = plan(world.data()->frame.turned(place - pose.position));
      const bool behind = length(offset) > 1.5 && dot(unit(offset), direction(pose.heading)) < -0.5;
      return length(offset) < Body{}.view_range + 0.5 && !behind;
    };
    const bool hidden = std::none_of(other.poses.begin(), other.poses.end(), could_sense);
    other.pose(intruder).position = hidden ? place : away;
    moves += hidden ? 1 : 0;
    other.step();
    for (const AgentId guard : host.agents) same = same && other.pose(guard).position == host.pose(guard).position;
  });
  EXPECT_GT(moves, 10);
  EXPECT_EQ(same, GetParam().first != SearchMethod::cheating);
}

TEST_P(WholeGame, TicksOfAChaseAndASearchDoNotAllocate) {
  DirectorDef def = fully_sensing(GetParam().first);
  def.body = manor.level.standard_body();
  Host steady(world, def);
  must(steady.director.set_door(3, DoorState::closed));
  steady.tick = 0.05;
  for (const double x : {1.5, 8.0, 15.0}) steady.add(manor.at(x, 3));
  const AgentId intruder = steady.add_intruder(manor.at(3, 3));
  steady.events.reserve(100'000);
  const auto show_and_hide = [&] {
    for (int time = 0; time < 4; ++time) {
      steady.pose(intruder).position = steady.poses[0].position;
      steady.run(3);
      steady.pose(intruder).position = manor.at(500, 500);
      steady.run(12);
    }
  };
  show_and_hide();
  const long before = allocations();
  show_and_hide();
  EXPECT_EQ(allocations(), before);
  EXPECT_GE(steady.count(EventKind::lost), 8);
}

TEST(HuntInANewWorld, ItGoesOnFromItsLeadThoughTheOriginHasMoved) {
  Level level = wing({{"a", "locker", {7, 1}}});
  Host host(must(bake(level)), sharp_eyed(SearchMethod::lookahead));
  const AgentId guard = host.add_guard(posted({2, 4}));
  const AgentId intruder = host.add_intruder({7, 1.5});
  host.step();
  must(host.director.enter_locker(intruder, 0));
  host.run(0.5);
  level.floors.push_back(rectangle(-300, -200, -298, -198));
  level.markers.insert(level.markers.begin(), {"new", "locker", {38, 1}});
  must(host.director.set_world(must(bake(level))));
  host.step();
  EXPECT_LT(distance(host.awareness(guard).lead.value_or(nowhere), {7, 1}), 0.2);
  ASSERT_TRUE(host.run_until(5, EventKind::caught));
  EXPECT_EQ(host.last(EventKind::locker_opened).item, 1);
}

}  // namespace
}  // namespace skulk::testing
