#include "support/heists.h"

namespace skulk::testing {
namespace {

HeistInput any_input(Random& random) {
  const auto x = static_cast<std::int8_t>(random.bits());
  const auto y = static_cast<std::int8_t>(random.bits());
  const std::uint32_t flags = random.below(16);
  return {x, y, (flags & 1U) != 0, (flags & 2U) != 0, (flags & 4U) != 0, (flags & 8U) != 0};
}

TEST(HeistMoves, EachGaitHasItsSpeedAndADiagonalIsNoFaster) {
  const auto metres = [](HeistInput input) {
    Heist heist = burgle(with_start(room(), {2, 2}));
    hold(heist, input, 1);
    return distance(thief_at(heist), {2, 2});
  };
  EXPECT_NEAR(metres({.x = 127}), 2.4, 0.01);
  EXPECT_NEAR(metres({.x = 127, .y = 127, .run = true}), 3.6, 0.01);
  EXPECT_NEAR(metres({.y = 127, .crouch = true}), 1.62, 0.01);
  EXPECT_NEAR(metres({.x = 64}), 1.21, 0.01);
}

TEST(HeistMoves, TheThiefSlidesAlongAWall) {
  Heist heist = burgle(with_start(room(), {1, 1}));
  hold(heist, {.x = 90, .y = -90}, 3);
  EXPECT_NEAR(thief_at(heist).y, 0.15, 0.01);
  EXPECT_NEAR(thief_at(heist).x, 1 + 3 * 2.4 * std::sqrt(0.5), 0.05);
}

TEST(HeistMoves, ADoorTakesItsTimeToOpenAndCanBeShutAgain) {
  for (const Build build : {Build::flat, Build::solid, Build::solid_y_up}) {
    Heist heist = burgle(with_start(house(2, 1, build), build == Build::solid_y_up ? Vec3{5, 0, 3} : Vec3{5, 3}));
    hold(heist, {.x = 127}, 1);
    EXPECT_LT(thief_at(heist).x, 5.9);
    EXPECT_GT(heist.view().offer.value().progress, 0.5);
    hold(heist, {.x = 127}, 0.7);
    EXPECT_GT(thief_at(heist).x, 6.3);
    tap_use(heist);
    EXPECT_EQ(heist.director().door(0), DoorState::closed);
  }
}

TEST(HeistMoves, ALockedDoorNeedsItsKeyAndNoCoinLiesBehindIt) {
  Level level = with_start(with_lock(house(3, 1), 1), {11, 3});
  level.markers.push_back({"brass", "key", {8, 3}});
  Heist heist = burgle(level);
  hold(heist, {.x = 127, .run = true}, 3);
  EXPECT_LT(thief_at(heist).x, 12);
  EXPECT_EQ(heist.view().offer.value().use, HeistUse::locked);
  EXPECT_LT(heist.view().coin.value().x, 12);
  hold(heist, {.x = -127}, 1.6);
  EXPECT_THAT(heist.view().keys, ::testing::ElementsAre("brass"));
  hold(heist, {.x = 127}, 4);
  EXPECT_GT(thief_at(heist).x, 13);
}

TEST(HeistMoves, NoInputGetsThroughALockedDoor) {
  for (const Build build : {Build::flat, Build::solid}) {
    Heist heist = burgle(with_start(with_lock(house(2, 1, build), 0), {5.5, 3}));
    Random random(3);
    for (int spell = 0; spell < 600; ++spell) {
      HeistInput input = any_input(random);
      input.x = static_cast<std::int8_t>(input.x / 3 + 60);
      if (std::abs(thief_at(heist).y - 3) > 1) input.y = thief_at(heist).y > 3 ? -127 : 127;
      hold(heist, input, 0.2);
      ASSERT_LT(thief_at(heist).x, 5.96);
    }
  }
}

TEST(HeistMoves, ALadderLeadsToAnotherStoreyButNoLinkLeadsWhereThereIsNoWayBack) {
  Level level = with_start(two_storeys(), {8.5, 9});
  Heist heist = burgle(level);
  tap_use(heist);
  hold(heist, {}, 2);
  EXPECT_EQ(thief_at(heist).z, 3);

  level.links[0].one_way = true;
  level.floors[1] = rectangle(7, 7, 10, 10, 3);
  EXPECT_FALSE(burgle(level).view().offer);
}

TEST(HeistMoves, AnyInputsOnAwkwardLevelsKeepTheThiefOnTheFloor) {
  Random random(5);
  const Level islands = with_start({.floors = {rectangle(0, 0, 8, 8), rectangle(20, 0, 22, 2)}}, {21, 1});
  for (const Level& level : {Level{.floors = {rectangle(0, 0, 0.6, 0.6)}}, islands, cluttered_level(random),
                             blocky_level(random), with_y_up(hall_with_deck())}) {
    const World world = must(bake(level));
    for (const HeistRules rules : {HeistRules::patrol, HeistRules::chase, HeistRules::stealth}) {
      HeistDef def = heist_on(world, rules, 2);
      def.companion = rules == HeistRules::stealth;
      Heist heist = must(Heist::create(world, def));
      for (int spell = 0; spell < 30; ++spell) {
        hold(heist, any_input(random), 0.4);
        ASSERT_TRUE(world.clearance(thief_at(heist), 1));
      }
      EXPECT_LE(heist.tally().coins, 1);  // A cupboard is no mint.
      EXPECT_TRUE(level != islands || thief_at(heist).x < 8);
    }
  }
}

TEST(HeistMoves, AnEditMovesWhoeverItBuriesAndGivesNewOrders) {
  const World world = must(bake(with_start(room(), {2, 2})));
  HeistDef def = heist_on(world, HeistRules::stealth, 1);
  def.companion = true;
  Heist heist = must(Heist::create(world, def));
  hold(heist, {}, 0.5);
  Level level{.floors = {rectangle(30, 0, 60, 10)}, .walls = {{rectangle(44, 0, 46, 8)}}};
  level.guards = {{.zone = {"nowhere"}}, {.post = Stop{{58, 2}}}};
  level.markers = {{.kind = "camera", .position = {55, 9, 2}}};
  level.regions = {{"nowhere", rectangle(50, 0, 60, 10)}};
  const World edited = must(rebake(world, level));
  must(heist.set_world(edited));
  ASSERT_EQ(heist.watchers().size(), 3U);
  EXPECT_TRUE(heist.watchers()[2].camera);
  for (const Vec3 point : {thief_at(heist), heist.companion()->pose.position, heist.watchers()[0].pose.position})
    EXPECT_TRUE(edited.clearance(point, 1));
  hold(heist, {}, 1);
  EXPECT_TRUE(edited.clearance(heist.view().coin.value(), 1));
  EXPECT_LT(distance(heist.watchers()[1].pose.position, {58, 2}), 0.5);

  must(heist.set_guards(0));
  EXPECT_EQ(heist.director().agents().size(), 0U);
  must(heist.set_guards(5));
  hold(heist, {}, 1);
  EXPECT_EQ(heist.watchers().size(), 6U);
}

TEST(HeistMoves, ARestoredRoundGoesOnBitForBit) {
  for (const char* name : {"embassy", "rooftops"}) {
    const World world = sample_world(name);
    for (const HeistPlayer player : {HeistPlayer::nobody, HeistPlayer::person, HeistPlayer::sneaker}) {
      HeistDef def = heist_on(world, HeistRules::stealth);
      def.player = player;
      def.method = SneakMethod::shortest;
      def.companion = world.level().flat();  // In 3D its tables are slow to make.
      Heist heist = must(Heist::create(world, def));
      Random random(9);
      for (int spell = 0; spell < 4; ++spell) {
        Heist twin = must(Heist::restore(world, heist.def(), heist.save()));
        for (int press = 0; press < 6; ++press) {
          const HeistInput input = any_input(random);
          hold(heist, input, 0.3);
          hold(twin, input, 0.3);
        }
        ASSERT_TRUE(twin.save() == heist.save()) << name << ' ' << spell;
      }
      std::vector<std::byte> bytes = heist.save();
      bytes.pop_back();
      EXPECT_THAT(error_of(Heist::restore(world, def, bytes)), HasSubstr("damaged"));
    }
  }
}

}  // namespace
}  // namespace skulk::testing
