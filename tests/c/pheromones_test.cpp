#include "skulk/pheromones.h"

#include "c/agents.h"
#include "skulk/concerns.h"

namespace skulk::testing::c_api {
namespace {

/// A map on each side of the boundary, with food at (2, 8) and danger, which the agent 3 left, at (2, 5).
struct CPheromonesTest : ::testing::Test {
  CPheromonesTest() {
    std::array layers{fresh(skulk_pheromone_layer_init), fresh(skulk_pheromone_layer_init)};
    layers[0].name = "food";
    layers[1].name = "danger";
    layers[1].half_life = 5;
    auto def = fresh(skulk_pheromone_def_init);
    set_list(def.layers, def.layers_count, def.layers_size, layers);
    ok(skulk_pheromones_create(yard.world, &def, &map.handle));
    const std::array<skulk_deposit, 3> deposits{
        {{{2, 8, 0}, 10, 0, 0, 0}, {{2, 5, 0}, 50, 3, 1, 0}, {{50, 5, 0}, 1, 0, 0, 0}}};
    ok(skulk_pheromones_deposit(map, deposits.data(), 3, &landed));
    ok(skulk_pheromones_step(map, 2));
    must(twin.deposit(0, {2, 8}, 10));
    must(twin.deposit(1, {2, 5}, 50, {3, 0}));
    must(twin.step(2));
    blend.weights = weights.data();
    blend.weights_count = 2;
  }

  Yard yard;
  CPheromones map;
  uint32_t landed = 0;
  Pheromones twin = must(Pheromones::create(yard.twin, {.layers = {{"food"}, {"danger", 5}}}));
  const std::array<double, 2> weights{1, -2};
  const std::array<LayerWeight, 2> twin_weights{{{0, 1}, {1, -2}}};
  skulk_blend blend = fresh(skulk_blend_init);
  const skulk_vec3 danger{2, 5, 0};
};

TEST_F(CPheromonesTest, ReadsAsTheLibraryDoes) {
  EXPECT_EQ(landed, 2U);
  EXPECT_EQ(saved(skulk_pheromones_save, map), plain_bytes(twin.save()));
  skulk_vec3 pull;
  ok(skulk_pheromones_attraction(map, &danger, &blend, nullptr, &pull));
  EXPECT_EQ(native(pull), twin.attraction(native(danger), {twin_weights}));
  skulk_vec3 in_place = danger;
  ok(skulk_pheromones_attraction(map, &in_place, &blend, nullptr, &in_place));
  EXPECT_EQ(native(in_place), native(pull));
  const auto peaks = all<skulk_peak>(skulk_pheromones_peaks, map, &blend, nullptr);
  ASSERT_EQ(peaks.size(), 1U);
  EXPECT_EQ(peaks[0].value, twin.value_at({2, 8}, {twin_weights}));
  EXPECT_EQ(all<double>(skulk_pheromones_read, map, &blend)[peaks[0].cell], peaks[0].value);
  EXPECT_EQ(native(all<skulk_vec3>(skulk_pheromones_cells, map)[peaks[0].cell]), native(peaks[0].position));
}

TEST_F(CPheromonesTest, AReaderWithASmallNumberLeavesOutItsOwn) {
  double value = 0;
  ok(skulk_pheromones_values_at(map, &danger, 1, &blend, &value, 1));
  EXPECT_LT(value, -1);
  blend.reader = 3;
  ok(skulk_pheromones_values_at(map, &danger, 1, &blend, &value, 1));
  EXPECT_GE(value, 0);
}

TEST_F(CPheromonesTest, ACopyGoesItsOwnWayAndASnapshotBringsItBack) {
  CPheromones copy;
  ok(skulk_pheromones_copy(map, &copy.handle));
  ok(skulk_pheromones_step(copy, 5));
  const std::vector<uint8_t> snapshot = saved(skulk_pheromones_save, map);
  EXPECT_NE(saved(skulk_pheromones_save, copy), snapshot);
  ok(skulk_pheromones_restore(copy, snapshot.data(), count_of(snapshot)));
  EXPECT_EQ(saved(skulk_pheromones_save, copy), snapshot);
}

TEST_F(CPheromonesTest, ItsMetricIsThatOfTheLibraryAndOutlivesTheMap) {
  CMetric metric;
  ok(skulk_metric_create_pheromones(map, &blend, 1, &metric.handle));
  ok(skulk_pheromones_destroy(map));
  CPathfinder finder;
  ok(skulk_pathfinder_create(yard.world, nullptr, &finder.handle));
  const Metric twin_metric = pheromone_metric(twin, [&] { return Blend{twin_weights}; });
  for (const skulk_vec3& point : {danger, skulk_vec3{2, 8, 0}}) {
    double cost = 0;
    ok(skulk_pathfinder_value_at(finder, &point, metric, &cost));
    EXPECT_EQ(cost, must(must(Pathfinder::create(yard.twin)).value_at(native(point), twin_metric)));
    EXPECT_NE(cost, 1);
  }
}

}  // namespace
}  // namespace skulk::testing::c_api
