#include "support/heists.h"

namespace skulk::testing {
namespace {

/// The room, with a guard who stands at (5, 5) and looks towards -x.
Level watched_room(Vec3 start) {
  Level level = with_start(room(), start);
  level.guards = {{.post = Stop{{5, 5}, 0, 180}}};
  return level;
}

AlertState first_guards_state(Heist& heist) { return must(heist.director().awareness(heist.watchers()[0].id)).state; }

TEST(HeistRules, WithNoPlayerGuardsPatrolWithoutEnd) {
  const World world = sample_world("embassy");
  HeistDef def = heist_on(world, HeistRules::stealth);
  def.player = HeistPlayer::nobody;
  def.round.seconds = 1;
  Heist heist = must(Heist::create(world, def));
  const Vec3 start = heist.watchers()[0].pose.position;
  hold(heist, {}, 6);
  EXPECT_FALSE(heist.over());
  EXPECT_EQ(heist.thief(), nullptr);
  EXPECT_EQ(heist.watchers().size(), 6U);  // With its two cameras.
  EXPECT_GT(distance(start, heist.watchers()[0].pose.position), 1);
}

TEST(HeistRules, ACoinScoresAndTheNextLiesInTheFarthestCorner) {
  const World world = must(bake(room()));
  Heist heist = must(Heist::create(world, heist_on(world, HeistRules::patrol, 0)));
  const Vec3 first = heist.view().coin.value();
  EXPECT_GT(distance(first, thief_at(heist)), 12);
  Guide(world).fetch_coins(heist, [&] { return heist.tally().coins == 1; });
  EXPECT_EQ(heist.score(), 20);
  EXPECT_NEAR(distance(heist.view().coin.value(), Vec3{10, 10} - first), 0, 0.3);
}

TEST(HeistRules, OnPatrolBeingSeenCostsPointsAndChangesNoGuard) {
  const World world = must(bake(room()));
  HeistDef def = heist_on(world, HeistRules::patrol, 2);
  def.round.director.body.view_range = 20;
  def.round.director.body.view_angle = 360;
  Heist heist = must(Heist::create(world, def));
  def.player = HeistPlayer::nobody;
  Heist alone = must(Heist::create(world, def));
  hold(heist, {}, 3);
  hold(alone, {}, 3);
  EXPECT_EQ(heist.score(), -30);
  EXPECT_EQ(heist.tally().sightings, 1);
  EXPECT_EQ(heist.director().save(), alone.director().save());
}

TEST(HeistRules, TimeEndsTheRoundAndNothingMovesAfterwards) {
  const World world = must(bake(room()));
  for (const auto& [rules, seconds] : {std::pair{HeistRules::patrol, 120}, {HeistRules::chase, 99}}) {
    Heist heist = must(Heist::create(world, heist_on(world, rules, 0)));
    hold(heist, {}, seconds - standard_tick);
    EXPECT_FALSE(heist.over());
    must(heist.step());
    EXPECT_EQ(heist.tally().end, HeistEnd::out_of_time);
    const std::vector<std::byte> ended = heist.save();
    hold(heist, {.x = 127}, 1);
    EXPECT_EQ(heist.save(), ended);
  }
}

TEST(HeistRules, AChaseStartsInViewAndHasACoinOnlyWhileUnseen) {
  const World world = sample_world("manor");
  Heist heist = must(Heist::create(world, heist_on(world, HeistRules::chase)));
  must(heist.step());
  EXPECT_TRUE(heist.tally().seen);
  Guide guide(world);
  bool chased = false;
  int with_coin = 0;
  const Vec3 away = world.level().markers[0].position;
  for (int tick = 0; tick < 1500; ++tick) {
    must(heist.step(guide.towards(heist, heist.view().coin.value_or(away))));
    chased = chased || first_guards_state(heist) == AlertState::chasing;
    with_coin += heist.view().coin ? 1 : 0;
    ASSERT_FALSE(heist.tally().seen && heist.view().coin);
  }
  EXPECT_TRUE(chased);
  EXPECT_GT(with_coin, 0);
  EXPECT_EQ(heist.tally().arrests, 0);
}

TEST(HeistRules, FiveCoinsWinAChase) {
  const World world = must(bake(room()));
  Heist heist = must(Heist::create(world, heist_on(world, HeistRules::chase, 0)));
  Guide(world).fetch_coins(heist, [&] { return heist.over(); });
  EXPECT_EQ(heist.tally().end, HeistEnd::won);
  EXPECT_EQ(heist.tally().coins, 5);
}

TEST(HeistRules, AnArrestMovesTheThiefAndTheThirdEndsTheRound) {
  Heist heist = burgle(watched_room({3, 5}));
  hold(heist, {}, 2.9);
  EXPECT_EQ(heist.tally().seen_ticks, 0);  // The grace at the start.
  while (heist.tally().arrests == 0 && !heist.over()) must(heist.step());
  EXPECT_GT(distance(thief_at(heist), heist.watchers()[0].pose.position), 5);
  EXPECT_LT(heist.score(), -20);
  while (!heist.over()) must(heist.step());
  EXPECT_EQ(heist.tally().end, HeistEnd::caught);
  EXPECT_EQ(heist.tally().arrests, 3);
}

TEST(HeistRules, RunningBehindAGuardIsHeardAndCrouchingIsNot) {
  for (const bool runs : {true, false}) {
    Heist heist = burgle(watched_room({7, 2}));
    hold(heist, {}, 3.1);
    hold(heist, {.y = 127, .crouch = !runs, .run = runs}, 1.5);
    EXPECT_EQ(first_guards_state(heist) != AlertState::calm, runs);
    EXPECT_NEAR(heist.view().noise, runs ? 8 : 0.288, 0.01);
  }
}

TEST(HeistRules, AStoneDrawsAGuardAndThereAreOnlyThree) {
  Heist heist = burgle(watched_room({8, 1}));
  hold(heist, {.y = 10}, 0.5);
  const Vec3 aim = heist.view().aim.value();
  EXPECT_NEAR(distance(aim, thief_at(heist)), 7, 0.01);
  hold(heist, {.toss = true}, 1);
  EXPECT_EQ(heist.tally().stones, 2);
  EXPECT_LT(distance(must(heist.director().awareness(heist.watchers()[0].id)).lead.value(), aim), 1);
  for (int press = 0; press < 10; ++press) must(heist.step({.toss = press % 2 == 1}));
  EXPECT_EQ(heist.view().stones.size(), 2U);
  EXPECT_FALSE(heist.view().aim);
}

TEST(HeistRules, ALockerHidesTheThiefUntilItComesOut) {
  Level level = watched_room({2, 5});
  level.markers.push_back({.kind = "locker", .position = {1.5, 5}});
  Heist heist = burgle(level);
  EXPECT_EQ(heist.view().offer.value().use, HeistUse::hide);
  tap_use(heist);
  hold(heist, {.x = 127}, 8);
  EXPECT_TRUE(heist.is_hidden());
  EXPECT_NEAR(thief_at(heist).x, 1.5, 0.01);
  EXPECT_EQ(first_guards_state(heist), AlertState::calm);
  tap_use(heist);
  hold(heist, {}, 2.5);
  EXPECT_GT(heist.tally().seen_ticks, 0);
}

TEST(HeistRules, LootScoresOnceAndNotThroughAWall) {
  Level level = with_start(room({{{{5, 0}, {5, 8}}}}), {4, 5});
  level.markers.push_back({.kind = "loot", .position = {5.2, 5}});
  level.markers.push_back({.kind = "loot", .position = {4.5, 5}});
  Heist heist = burgle(level);
  hold(heist, {.x = 127}, 2);
  EXPECT_EQ(heist.score(), 50);
  EXPECT_EQ(heist.view().prizes.size(), 1U);
}

TEST(HeistRules, ASneakerFetchesCoinsByItself) {
  for (const char* name : {"embassy", "foundry"}) {
    const World world = sample_world(name);
    HeistDef def = heist_on(world, HeistRules::stealth, 2);
    def.player = HeistPlayer::sneaker;
    def.method = SneakMethod::shortest;
    def.endless = true;
    Heist heist = must(Heist::create(world, def));
    for (int tick = 0; tick < 9000 && heist.tally().coins < 2; ++tick) must(heist.step());
    EXPECT_EQ(heist.tally().coins, 2) << name;
  }
}

TEST(HeistRules, ACompanionKeepsUpThroughADoor) {
  const World world = must(bake(with_start(house(2, 1), {1, 3})));
  HeistDef def = heist_on(world, HeistRules::stealth, 0);
  def.companion = true;
  Heist heist = must(Heist::create(world, def));
  hold(heist, {.x = 127}, 8);
  EXPECT_GT(thief_at(heist).x, 11);
  EXPECT_LT(distance(heist.companion()->pose.position, thief_at(heist)), 2.5);
}

TEST(HeistRules, ABadDefIsRefusedByName) {
  const World world = must(bake(room()));
  EXPECT_THAT(error_of(Heist::create(world, {.lives = 0})), HasSubstr("lives"));
  EXPECT_THAT(error_of(Heist::create(world, {.round = {.guards = -1}})), HasSubstr("guards"));
  EXPECT_THAT(error_of(Heist::create(world, {.round = {.seconds = 0}})), HasSubstr("seconds"));
}

}  // namespace
}  // namespace skulk::testing
