// Short forms of what tests/day checks.
#include "support/busy_game.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

TEST(LongGame, MemoryIsFlatWhileEverythingComesAndGoes) {
  BusyGame game({.tick = 0.25, .pace = 0.25});
  Director director = game.start();
  const long early = game.play_and_measure(director, 1200);  // Buffers grow until the busiest moment has come.
  const long late = game.play_and_measure(director, 600);
  EXPECT_LT(late, early + 4000);
}

class LatePatrol : public EachMethod {
 protected:
  /// The mean seconds since each of a lattice of points was in the guard's view, over a minute at 60 ticks a second.
  static double staleness_after(double idle_seconds) {
    const World world = must(bake(room_with_pillar()));
    Host host(world, def());
    while (host.director.time() < idle_seconds) must(host.director.step(10));
    host.tick = 1.0 / 60;
    host.add({1, 1});
    std::vector<Vec3> points;
    for (const double x : {1, 3, 7, 9})
      for (const double y : {1, 3, 7, 9}) points.push_back({x, y});
    std::vector<double> ages(points.size());
    std::vector<std::uint32_t> seen;
    double sum = 0;
    for (int look = 0; look < 300; ++look) {
      host.run(0.2);
      must(world.seen_points({host.poses[0].position, host.poses[0].heading, 90, 4}, points, seen));
      for (const std::uint32_t point : seen) ages[point] = 0;
      for (double& age : ages) sum += age += 0.2;
    }
    return sum / 300 / static_cast<double>(points.size());
  }
};
INSTANTIATE_TEST_SUITE_P(Each, LatePatrol,
                         ::testing::Values(PatrolMethod::grid, PatrolMethod::roadmap, PatrolMethod::vismesh,
                                           PatrolMethod::lookahead),
                         method_name);

TEST_P(LatePatrol, IsAsGoodAfterADayAsAtFirst) { EXPECT_LT(staleness_after(86'400), 1.3 * staleness_after(0)); }

}  // namespace
}  // namespace skulk::testing
