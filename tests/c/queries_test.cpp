#include <array>
#include <cmath>

#include "c/calls.h"
#include "skulk/barks.h"
#include "support/allocations.h"

namespace skulk::testing::c_api {
namespace {

TEST(CWorldQueries, FloorAndRoomsAreAsInCpp) {
  const Yard yard;
  skulk_level_figures figures;
  ok(skulk_world_figures(yard.world, &figures, sizeof figures));
  EXPECT_EQ(figures.area, yard.twin.figures().area);
  EXPECT_EQ(all<skulk_segment>(skulk_world_skeleton, yard.world).size(), yard.twin.skeleton().size());
  double enclosed = 0;
  for (const skulk_segment& edge : all<skulk_segment>(skulk_world_edges, yard.world))
    enclosed += (edge.from.x * edge.to.y - edge.to.x * edge.from.y) / 2;
  EXPECT_NEAR(enclosed, figures.area, 1e-3);

  skulk_vec3 point{-0.5, 9, 0};
  skulk_bool found = 0;
  double clearance = 0;
  ok(skulk_world_clearance(yard.world, &point, 5, &found, &clearance));
  EXPECT_EQ(found, 0);
  ok(skulk_world_nearest_floor(yard.world, &point, &found, &point));
  EXPECT_EQ(native(point), yard.twin.nearest_floor({-0.5, 9}));
  uint32_t room = 0;
  point.x = 1;
  ok(skulk_world_room_at(yard.world, &point, &room));
  EXPECT_STREQ(all<skulk_room>(skulk_world_rooms, yard.world).at(room).name, "nook");
}

TEST(CWorldQueries, SightIsAsInCppAndABatchGoesOnPastARefusal) {
  const Yard yard;
  const std::array<skulk_segment, 3> lines{
      {{{1, 5, 0}, {7, 4.5, 0}}, {{NAN, 1, 0}, {1, 1, 0}}, {{1, 1, 0}, {9, 1, 0}}}};
  std::array<skulk_bool, 3> seen{7, 7, 7};
  EXPECT_TRUE(failed(skulk_world_sees_many(yard.world, lines.data(), 3, seen.data(), 3), SKULK_REFUSED, "lines[1]"));
  EXPECT_THAT(seen, ::testing::ElementsAre(0, 7, 1));

  const skulk_view view{{1, 1, 0}, 45, 100, 9};
  SeenArea wanted;
  must(yard.twin.seen_area({{1, 1}, 45, 100, 9}, wanted));
  Owned<skulk_seen, skulk_seen_destroy> sight;
  ok(skulk_seen_create(&sight.handle));
  ok(skulk_world_seen_area(yard.world, &view, sight));
  EXPECT_EQ(native(all<skulk_vec3>(skulk_seen_outline, sight)), wanted.outline);
  const std::array<skulk_vec3, 2> points{{{7, 7, 0}, {3, 3, 0}}};
  ok(skulk_world_seen_points(yard.world, &view, points.data(), 2, sight));
  EXPECT_THAT(all<uint32_t>(skulk_seen_indices, sight), ::testing::ElementsAre(1));
}

class CPaths : public ::testing::Test {
 public:
  CPaths() {
    ok(skulk_pathfinder_create(yard.world, nullptr, &finder.handle));
    ok(skulk_path_create(&path.handle));
  }

  void expect_same_path(skulk_goal goal, const skulk_path_options* options, const Goal& twin_goal,
                        const PathOptions& twin_options) {
    Path wanted;
    must(twin.find(native(start), twin_goal, twin_options, wanted));
    ok(skulk_pathfinder_find_goal(finder, &start, goal, options, path));
    EXPECT_EQ(wanted.status, PathStatus::complete);
    EXPECT_EQ(native(all<skulk_vec3>(skulk_path_points, path)), wanted.points);
  }

  Yard yard;
  Pathfinder twin = must(Pathfinder::create(yard.twin));
  CPathfinder finder;
  CPath path;
  skulk_vec3 start{9, 1, 0};
  skulk_vec3 end{9, 9, 0};
};

TEST_F(CPaths, StepsKeepTheirNamesWhenThePathfinderHasGone) {
  ok(skulk_pathfinder_find(finder, &start, &end, nullptr, path));
  ok(skulk_pathfinder_destroy(finder));
  const auto steps = all<skulk_path_step>(skulk_path_steps, path);
  ASSERT_EQ(steps.size(), 3U);
  EXPECT_EQ(steps[1].ability, SKULK_ABILITY_OPEN);
  EXPECT_STREQ(steps[1].name, "gate");
  EXPECT_EQ(steps[0].item, SKULK_NO_ITEM);
}

TEST_F(CPaths, ABatchGivesEachPathAndDoesNotAllocate) {
  ok(skulk_pathfinder_set_named_door(finder, "gate", SKULK_DOOR_STATE_LOCKED));
  must(twin.set_door(0, DoorState::locked));
  const std::array<skulk_segment, 3> trips{{{start, end}, {start, {50, 50, 0}}, {end, start}}};
  std::array<skulk_path_figures, 3> figures{};
  std::vector<skulk_vec3> points(64);
  uint32_t count = 0;
  const auto find = [&] {
    ok(skulk_pathfinder_find_many(finder, trips.data(), 3, nullptr, figures.data(), 3, sizeof figures[0], points.data(),
                                  64, &count));
  };
  find();
  Path back;
  must(twin.find(native(end), native(start), back));
  EXPECT_EQ(figures[1].status, SKULK_PATH_STATUS_NONE);
  EXPECT_EQ(figures[2].length, back.length);
  EXPECT_EQ(native({points.begin() + figures[0].points, points.begin() + count}), back.points);

  const long before = allocations();
  ok(skulk_pathfinder_find_many(finder, trips.data(), 1, nullptr, figures.data(), 3, sizeof figures[0], points.data(),
                                64, &count));
  EXPECT_EQ(allocations(), before);
}

TEST_F(CPaths, MetricsAndGoalsCallTheHost) {
  auto observers = fresh(skulk_observers_init);
  observers.moving = [](void*, skulk_view* views, uint32_t capacity) {
    constexpr uint32_t count = 130;  // More than it is first given room for.
    for (uint32_t index = 0; index < std::min(count, capacity); ++index)
      views[index] = {{7, 1, 0}, 90, 60, index + 1 == count ? 9 : 0.1};
    return count;
  };
  std::array<CMetric, 3> metrics;
  ok(skulk_metric_create_visibility(&observers, &metrics[0].handle));
  ok(skulk_metric_create_field([](void*, const skulk_vec3* point) { return point->x; }, nullptr, 1,
                               &metrics[1].handle));
  const std::array parts{metrics[0].handle, metrics[1].handle};
  const std::array weights{20.0, 0.5};
  ok(skulk_metric_create_sum(parts.data(), 2, weights.data(), 2, &metrics[2].handle));
  const skulk_vec3 watched{7, 3, 0};
  double value = 0;
  ok(skulk_pathfinder_value_at(finder, &watched, metrics[0], &value));
  EXPECT_GT(value, 0.5);

  auto options = fresh(skulk_path_options_init);
  options.metric = metrics[2];
  std::vector<View> views(130, {{7, 1}, 90, 60, 0.1});
  views.back().range = 9;
  const Metric metric = 20 * Metric::visibility({views}) + 0.5 * Metric::field([](Vec3 point) { return point.x; });
  std::array<CGoal, 4> goals;
  ok(skulk_goal_create_region("nook", &goals[0].handle));
  expect_same_path(goals[0], &options, Goal::region("nook"), {metric});
  ok(skulk_goal_create_tested([](void*, const skulk_vec3* point) { return point->y > 7 ? 1 : 0; }, nullptr,
                              &goals[1].handle));
  expect_same_path(goals[1], nullptr, Goal::where([](Vec3 point) { return point.y > 7; }), {});
  const skulk_moving_position where = [](void* user, skulk_vec3* feet) { *feet = *static_cast<skulk_vec3*>(user); };
  ok(skulk_goal_create_moving(where, &end, &goals[2].handle));
  expect_same_path(goals[2], nullptr, Goal::point(native(end)), {});
  ok(skulk_goal_create_marker("locker", &goals[3].handle));
  expect_same_path(goals[3], nullptr, Goal::marker("locker"), {});
}

TEST_F(CPaths, ACustomAbilityIsUsed) {
  auto blink = fresh(skulk_custom_ability_init);
  blink.name = "blink";
  blink.speed = 1000;
  blink.moves = [](void*, const skulk_vec3*, skulk_vec3* landings, uint32_t) {
    *landings = {9, 8.5, 0};
    return 1U;
  };
  auto body = fresh(skulk_body_init);
  body.abilities = &blink.name;
  body.abilities_count = 1;
  auto def = fresh(skulk_pathfinder_def_init);
  def.body = &body;
  def.abilities = &blink;
  def.abilities_count = 1;
  def.abilities_size = sizeof blink;
  CPathfinder blinker;
  CMetric time;
  ok(skulk_pathfinder_create(yard.world, &def, &blinker.handle));
  ok(skulk_metric_create_time(&time.handle));
  auto options = fresh(skulk_path_options_init);
  options.metric = time;
  ok(skulk_pathfinder_find(blinker, &start, &end, &options, path));
  EXPECT_THAT(all<skulk_path_step>(skulk_path_steps, path),
              ::testing::Contains(::testing::Field(&skulk_path_step::name, ::testing::StrEq("blink"))));
}

TEST_F(CPaths, ADistanceFieldIsInfiniteOutOfReach) {
  Owned<skulk_distance_field, skulk_distance_field_destroy> field;
  ok(skulk_distance_field_create(finder, &start, 1, &field.handle));
  const std::array<skulk_vec3, 2> points{{{1, 9, 0}, {40, 40, 0}}};
  std::array<double, 2> distances{};
  ok(skulk_distance_field_at(field, points.data(), 2, distances.data(), 2));
  EXPECT_EQ(distances[0], must(twin.distances_from(std::array{native(start)})).at({1, 9}));
  EXPECT_TRUE(std::isinf(distances[1]));
}

}  // namespace
}  // namespace skulk::testing::c_api
