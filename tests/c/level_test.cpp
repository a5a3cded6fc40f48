#include <array>
#include <thread>

#include "c/calls.h"
#include "skulk/formats.h"
#include "skulk/generator.h"
#include "skulk/tiles.h"
#include "support/folder.h"

namespace skulk::testing::c_api {
namespace {

Level native_level(skulk_level level) {
  const Folder folder;
  ok(skulk_level_save_file(level, (folder / "level.json").c_str()));
  return must(load_level(folder / "level.json")).level;
}

/// Adds one list of a level to another, as a host would see it.
template <typename Item, typename Function>
void copy_level_list(Function read, skulk_level from, skulk_level to, const Item* skulk_level_def::*list,
                     uint32_t skulk_level_def::*count, uint32_t skulk_level_def::*size) {
  const std::vector<Item> items = all<Item>(read, from);
  auto def = fresh(skulk_level_def_init);
  def.*list = items.data();
  def.*count = count_of(items);
  def.*size = sizeof(Item);
  ok(skulk_level_add(to, &def));
}

TEST(CLevel, EveryFieldIsReadBackAndTakenAgain) {
  for (const char* name : {"tests/fixtures/level-1.json", "tests/fixtures/level-1-3d.json", "levels/embassy.json"}) {
    const std::string path = SKULK_ROOT "/" + std::string(name);
    CLevel level;
    CLevel copy;
    ok(skulk_level_load_file(path.c_str(), nullptr, &level.handle));
    skulk_level_def settings;
    ok(skulk_level_settings(level, &settings, sizeof settings));
    ok(skulk_level_create(&settings, &copy.handle));
    using Def = skulk_level_def;
    copy_level_list(skulk_level_floors, level, copy, &Def::floors, &Def::floors_count, &Def::floors_size);
    copy_level_list(skulk_level_walls, level, copy, &Def::walls, &Def::walls_count, &Def::walls_size);
    copy_level_list(skulk_level_shapes, level, copy, &Def::shapes, &Def::shapes_count, &Def::shapes_size);
    copy_level_list(skulk_level_polygons, level, copy, &Def::polygons, &Def::polygons_count, &Def::polygons_size);
    copy_level_list(skulk_level_obstacles, level, copy, &Def::obstacles, &Def::obstacles_count, &Def::obstacles_size);
    copy_level_list(skulk_level_regions, level, copy, &Def::regions, &Def::regions_count, &Def::regions_size);
    copy_level_list(skulk_level_links, level, copy, &Def::links, &Def::links_count, &Def::links_size);
    copy_level_list(skulk_level_doors, level, copy, &Def::doors, &Def::doors_count, &Def::doors_size);
    copy_level_list(skulk_level_lights, level, copy, &Def::lights, &Def::lights_count, &Def::lights_size);
    copy_level_list(skulk_level_markers, level, copy, &Def::markers, &Def::markers_count, &Def::markers_size);
    copy_level_list(skulk_level_guards, level, copy, &Def::guards, &Def::guards_count, &Def::guards_size);
    EXPECT_TRUE(native_level(copy) == must(load_level(path)).level) << name;
  }
}

TEST(CLevel, TilesAndTheGeneratorGiveWhatTheyDoInCpp) {
  const std::array<uint8_t, 6> tiles{0, 0, 1, 0, 0, 0};
  auto grid = fresh(skulk_tiles_def_init);
  grid.columns = 3;
  grid.rows = 2;
  grid.tile = 2;
  CLevel tiled;
  ok(skulk_level_create(nullptr, &tiled.handle));
  EXPECT_EQ(skulk_level_add_tiles(tiled, tiles.data(), 5, &grid), SKULK_REFUSED);
  ok(skulk_level_add_tiles(tiled, tiles.data(), 6, &grid));
  EXPECT_TRUE(native_level(tiled) == must(level_from_tiles(tiles, {3, 2, 2})));

  auto def = fresh(skulk_generator_def_init);
  def.seed = 9;
  def.rows = 1;
  CLevel generated;
  ok(skulk_level_generate(&def, &generated.handle));
  EXPECT_TRUE(native_level(generated) == must(generate_level({.seed = 9, .rows = 1})));
}

TEST(CLevel, TextInMemoryIsParsedWithItsWarnings) {
  const std::string text = R"({"skulk_level": 1, "weather": 1, "floors": [[[0,0],[4,0],[4,4]]]})";
  const auto* data = reinterpret_cast<const uint8_t*>(text.data());
  CLevel level;
  EXPECT_TRUE(failed(skulk_level_parse(data, 20, nullptr, &level.handle), SKULK_REFUSED,
                     error_of(parse_level(text.substr(0, 20)))));
  ok(skulk_level_parse(data, count_of(text), nullptr, &level.handle));
  EXPECT_THAT(all<const char*>(skulk_level_warnings, level), ::testing::ElementsAre(HasSubstr("weather")));
}

TEST(CLevel, TrianglesNeedThreeIndicesEach) {
  const std::array<uint32_t, 4> indices{0, 1, 2, 0};
  auto shape = fresh(skulk_shape_init);
  shape.name = "ramp";
  shape.indices = indices.data();
  shape.indices_count = 4;
  auto def = fresh(skulk_level_def_init);
  def.shapes = &shape;
  def.shapes_count = 1;
  def.shapes_size = sizeof shape;
  CLevel level;
  EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "\"ramp\" has 4 indices"));
}

void run_on_two_threads(void* user, uint32_t count, skulk_task task, void* context) {
  *static_cast<uint32_t*>(user) += count;
  std::thread other([&] {
    for (uint32_t index = 0; index < count; index += 2) task(context, index);
  });
  for (uint32_t index = 1; index < count; index += 2) task(context, index);
  other.join();
}

TEST(CBake, TheHostsThreadsBakeTheSameWorld) {
  const Yard yard;
  CLevel level;
  ok(skulk_world_level(yard.world, &level.handle));
  std::array bodies{fresh(skulk_body_init), fresh(skulk_body_init)};
  bodies[1].radius = 0.4;
  uint32_t tasks = 0;
  auto def = fresh(skulk_bake_def_init);
  def.bodies = bodies.data();
  def.bodies_count = 2;
  def.bodies_size = sizeof(skulk_body);
  def.tasks = run_on_two_threads;
  def.tasks_user = &tasks;
  CWorld world;
  ok(skulk_world_bake(level, &def, &world.handle));
  EXPECT_GT(tasks, 1U);
  EXPECT_EQ(saved(skulk_world_save, world), plain_bytes(save_world(must(bake(Yard::plan(), {{{}, {.radius = 0.4}}})))));

  def.tasks = [](void*, uint32_t, skulk_task, void*) {};
  CWorld unbaked;
  EXPECT_TRUE(failed(skulk_world_bake(level, &def, &unbaked.handle), SKULK_INTERNAL_ERROR, "did not run each task"));
}

TEST(CBake, AnEditIsRebakedAndKeptInAFile) {
  const Yard yard;
  CLevel level;
  ok(skulk_world_level(yard.world, &level.handle));
  EXPECT_TRUE(failed(skulk_level_remove(level, SKULK_LEVEL_LIST_WALLS, 2), SKULK_REFUSED, "no item 2 in a list of 2"));
  ok(skulk_level_remove(level, SKULK_LEVEL_LIST_WALLS, 0));
  Owned<skulk_rebake, skulk_rebake_destroy> job;
  ok(skulk_rebake_create(yard.world, level, nullptr, &job.handle));
  EXPECT_FALSE(all<skulk_bounds>(skulk_rebake_changes, job).empty());
  for (uint32_t left = 1; left > 0;) ok(skulk_rebake_step(job, 1, &left));
  CWorld world;
  CWorld loaded;
  ok(skulk_rebake_finish(job, &world.handle));
  const Folder folder;
  ok(skulk_world_save_file(world, (folder / "yard.skw").c_str()));
  ok(skulk_world_load_file((folder / "yard.skw").c_str(), &loaded.handle));

  Level edited = Yard::plan();
  edited.walls.erase(edited.walls.begin());
  EXPECT_EQ(saved(skulk_world_save, loaded), plain_bytes(save_world(must(rebake(yard.twin, edited)))));
}

}  // namespace
}  // namespace skulk::testing::c_api
