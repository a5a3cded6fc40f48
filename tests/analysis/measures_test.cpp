#include "analysis/routes.h"
#include "support/host.h"

namespace skulk::testing {
namespace {

TEST(PatrolMeter, GivesTheMeasuresThatCanBeWorkedOutByHand) {
  const World world = must(bake({.floors = {rectangle(0, 0, 10, 1.5)}}));
  const MeasureCells cells = find_measure_cells(world);
  ASSERT_EQ(cells.centres.size(), 18);  // One row, from x = 0.75 to 9.25.
  PatrolMeter meter(world, cells, {.view_range = 3}, 1);
  // Two guards see six cells to the east for two ticks; then one turns, and sees six to the west for two more.
  for (const double heading : {0, 0, 0, 180, 180}) meter.add(std::vector<Pose>{{{5, 0.75}, heading}, {{5, 0.75}, 0}});
  const PatrolMeasures measures = meter.finish();
  EXPECT_DOUBLE_EQ(measures.seconds, 4);
  EXPECT_NEAR(measures.seen_share, 12.0 / 18, 1e-12);
  EXPECT_NEAR(measures.coverage, (6 * 1 + 6 * 0.5) / 18, 1e-12);
  EXPECT_NEAR(measures.mean_idleness, (6 * (1 + 2) + 6 * (1 + 2 + 3 + 4)) / 18.0 / 4, 1e-12);
  EXPECT_DOUBLE_EQ(measures.worst_idleness, 4);
  EXPECT_DOUBLE_EQ(measures.crowding, 1);
  EXPECT_DOUBLE_EQ(measures.mean_turn_rate, 180.0 / 8);
}

TEST(PatrolMeter, ALevelOfPassagesOneMetreWideIsMeasuredUpToItsWalls) {
  const MeasureCells passage = find_measure_cells(must(bake({.floors = {rectangle(0, 0, 10, 1)}})));
  EXPECT_TRUE(passage.narrow);
  EXPECT_EQ(passage.centres.size(), 40);
  EXPECT_FALSE(find_measure_cells(must(bake({.floors = {rectangle(0, 0, 10, 1), rectangle(0, 0, 2, 2)}}))).narrow);
}

TEST(PatrolMeter, SeesNothingBehindAShutDoor) {
  const World world = must(bake({.floors = {rectangle(0, 0, 10, 1.5)}, .doors = {{"", {6, 0}, {6, 1.5}}}}));
  const MeasureCells cells = find_measure_cells(world);
  for (const auto& [state, seen] : {std::pair{DoorState::closed, 2}, std::pair{DoorState::open, 6}}) {
    Doorways doors(*world.data());
    doors.set(0, state);
    PatrolMeter meter(world, cells, {.view_range = 3}, 1, &doors);
    for (int tick = 0; tick < 2; ++tick) meter.add(std::vector<Pose>{{{5, 0.75}, 0}});
    EXPECT_NEAR(meter.finish().seen_share, seen / 18.0, 1e-12);
  }
}

TEST(BlindSpots, ARoomThatNobodyCanReachIsOneAndHasItsName) {
  Level level{.floors = {rectangle(0, 0, 10, 10), rectangle(26, 0, 30, 4)},
              .regions = {{"crypt", rectangle(26, 0, 30, 4)}}};
  const PatrolRecord record = patrol(must(bake(level)), {.guards = 2, .seconds = 60});
  ASSERT_EQ(record.blind_spots.size(), 1);
  EXPECT_EQ(record.blind_spots[0].region, "crypt");
  EXPECT_DOUBLE_EQ(record.blind_spots[0].area, 9);
  EXPECT_DOUBLE_EQ(record.blind_spots[0].unseen, 60);
}

class Exported : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Exported, all_methods(), method_name);

TEST_P(Exported, RoutesRepeatMostOfThePatrol) {
  const World world = must(bake(shipped_level("museum")));
  const PatrolRecord original = patrol(world, {.director = def()});
  RoundDef repeated;
  for (const auto& track : original.tracks) {
    repeated.orders.push_back(must(route_from_track(world, {}, track)));
    EXPECT_GT(repeated.orders.back().route.size(), 10);
    EXPECT_LT(repeated.orders.back().route.size(), 150);
  }
  EXPECT_GT(patrol(world, repeated).mean.seen_share, original.mean.seen_share - 0.06);
}

TEST(ExportedRoute, OfAGuardWhoNeverMovedIsAPost) {
  const std::vector<Pose> track(5, {{2, 3}, 45});
  EXPECT_EQ(must(route_from_track(must(bake(room())), {}, track)).post, (Stop{{2, 3}, 0, 45}));
}

}  // namespace
}  // namespace skulk::testing
