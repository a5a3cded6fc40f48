#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <set>
#include <thread>

#include "c/calls.h"
#include "skulk/director.h"
#include "support/allocations.h"

namespace skulk::testing::c_api {
namespace {

TEST(CRules, AHandleThatIsNullDestroyedOrOfAnotherKindIsAStatus) {
  const Yard yard;
  skulk_bounds box;
  EXPECT_TRUE(
      failed(skulk_world_bounds(nullptr, &box), SKULK_INVALID_HANDLE, "skulk_world_bounds: the skulk_world is null"));
  EXPECT_TRUE(failed(skulk_director_step(reinterpret_cast<skulk_director>(yard.world.handle), 1), SKULK_INVALID_HANDLE,
                     "a skulk_world was given for a skulk_director"));
  EXPECT_TRUE(
      failed(skulk_world_bounds(reinterpret_cast<skulk_world>(&box), &box), SKULK_INVALID_HANDLE, "never made"));
  std::set<skulk_path> seen;
  for (int round = 0; round < 100; ++round) {
    CPath path;
    ok(skulk_path_create(&path.handle));
    if (round > 0) {
      EXPECT_TRUE(failed(skulk_path_destroy(*seen.begin()), SKULK_INVALID_HANDLE, "destroyed"));
    }
    EXPECT_TRUE(seen.insert(path).second);
  }
}

TEST(CRules, AFailedCallLeavesNoHandleAndSaysWhyOnItsOwnThread) {
  const Yard yard;
  auto body = fresh(skulk_body_init);
  body.speed = -1;
  auto def = fresh(skulk_director_def_init);
  def.body = &body;
  auto* director = reinterpret_cast<skulk_director>(&def);
  const skulk_status status = skulk_director_create(yard.world, &def, &director);
  std::thread([] { skulk_level_destroy(nullptr); }).join();
  EXPECT_TRUE(failed(status, SKULK_REFUSED, error_of(Director::create(yard.twin, {.body = {.speed = -1}}))));
  EXPECT_EQ(director, nullptr);
  EXPECT_TRUE(failed(skulk_director_create(yard.world, nullptr, nullptr), SKULK_INVALID_ARGUMENT, "director is null"));
}

TEST(CRules, ACallWithNowhereToPutItsHandleMakesNone) {
  const auto refuse_each = [] {
    EXPECT_EQ(skulk_path_create(nullptr), SKULK_INVALID_ARGUMENT);
    EXPECT_EQ(skulk_seen_create(nullptr), SKULK_INVALID_ARGUMENT);
    EXPECT_EQ(skulk_sketch_create(nullptr), SKULK_INVALID_ARGUMENT);
  };
  refuse_each();
  const long before = heap_bytes();
  refuse_each();
  EXPECT_EQ(heap_bytes(), before);
}

TEST(CRules, AShorterDefGetsTheDefaultsForTheRest) {
  const Yard yard;
  auto senses = fresh(skulk_senses_def_init);
  senses.hold_seconds = -7;
  constexpr uint32_t older = offsetof(skulk_senses_def, hold_seconds);
  ok(skulk_senses_def_init(&senses, older));
  EXPECT_EQ(senses.hold_seconds, -7) << "init wrote past the older struct";
  senses.notice_seconds = 2;
  auto def = fresh(skulk_director_def_init);
  def.senses = &senses;
  CDirector director;
  ok(skulk_director_create(yard.world, &def, &director.handle));
  EXPECT_EQ(saved(skulk_director_save, director),
            plain_bytes(must(Director::create(yard.twin, {.senses = {.notice_seconds = 2}})).save()));
}

TEST(CRules, ALongerDefIsTakenUnlessItUsesWhatIsNew) {
  struct Newer {
    skulk_light light;
    double flicker = 5;
  };
  std::array<Newer, 2> lights{};
  for (Newer& newer : lights) ok(skulk_light_init(&newer.light, sizeof newer));
  lights[1].light.range = 3;
  auto def = fresh(skulk_level_def_init);
  def.lights = &lights[0].light;
  def.lights_count = 2;
  def.lights_size = sizeof(Newer);
  CLevel level;
  ok(skulk_level_create(&def, &level.handle));
  lights[0].flicker = 1;
  EXPECT_TRUE(failed(skulk_level_add(level, &def), SKULK_UNSUPPORTED, "skulk_light sets fields of a later release"));

  uint32_t count = 0;
  lights[1].light.range = 0;
  ok(skulk_level_lights(level, &lights[0].light, 2, sizeof(Newer), &count));
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(lights[0].flicker, 0);
  EXPECT_EQ(lights[1].light.range, 3);
}

TEST(CRules, SizesAndEnumerationsAreChecked) {
  CLevel level;
  skulk_level_def def{};
  for (const uint32_t size : {0U, 13U, 1U << 20U}) {
    def.size = size;
    EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "the size of skulk_level_def"));
  }
  def = fresh(skulk_level_def_init);
  def.up = 2;
  EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "2 is not a skulk_up"));
  def.up = SKULK_UP_Y;
  def.doors_count = 1;
  EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "doors is null"));
  const auto door = fresh(skulk_door_init);
  def.doors = &door;
  EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "doors is 0"));
  def.doors_size = 8;
  EXPECT_TRUE(failed(skulk_level_create(&def, &level.handle), SKULK_INVALID_ARGUMENT, "elements of 8"));
}

TEST(CRules, AnOutputTakesWhatFitsAndNoMore) {
  const Yard yard;
  const std::vector<Gap> gaps = yard.twin.gaps(9);
  ASSERT_GT(gaps.size(), 1U);
  std::array<skulk_vec3, 2> older{};  // As if a gap had once had no width.
  uint32_t count = 0;
  EXPECT_TRUE(
      failed(skulk_world_gaps(yard.world, 9, reinterpret_cast<skulk_gap*>(older.data()), 1, sizeof(skulk_vec3), &count),
             SKULK_TOO_SMALL, "gaps has room for 1 of"));
  EXPECT_EQ(count, gaps.size());
  EXPECT_EQ(native(older[0]), gaps[0].position);
  EXPECT_EQ(native(older[1]), Vec3{});
}

struct Meddler {
  skulk_director director = nullptr;
  std::set<skulk_status> statuses{};
  bool throws = false;

  static skulk_bool cast(void* user, const skulk_vec3* eye, const skulk_vec3* /*target*/) {
    Meddler& self = *static_cast<Meddler*>(user);
    if (self.throws) throw std::runtime_error("the physics broke");
    if (!self.director) return 0;
    double light = 0;
    self.statuses.insert({skulk_director_step(self.director, 1), skulk_director_destroy(self.director),
                          skulk_director_light_at(self.director, eye, &light)});
    std::thread([&] { self.statuses.insert(skulk_director_end_alarm(self.director)); }).join();
    return 0;
  }
};

TEST(CRules, ACallFromACallbackOrAnotherThreadIsBusyAndAnExceptionStopsAtTheBoundary) {
  const Yard yard;
  Meddler meddler;
  CWorld sighted;
  CDirector director;
  ok(skulk_world_with_sight(yard.world, Meddler::cast, &meddler, &sighted.handle));
  ok(skulk_director_create(sighted, nullptr, &director.handle));
  auto guard = fresh(skulk_guard_def_init);
  auto intruder = fresh(skulk_intruder_def_init);
  guard.pose.position = {1, 1, 0};
  intruder.pose.position = {3, 1, 0};
  skulk_agent agent = 0;
  ok(skulk_director_add_guard(director, &guard, &agent));
  ok(skulk_director_add_intruder(director, &intruder, &agent));
  meddler.director = director;
  ok(skulk_director_step(director, 0.5));
  EXPECT_THAT(meddler.statuses, ::testing::ElementsAre(SKULK_BUSY));

  meddler.throws = true;
  EXPECT_TRUE(failed(skulk_director_step(director, 0.5), SKULK_INTERNAL_ERROR, "the physics broke"));
  EXPECT_TRUE(failed(skulk_director_step(director, 1), SKULK_INVALID_HANDLE, "unsound"));
  EXPECT_EQ(skulk_director_destroy(director), SKULK_OK);
}

TEST(CRules, ThreadsShareAWorldWhileHandlesComeAndGo) {
  const Yard yard;
  std::atomic<int> faults = 0;
  const auto work = [&] {
    const skulk_vec3 eye{1, 1, 0};
    const skulk_vec3 target{1, 9, 0};
    for (int round = 0; round < 2000; ++round) {
      skulk_path path = nullptr;
      skulk_bool seen = 0;
      if (skulk_path_create(&path) != SKULK_OK || skulk_world_sees(yard.world, &eye, &target, &seen) != SKULK_OK ||
          seen != 1 || skulk_path_destroy(path) != SKULK_OK)
        ++faults;
    }
  };
  std::array threads{std::thread(work), std::thread(work), std::thread(work)};
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(faults, 0);
}

TEST(CRules, TheBuildIsThatOfTheHeader) {
  skulk_build build;
  ok(skulk_get_build(&build, sizeof build));
  EXPECT_EQ(build.minor, uint32_t{SKULK_VERSION_MINOR});
  EXPECT_EQ(build.formats, 1);
  EXPECT_EQ(build.vector_path, vector_path());
}

}  // namespace
}  // namespace skulk::testing::c_api
