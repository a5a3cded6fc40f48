#include "support/doors.h"
#include "support/sneaking.h"

namespace skulk::testing {
namespace {

class SneakerTrip : public EachSneakMethod {};
INSTANTIATE_TEST_SUITE_P(Each, SneakerTrip, goal_seeking_methods(), sneak_method_name);

const SneakDef heedless{.method = SneakMethod::shortest};

/// Three rooms in a row. The way from the middle one to the last is locked, and the key lies in the first.
Level house_with_key() {
  Level level = with_lock(house(3, 1), 1);
  level.markers = {{"tin", "key", {8, 5}}, {"brass", "key", {3, 5}}};
  return level;
}

TEST_P(SneakerTrip, ItGoesRoundAPillarAtFullSpeedAndStays) {
  SneakHost host(must(bake(room_with_pillar())), {{1, 1}}, def());
  EXPECT_EQ(host.state(), SneakState::idle);
  must(host.sneaker.go_to({9, 9}));
  host.run(0.5);
  EXPECT_EQ(host.state(), SneakState::advancing);
  std::vector<Vec3> way;
  host.sneaker.way_ahead(way);
  EXPECT_LT(distance(way.front(), host.pose.position), 0.1);
  EXPECT_LT(distance(way.back(), {9, 9}), 1);
  ASSERT_TRUE(host.run_until(4, SneakState::arrived));
  host.run(1);
  EXPECT_EQ(host.state(), SneakState::arrived);
  EXPECT_LE(distance(host.pose.position, {9, 9}), 0.3);
  must(host.sneaker.go_to({1, 1}));
  host.run(0.5);
  host.sneaker.stop();
  host.run(1);
  EXPECT_EQ(host.state(), SneakState::idle);
  EXPECT_EQ(host.sneaker.intent().velocity, Vec3{});
}

TEST_P(SneakerTrip, ItComesAsNearAsItIsAskedTo) {
  SneakHost host(must(bake(room())), {{5, 5}}, def());
  host.tick = 0.04;
  for (const Vec3 goal : {Vec3{6.1, 6.3}, Vec3{6.2, 6.2}, Vec3{9.85, 7.3}, Vec3{9.85, 9.85}, Vec3{7.7, 8.4}}) {
    must(host.sneaker.go_to(goal, {.within = 0.02}));
    ASSERT_TRUE(host.run_until(2, SneakState::arrived));
    EXPECT_LT(distance(host.pose.position, goal), 0.1) << "it may be in the middle of a step";
  }
}

TEST_P(SneakerTrip, ADoorTakesItsTimeOnceInEveryKindOfLevel) {
  for (const Build build : {Build::flat, Build::solid_y_up}) {
    const auto at = [&](double x, double y) { return build == Build::flat ? Vec3{x, y, 0} : Vec3{x, 0, y}; };
    SneakHost host(must(bake(house(2, 1, build), {.cell = 0.15})), {at(4, 2)}, def());
    must(host.sneaker.go_to(at(8, 2)));
    int asked = 0;
    ASSERT_TRUE(host.run_until(5, [&] {
      const Intent intent = host.sneaker.intent();
      asked += intent.action == Action::open && intent.item == 0 && intent.name == "0" ? 1 : 0;
      return host.state() == SneakState::arrived;
    }));
    EXPECT_GE(asked, 50);
    EXPECT_LT(asked, 60);
  }
}

TEST_P(SneakerTrip, ItFetchesTheKeyThatItNeeds) {
  SneakHost host(must(bake(house_with_key())), {{8, 3}}, def());
  host.tick = 0.05;
  must(host.sneaker.go_to({14, 3}));
  ASSERT_TRUE(host.run_until(5, Action::take));
  EXPECT_EQ(host.sneaker.intent().name, "brass");
  EXPECT_LT(distance(host.pose.position, {3, 5}), 0.51);
  host.step();
  EXPECT_EQ(host.sneaker.progress().finished, Action::take);
  EXPECT_EQ(host.sneaker.progress().item, 1);
  EXPECT_TRUE(host.run_until(7, SneakState::arrived));
}

TEST_P(SneakerTrip, ItTakesLaddersAndTeleporters) {
  for (const auto& [kind, action] :
       {std::pair{LinkKind::ladder, Action::cross_link}, std::pair{LinkKind::teleporter, Action::teleport}}) {
    Level level = two_storeys();
    level.links[0].kind = kind;
    SneakHost host(must(bake(level)), {{7, 8}}, def());
    must(host.sneaker.go_to({8, 6, 3}));
    ASSERT_TRUE(host.run_until(2, action));
    EXPECT_EQ(host.sneaker.intent().name, "ladder");
    EXPECT_TRUE(host.run_until(3, SneakState::arrived));
    EXPECT_EQ(host.pose.position.z, 3);
  }
}

TEST_P(SneakerTrip, ItJumpsAGap) {
  SneakDef settings = def();
  settings.body.radius = 0.3;
  settings.body.can.jump = true;
  const Level level{.shapes = {block({0, 0, -1}, {4, 3, 0}), block({5.5, 0, -1}, {9.5, 3, 0})}};
  SneakHost host(must(bake(level, {{settings.body}})), {{1, 1.5}}, settings);
  must(host.sneaker.go_to({8.5, 1.5}));
  ASSERT_TRUE(host.run_until(3, Action::cross_link));
  EXPECT_EQ(host.sneaker.intent().ability, Ability::jump);
  EXPECT_TRUE(host.run_until(3, SneakState::arrived));
}

TEST_P(SneakerTrip, ItCopesWithAHostThatPushesLagsAndTeleports) {
  SneakHost host(must(bake(two_storeys())), {{1, 1}}, def());
  must(host.sneaker.go_to({7, 7, 3}));
  host.run(0.5);
  host.pose.position.x += 0.7;
  host.run(0.3);
  host.pose.position = {4.5, 5};  // Into the pillar.
  host.run(0.5);
  EXPECT_LT(host.pose.position.x, 4);
  host.pose.position = {50, 50};
  host.run(0.1);
  EXPECT_EQ(host.state(), SneakState::blocked);
  host.pose.position = {8, 5};
  Random random(3);
  EXPECT_TRUE(host.run_until(6, [&] {
    host.pose.position.x += random.between(-0.01, 0.01);
    host.pose.position.y += random.between(-0.01, 0.01);
    return host.state() == SneakState::arrived;
  }));
}

TEST_P(SneakerTrip, ALockBlocksItUntilItHasTheKey) {
  SneakHost host(must(bake(house(2, 1))), {{2, 3}}, def());
  must(host.sneaker.go_to({8, 3}));
  ASSERT_TRUE(host.run_until(2, Action::open));
  host.set_door(0, DoorState::locked);
  EXPECT_EQ(host.sneaker.intent().action, Action::none);
  host.run(1.5);
  EXPECT_EQ(host.state(), SneakState::blocked);
  host.set_door(0, DoorState::closed);
  EXPECT_TRUE(host.run_until(3, SneakState::arrived));

  SneakHost keyless(must(bake(with_lock(house(2, 1), 0))), {{5.7, 3}}, def());
  must(keyless.sneaker.go_to({6.3, 3}, {.within = 1}));
  keyless.run(0.2);
  EXPECT_EQ(keyless.state(), SneakState::blocked) << "near is not there";
  must(keyless.sneaker.set_keys({"brass"}));
  must(keyless.sneaker.go_to({8, 3}));
  EXPECT_TRUE(keyless.run_until(3, SneakState::arrived));
}

TEST_P(SneakerTrip, ItKeepsItsGoalAndItsDoorsInARebakedWorld) {
  Level level = house(2, 1);
  SneakHost host(must(bake(level)), {{2, 3}}, def());
  must(host.sneaker.go_to({11, 3}));
  ASSERT_TRUE(host.run_until(2, Action::open));
  host.run(0.5);
  level.floors.push_back(rectangle(-20, -20, 1, 1));  // It moves the world's origin.
  level.walls.push_back({rectangle(8, 2, 9, 4)});
  must(host.sneaker.set_world(must(bake(level))));
  EXPECT_EQ(host.sneaker.intent().action, Action::open);
  EXPECT_THAT(error_of(host.sneaker.set_world(must(bake(house(1, 1, Build::solid_y_up), {.cell = 0.3})))),
              HasSubstr("axis"));
  EXPECT_TRUE(host.run_until(4, [&] {
    EXPECT_FALSE((Box{{8, 2}, {9, 4}}.contains(plan(host.pose.position))));
    return host.state() == SneakState::arrived;
  }));
  EXPECT_LE(distance(host.pose.position, {11, 3}), 0.31);
}

TEST(SneakerActions, ItFetchesAKeyThatLiesBehindAnotherLockIn3D) {
  Level level = with_lock(with_lock(house(3, 1, Build::solid_y_up), 0, "tin"), 1);
  level.markers = {{"brass", "key", {3, 0, 5}}, {"tin", "switch", {10, 0, 1}}};
  SneakHost host(must(bake(level, {.cell = 0.15})), {{8, 0, 3}}, heedless);
  must(host.sneaker.go_to({14, 0, 3}));
  for (const char* name : {"tin", "brass"}) {
    ASSERT_TRUE(host.run_until(6, Action::take));
    EXPECT_EQ(host.sneaker.intent().name, name);
  }
  EXPECT_TRUE(host.run_until(6, SneakState::arrived));
}

TEST(SneakerActions, TheHostMayEndThem) {
  SneakDef def = heedless;
  def.timed_actions = false;
  SneakHost host(must(bake(house_with_key())), {{8, 3}}, def);
  must(host.sneaker.go_to({14, 3}));
  ASSERT_TRUE(host.run_until(2, Action::open));
  host.run(3);
  host.sneaker.fail_action();
  EXPECT_EQ(host.sneaker.intent().action, Action::none);
  ASSERT_TRUE(host.run_until(0.1, Action::open)) << "it tries again";
  host.sneaker.finish_action();
  host.doors.set(0, DoorState::open);
  ASSERT_TRUE(host.run_until(3, Action::take));
  host.run(1);
  SneakHost robbed(host.world, host);
  robbed.sneaker.fail_action();
  EXPECT_TRUE(robbed.run_until(0.1, SneakState::blocked));
  host.sneaker.finish_action();
  ASSERT_TRUE(host.run_until(5, Action::open));
  host.set_door(1, DoorState::open);
  EXPECT_TRUE(host.run_until(2, SneakState::arrived));
}

TEST(SneakerActions, TheHostMayEndALinkOrFailIt) {
  SneakHost host(must(bake(two_storeys())), {{7, 8}}, heedless);
  must(host.sneaker.go_to({8, 6, 3}));
  ASSERT_TRUE(host.run_until(2, Action::cross_link));
  host.sneaker.fail_action();
  EXPECT_EQ(host.sneaker.intent().action, Action::none);
  ASSERT_TRUE(host.run_until(0.5, Action::cross_link));
  host.pose.position = {9, 8.5, 3};
  host.sneaker.finish_action();
  EXPECT_FALSE(host.run_until(1.5, Action::cross_link));
  EXPECT_EQ(host.state(), SneakState::arrived);
}

TEST(SneakerActions, OpeningGoesOnOnlyWhileTheWayLeadsThrough) {
  SneakHost host(must(bake(house(2, 1))), {{4, 3}}, heedless);
  must(host.sneaker.go_to({8, 3}));
  ASSERT_TRUE(host.run_until(2, Action::open));
  host.run(0.5);
  SneakHost turned(host.world, host);
  SneakHost thrown(host.world, host);
  must(host.sneaker.go_to({10, 1}));
  EXPECT_TRUE(host.run_until(0.6, [&] { return host.sneaker.progress().finished == Action::open; }));
  must(turned.sneaker.go_to({1, 1}));
  turned.run(1);
  EXPECT_TRUE(turned.doors.shut(0));
  thrown.pose.position = {1, 3};
  thrown.run(1);
  EXPECT_TRUE(thrown.doors.shut(0));
}

TEST(SneakerActions, NoTickIsLongEnoughToPassAShutDoor) {
  for (const double tick : {0.3, 2.0, 10.0}) {
    SneakHost host(must(bake(house(3, 1))), {{1, 3}}, heedless);
    host.tick = tick;
    must(host.sneaker.go_to({17, 3}));
    EXPECT_TRUE(host.run_until(100, SneakState::arrived)) << tick;
  }
}

TEST(SneakerInputs, AnErrorNamesTheSetting) {
  const World world = must(bake(room()));
  const auto refusal = [&](const SneakDef& def) { return error_of(Sneaker::create(world, {{1, 1}}, def)); };
  EXPECT_THAT(refusal({.method = static_cast<SneakMethod>(9)}), HasSubstr("method"));
  EXPECT_THAT(refusal({.body = {.speed = 0}}), HasSubstr("body.speed"));
  EXPECT_THAT(refusal({.body = {.radius = 6}}), HasSubstr("fits nowhere"));
  EXPECT_THAT(refusal({.guard = {.view_angle = 400}}), HasSubstr("guard.view_angle"));
  EXPECT_THAT(refusal({.senses = {.footstep_range = -1}}), HasSubstr("senses.footstep_range"));
  EXPECT_THAT(refusal({.skill = std::nan("")}), HasSubstr("skill"));
  EXPECT_THAT(refusal({.work_per_tick = 0}), HasSubstr("work_per_tick"));
  EXPECT_THAT(refusal({.roadmap = {.unsafe = {.cover = 2}}}), HasSubstr("roadmap.unsafe.cover"));
  EXPECT_THAT(error_of(Sneaker::create(world, {{20, 1}})), HasSubstr("off the floor"));
}

TEST(SneakerInputs, ABadCallIsNamedAndChangesNothing) {
  Sneaker sneaker = must(Sneaker::create(must(bake(house(2, 1))), {{1, 1}}, heedless));
  const auto before = sneaker.save();
  const Watcher fine{{0, 1}};
  const auto told = [&](const Watcher& other) { return error_of(sneaker.set_watchers(std::vector{fine, other})); };
  EXPECT_THAT(told(fine), HasSubstr("two watchers have the id"));
  EXPECT_THAT(told({{1, 1}, {{infinity, 0}}}), HasSubstr("watchers[1]: the position"));
  EXPECT_THAT(told({.id = {1, 1}, .velocity = {infinity}}), HasSubstr("watchers[1]: the velocity"));
  EXPECT_THAT(told({.id = {1, 1}, .view_range = -1}), HasSubstr("watchers[1]: view_range"));
  EXPECT_THAT(error_of(sneaker.set_watchers(std::vector<Watcher>(1001))), HasSubstr("the limit is 1000"));
  EXPECT_THAT(error_of(sneaker.set_pose({{1, 1}, infinity})), HasSubstr("heading"));
  EXPECT_THAT(error_of(sneaker.go_to({30, 1})), HasSubstr("the goal"));
  EXPECT_THAT(error_of(sneaker.go_to({3, 1}, {.within = 0})), HasSubstr("trip.within"));
  EXPECT_THAT(error_of(sneaker.follow({.velocity = {infinity}})), HasSubstr("leader: the velocity"));
  EXPECT_THAT(error_of(sneaker.follow({}, {.gap = 3, .leash = 2})), HasSubstr("leash"));
  EXPECT_THAT(error_of(sneaker.set_door(1, DoorState::open)), HasSubstr("no door 1"));
  EXPECT_THAT(error_of(sneaker.set_light(0, true)), HasSubstr("no light 0"));
  EXPECT_THAT(error_of(sneaker.add_smoke({.position = {}, .radius = 0})), HasSubstr("smoke.radius"));
  EXPECT_THAT(error_of(sneaker.step(0)), HasSubstr("the step"));
  sneaker.finish_action();
  sneaker.fail_action();
  EXPECT_EQ(sneaker.save(), before);
}

}  // namespace
}  // namespace skulk::testing
