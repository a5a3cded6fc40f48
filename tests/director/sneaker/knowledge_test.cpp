// What a sneaker may know, and that all of it is saved.
#include "formats/files.h"
#include "knowledge/rival_lookout.h"
#include "skulk/formats.h"
#include "support/allocations.h"
#include "support/doors.h"
#include "support/snapshots.h"
#include "support/sneaking.h"

namespace skulk::testing {
namespace {

class SneakerKnowledge : public EachSneakMethod {};
INSTANTIATE_TEST_SUITE_P(Each, SneakerKnowledge, all_sneak_methods(), sneak_method_name);

bool same_pose(const Pose& first, const Pose& second) {
  return first.position == second.position && first.heading == second.heading;
}

/// A sneaker that crosses a ring of corridors, and a director's guard who comes down its east side and then goes on to
/// `then`.
struct Encounter {
  Encounter(const World& world, const SneakDef& def, Vec3 then)
      : guards(world, {.body = def.guard}), intruder(world, {{1, 1}}, def) {
    guards.add_guard({{{13, 9}, -90}, {.route = {{{13, 9}}, {{13, 5}}, {then, 60}}}});
    guards.tick = intruder.tick = 0.05;
    intruder.watchers = {{guards.agents[0], guards.poses[0]}};
    must(intruder.sneaker.go_to({13, 1}));
  }
  void step() {
    intruder.step();
    const Vec3 before = guards.poses[0].position;
    guards.step();
    intruder.watchers = {{guards.agents[0], guards.poses[0], (guards.poses[0].position - before) * (1 / guards.tick)}};
  }

  Host guards;
  SneakHost intruder;
};

TEST_P(SneakerKnowledge, AGuardsHiddenPlanChangesNothingUntilTheGuardMovesDifferently) {
  const World world = must(bake({.floors = {rectangle(0, 0, 14, 10)}, .walls = {{rectangle(2, 2, 12, 8)}}}));
  Encounter one(world, def(), {1, 1});
  Encounter other(world, def(), {12.5, 9});
  int alike = 0;
  for (; same_pose(one.guards.poses[0], other.guards.poses[0]); ++alike) {
    one.step();
    other.step();
    ASSERT_TRUE(same_pose(one.intruder.pose, other.intruder.pose));
    ASSERT_EQ(one.intruder.sneaker.save(), other.intruder.sneaker.save()) << "not even in its mind";
    ASSERT_LT(alike, 100);
  }
  EXPECT_GT(alike, 25);
  bool differs = false;
  for (int tick = 0; tick < (GetParam() == SneakMethod::timid ? 500 : 150) && !differs; ++tick) {
    one.step();
    other.step();
    differs = !same_pose(one.intruder.pose, other.intruder.pose);
  }
  EXPECT_EQ(differs, GetParam() != SneakMethod::shortest) << "only `shortest` heeds nobody";
}

TEST(SneakerSenses, AGuardWhoIsNeitherSeenNorHeardChangesNothing) {
  const World world = must(bake({.floors = {rectangle(0, 0, 16, 6)}, .walls = {{rectangle(0, 2, 14, 3)}}}));
  const auto end_of_trip = [&](bool own_senses, const std::vector<Watcher>& watchers) {
    SneakHost host(world, {{6, 1}}, {.senses = {.plain = true, .footstep_range = 2}, .own_senses = own_senses});
    host.tick = 0.05;
    host.watchers = watchers;
    must(host.sneaker.go_to({15, 5}));
    host.run(1.6);
    return host.pose;
  };
  const Watcher round_the_corner{{0, 1}, {{9, 3.5}}, {2.4, 0}};
  const Watcher elsewhere{{0, 1}, {{5, 5}, 180}, {-1, 0}};
  const Watcher in_view{{0, 1}, {{15.5, 1}, 180}};
  EXPECT_TRUE(same_pose(end_of_trip(true, {round_the_corner}), end_of_trip(true, {elsewhere})));
  EXPECT_TRUE(same_pose(end_of_trip(true, {round_the_corner}), end_of_trip(true, {})));
  EXPECT_GT(distance(end_of_trip(true, {in_view}).position, end_of_trip(true, {}).position), 1);
  EXPECT_FALSE(same_pose(end_of_trip(false, {round_the_corner}), end_of_trip(false, {})));
}

/// A lookout in the first of two rooms, at (3, 3).
struct Post {
  explicit Post(const Level& level) : world(must(bake(level, {.cell = 0.15}))) {}

  const std::vector<Rival>& look(double now, double heading, std::vector<Rival> present) {
    const Frame& frame = world.data()->frame;
    for (Rival& rival : present) rival.pose.position = frame.inward(rival.pose.position);
    lookout.set_present(present, now);
    lookout.update({frame.inward({3, 3}), heading}, Stance::standing, now, known);
    return known;
  }

  World world;
  SneakDef def{.own_senses = true};
  Doorways doors{*world.data()};
  Surroundings surroundings{*world.data(), doors, def.senses};
  Lookout lookout{*world.data(), doors, surroundings, def};
  std::vector<Rival> known;
};

TEST(SneakerSenses, ItSeesWhatIsBeforeItAndRemembersForAWhile) {
  for (const Build build : {Build::flat, Build::solid}) {
    Post post(house(2, 1, build));
    const Rival guard{.id = {0, 1}, .pose = {{9, 3}, 10}, .velocity = {}};
    const Rival camera{.id = {1, 1}, .pose = {{12, 3, 2}, 180}, .velocity = {}, .camera = true};
    EXPECT_TRUE(post.look(0, 0, {guard, camera}).empty()) << "the door is shut";
    post.doors.set(0, DoorState::open);
    EXPECT_TRUE(post.look(1, 180, {guard, camera}).empty()) << "its back is turned";
    ASSERT_EQ(post.look(2, 0, {guard, camera}).size(), 2);
    Rival turned = guard;
    turned.pose.heading = 40;
    EXPECT_EQ(post.look(2.5, 0, {turned, camera})[0].turning, 60);
    ASSERT_EQ(post.look(12, 180, {guard, camera}).size(), 2);
    EXPECT_EQ(post.known[0].known_at, 2.5);
    EXPECT_EQ(post.known[0].pose.heading, 40);
    ASSERT_EQ(post.look(100, 180, {}).size(), 1);
    EXPECT_TRUE(post.known[0].camera);
    EXPECT_TRUE(post.look(101, 0, {}).empty()) << "it sees that the camera is gone";
  }
}

TEST(SneakerSenses, ItHearsFootstepsRoundWallsButNotWhereAHeadIsTurned) {
  Post post(house(2, 1));
  const auto walking = [](double speed) { return Rival{{0, 1}, {{7, 5}, 45}, {0, -speed}}; };
  EXPECT_TRUE(post.look(0, 0, {walking(2.4)}).empty()) << "the door muffles them";
  post.doors.set(0, DoorState::open);
  EXPECT_TRUE(post.look(1, 0, {walking(1)}).empty()) << "slow steps do not carry";
  ASSERT_EQ(post.look(2, 0, {walking(2.4)}).size(), 1);
  EXPECT_NEAR(post.known[0].pose.heading, -90, 1e-9);
}

TEST(SneakerSenses, DarknessShortensItsView) {
  Level level{.floors = {rectangle(0, 0, 20, 6)}, .lights = {{.position = {15, 3, 2}, .range = 6}}};
  Post post(level);
  const Rival guard{.id = {0, 1}, .pose = {{15, 3}}, .velocity = {}};
  post.surroundings.lighting.set(0, false);
  EXPECT_TRUE(post.look(0, 0, {guard}).empty());
  post.surroundings.lighting.set(0, true);
  EXPECT_EQ(post.look(1, 0, {guard}).size(), 1);
}

TEST(SneakerSenses, WhileItWaitsItLooksAboutAndThenMostlyAtTheGuardItFound) {
  SneakHost host(must(bake(room())), {{5, 5}}, {.method = SneakMethod::shortest, .own_senses = true});
  host.watchers = {{{0, 1}, {{1, 4}}}};
  host.run(3);
  int watching = 0;
  host.run_until(6, [&] {
    watching += std::abs(wrapped(host.pose.heading - bearing({-4, -1}))) < 1 ? 1 : 0;
    return false;
  });
  EXPECT_GT(watching, 180);
  EXPECT_LT(watching, 240);
}

/// It has a key to fetch and doors to open, in the dark, with a guard and a camera about.
SneakHost burglary(const World& world, SneakDef def, bool own_senses) {
  def.own_senses = own_senses;
  SneakHost host(world, {{8, 3}}, def);
  host.tick = 0.05;
  host.watchers = {{{2, 1}, {{11.5, 5.5}, 180}, {-0.7, 0}},
                   {.id = {0, 4}, .pose = {{11.5, 0.5, 2}, 180}, .camera = true}};
  host.watchers[1].view_range = 2;
  must(host.sneaker.go_to({14, 3}));
  must(host.sneaker.add_smoke({{3, 3}}));
  must(host.sneaker.set_light(0, false));
  return host;
}

World burgled_house() {
  Level level = with_lock(house(3, 1), 1);
  level.markers = {{"brass", "key", {4, 4}}};
  level.lights = {{.position = {3, 3, 2}}, {.position = {9, 3, 2}}};
  return must(bake(level));
}

TEST_P(SneakerKnowledge, ARestoredRunEqualsTheUnbrokenOne) {
  const World world = burgled_house();
  for (const bool own_senses : {false, true}) {
    SneakHost unbroken = burglary(world, def(), own_senses);
    const int parts = own_senses ? 3 : 1;
    for (int part = 0; part < parts; ++part) {
      if (part == 2) must(unbroken.sneaker.follow({{{9, 4}}, {1, 0}, Stance::crouching}));
      unbroken.run(0.85);
      SneakHost restored(world, unbroken);
      ASSERT_EQ(restored.sneaker.intent().action, unbroken.sneaker.intent().action);
      ASSERT_EQ(restored.state(), unbroken.state());
      restored.run(1.35);
      unbroken.run(1.35);
      ASSERT_TRUE(same_pose(restored.pose, unbroken.pose)) << part;
      ASSERT_EQ(restored.sneaker.save(), unbroken.sneaker.save()) << part;
    }
  }
}

TEST_P(SneakerKnowledge, AnotherIsAsOneCreatedAfresh) {
  const World world = must(bake(house(2, 1)));
  SneakDef first = def();
  first.seed = 9;
  first.skill = 0.2;
  first.senses.plain = true;
  SneakHost used(world, {{8, 3}}, first);
  used.set_door(0, DoorState::locked);
  used.run(0.2);
  SneakDef farther = def();
  farther.guard.view_range = 7;
  for (const SneakDef& settings : {def(), farther, SneakDef{.method = SneakMethod::timid}}) {
    SneakHost fresh(world, {{2, 2}}, settings);
    SneakHost shared(world, fresh);
    shared.sneaker = must(used.sneaker.another({{2, 2}}, settings));
    for (SneakHost* host : {&fresh, &shared}) {
      host->watchers = {{{0, 1}, {{5, 5}, -90}, {0, -1}}};
      must(host->sneaker.go_to({9, 3}));
      host->run(0.6);
    }
    EXPECT_EQ(shared.sneaker.save(), fresh.sneaker.save());
  }
}

TEST_P(SneakerKnowledge, ASteadyTickDoesNotAllocate) {
  SneakDef settings = def();
  settings.own_senses = true;
  SneakHost host(must(bake(house(2, 2))), {{2, 2}}, settings);
  host.tick = 0.1;
  host.watchers = {{{0, 1}, {{7, 11}}, {1, 0}}};
  const auto go_about = [&] {
    for (const Vec3 goal : {Vec3{9, 2}, Vec3{2, 9}}) {
      for (Index door = 0; door < 4; ++door) host.set_door(door, DoorState::closed);
      must(host.sneaker.go_to(goal));
      host.run(4);
      host.watchers[0].velocity.x *= -1;
    }
    must(host.sneaker.follow({{{2, 3}}, {0, 1}}));
    host.run(2);
  };
  go_about();
  const long before = allocations();
  go_about();
  EXPECT_EQ(allocations(), before);
}

TEST(SneakerSnapshot, DamageTruncationAndAnotherLevelAreRefused) {
  const World world = burgled_house();
  std::vector<std::byte> bytes = burglary(world, {.method = SneakMethod::shortest}, true).sneaker.save();
  EXPECT_THAT(error_of(Sneaker::restore(must(bake(room())), bytes)), HasSubstr("another level"));
  EXPECT_THAT(error_of(Director::restore(world, bytes)), HasSubstr("not a snapshot of a Director"));
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    ASSERT_FALSE(Sneaker::restore(world, std::span(bytes).first(index))) << index;
    bytes[index] ^= std::byte{4};
    ASSERT_FALSE(Sneaker::restore(world, bytes)) << index;
    bytes[index] ^= std::byte{4};
  }
  bytes[8] = std::byte{3};
  mend_checksum(bytes);
  EXPECT_THAT(error_of(Sneaker::restore(world, bytes)), HasSubstr("has version 3"));
}

TEST(SneakerSnapshot, AnEditWithAMendedChecksumIsRefusedOrRunsSafely) {
  const World world = burgled_house();
  SneakHost host = burglary(world, {.method = SneakMethod::shortest}, true);
  host.run(1);
  Random random(1);
  int refused = 0;
  for (int edit = 0; edit < 300; ++edit) {
    if (edit == 150) must(host.sneaker.follow({{{9, 4}}, {1, 0}}));
    std::vector<std::byte> bytes = host.sneaker.save();
    constexpr Index settings_end = 470;  // An edit before this could ask for another body, which is only slow.
    const Index index = settings_end + random.below(count_of(bytes) - settings_end);
    bytes[index] = static_cast<std::byte>(random.bits());
    mend_checksum(bytes);
    auto sneaker = Sneaker::restore(world, bytes);
    refused += sneaker ? 0 : 1;
    for (int tick = 0; sneaker && tick < 5; ++tick) {
      must(sneaker->step(0.1));
      ASSERT_TRUE(finite(sneaker->intent().velocity)) << index;
    }
  }
  EXPECT_GT(refused, 30);
}

TEST(SneakerSnapshot, TheFixtureOfVersion1Opens) {
  const World world = must(bake(must(load_level(SKULK_ROOT "/tests/fixtures/level-1.json")).level));
  const std::string path = SKULK_ROOT "/tests/fixtures/sneaker-1.bin";
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    SneakHost host(world, {{1, 1}}, {.guard = {.view_range = 2}});
    host.watchers = {{{0, 1}, {{1, 9}, 180}}};
    must(host.sneaker.go_to({9, 2}));
    host.run(1);
    const auto bytes = host.sneaker.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  SneakHost host(world, {{1, 1}}, {.method = SneakMethod::shortest});
  host.sneaker = must(Sneaker::restore(world, std::as_bytes(std::span(stored))));
  EXPECT_EQ(host.state(), SneakState::advancing);
  std::vector<Vec3> way;
  host.sneaker.way_ahead(way);
  host.pose.position = way.front();
  EXPECT_GT(host.pose.position.x, 3);
  ASSERT_TRUE(host.run_until(3, SneakState::arrived));
  EXPECT_LT(distance(host.pose.position, {9, 2}), 0.4);
}

}  // namespace
}  // namespace skulk::testing
