#include "c/watch.h"
#include "skulk/director.h"
#include "skulk/drawing.h"

namespace skulk::testing::c_api {
namespace {

using CReplay = Owned<skulk_replay, skulk_replay_destroy>;

TEST(CRecording, AReplayEndsWhereTheGameDid) {
  Watch watch;
  std::vector<uint8_t> file;
  auto def = fresh(skulk_recording_def_init);
  def.write_user = &file;
  def.write = [](void* user, const uint8_t* piece, uint32_t count) {
    auto& bytes = *static_cast<std::vector<uint8_t>*>(user);
    bytes.insert(bytes.end(), piece, piece + count);
  };
  ok(skulk_director_start_recording(watch.director, &def));
  watch.add_intruder();
  watch.run(40);
  const std::vector<uint8_t> snapshot = saved(skulk_director_save, watch.director);
  EXPECT_TRUE(
      failed(skulk_director_restore(watch.director, snapshot.data(), count_of(snapshot)), SKULK_REFUSED, "recording"));
  EXPECT_TRUE(saved(skulk_director_stop_recording, watch.director).empty());

  CReplay replay;
  ok(skulk_replay_create(file.data(), count_of(file), nullptr, &replay.handle));
  ok(skulk_replay_seek(replay, 39));
  ok(skulk_replay_step(replay));
  skulk_replay_figures figures;
  ok(skulk_replay_get_figures(replay, &figures, sizeof figures));
  EXPECT_EQ(figures.tick, 40U);
  EXPECT_EQ(figures.cut_short, 0);
  EXPECT_EQ(figures.first_difference, 0U);
  skulk_intent intent;
  ok(skulk_replay_intents(replay, watch.guards.data(), 1, &intent, 1, sizeof intent));
  EXPECT_EQ(intent.heading, watch.intents[0].heading);
  CDirector copy;
  ok(skulk_replay_director(replay, &copy.handle));
  EXPECT_EQ(saved(skulk_director_save, copy), snapshot);
}

TEST(CRecording, OneWithoutItsWorldIsGivenIt) {
  Watch watch;
  auto def = fresh(skulk_recording_def_init);
  def.with_worlds = 0;
  ok(skulk_director_start_recording(watch.director, &def));
  watch.run(5);
  const std::vector<uint8_t> file = saved(skulk_director_take_recording, watch.director);
  CReplay replay;
  EXPECT_TRUE(
      failed(skulk_replay_create(file.data(), count_of(file), nullptr, &replay.handle), SKULK_REFUSED, "world"));
  auto how = fresh(skulk_replay_def_init);
  how.worlds = &watch.yard.world.handle;
  how.worlds_count = 1;
  ok(skulk_replay_create(file.data(), count_of(file), &how, &replay.handle));
  EXPECT_EQ(all<skulk_agent>(skulk_replay_agents, replay, SKULK_ROLE_GUARD).size(), 2U);
}

TEST(CDrawing, ASketchIsAsInCpp) {
  Watch watch;
  watch.run(20);
  const std::vector<uint8_t> snapshot = saved(skulk_director_save, watch.director);
  const Director twin = must(Director::restore(watch.yard.twin, std::as_bytes(std::span(snapshot))));
  Sketch wanted;
  must(draw(watch.yard.twin, {}, wanted));
  must(draw(twin, {.layers = layer_bit(SketchLayer::cones)}, wanted));

  Owned<skulk_sketch, skulk_sketch_destroy> sketch;
  ok(skulk_sketch_create(&sketch.handle));
  ok(skulk_sketch_add_world(sketch, watch.yard.world, nullptr));
  auto def = fresh(skulk_sketch_def_init);
  def.layers = 1U << SKULK_SKETCH_LAYER_CONES;
  ok(skulk_sketch_add_director(sketch, watch.director, &def));
  EXPECT_EQ(native(all<skulk_vec3>(skulk_sketch_corners, sketch)), wanted.corners);
  EXPECT_EQ(all<skulk_sketch_line>(skulk_sketch_lines, sketch).size(), wanted.lines.size());
  const skulk_sketch_polygon last = all<skulk_sketch_polygon>(skulk_sketch_polygons, sketch).back();
  EXPECT_EQ(last.corners, wanted.polygons.back().count);
  EXPECT_EQ(last.colour >> 24U, wanted.polygons.back().colour.red);
  EXPECT_EQ(last.colour & 0xFFU, wanted.polygons.back().colour.alpha);
  EXPECT_EQ(last.agent, watch.guards[1]);
}

}  // namespace
}  // namespace skulk::testing::c_api
