#include "c/agents.h"
#include "skulk/sneak.h"

namespace skulk::testing::c_api {
namespace {

/// A sneaker on each side of the boundary, and a camera that watches the middle of the yard.
struct Burglars {
  Burglars(const skulk_sneak_def* def, const SneakDef& twin_def)
      : twin(must(Sneaker::create(yard.twin, native(pose), twin_def))) {
    ok(skulk_sneaker_create(yard.world, &pose, def, &sneaker.handle));
    auto camera = fresh(skulk_watcher_init);
    camera.id = 7;
    camera.camera = camera.has_view_range = 1;
    camera.pose = {{5, 1, 0}, 90};
    camera.view_range = 3;
    ok(skulk_sneaker_set_watchers(sneaker, &camera, 1, sizeof camera));
    const std::array<Watcher, 1> watchers{
        {{.id = {7, 0}, .pose = native(camera.pose), .camera = true, .view_range = 3}}};
    must(twin.set_watchers(watchers));
  }

  void step() {
    must(twin.set_pose(native(pose)));
    must(twin.step(0.1));
    ok(skulk_sneaker_set_pose(sneaker, &pose));
    ok(skulk_sneaker_step(sneaker, 0.1));
    skulk_intent intent;
    ok(skulk_sneaker_intent(sneaker, &intent, sizeof intent));
    ok(skulk_sneaker_progress(sneaker, &progress, sizeof progress));
    EXPECT_EQ(native(intent.velocity), twin.intent().velocity);
    EXPECT_EQ(progress.risk, twin.progress().risk);
    std::vector<Vec3> way;
    twin.way_ahead(way);
    EXPECT_EQ(native(all<skulk_vec3>(skulk_sneaker_way_ahead, sneaker)), way);
    pose = moved(pose, intent, 0.1);
  }

  Yard yard;
  skulk_pose pose{{1, 1, 0}, 0};
  Sneaker twin;
  CSneaker sneaker;
  skulk_sneak_progress progress{};
};

TEST(CSneaker, AnIntruderIsThatOfTheLibraryThroughASnapshot) {
  auto weights = fresh(skulk_spot_weights_init);
  weights.proximity = 0.5;
  auto roadmap = fresh(skulk_sneak_roadmap_def_init);
  roadmap.when_unsafe = &weights;
  roadmap.cancel = SKULK_PATH_CANCEL_DISTANCE;
  auto def = fresh(skulk_sneak_def_init);
  def.method = SKULK_SNEAK_METHOD_ROADMAP;
  def.seed = 9;
  def.roadmap = &roadmap;
  Burglars burglars(&def, {.seed = 9,
                           .method = SneakMethod::roadmap,
                           .roadmap = {.unsafe = {.proximity = 0.5}, .cancel = PathCancel::distance}});
  const skulk_vec3 goal{1, 9, 0};
  ok(skulk_sneaker_go_to(burglars.sneaker, &goal, nullptr));
  must(burglars.twin.go_to(native(goal)));
  for (int tick = 0; tick < 10; ++tick) burglars.step();

  const std::vector<uint8_t> snapshot = saved(skulk_sneaker_save, burglars.sneaker);
  EXPECT_EQ(snapshot, plain_bytes(burglars.twin.save()));
  ok(skulk_sneaker_stop(burglars.sneaker));
  ok(skulk_sneaker_restore(burglars.sneaker, snapshot.data(), count_of(snapshot)));
  for (int tick = 0; tick < 60; ++tick) burglars.step();
  EXPECT_EQ(burglars.progress.state, SKULK_SNEAK_STATE_ARRIVED);
}

TEST(CSneaker, ACompanionIsThatOfTheLibrary) {
  Burglars burglars(nullptr, {});
  auto leader = fresh(skulk_leader_init);
  leader.pose.position = {2, 8, 0};
  leader.stance = SKULK_STANCE_CROUCHING;
  auto def = fresh(skulk_companion_def_init);
  def.gap = 2;
  for (int tick = 0; tick < 50; ++tick) {
    ok(skulk_sneaker_follow(burglars.sneaker, &leader, &def));
    must(burglars.twin.follow({.pose = native(leader.pose), .stance = Stance::crouching}, {.gap = 2}));
    burglars.step();
  }
  EXPECT_EQ(burglars.progress.state, SKULK_SNEAK_STATE_ARRIVED);
  EXPECT_EQ(saved(skulk_sneaker_save, burglars.sneaker), plain_bytes(burglars.twin.save()));
}

}  // namespace
}  // namespace skulk::testing::c_api
