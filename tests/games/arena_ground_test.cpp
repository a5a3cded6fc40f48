#include <limits>

#include "core/angles.h"
#include "games/arena/ground.h"
#include "skulk/formats.h"
#include "support/allocations.h"
#include "support/bout.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

const Staging stroller{{{10, 10, 0}, 0}};

/// Two floors 3 m apart, with a platform 2 m high on the first.
const std::shared_ptr<const ArenaGround>& platforms() {
  static const auto ground =
      ground_of({.shapes = {slab(0, 0, 14, 10), slab(17, 0, 24, 10), block({0, 0, 0}, {5, 10, 2})}}, bare_rules());
  return ground;
}

struct VaultEnds {
  Vec3 start;
  Vec3 end;
};

VaultEnds ends_of(const ArenaGround& ground, VaultKind kind) {
  const Frame& frame = ground.world.data()->frame;
  for (const Vault& vault : ground.vaults)
    if (vault.kind == kind) return {frame.outward(vault.start), frame.outward(vault.end)};
  throw std::runtime_error("the ground has no such vault");
}

Level yard_with_marker(const std::string& kind) {
  Level level = bout_yard();
  level.markers = {{"", kind, {10, 10, 0}}};
  return level;
}

TEST(ArenaMoves, ThereAreTwoDashesWhichComeBackInTurn) {
  Bout bout({stroller});
  for (const double reached : {14, 18, 18}) {
    bout.press(0, &Controls::dash);
    bout.run(0.4);
    EXPECT_NEAR(bout[0].pose.position.x, reached, 1e-3);
  }
  EXPECT_FALSE(bout.arena.battle().fighters[0].can_jump);
  for (const auto& [seconds, dashes] : {std::pair{3.4, 0}, {0.2, 1}, {4.8, 1}, {0.2, 2}, {20.0, 2}}) {
    bout.run(seconds);
    EXPECT_EQ(bout[0].dashes, dashes);
  }
}

TEST(ArenaMoves, ASprinterIsFasterButNeitherShootsNorRecovers) {
  Bout bout({{.pose = {{2, 10, 0}, 0}, .health = 100}, {{{59, 10, 0}, 0}}});
  bout.controls[0].move = {1, 0, 0};
  bout.controls[0].dash = true;
  bout.run(0.3);
  const double health = bout[0].health;
  bout.run(6);
  EXPECT_TRUE(bout[0].sprinting && !bout[0].dashing);
  EXPECT_NEAR(bout[0].velocity.x, 7.5, 1e-3);
  EXPECT_EQ(bout[0].health, health);
  EXPECT_EQ(bout[0].dashes, 1);
  EXPECT_EQ(bout[1].health, 200);
  bout.controls[0].dash = false;
  bout.run(bout_tick);
  EXPECT_NEAR(bout[0].velocity.x, 5, 1e-3);
  EXPECT_EQ(bout[0].fired, AttackKind::automatic);
}

TEST(ArenaMoves, ABodySlidesAlongWallsAndRoundCorners) {
  const auto ground = ground_of(bout_yard({rectangle(12, 5, 14, 15)}), bare_rules());
  const auto end_of = [&](Vec3 from, Vec3 move) {
    Bout bout(ground, {{{from, 0}}});
    bout.controls[0].move = move;
    bout.run(3);
    return bout[0].pose.position;
  };
  EXPECT_LT(distance(end_of({10, 10, 0}, {1, 0, 0}), {11.7, 10, 0}), 0.02);
  EXPECT_NEAR(end_of({11.7, 6, 0}, {0.96, 0.28, 0}).y, 6 + 15 * 0.28, 0.01);
  EXPECT_GT(end_of({10, 14.99, 0}, {1, 0, 0}).x, 23);
  EXPECT_LT(distance(end_of({3, 2, 0}, {-1, -1, 0}), {0.3, 0.3, 0}), 0.02);
}

TEST(ArenaMoves, ABodyDoesNotCatchOnASlantingWallIn3D) {
  for (const double slant : {7, 23, 38}) {
    const Level level{.shapes = {slab(-9, -9, 9, 9)}, .obstacles = {{.size = {15, 1, 8}, .heading = slant}}};
    const auto ground = ground_of(level, bare_rules());
    const Vec2 along = direction(slant);
    for (const double push : {30, 60}) {
      Bout bout(ground, {{{raised(along * -6 - left_of(along), 0), 0}}});
      bout.controls[0].move = raised(direction(slant + push), 0);
      bout.run(2.4, 0.02);
      EXPECT_GT(dot(plan(bout[0].pose.position), along) + 6, 0.9 * 12 * direction(push).x) << slant << " " << push;
    }
  }
}

TEST(ArenaMoves, NoDashOrLongStepPassesAThinWall) {
  Bout bout(ground_of(bout_yard({{{{48, 0}, {48, 40}}}}), bare_rules()), {{{{46, 10, 0}, 0}}});
  bout.controls[0] = {.move = {100, 0, 0}, .dash = true};
  bout.run(3, 1);
  EXPECT_NEAR(bout[0].pose.position.x, 47.7, 0.02);
}

TEST(ArenaMoves, JumpsCostAChargeAndDropsDoNot) {
  for (const VaultKind kind : {VaultKind::gap, VaultKind::high_ground, VaultKind::drop}) {
    const auto [start, end] = ends_of(*platforms(), kind);
    for (const int dashes : {0, 1}) {
      Bout bout(platforms(), {{.pose = {start, 0}, .dashes = dashes}});
      const bool free = kind == VaultKind::drop;
      bout.controls[0].landing = end;
      bout.run(bout_tick);
      EXPECT_EQ(bout[0].airborne, free || dashes > 0);
      EXPECT_EQ(bout[0].dashing, !free && dashes > 0);
      bout.run(2);
      EXPECT_LT(distance(bout[0].pose.position, free || dashes > 0 ? end : start), 1e-3);
      EXPECT_EQ(bout[0].dashes, free ? dashes : 0);
    }
  }
}

TEST(ArenaMoves, TheStickAndADashFindAGapJumpWhichEndsCombat) {
  const auto [start, end] = ends_of(*platforms(), VaultKind::gap);
  const Vec3 way = unit(end - start);
  for (const double sign : {1, -1}) {
    Bout bout(platforms(), {{{start - way * 0.3, 0}}});
    bout.press(0, &Controls::attack, 0.5);
    ASSERT_TRUE(bout[0].in_combat);
    bout.controls[0].move = way * sign;
    bout.press(0, &Controls::dash);
    EXPECT_EQ(bout[0].airborne, sign > 0);
    EXPECT_EQ(bout[0].in_combat, sign < 0);
    EXPECT_EQ(bout[0].dashes, 1);
  }
}

TEST(ArenaMoves, HandMadeLinksAreFreeAndTakeTheirTime) {
  Level level = two_storeys();
  level.links[0].seconds = 2;
  level.links.push_back({"pad", {2, 2, 3}, {8, 2, 0}, true, LinkKind::teleporter});
  const auto ground = ground_of(level, bare_rules());
  Bout bout(ground, {{{{9, 9, 0}, 0}}, {.pose = {{2, 2, 3}, 0}, .dashes = 0}});
  bout.controls[0].landing = Vec3{9, 9, 3};
  bout.press(1, &Controls::dash);
  EXPECT_LT(distance(bout[1].pose.position, {8, 2, 0}), 1e-3);
  bout.run(0.9);
  EXPECT_NEAR(bout[0].pose.position.z, 1.5, 1e-3);
  bout.run(2);
  EXPECT_EQ(bout[0].pose.position.z, 3);
  EXPECT_EQ(bout[0].dashes, 2);
}

TEST(ArenaItems, APickupIsTakenOnlyIfItIsOfUseAndComesBack) {
  Bout health(ground_of(yard_with_marker("health"), bare_rules()), {{.pose = stroller.pose, .health = 250}});
  health.run(bout_tick);
  EXPECT_EQ(health[0].health, 300);
  health.run(19.95);
  EXPECT_TRUE(health.lying("health").empty());
  health.run(bout_tick);
  EXPECT_EQ(health.all(ArenaEventKind::pickup).size(), 2U);

  Bout ammunition(ground_of(yard_with_marker("ammo"), bare_rules()), {{.pose = stroller.pose, .ammunition = 2}});
  ammunition.run(30);
  EXPECT_EQ(ammunition[0].ammunition, 3);
  EXPECT_EQ(ammunition.lying("ammunition").size(), 1U);

  Bout dash(ground_of(yard_with_marker("dash"), bare_rules()), {stroller});
  dash.run(1);
  EXPECT_EQ(dash.lying("dash").size(), 1U);
  must(dash.arena.stage(0, {.pose = stroller.pose, .dashes = 0}));
  dash.run(bout_tick);
  EXPECT_EQ(dash[0].dashes, 1);
}

TEST(ArenaItems, TheDeadDropHealthForAWhile) {
  ArenaRules rules = bare_rules();
  rules.spawns.seconds = 60;
  const auto ground = ground_of(bout_yard(), rules);
  for (const bool fetched : {false, true}) {
    Bout bout(ground, {stroller, {.pose = {{15, 10, 0}, 0}, .health = 1}});
    bout.run(bout_tick);
    ASSERT_EQ(bout.lying("health").size(), 1U);
    bout.controls[0].move = {fetched ? 1.0 : 0.0, 0, 0};
    bout.run(1);
    EXPECT_NEAR(bout[0].health, fetched ? 240 : 200, 1);
    bout.controls[0] = {.facing = 0};
    bout.run(18.95);
    EXPECT_EQ(bout.lying("health").size(), fetched ? 0U : 1U);
    bout.run(bout_tick);
    EXPECT_TRUE(bout.arena.battle().pickups.empty());
  }
}

TEST(ArenaItems, ACrateOpensForOneWhoWaitsByItInPeace) {
  const auto ground = ground_of(yard_with_marker("crate"), bare_rules());
  const Staging away{{{50, 30, 0}, 0}};
  for (const std::string_view upset : {"none", "leaves", "taps", "is shot"}) {
    Bout bout(ground, {away, {{{2, 38, 0}, 180}}});
    bout.run(14.9);
    EXPECT_TRUE(bout.lying("crate").empty());
    bout.run(50);
    ASSERT_EQ(bout.lying("crate").size(), 1U);
    must(bout.arena.stage(0, {{{11.9, 10, 0}, 0}}));
    bout.run(1.5);
    if (upset == "is shot") must(bout.arena.stage(1, {{{20, 10, 0}, 180}}));
    bout.controls[0].facing = 90;
    bout.controls[0].attack = upset == "taps";
    for (const double way : {1, -1}) {
      bout.controls[0].move = {upset == "leaves" ? way : 0, 0, 0};
      bout.run(bout_tick);
    }
    bout.controls[0] = {};
    bout.run(1);
    EXPECT_EQ(bout.all(ArenaEventKind::crate).size(), upset == "none" ? 1U : 0U) << upset;
    const std::size_t things = bout.arena.battle().pickups.size() + bout.all(ArenaEventKind::pickup).size();
    EXPECT_EQ(things, upset == "none" ? 2U : 1U) << upset;
  }
}

TEST(ArenaSpots, ItsOwnAreSpreadWhereOneCanGoAndComeBack) {
  // A pit that is too deep to jump out of, and an island that is too far to jump to.
  const Level level{.shapes = {slab(0, 0, 24, 20), slab(24.2, 0, 34, 20, -5), slab(0, 28, 20, 36)}};
  const auto ground = ground_of(level, standard_rules());
  ASSERT_FALSE(ground->vaults.empty());
  std::vector<ArenaSpot> spots = ground->spawns;
  spots.insert(spots.end(), ground->crates.begin(), ground->crates.end());
  for (const auto& pickups : ground->pickups) spots.insert(spots.end(), pickups.begin(), pickups.end());
  ASSERT_EQ(spots.size(), 12U + 8 + 4 + 3 + 2);
  for (const ArenaSpot& spot : spots) {
    const Vec3 position = ground->world.data()->frame.outward(spot.position);
    EXPECT_TRUE(position.x < 24 && position.y < 20);
    for (const ArenaSpot& other : spots) EXPECT_TRUE(&other == &spot || distance(other.position, spot.position) > 2);
  }

  Bout bout(ground, {{.pose = {{30, 10, -5}, 0}, .ammunition = 3}});
  bout.run(2.95);
  EXPECT_GT(bout[0].pose.position.x, 24);
  bout.run(bout_tick);
  EXPECT_LT(bout[0].pose.position.x, 24);
  EXPECT_EQ(bout[0].ammunition, 3);
  EXPECT_EQ(bout[0].deaths, 0);
}

TEST(ArenaSpots, SpawnsUseMarkersAndAvoidEnemies) {
  Level level = bout_yard({rectangle(40, 0, 41, 40)});
  level.markers = {{"", "spawn", {5, 5, 0}, 90}, {"", "Spawn", {35, 35, 0}}, {"walled off", "spawn", {50, 5, 0}}};
  const auto ground = ground_of(level, standard_rules());
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const Arena pair = must(Arena::create(ground, std::vector<Loadout>(2), seed));
    EXPECT_NEAR(distance(pair.events()[0].position, pair.events()[1].position), 30 * std::sqrt(2), 1e-3);
    const Arena full = must(Arena::create(ground, std::vector<Loadout>(8), seed));
    for (const Character& one : full.characters()) {
      EXPECT_LT(one.pose.position.x, 40);
      for (const Character& other : full.characters())
        EXPECT_TRUE(&one == &other || distance(one.pose.position, other.pose.position) > 4);
    }
  }
}

TEST(ArenaSpots, TheBakeTakesTheLevelsStepAndOpensItsDoors) {
  Level level = room();
  level.body = Body{.radius = 1, .height = 1.5, .step_height = 0.55};
  level.doors = {{.from = {5, 0, 0}, .to = {5, 10, 0}, .locked = true}};
  const World world = must(bake_arena(level, standard_rules()));
  EXPECT_EQ(world.level().doors[0].first_state(), DoorState::open);
  const std::vector<Body>& bodies = world.data()->bodies;
  ASSERT_EQ(bodies.size(), 2U);
  EXPECT_TRUE(bodies[0].can.jump && !bodies[1].can.jump);
  EXPECT_EQ(bodies[0], must(make_arena_ground(world, standard_rules()))->body);
  EXPECT_EQ(bodies[0].radius, 0.3);
  EXPECT_EQ(bodies[0].step_height, 0.55);
  EXPECT_THAT(error_of(make_arena_ground(world, {})), HasSubstr("the rules need"));
  const ArenaRules giants = rules_with(R"("body": {"radius": 6})");
  EXPECT_THAT(error_of(make_arena_ground(world, giants)), HasSubstr("no floor on which a body of radius 6 m fits"));
}

TEST(ArenaMatch, NonsenseFromAHostChangesNothing) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  Bout bout({stroller, {{{50, 30, 0}, 0}}});
  bout.controls = {{.move = {nan, 1, 0}, .facing = nan, .landing = Vec3{nan, 0, 0}, .target = 99}};
  bout.run(1);
  for (const double seconds : {0.0, -1.0, nan}) bout.arena.step(seconds, bout.controls);
  EXPECT_NEAR(bout.arena.time(), 1, 1e-9);
  EXPECT_LT(distance(bout[0].pose.position, stroller.pose.position), 1e-3);
  EXPECT_EQ(bout[0].pose.heading, 0);
  EXPECT_THAT(error_of(bout.arena.stage(2, stroller)), HasSubstr("seat"));
  EXPECT_THAT(error_of(bout.arena.stage(0, {{{-5, 0, 0}, 0}})), HasSubstr("cannot stand"));
}

/// Plays a whole match with every button pressed at random, and returns the scores.
std::vector<double> mashed_scores(const std::shared_ptr<const ArenaGround>& ground, std::uint64_t seed) {
  std::vector<Loadout> loadouts(most_seats);
  for (std::size_t seat = 0; seat < loadouts.size(); seat += 2) loadouts[seat] = {"shotgun", {"shock_dash"}};
  Arena arena = must(Arena::create(ground, loadouts, seed));
  const World& world = arena.world();
  Random random(5);
  std::array<Controls, most_seats> controls{};
  long allocated = 0;
  int strays = 0;
  while (!arena.over()) {
    const Vec3 move = world.data()->frame.turned(raised(direction(random.between(0, 360)), 0));
    controls[random.below(most_seats)] = {
        move, {}, {}, random.below(5) == 0, random.below(3) == 0, random.below(5) == 0, random.below(5) == 0};
    const long before = allocations();
    arena.step(bout_tick, controls);
    allocated += allocations() - before;
    const Character& one = arena.characters()[random.below(most_seats)];
    // The edge of 3D floor is known only to within a cell.
    const double least = world.level().flat() ? 0.29 : 0;
    if (one.alive && !one.airborne && world.clearance(one.pose.position, 1).value_or(-1) < least) ++strays;
  }
  EXPECT_EQ(allocated, 0);
  EXPECT_EQ(strays, 0);
  EXPECT_NEAR(arena.time(), 180, 1e-6);
  std::vector<double> scores;
  int unmatched = 0;
  for (const Character& character : arena.characters()) {
    EXPECT_GT(character.damage, 0);
    unmatched += character.kills - character.deaths;
    scores.push_back(character.score);
  }
  EXPECT_EQ(unmatched, 0);
  return scores;
}

TEST(ArenaMatch, RandomPlayRepeatsStaysOnTheFloorAndAllocatesNothing) {
  Random random(3);
  for (const Level& level : {cluttered_level(random), must(load_level(SKULK_ROOT "/levels/foundry.json")).level}) {
    const auto ground = ground_of(level, standard_rules());
    const std::vector<double> scores = mashed_scores(ground, 1);
    EXPECT_EQ(mashed_scores(ground, 1), scores);
    EXPECT_NE(mashed_scores(ground, 2), scores);
  }
}

}  // namespace
}  // namespace skulk::testing
