#include "support/bout.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using Attack = AttackKind;
using Happening = ArenaEventKind;

// The second has its back to the first, and so does not shoot.
const Staging shooter{.pose = {{10, 10, 0}, 0}, .ammunition = 2};
const Staging quarry{{{15, 10, 0}, 0}};
const Loadout shotgun{"shotgun"};

TEST(ArenaCombat, ATargetIsInReachInTheConeAndInSight) {
  const auto ground = ground_of(bout_yard({rectangle(14, 12, 15, 14)}), bare_rules());
  const auto is_shot_at = [&](Vec3 position) {
    Bout bout(ground, {shooter, {{position, 0}}});
    bout.run(bout_tick);
    EXPECT_EQ(bout[0].target == 1, bout[0].fired == Attack::automatic);
    return bout[1].health < 200;
  };
  EXPECT_TRUE(is_shot_at({25.9, 10, 0}));
  EXPECT_FALSE(is_shot_at({26.1, 10, 0}));
  EXPECT_TRUE(is_shot_at({15, 5.1, 0}));
  EXPECT_FALSE(is_shot_at({15, 4.9, 0}));
  EXPECT_FALSE(is_shot_at({19, 16, 0}));
}

TEST(ArenaCombat, TurningTakesTimeAndWithNoFacingFollowsTheTarget) {
  Bout bout({shooter, quarry});
  bout.controls[1].facing = 180;
  bout.run(0.2);
  EXPECT_NEAR(std::abs(bout[1].pose.heading), 108, 1e-6);
  EXPECT_EQ(bout[1].target, no_seat);
  bout.run(0.1);
  EXPECT_EQ(bout[1].target, 0);
  bout.controls[0].facing.reset();
  bout.controls[1].move = {0, 1, 0};
  bout.run(2);
  EXPECT_NEAR(bout[0].pose.heading, 63, 2);
}

TEST(ArenaCombat, TheRateOfFireDoesNotDependOnTheStepAndTapsRaiseIt) {
  for (const double tick : {0.01, 1.0 / 30, 0.075}) {
    Bout bout({shooter, quarry});
    bout.run(2.925, tick);
    EXPECT_EQ(bout.all(Happening::shot).size(), 15U) << tick;
  }
  Bout bout({shooter, quarry});
  for (int tap = 0; tap < 30; ++tap) bout.press(0, &Controls::attack);
  EXPECT_EQ(bout.all(Happening::shot, Attack::rapid).size(), 19U);
}

TEST(ArenaCombat, AnAimedAttackIsHeldAndLetGo) {
  Bout bout({shooter, quarry});
  bout.press(0, &Controls::attack, 0.85);
  EXPECT_EQ(bout.damage_to(1, Attack::aimed), 0);
  bout.controls[0].attack = true;
  bout.run(0.9);
  EXPECT_TRUE(bout[0].charged);
  EXPECT_TRUE(bout.arena.battle().fighters[0].charging);
  const double health = bout[1].health;
  bout.controls[0].move = {1, 0, 0};
  bout.press(0, &Controls::attack, 0.5);
  EXPECT_NEAR(bout[0].velocity.x, 3.5, 1e-3);
  EXPECT_EQ(bout[0].fired, Attack::aimed);
  EXPECT_EQ(bout[1].health, health - 48);
}

TEST(ArenaCombat, PowerShotsNeedAmmunitionAndTime) {
  Bout bout({shooter, {.pose = quarry.pose, .health = 300}, {{{20, 10.5, 0}, 0}}, {{{20, 13, 0}, 0}}});
  bout.press(0, &Controls::power);
  bout.run(0.35);
  EXPECT_EQ(bout[0].charging, Attack::quick_power);
  bout.run(0.05);
  EXPECT_EQ(bout.damage_to(1, Attack::quick_power), 70);
  EXPECT_EQ(bout.damage_to(2, Attack::quick_power), 70);
  EXPECT_EQ(bout.damage_to(3, Attack::quick_power), 0);
  bout.press(0, &Controls::power, 1.4);
  EXPECT_EQ(bout.damage_to(1, Attack::full_power), 140);
  EXPECT_EQ(bout[0].ammunition, 0);
  bout.press(0, &Controls::power);
  EXPECT_EQ(bout[0].charging, Attack::none);
}

TEST(ArenaCombat, ADashAbortsEitherPowerShotAndKeepsTheAmmunition) {
  for (const bool full : {false, true}) {
    Bout bout({shooter, quarry});
    bout.controls[0].power = true;
    bout.run(full ? 1.5 : 0.05);
    bout.controls[0].power = full;
    bout.press(0, &Controls::dash);
    bout.run(2);
    bout.press(0, &Controls::power, 0);
    EXPECT_EQ(bout.all(Happening::abort, full ? Attack::full_power : Attack::quick_power).size(), 1U);
    EXPECT_EQ(bout[0].ammunition, 2);
  }
}

TEST(ArenaCombat, AShieldStopsAllButAGrenadeWhichCanBeOutrun) {
  const auto grenade_damage = [](double waiting) {
    Bout bout({shooter, quarry}, {shotgun});
    bout.press(0, &Controls::power, 1.4);
    const auto hazards = bout.arena.battle().hazards;
    EXPECT_TRUE(hazards.size() == 1 && distance(hazards[0].position, quarry.pose.position) < 1e-3);
    bout.run(waiting);
    const double before = bout.damage_to(1, Attack::automatic);
    bout.press(1, &Controls::dash);
    bout.run(0.15);
    EXPECT_TRUE(bout.arena.battle().fighters[1].shielded);
    EXPECT_EQ(bout.damage_to(1, Attack::automatic), before);
    bout.run(1);
    EXPECT_TRUE(bout.arena.battle().hazards.empty());
    return bout.damage_to(1, Attack::full_power);
  };
  EXPECT_EQ(grenade_damage(0.65), 150);
  EXPECT_EQ(grenade_damage(0), 0);
}

TEST(ArenaCombat, AShotgunHitsAWedge) {
  Bout bout({shooter, quarry, {{{15, 11.2, 0}, 0}}, {{{15, 8.5, 0}, 0}}}, {shotgun});
  bout.run(bout_tick);
  EXPECT_EQ(bout.damage_to(1, Attack::automatic), 34);
  EXPECT_EQ(bout.damage_to(2, Attack::automatic), 34);
  EXPECT_EQ(bout.damage_to(3, Attack::automatic), 0);
}

TEST(ArenaCombat, TheNearestIsTheTargetUntilOneIsChosen) {
  Bout bout({shooter, {{{18, 10, 0}, 90}}, {{{14, 11, 0}, 90}}, {{{22, 8, 0}, 0}}});
  bout.run(bout_tick);
  EXPECT_EQ(bout[0].target, 2);
  for (const int next : {1, 3, 2}) {
    bout.press(0, &Controls::switch_target, 0.1);
    EXPECT_EQ(bout[0].target, next);
  }
  bout.controls[0].target = 3;
  bout.run(bout_tick);
  bout.controls[0].target = no_seat;
  bout.controls[3].move = {1, 0, 0};
  bout.run(0.5);
  EXPECT_EQ(bout[0].target, 3);
  bout.run(0.5);
  EXPECT_EQ(bout[0].target, 2);
}

TEST(ArenaCombat, AnActiveAttackHoldsItsTarget) {
  for (const bool active : {false, true}) {
    Bout bout({shooter, quarry, {{{17, 9, 0}, 270}}});
    bout.press(0, &Controls::attack, active ? bout_tick : 0);
    bout.controls[2].move = {-1, 0, 0};
    bout.run(0.8);
    EXPECT_EQ(bout[0].target, active ? 1 : 2);
  }
}

TEST(ArenaCombat, OnlyAimedAttacksHitHighGround) {
  const auto ground = ground_of({.shapes = {slab(0, 0, 20, 20), block({14, 6, 0}, {20, 14, 2})}}, bare_rules());
  for (const Loadout& loadout : {Loadout{}, shotgun}) {
    Bout bout(ground, {shooter, {{{15, 10, 2}, 0}}}, {loadout});
    bout.press(0, &Controls::attack);
    bout.run(1);
    bout.press(0, &Controls::power, 1.4);
    bout.run(1);
    EXPECT_GE(bout.all(Happening::shot).size(), 3U);
    EXPECT_EQ(bout[1].health, 200);
    bout.press(0, &Controls::attack, 0.9);
    EXPECT_GT(bout.damage_to(1, Attack::aimed), 0);
    bout.controls[1].facing = 180;
    bout.run(0.5);
    EXPECT_GT(bout.damage_to(0, Attack::automatic), 0);
  }
}

TEST(ArenaCombat, TheChanceToHitFallsWithRangeAndSidewaysSpeed) {
  ArenaRules rules = bare_rules();
  rules.weapons = standard_rules().weapons;
  rules.weapons[0].automatic = {0.01, bout_tick, 1};
  const auto ground = ground_of(bout_yard(), rules);
  const auto hit_share = [&](double range, Vec3 move) {
    Bout bout(ground, {shooter, {{{10 + range, 10, 0}, 0}}});
    for (int step = 0; step < 1500; ++step) {
      bout.controls[1].move = move * (step % 2 == 0 ? 1 : -1);
      bout.run(bout_tick);
    }
    return bout[0].damage / 0.01 / 1500;
  };
  EXPECT_NEAR(hit_share(5, {}), 0.85, 0.04);
  EXPECT_NEAR(hit_share(13, {}), 0.6, 0.04);
  EXPECT_NEAR(hit_share(10, {-1, 0, 0}), 0.8, 0.04);
  EXPECT_NEAR(hit_share(10, {0, 1, 0}), 0.6, 0.04);
}

TEST(ArenaCombat, AKillAtTheBestRangeTakesFiveToEightSeconds) {
  ArenaRules rules = bare_rules();
  rules.weapons = standard_rules().weapons;
  rules.dropped_health = 0;
  const auto ground = ground_of(bout_yard(), rules);
  for (const WeaponRules& weapon : rules.weapons) {
    constexpr int duels = 20;
    Bout bout(ground, {shooter, quarry}, {{weapon.name}});
    for (int duel = 0; duel < duels; ++duel) {
      must(bout.arena.stage(1, {{{10 + weapon.best_range, 10, 0}, 0}}));
      for (int step = 0; bout[1].alive && step < 1000; ++step) {
        bout.controls[1].move = {0, step % 2 == 0 ? 0.7 : -0.7, 0};
        bout.run(bout_tick);
      }
    }
    EXPECT_NEAR(bout.arena.time() / duels, 6.5, 1.5) << weapon.name;
  }
}

TEST(ArenaCombat, HealthComesBackOutOfCombatAndOverhealthDecays) {
  Bout bout({{.pose = shooter.pose, .health = 100}, quarry, {.pose = {{50, 30, 0}, 0}, .health = 220}});
  bout.run(bout_tick);
  const double health = bout[0].health;
  bout.controls[0].facing = 180;
  bout.run(3.95);
  EXPECT_TRUE(bout[0].in_combat && bout[1].in_combat && !bout[2].in_combat);
  EXPECT_EQ(bout[0].health, health);
  EXPECT_EQ(bout[1].health, 191);
  EXPECT_NEAR(bout[2].health, 204, 1e-6);
  bout.run(2.05);
  EXPECT_FALSE(bout[0].in_combat);
  EXPECT_NEAR(bout[0].health, health + 50, 1e-6);
  EXPECT_EQ(bout[1].health, 200);
  EXPECT_EQ(bout[2].health, 200);
}

TEST(ArenaCombat, KillsDamageAndStreaksScore) {
  Bout bout({shooter, quarry});
  EXPECT_EQ(bout.arena.leader(), no_seat);
  for (int kill = 0; kill < 3; ++kill) {
    must(bout.arena.stage(1, {.pose = quarry.pose, .health = 4}));
    bout.run(0.2);
  }
  EXPECT_EQ(bout[0].streak, 3);
  EXPECT_EQ(bout[1].deaths, 3);
  EXPECT_EQ(bout[0].score, 300 + 25 + 50 + bout[0].damage * 0.25);
  EXPECT_LT(bout[0].damage, 3 * 9);
  EXPECT_EQ(bout.arena.leader(), 0);
  EXPECT_EQ(bout.arena.battle().fighters.size(), 1U);
  EXPECT_EQ(bout.all(Happening::death).back().other, 0);
  EXPECT_EQ(bout.all(Happening::death).back().item, "rifle");
}

TEST(ArenaCombat, TwoCanKillEachOtherAndComeBackAfresh) {
  Bout bout({{.pose = shooter.pose, .health = 1, .ammunition = 3}, {.pose = {{15, 10, 0}, 180}, .health = 1}});
  bout.run(bout_tick);
  ASSERT_EQ(bout.arena.battle().blows.size(), 2U);
  EXPECT_TRUE(bout.arena.battle().blows[0].fatal);
  bout.run(2.95);
  EXPECT_FALSE(bout[0].alive || bout[1].alive);
  bout.run(bout_tick);
  for (const Character& character : bout.arena.characters()) {
    EXPECT_TRUE(character.alive);
    EXPECT_EQ(character.kills, 1);
    EXPECT_EQ(character.streak, 0);
    EXPECT_EQ(character.health, 200);
    EXPECT_EQ(character.ammunition, 0);
  }
}

TEST(ArenaCombat, GearChangesAttributesAndAddsActions) {
  Bout heavy({shooter, quarry}, {{"", {"boots", "heavy_rounds"}}, {"", {"armour"}}});
  heavy.controls[0].move = {-1, 0, 0};
  heavy.run(1);
  EXPECT_NEAR(heavy.all(Happening::damage).at(0).value, 9 * 1.12 * 0.88, 1e-9);
  EXPECT_NEAR(heavy[0].velocity.x, -5.4, 1e-3);

  Bout leech({{.pose = shooter.pose, .health = 100}, quarry}, {{"", {"leech"}}});
  leech.run(bout_tick);
  const double health = leech[0].health;
  leech.run(0.2);
  EXPECT_NEAR(leech[0].health, health + 9 * 0.12, 1e-9);

  Bout shock({shooter, quarry}, {{"", {"shock_dash"}}});
  shock.press(0, &Controls::dash);
  shock.run(1);
  EXPECT_EQ(shock.damage_to(1, Attack::none), 25);
}

TEST(ArenaCombat, ABadLoadoutIsRefused) {
  const auto fault = [](const std::vector<Loadout>& loadouts) {
    return error_of(Arena::create(Bout::bare_yard(), loadouts, 1));
  };
  EXPECT_THAT(fault({}), HasSubstr("1 to 8 seats"));
  EXPECT_THAT(fault(std::vector<Loadout>(9)), HasSubstr("not 9"));
  EXPECT_THAT(fault({{}, {"shotgn"}}), HasSubstr(R"(seat 1: the rules have no weapon "shotgn"; did you mean)"));
  EXPECT_THAT(fault({{"", {"cape"}}}), HasSubstr("armour, boots"));
  EXPECT_THAT(fault({{"", {"boots", "boots"}}}), HasSubstr("twice"));
  EXPECT_THAT(fault({{"", {"leech", "scope"}}}), HasSubstr("2 of the mods, but the rules allow 1"));
}

}  // namespace
}  // namespace skulk::testing
