#include "skulk/concerns.h"

#include <cmath>

#include "director/alerts/wing.h"
#include "skulk/path.h"
#include "support/doors.h"

namespace skulk::testing {
namespace {

double measured(const Concern& concern, Vec3 from, Vec3 to) { return concern.measure({1, from}, {2, to}); }

std::vector<Subject> gathered(const TargetKind& kind, Vec3 position) {
  std::vector<Subject> targets;
  kind.gather({1, position}, targets);
  return targets;
}

class Concerns : public ::testing::Test {
 protected:
  static Level wing_and_island() {
    Level level = wing({{"a", "locker", {1, 1}}, {"b", "alarm", {2, 1}}, {"c", "locker", {15, 1}}});
    level.floors.push_back(rectangle(0, 20, 5, 25));
    return level;
  }

  World world = must(bake(wing_and_island()));
  Pathfinder finder = must(Pathfinder::create(world));
};

TEST_F(Concerns, TheyMeasureDistancePathsSightAndClearance) {
  const Vec3 here{7, 4};
  const Vec3 there{13, 4};
  EXPECT_EQ(measured(distance_concern(), here, there), 6);
  EXPECT_NEAR(measured(path_length_concern(finder), here, there), 10, 1e-3);
  EXPECT_NEAR(measured(distance_field_concern("from_here", must(finder.distances_from({&here, 1}))), {}, there), 10,
              1e-3);
  EXPECT_NEAR(measured(path_metric_concern("twice", finder, 2 * Metric::distance()), here, there), 20, 1e-2);
  EXPECT_EQ(measured(sight_concern(world, {}), here, there), 0);
  EXPECT_EQ(measured(sight_concern(world, {}), here, {2, 2}), 1);
  EXPECT_NEAR(measured(clearance_concern(world), here, there), 3, 1e-3);
}

TEST_F(Concerns, WhatCannotBeMeasuredIsNotANumber) {
  EXPECT_TRUE(std::isnan(measured(path_length_concern(finder), {7, 4}, {2, 22})));
  for (const Concern& concern :
       {path_length_concern(finder), metric_concern("cost", finder, {}), clearance_concern(world)})
    EXPECT_TRUE(std::isnan(measured(concern, {7, 4}, nowhere))) << concern.name;
}

TEST_F(Concerns, SpotsAreAStraightWalkAwayAndKeepTheirIds) {
  const TargetKind spots = must(spot_targets(world, {.spacing = 1}));
  EXPECT_EQ(gathered(spots, {5, 5}).size(), 25);
  const std::vector<Subject> by_the_wall = gathered(spots, {9, 4});
  EXPECT_LT(by_the_wall.size(), 25);
  int shared = 0;
  for (const Subject& spot : by_the_wall) {
    EXPECT_LT(spot.position.x, 10);
    for (const Subject& other : gathered(spots, {8, 4.2})) {
      EXPECT_EQ(other.id == spot.id, other.position == spot.position);
      shared += other.id == spot.id ? 1 : 0;
    }
  }
  EXPECT_GE(shared, 10);
  EXPECT_TRUE(gathered(spots, nowhere).empty());
  EXPECT_TRUE(gathered(spots, {std::nan(""), 0}).empty());
  EXPECT_THAT(error_of(spot_targets(world, {.spacing = 0})), HasSubstr("spacing"));
  EXPECT_THAT(error_of(spot_targets(world, {.rings = 33})), HasSubstr("rings"));
}

TEST_F(Concerns, MarkersAreTargetsByTheirKind) {
  const std::vector<Subject> lockers = gathered(marker_targets(world, "locker"), {});
  ASSERT_EQ(lockers.size(), 2);
  EXPECT_EQ(lockers[1].index, 2);
  EXPECT_EQ(lockers[1].position, (Vec3{15, 1}));
}

TEST_F(Concerns, AMindOfAnyHostFindsTheNearestSpotOutOfSight) {
  const Metric seen = Metric::visibility({.views = {{.eye = {2, 9, 1.6}}}});
  const Vocabulary vocabulary{{distance_concern(), metric_concern("exposure", finder, seen)},
                              {must(spot_targets(world, {.spacing = 1}))}};
  const MindDef def{.axes = {{"near", "distance", 10, 0}, {"hidden", "exposure", 0.01, 0}},
                    .actions = {{.name = "hide", .target = "spot", .axes = {"near", "hidden"}}}};
  Mind mind = must(Mind::create(def, vocabulary));
  ASSERT_TRUE(mind.step(0, {1, {11, 8.8}}));
  ASSERT_NE(mind.choice(), nullptr);
  const Vec3 spot = mind.choice()->target.position;
  EXPECT_FALSE(must(world.sees({2, 9, 1.6}, spot)));
  EXPECT_LT(distance(spot, {11, 8.8}), 2.5);
}

TEST(ConcernsWithYUp, SightAndSpotsAreInTheLevelsAxes) {
  const Level level = house(2, 1, Build::solid_y_up);
  const World world = must(bake(level));
  const Concern sight = sight_concern(world, level.standard_body());
  EXPECT_EQ(measured(sight, {1, 0, 1}, {5, 0, 5}), 1);
  EXPECT_EQ(measured(sight, {1, 0, 1}, {8, 0, 1}), 0);
  const std::vector<Subject> spots = gathered(must(spot_targets(world, {.spacing = 1, .rings = 1})), {3, 0, 3});
  EXPECT_EQ(spots.size(), 9);
  for (const Subject& spot : spots) EXPECT_NEAR(spot.position.y, 0, 0.1);
}

TEST(DirectorsFields, LightAndLikelihoodAreConcerns) {
  Level level = wing();
  level.ambient_light = 0.1;
  level.lights = {{.position = {35, 5, 2}}};
  Host host(must(bake(level)), sharp_eyed(SearchMethod::grid));
  const Concern light = light_concern(host.director);
  EXPECT_GT(measured(light, {}, {35, 5}), measured(light, {}, {5, 5}));
  const AgentId guard = host.add({2, 2});
  const Concern likelihood = likelihood_concern(host.director, guard);
  EXPECT_EQ(measured(likelihood, {}, {25, 2}), 0);
  must(host.director.alert(guard, {25, 2}));
  host.run(0.5);
  EXPECT_GT(measured(likelihood, {}, {25, 2}), 0.5);
  EXPECT_EQ(measured(likelihood, {}, {38, 2}), 0);
  EXPECT_THAT(error_of(host.director.likelihood_at(guard, {std::nan(""), 0})), HasSubstr("finite"));
  host.remove(guard);
  EXPECT_TRUE(std::isnan(measured(likelihood, {}, {25, 2})));
}

class Staleness : public EachMethod {};
INSTANTIATE_TEST_SUITE_P(Each, Staleness, all_methods(), method_name);

TEST_P(Staleness, ItGrowsWhereNobodyLooks) {
  Host host(must(bake(wing())), def(6));
  host.tick = 0.1;
  host.add_guard(posted({2, 5}));
  host.run(10);
  const Concern staleness = staleness_concern(host.director);
  EXPECT_LT(measured(staleness, {}, {5, 5}), 0.5);
  EXPECT_NEAR(measured(staleness, {}, {35, 5}), GetParam() == PatrolMethod::random ? 0 : 10, 1.1);
}

}  // namespace
}  // namespace skulk::testing
