#include "support/host.h"

namespace skulk::testing {
namespace {

TEST(Placement, EachGuardTakesTheCornerFarthestByPath) {
  // A hairpin: its two ends are a metre apart, but farthest from each other by path.
  const World world = must(bake({.floors = {rectangle(0, 0, 20, 3)}, .walls = {{rectangle(0, 1, 18, 2)}}}));
  for (int round = 0; round < 10; ++round) {
    const auto poses = must(place_guards(world, {.guards = 3}, round));
    const auto at_end = [&](double y) {
      return std::any_of(poses.begin(), poses.end(), [&](const Pose& pose) {
        return distance(pose.position, {0, y, 0}) < 0.6;
      });
    };
    EXPECT_TRUE(at_end(0.5) && at_end(2.5)) << round;
  }
}

TEST(Placement, AGuardStartsInItsZoneEvenOnASmallerIsland) {
  const Level level{.floors = {rectangle(0, 0, 20, 20), rectangle(30, 0, 36, 6)},
                    .regions = {{"hut", rectangle(30, 0, 36, 6)}}};
  EXPECT_EQ(must(place_guards(must(bake(level)), {.orders = {{.zone = {"hut"}}}}, 0)).front().position,
            (Vec3{33, 3, 0}));
}

TEST(Placement, DependsOnTheSeedAndTheRoundButNotTheMethod) {
  const World world = must(bake(shipped_level("manor")));
  const auto first = [&](std::uint64_t seed, int round, PatrolMethod method) {
    return must(place_guards(world, {.director = {.seed = seed, .patrol = {.method = method}}}, round))
        .front()
        .position;
  };
  EXPECT_EQ(first(1, 0, PatrolMethod::grid), first(1, 0, PatrolMethod::vismesh));
  EXPECT_NE(first(1, 0, PatrolMethod::grid), first(1, 1, PatrolMethod::grid));
  EXPECT_NE(first(1, 0, PatrolMethod::grid), first(2, 0, PatrolMethod::grid));
}

}  // namespace
}  // namespace skulk::testing
