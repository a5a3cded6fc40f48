#include "skulk/mind.h"

#include "c/agents.h"
#include "c/watch.h"
#include "skulk/concerns.h"
#include "skulk/director.h"
#include "skulk/mind_files.h"
#include "support/allocations.h"

namespace skulk::testing::c_api {
namespace {

constexpr std::string_view cat_packet = R"({"skulk_mind": 1,
  "axes": [{"name": "hunger", "curve": "polynomial", "shape": 2}, {"name": "plump"}],
  "actions": [{"name": "doze", "rank": 0.3}, {"name": "hunt", "target": "mouse", "axes": ["hunger", "plump"]}]})";

/// The concerns "hunger", of the cat, and "plump", of a mouse; and the kind "mouse". None has a callback.
struct CatWords : ::testing::Test {
  CatWords() {
    concerns[0].name = "hunger";
    concerns[1].name = "plump";
    concerns[1].describes = &mouse.name;
    concerns[1].describes_count = 1;
    mouse.name = "mouse";
    set_list(vocabulary.concerns, vocabulary.concerns_count, vocabulary.concerns_size, concerns);
    set_list(vocabulary.targets, vocabulary.targets_count, vocabulary.targets_size, std::span(&mouse, 1));
  }

  std::array<skulk_concern, 2> concerns{fresh(skulk_concern_init), fresh(skulk_concern_init)};
  skulk_target_kind mouse = fresh(skulk_target_kind_init);
  skulk_vocabulary vocabulary = fresh(skulk_vocabulary_init);
};

struct CMindTest : CatWords {
  CMindTest() { parse_packet(cat_packet, packet); }

  skulk_choice decide() {
    skulk_bool flag = 0;
    skulk_choice choice;
    ok(skulk_mind_step(mind, 1, &cat, &flag));
    ok(skulk_mind_choice(mind, 0, &flag, &choice, sizeof choice));
    return choice;
  }

  CPacket packet;
  CMind mind;
  const skulk_subject cat{1, {2, 2, 0}, 0, 0};
  const std::array<skulk_subject, 2> mice{{{10, {8, 8, 0}, 0, 0}, {20, {1, 7, 0}, 1, 0}}};
};

TEST_F(CMindTest, CallbacksChooseAndExplainAsTheLibraryDoes) {
  concerns[0].measure = [](void*, const skulk_subject*, const skulk_subject*) { return 0.9; };
  concerns[1].measure = [](void*, const skulk_subject*, const skulk_subject* target) { return target->index / 200.0; };
  mouse.gather = [](void*, const skulk_subject*, skulk_subject* targets, uint32_t capacity) {
    for (uint32_t index = 0; index < 200 && index < capacity; ++index) targets[index] = {index, {}, index, 0};
    return 200U;
  };
  ok(skulk_mind_create(packet, &vocabulary, nullptr, &mind.handle));
  ok(skulk_mind_set_explaining(mind, 1));
  const skulk_choice choice = decide();
  EXPECT_STREQ(choice.action, "hunt");
  EXPECT_EQ(choice.target.id, 199U);

  const Vocabulary own{
      {{.name = "hunger", .measure = [](const Subject&, const Subject&) { return 0.9; }},
       {.name = "plump",
        .describes = {"mouse"},
        .measure = [](const Subject&, const Subject& target) { return static_cast<double>(target.index) / 200; }}},
      {{"mouse", [](const Subject&, std::vector<Subject>& targets) {
          for (std::size_t index = 0; index < 200; ++index) targets.push_back({index, {}, index});
        }}}};
  Mind twin = must(Mind::create(must(parse_mind(cat_packet)), own));
  twin.set_explaining(true);
  twin.step(1, {1, native(cat.position)});
  EXPECT_EQ(saved(skulk_mind_save, mind), plain_bytes(twin.save()));
  skulk_explanation explanation;
  ok(skulk_mind_explanation(mind, &explanation, sizeof explanation));
  EXPECT_EQ(explanation.text, twin.explanation().text());
  const auto options = all<skulk_option_score>(skulk_mind_options, mind);
  ASSERT_EQ(options.size(), 201U);
  EXPECT_EQ(options[0].made_up, twin.explanation().options[0].made_up);
  EXPECT_EQ(all<skulk_axis_score>(skulk_mind_axes, mind, 0U).at(1).input, 0.995);
}

TEST_F(CMindTest, BatchedInputsStandUntilTheyAreReplacedAndDoNotAllocate) {
  ok(skulk_mind_create(packet, &vocabulary, nullptr, &mind.handle));
  EXPECT_STREQ(decide().action, "doze");
  std::array<skulk_input, 3> inputs{{{1, 0, 20, 0.9}, {0, 0, 77, 1}, {1, 0, 10, 0.5}}};
  const auto tick = [&] {
    ok(skulk_mind_set_targets(mind, 0, mice.data(), 2));
    ok(skulk_mind_set_inputs(mind, inputs.data(), 3));
    return decide().target.id;
  };
  EXPECT_EQ(tick(), 20U);
  inputs[0].value = 0.1;
  const long taken = allocations();
  const uint64_t second = tick();
  EXPECT_EQ(allocations(), taken);
  EXPECT_EQ(second, 10U);

  inputs[0].target = 10;
  EXPECT_TRUE(failed(skulk_mind_set_inputs(mind, inputs.data(), 3), SKULK_REFUSED, "two inputs for the target 10"));
  inputs[0].concern = 2;
  EXPECT_TRUE(failed(skulk_mind_set_inputs(mind, inputs.data(), 3), SKULK_REFUSED, "no concern 2"));
  EXPECT_EQ(decide().target.id, 10U);
  ok(skulk_mind_set_inputs(mind, nullptr, 0));
  EXPECT_STREQ(decide().action, "doze");
}

TEST_F(CMindTest, APacketGoesThroughPlainDataUnchanged) {
  CPacket copy;
  ok(skulk_packet_destroy(packet));
  ok(skulk_packet_load("skulk:guard-timid", &packet.handle));
  skulk_packet_def def;
  ok(skulk_packet_get(packet, &def, sizeof def));
  ok(skulk_packet_create(&def, &copy.handle));
  Watch watch;
  ok(skulk_director_set_mind(watch.director, watch.guards[0], copy, nullptr, nullptr));
  const std::vector<uint8_t> snapshot = saved(skulk_director_save, watch.director);
  Director twin = must(Director::restore(watch.yard.twin, std::as_bytes(std::span(snapshot))));
  MindDef loaded = must(load_mind("skulk:guard-timid"));
  loaded.host.clear();  // Only lint reads it.
  EXPECT_TRUE(must(twin.mind(native(watch.guards[0])))->def() == loaded);
}

TEST_F(CMindTest, EachReadyMadeConcernMeasuresAsTheLibrarysDoes) {
  Watch watch;
  ok(skulk_director_alert(watch.director, watch.guards[0], &mice[0].position));
  ok(skulk_director_add_sighting(watch.director, &mice[0].position, 1));
  watch.run(3);
  const std::vector<uint8_t> snapshot = saved(skulk_director_save, watch.director);
  const World& world = watch.yard.twin;
  const Director director = must(Director::restore(world, std::as_bytes(std::span(snapshot))));
  Pathfinder finder = must(Pathfinder::create(world));
  Pheromones map = must(Pheromones::create(world, {.layers = {{}}}));
  must(map.deposit(0, {9, 9}, 2));
  const std::array<LayerWeight, 1> weights{{{0, 3}}};
  const BlendOf blend_of = [&] { return Blend{weights}; };
  const std::vector<Concern> twins{
      distance_concern(),
      path_length_concern(finder),
      path_metric_concern("", finder, Metric::time()),
      metric_concern("", finder, Metric::time()),
      distance_field_concern("", must(finder.distances_from(std::array{native(cat.position)}))),
      sight_concern(world, {}),
      clearance_concern(world),
      light_concern(director),
      staleness_concern(director),
      sightings_concern(director),
      likelihood_concern(director, native(watch.guards[0])),
      pheromone_concern("", map, blend_of),
      attraction_concern("", map, blend_of)};

  CPathfinder c_finder;
  CMetric time;
  Owned<skulk_distance_field, skulk_distance_field_destroy> field;
  CPheromones c_map;
  ok(skulk_pathfinder_create(watch.yard.world, nullptr, &c_finder.handle));
  ok(skulk_metric_create_time(&time.handle));
  ok(skulk_distance_field_create(c_finder, &cat.position, 1, &field.handle));
  const std::array layers{fresh(skulk_pheromone_layer_init)};
  auto map_def = fresh(skulk_pheromone_def_init);
  set_list(map_def.layers, map_def.layers_count, map_def.layers_size, layers);
  ok(skulk_pheromones_create(watch.yard.world, &map_def, &c_map.handle));
  const std::vector<uint8_t> scents = plain_bytes(map.save());
  auto blend = fresh(skulk_blend_init);
  blend.weights = &weights[0].weight;
  blend.weights_count = 1;
  skulk_concern& plump = concerns[1];
  std::tie(plump.pathfinder, plump.metric, plump.field, plump.pheromones) = std::tie(c_finder, time, field, c_map);
  std::tie(plump.director, plump.guard, plump.blend) = std::tuple(watch.director.handle, watch.guards[0], &blend);
  mouse.world = plump.world = watch.yard.world;
  mouse.source = SKULK_TARGET_SOURCE_MARKERS;
  mouse.name = "locker";
  CPacket lockers;
  parse_packet(
      R"({"skulk_mind": 1, "axes": [{"name": "plump"}], "actions": [{"name": "go", "target": "locker", "axes": "plump"}]})",
      lockers);

  const auto measured = [&] {
    ok(skulk_mind_set_explaining(mind, 1));
    decide();
    return all<skulk_axis_score>(skulk_mind_axes, mind, 0U).at(0);
  };
  for (plump.source = 1; plump.source <= SKULK_CONCERN_SOURCE_ATTRACTION; ++plump.source) {
    skulk_mind_destroy(mind);
    ok(skulk_mind_create(lockers, &vocabulary, nullptr, &mind.handle));
    ok(skulk_pheromones_restore(c_map, scents.data(), count_of(scents)));
    EXPECT_EQ(measured().input, twins.at(plump.source - 1).measure({1, native(cat.position)}, {0, {9, 9}}))
        << plump.source;
  }

  plump.source = SKULK_CONCERN_SOURCE_PATH_LENGTH;
  ok(skulk_mind_destroy(mind));
  ok(skulk_mind_create(lockers, &vocabulary, nullptr, &mind.handle));
  ok(skulk_pathfinder_destroy(c_finder));
  EXPECT_FALSE(measured().has_input);
  CMind other;
  EXPECT_TRUE(failed(skulk_mind_create(lockers, &vocabulary, nullptr, &other.handle), SKULK_INVALID_HANDLE,
                     "the concern \"plump\": the skulk_pathfinder was destroyed"));
}

TEST_F(CMindTest, AGuardGoesWhereItsInputsSendItAndOnThroughASnapshot) {
  Watch watch;
  CPacket mouser;
  parse_packet(R"({"skulk_mind": 1, "packets": "skulk:guard", "axes": [{"name": "plump"}],
    "actions": [{"name": "stalk", "behaviour": "go_to", "target": "mouse", "axes": "plump", "rank": 50}]})",
               mouser);
  EXPECT_TRUE(failed(skulk_director_mind(watch.director, watch.guards[0], &mind.handle), SKULK_REFUSED, "no mind"));
  ok(skulk_director_set_mind(watch.director, watch.guards[0], mouser, &vocabulary, nullptr));
  ok(skulk_director_mind(watch.director, watch.guards[0], &mind.handle));
  const auto tell = [&] {
    const skulk_input plump{1, 0, 20, 1};
    ok(skulk_mind_set_targets(mind, 0, mice.data(), 2));
    ok(skulk_mind_set_inputs(mind, &plump, 1));
  };
  tell();
  watch.run(20);
  const std::vector<uint8_t> snapshot = saved(skulk_director_save, watch.director);
  const auto poses = watch.poses;
  watch.run(60);
  EXPECT_LT(distance(native(watch.poses[0].position), native(mice[1].position)), 0.5);
  const std::vector<uint8_t> end = saved(skulk_director_save, watch.director);

  ok(skulk_director_restore(watch.director, snapshot.data(), count_of(snapshot)));
  EXPECT_TRUE(failed(skulk_mind_set_targets(mind, 0, mice.data(), 2), SKULK_REFUSED, "skulk_director_set_mind"));
  ok(skulk_director_set_mind(watch.director, watch.guards[0], mouser, &vocabulary, nullptr));
  tell();
  watch.poses = poses;
  watch.run(60);
  EXPECT_EQ(saved(skulk_director_save, watch.director), end);

  skulk_bool flag = 0;
  skulk_choice choice;
  ok(skulk_mind_choice(mind, SKULK_GUARD_CHANNEL_DUTY, &flag, &choice, sizeof choice));
  EXPECT_STREQ(choice.behaviour, "go_to");
  EXPECT_TRUE(failed(skulk_mind_step(mind, 1, &cat, &flag), SKULK_REFUSED, "with its guard"));
  ok(skulk_director_destroy(watch.director));
  EXPECT_TRUE(failed(skulk_mind_forget(mind), SKULK_INVALID_HANDLE, "skulk_director was destroyed"));
}

TEST_F(CMindTest, AConcernMayReadItsMindsChoiceButNotChangeIt) {
  concerns[0].measure_user = &mind;
  concerns[0].measure = [](void* user, const skulk_subject*, const skulk_subject*) {
    skulk_bool has_choice = 0;
    skulk_choice choice;
    EXPECT_EQ(skulk_mind_choice(*static_cast<CMind*>(user), 0, &has_choice, &choice, sizeof choice), SKULK_OK);
    EXPECT_EQ(skulk_mind_forget(*static_cast<CMind*>(user)), SKULK_BUSY);
    return 1.0 * has_choice;
  };
  ok(skulk_mind_create(packet, &vocabulary, nullptr, &mind.handle));
  const skulk_input plump{1, 0, 10, 1};
  ok(skulk_mind_set_targets(mind, 0, mice.data(), 2));
  ok(skulk_mind_set_inputs(mind, &plump, 1));
  EXPECT_STREQ(decide().action, "doze");
  EXPECT_STREQ(decide().action, "hunt");
}

}  // namespace
}  // namespace skulk::testing::c_api
