#include "formats/files.h"
#include "skulk/formats.h"
#include "support/host.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

class Snapshot : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Snapshot, all_methods(), method_name);

/// Guards of every kind of orders, on two storeys, one of them in a slot that was used before.
Host bank_host(const World& world, const DirectorDef& def) {
  Host host(world, def);
  const AgentId gone = must(host.director.add_guard({{{1, 5}}}));
  for (const Orders& orders : shipped_level("bank").guards) host.add({8, 8}, orders);
  must(host.director.remove(gone));
  host.add({23, 2, 4});
  return host;
}

TEST_P(Snapshot, TheRunContinuesBitForBitFromAnyTick) {
  const Level level = shipped_level("bank");
  const World world = must(bake(level));
  const World baked_again = must(bake(level));
  Host unbroken = bank_host(world, def());
  for (const double seconds : {0.0, 0.02, 3.14, 7.7, 20.0, 11.1, 9.3}) {
    unbroken.run(seconds);
    Host restored(baked_again, unbroken);
    ASSERT_EQ(restored.director.save(), unbroken.director.save());
    ASSERT_EQ(restored.director.agents(), unbroken.director.agents());
    unbroken.run(8, [&] {
      restored.step();
      ASSERT_EQ(restored.director.events().size(), unbroken.director.events().size());
      for (std::size_t guard = 0; guard < unbroken.poses.size(); ++guard) {
        ASSERT_EQ(restored.poses[guard].position, unbroken.poses[guard].position);
        ASSERT_EQ(restored.poses[guard].heading, unbroken.poses[guard].heading);
      }
    });
    ASSERT_EQ(restored.director.save(), unbroken.director.save());
  }
}

TEST(SnapshotBytes, DamageTruncationAndAnotherLevelAreRefused) {
  const World world = must(bake(room_with_pillar()));
  Host host(world, {});
  host.add({1, 1});
  host.run(3);
  std::vector<std::byte> bytes = host.director.save();
  EXPECT_THAT(error_of(Director::restore(must(bake(room())), bytes)), HasSubstr("another level"));
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    ASSERT_FALSE(Director::restore(world, std::span(bytes).first(index))) << index;
    bytes[index] ^= std::byte{4};
    ASSERT_FALSE(Director::restore(world, bytes)) << index;
    bytes[index] ^= std::byte{4};
  }
  EXPECT_TRUE(Director::restore(world, bytes));
}

TEST_P(Snapshot, AnEditWithAMendedChecksumIsRefusedOrRunsSafely) {
  const World world = must(bake(two_storeys()));
  Host host(world, def());
  host.add({1, 1});
  host.add({2, 2}, {.route = {{{1, 1}}, {{1, 1, 3}}}});
  host.run(5);
  Random random(1);
  int refused = 0;
  for (int edit = 0; edit < 150; ++edit) {
    std::vector<std::byte> bytes = host.director.save();
    constexpr Index settings_end = 320;  // An edit before this could ask for a very fine grid, which is only slow.
    bytes[settings_end + random.below(std::min<Index>(count_of(bytes) - settings_end, 1500))] =
        static_cast<std::byte>(random.bits());
    mend_checksum(bytes);
    auto director = Director::restore(world, bytes);
    refused += director ? 0 : 1;
    for (int tick = 0; director && tick < 20; ++tick) must(director->step(0.1));
  }
  EXPECT_GT(refused, 10);
}

TEST(SnapshotBytes, ALaterVersionIsNamed) {
  const World world = must(bake(room()));
  std::vector<std::byte> bytes = must(Director::create(world)).save();
  bytes[8] = std::byte{3};
  mend_checksum(bytes);
  EXPECT_THAT(error_of(Director::restore(world, bytes)), HasSubstr("has version 3"));
}

TEST(SnapshotBytes, TheFixtureOfVersion1Opens) {
  const World world = must(bake(must(load_level(SKULK_ROOT "/tests/fixtures/level-1.json")).level));
  const std::string path = SKULK_ROOT "/tests/fixtures/snapshot-1.bin";
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    Host host(world, {});
    host.add({1, 1}, {.zone = {"hall"}});
    host.add({9, 1}, {.post = Stop{{9, 1}, 0, 90}});
    host.run(10);
    const auto bytes = host.director.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  Director director = must(Director::restore(world, std::as_bytes(std::span(stored))));
  EXPECT_NEAR(director.time(), 10, 1e-9);
  must(director.step(0.02));
  ASSERT_EQ(director.agents().size(), 2);
  EXPECT_EQ(must(director.intent(director.agents()[1])).heading, 90);
}

TEST(SnapshotBytes, TheFixtureOfVersion1InMidSearchOpens) {
  Level level{.floors = {rectangle(0, 0, 20, 8)}, .walls = {{{{{10, 0}, {10, 6.5}}}}}};
  level.doors = {{.name = "gate", .from = {10, 6.5}, .to = {10, 8}}};
  level.lights = {{.position = {4, 4, 2}}, {.position = {15, 4, 2}}};
  level.markers = {{"chest", "locker", {19, 1}}, {"bell", "alarm", {1, 7}}};
  const World world = must(bake(level));
  const std::string path = SKULK_ROOT "/tests/fixtures/snapshot-1-search.bin";
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    Host host(world, {});
    host.add({2, 4});
    must(host.director.knock_out(host.add({18, 6})));
    must(host.director.add_camera({.pose = {{19, 7, 2}, 180}}));
    const AgentId intruder = host.add_intruder({4, 4});
    ASSERT_TRUE(host.run_until(2, EventKind::spotted));
    host.pose(intruder).position = {18.5, 1};
    must(host.director.set_pose(intruder, host.pose(intruder)));
    must(host.director.enter_locker(intruder, 0));
    must(host.director.set_door(0, DoorState::open));
    must(host.director.set_light(1, false));
    must(host.director.add_smoke({.position = {7, 2}}));
    must(host.director.add_evidence({.position = {12, 1}}));
    host.run(2);
    const auto bytes = host.director.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  Director director = must(Director::restore(world, std::as_bytes(std::span(stored))));
  must(director.step(0.02));
  const std::vector<AgentId> guards = director.agents(Role::guard);
  ASSERT_EQ(guards.size(), 2);
  EXPECT_EQ(must(director.awareness(guards[0])).state, AlertState::searching);
  EXPECT_EQ(must(director.awareness(guards[1])).state, AlertState::unconscious);
  EXPECT_EQ(director.agents(Role::camera).size(), 1);
  EXPECT_EQ(must(director.door(0)), DoorState::open);
  EXPECT_FALSE(must(director.light(1)));
  std::vector<Belief> belief;
  must(director.belief(guards[0], belief));
  EXPECT_FALSE(belief.empty());
}

}  // namespace
}  // namespace skulk::testing
