#include "analysis/floors.h"

#include <set>

#include "analysis/routes.h"
#include "support/host.h"
#include "support/shapes.h"
#include "world/grid_cells.h"

namespace skulk::testing {
namespace {

TEST(Floors, NothingOnOneLiesOverAnythingElseOnIt) {
  Level level = hall_with_deck();
  level.shapes.push_back(slab(4, 4, 12, 9, 5));
  const World world = must(bake(level));
  const WorldData& data = *world.data();
  const Floors floors(data, {});
  ASSERT_EQ(floors.names().size(), 3);
  std::set<std::tuple<double, double, Index>> taken;
  for (const Place place : grid_places(*data.floor, data.floor->buckets.box().low, 0.37))
    EXPECT_TRUE(taken.emplace(place.point.x, place.point.y, floors.of_triangle(place.triangle)).second);
  EXPECT_EQ(floors.at(data.frame.inward({10, 5, 0})), 0);
  EXPECT_EQ(floors.at(data.frame.inward({14, 5, 3})), 1);
  EXPECT_EQ(floors.at(data.frame.inward({10, 5, 5})), 2);
  EXPECT_EQ(floors.names()[2], "3, at 5 m");

  double area = 0;
  for (Index floor = 0; floor < 3; ++floor)
    for (const auto& ring : floors.rings(floor))
      for (const Index edge : ring) area += cross(data.floor->start(edge), data.floor->end(edge)) / 2;
  EXPECT_NEAR(area, world.figures().area, 1e-3);
}

TEST(Floors, AHillsideIsOneAndARoofIsLeftOut) {
  const World world =
      must(bake({.shapes = {quad({0, 0, 0}, {20, 0, 10}, {20, 4, 10}, {0, 4, 0}), slab(0, 0, 4, 4, 9)}}));
  EXPECT_EQ(Floors(*world.data(), {}).names().size(), 2);
  EXPECT_EQ(Floors(*world.data(), std::vector{world.data()->frame.inward({10, 2, 5})}).names().size(), 1);
}

TEST(Floors, ExportedRoutesAndBlindSpotsKeepToTheirFloorWithYUp) {
  const World world = must(bake(with_y_up(hall_with_deck())));
  const RoundDef def{.director = {.body = world.body()},
                     .guards = 1,
                     .seconds = 40,
                     .orders = {{.route = {{{1, 0, 8}}, {{15, 3, 8}}}}}};
  const PatrolRecord record = patrol(world, def);
  const Orders orders = must(route_from_track(world, world.body(), record.tracks[0]));
  double highest = 0;
  for (const Stop& stop : orders.route) {
    EXPECT_LT(distance(world.nearest_floor(stop.position).value(), stop.position), 0.02);
    highest = std::max(highest, stop.position.y);
  }
  EXPECT_NEAR(highest, 3, 0.1);
  EXPECT_LT(orders.route.size(), 25);
  EXPECT_LT(record.blind_spots.size(), 12);
  const auto larger = [](const BlindSpot& a, const BlindSpot& b) { return a.area < b.area; };
  EXPECT_GT(std::max_element(record.blind_spots.begin(), record.blind_spots.end(), larger)->area, 70);
}

}  // namespace
}  // namespace skulk::testing
