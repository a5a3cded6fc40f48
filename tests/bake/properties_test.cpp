// Seeded properties of baked levels.
#include <algorithm>
#include <functional>

#include "support/levels.h"
#include "support/oracle.h"

namespace skulk::testing {
namespace {

Level level_for(int seed, Random& random) { return seed % 2 == 0 ? cluttered_level(random) : blocky_level(random); }

/// Whole and half metres too, where lines graze corners and run along walls.
Vec3 awkward_point(const World& world, Random& random) {
  while (true) {
    const Vec3 point = random_floor_point(world, random);
    const Vec3 rounded{std::round(point.x * 2) / 2, std::round(point.y * 2) / 2, 0};
    if (world.clearance(rounded, 1).value_or(0) > 0.01) return rounded;
  }
}

TEST(BakeProperties, TheFloorIsWhereTheOracleSays) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Level level = level_for(seed, random);
    const World world = must(bake(level, {.index = false}));
    const Oracle oracle(level);
    for (int sample = 0; sample < 100; ++sample) {
      const Vec2 point{random.between(-1, 21), random.between(-1, 21)};
      const auto clearance = world.clearance(raised(point, 0), 100);
      ASSERT_EQ(clearance.has_value(), oracle.on_floor(point)) << seed;
      EXPECT_NEAR(clearance.value_or(0), clearance ? oracle.clearance(point, point) : 0, 1e-3) << seed;
    }
  }
}

TEST(BakeProperties, SightAgreesWithTheOracle) {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Level level = level_for(seed, random);
    const World world = must(bake(level, {.index = false}));
    const Oracle oracle(level);
    for (int sample = 0; sample < 100; ++sample) {
      const Vec3 eye = random_floor_point(world, random);
      const Vec3 target = random_floor_point(world, random);
      ASSERT_EQ(must(world.sees(eye, target)), oracle.sees(plan(eye), plan(target))) << seed << " " << sample;
    }
  }
}

void expect_shortest(const World& world, const Oracle& oracle, Vec3 from, Vec3 to, double radius) {
  const Path path = path_between(world, from, to, radius);
  const double best = oracle.path_length(plan(from), plan(to), radius);
  if (best < infinity) {
    ASSERT_EQ(path.status, PathStatus::complete);
    EXPECT_LE(path.length, radius > 0 ? best * 1.008 : best + 1e-3);
  }
  if (radius == 0) {
    EXPECT_EQ(path.status == PathStatus::complete, best < infinity);
    EXPECT_GE(path.length, best < infinity ? best - 1e-3 : 0);
    return;
  }
  for (std::size_t index = 1; index < path.points.size(); ++index)
    EXPECT_GE(oracle.clearance(plan(path.points[index - 1]), plan(path.points[index])), radius - 1e-5);
}

TEST(BakeProperties, PathsAgreeWithTheOracleAtAnyRadius) {
  for (int seed = 0; seed < 24; ++seed) {
    Random random(seed);
    const Level level = level_for(seed, random);
    const double radius = seed % 4 < 2 ? 0 : random.between(0.05, 0.6);
    const World world = must(bake(level, {{Body{radius}}}));
    const Oracle oracle(level);
    for (int sample = 0; sample < (radius > 0 ? 2 : 6); ++sample) {
      SCOPED_TRACE(std::to_string(seed) + " " + std::to_string(sample));
      const Vec3 from = random_floor_point(world, random, radius * 1.02 + 0.01);
      expect_shortest(world, oracle, from, random_floor_point(world, random, radius * 1.02 + 0.01), radius);
    }
  }
}

TEST(BakeProperties, TheIndexTheSearchAndTheFieldAgree) {
  for (int seed = 0; seed < 120; ++seed) {
    Random random(seed);
    const Level level = level_for(seed, random);
    const double radius = seed % 6 < 4 ? 0 : 0.25 * (1 + random.below(2));
    const World world = must(bake(level, {{Body{radius}}}));
    Pathfinder indexed = must(Pathfinder::create(world, {Body{radius}}));
    Pathfinder searching = must(Pathfinder::create(must(bake(level, {.index = false})), {Body{radius}}));
    const std::vector<Outline> outlines = world.outlines();
    const auto pick = [&] {
      const Outline& outline = outlines[random.below(count_of(outlines))];
      const Index first = random.below(count_of(outline.points));
      const Vec2 on_wall =
          between(outline.points[first], outline.points[(first + 1) % outline.points.size()], 0.5 * random.below(2));
      return random.below(2) == 0 ? awkward_point(world, random) : raised(on_wall, 0);
    };
    for (int sample = 0; sample < 30; ++sample) {
      const Vec3 from = pick();
      const Vec3 to = pick();
      Path first;
      Path second;
      must(indexed.find(from, to, first));
      must(searching.find(from, to, second));
      const auto field = must(searching.distances_from({&from, 1})).at(to);
      ASSERT_EQ(first.status, second.status) << seed << " " << sample;
      ASSERT_NEAR(first.length, second.length, 1e-7) << seed << " " << sample;
      ASSERT_EQ(field.has_value(), first.status == PathStatus::complete) << seed << " " << sample;
      ASSERT_NEAR(field.value_or(first.length), first.length, 1e-5) << seed << " " << sample;
    }
  }
}

TEST(BakeProperties, MovingScalingMirroringRewindingAndRetilingChangeNothing) {
  struct Change {
    std::function<Vec2(Vec2)> move;
    double scale;
  };
  const std::vector<Change> changes = {{[](Vec2 point) {
                                          return point + Vec2{-70001.25, 333.5};
                                        },
                                        1},
                                       {[](Vec2 point) { return point * 64; }, 64},
                                       {[](Vec2 point) { return point * 0.125; }, 0.125},
                                       {[](Vec2 point) {
                                          return Vec2{-point.x, point.y};
                                        },
                                        1},
                                       {[](Vec2 point) {
                                          return Vec2{point.y, point.x};
                                        },
                                        1}};
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Level level = level_for(seed, random);
    const World world = must(bake(level, {.index = false}));
    Level retiled = level;
    const double size = level.floors[0].points[2].x;
    retiled.floors = {rectangle(0, 0, 5, size), rectangle(5, 0, size, 7), rectangle(3, 7, size, size)};
    const auto& [move, scale] = changes[seed / 2 % changes.size()];
    const World other = must(bake(transformed(retiled, move), {.index = false}));
    EXPECT_NEAR(other.figures().area / squared(scale), world.figures().area, 0.01) << seed;
    for (int sample = 0; sample < 20; ++sample) {
      const Vec3 from = awkward_point(world, random);
      const Vec3 to = awkward_point(world, random);
      const Vec3 moved_from = raised(move(plan(from)), 0);
      const Vec3 moved_to = raised(move(plan(to)), 0);
      EXPECT_EQ(must(world.sees(from, to)), must(other.sees(moved_to, moved_from))) << seed << " " << sample;
      EXPECT_NEAR(area_seen(world, from), area_seen(other, moved_from) / squared(scale), 0.02) << seed;
      const Path path = path_between(world, from, to);
      const Path moved = path_between(other, moved_from, moved_to);
      ASSERT_EQ(path.status, moved.status) << seed;
      EXPECT_NEAR(path.length, path.status == PathStatus::complete ? moved.length / scale : path.length, 1e-3) << seed;
    }
  }
}

}  // namespace
}  // namespace skulk::testing
