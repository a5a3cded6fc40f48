#include "director/alerts/wing.h"
#include "director/recording/replays.h"
#include "skulk/drawing.h"
#include "skulk/mind.h"
#include "support/allocations.h"
#include "support/busy_game.h"

namespace skulk::testing {
namespace {

class BusyRecording : public ::testing::Test {
 protected:
  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) game.play_tick(director);
  }

  BusyGame game{{.pace = 0.3, .rebuild_pace = 15}};
  Director director = game.start();
};

TEST_F(BusyRecording, BegunAtAnyTickItReplaysBitForBitAcrossWorlds) {
  play(137);
  must(director.start_recording({.save_world = save_world}));
  EXPECT_THAT(error_of(director.start_recording()), HasSubstr("already"));
  RecordedBytes file;
  RecordedBytes piece;
  Sketch sketch;
  for (int take = 0; take < 20; ++take) {
    play(25);
    must(draw(director, {}, sketch));  // What is only asked must change nothing.
    director.take_recording(piece);
    file.insert(file.end(), piece.begin(), piece.end());
  }
  piece = director.stop_recording();
  file.insert(file.end(), piece.begin(), piece.end());
  EXPECT_FALSE(director.recording());

  for (const ReplayDef& def : {ReplayDef{.restore_world = restore_world}, ReplayDef{.worlds = game.worlds()}}) {
    const Replay replay = replayed(file, def);
    EXPECT_FALSE(replay.first_difference());
    EXPECT_TRUE(replay.director().save() == director.save());
    EXPECT_EQ(replay.world().level(), game.world().level());
    EXPECT_EQ(replay.figures().ticks, 500);
    EXPECT_GT(replay.figures().worlds, 2);
    EXPECT_NEAR(replay.figures().start, 13.7, 1e-9);
    EXPECT_NEAR(replay.figures().seconds, 50, 1e-9);
    EXPECT_FALSE(replay.figures().cut_short);
  }
  EXPECT_THAT(error_of(Replay::create(file)), HasSubstr("restore_world is not set"));
}

TEST_F(BusyRecording, TakingFromOneThatIsWrittenLeavesNoGapInTheFile) {
  RecordedBytes file;
  must(director.start_recording(appending_to(file)));
  play(3);
  must(director.make_noise({{1, 1}}));
  RecordedBytes taken;
  director.take_recording(taken);
  EXPECT_TRUE(taken.empty());
  EXPECT_TRUE(replayed(file, {.worlds = game.worlds()}).director().save() == director.save());
  play(3);
  director.stop_recording();
  EXPECT_TRUE(replayed(file, {.worlds = game.worlds()}).director().save() == director.save());
}

TEST_F(BusyRecording, ItCanBeScrubbedBothWays) {
  must(director.start_recording());
  std::vector<RecordedBytes> states{director.save()};
  for (int hundred = 0; hundred < 6; ++hundred) {
    play(100);
    states.push_back(director.save());
  }
  must(director.make_noise({{1, 1}}));
  const RecordedBytes file = director.stop_recording();
  Replay replay = replayed(file, {.worlds = game.worlds()});
  EXPECT_TRUE(replay.director().save() == director.save());
  for (const std::size_t hundred : {6, 3, 0, 6, 1, 1, 2}) {
    must(replay.seek(100 * hundred));
    EXPECT_EQ(replay.tick(), 100 * hundred);
    EXPECT_TRUE(replay.director().save() == states[hundred]) << hundred;
  }
  EXPECT_FALSE(replay.first_difference());
  EXPECT_THAT(error_of(replay.seek(601)), HasSubstr("has 600"));
  EXPECT_THAT(error_of(Replay::create(file)), HasSubstr("that it starts in, and none was given"));
  EXPECT_THAT(error_of(Replay::create(file, {.worlds = {game.worlds()[0]}})), HasSubstr("moves to after tick"));
}

TEST(RecordedSight, AReplayNamesTheFirstTickThatDiffers) {
  const BlocksSight never = [](Vec3 /*eye*/, Vec3 /*target*/) { return false; };
  const World plain = must(bake(wing()));
  Host host(plain.with_sight(never), sharp_eyed());
  const AgentId guard = host.add_guard(posted({8, 4}));
  const AgentId intruder = host.add_intruder(nowhere);
  must(host.director.start_recording());
  host.run(10 * host.tick);
  host.pose(intruder).position = {12, 4};  // Behind a wall, but not to this game's rays.
  host.run(1);
  const RecordedBytes file = host.director.stop_recording();

  Replay blind = replayed(file, {.worlds = {plain}});
  EXPECT_TRUE(blind.figures().host_sight);
  EXPECT_EQ(blind.first_difference(), 11);
  EXPECT_FALSE(replayed(file, {.worlds = {plain}, .sight = never}).first_difference());
  must(blind.seek(11));
  EXPECT_EQ(must(blind.pose(intruder)).position, (Vec3{12, 4}));
  EXPECT_EQ(must(blind.mind(guard)), nullptr);
}

TEST(RecordedMind, TheGamesOwnConcernsTargetsAndMeddlingNeedNotBeThere) {
  const World world = must(bake(wing()));
  Host host(world, fully_sensing());
  const AgentId guard = host.add({2, 2});
  Random random(5);
  const Vocabulary own{.concerns = {{"thirst", {}, 0, 1, "", [&](auto&, auto&) { return random.share(); }},
                                    {"full", {"well"}, 0, 1, "", [&](auto&, auto&) { return random.share(); }}},
                       .targets = {{"well", [&](const Subject&, std::vector<Subject>& wells) {
                                      for (std::uint64_t id = 0; id < 3; ++id)
                                        wells.push_back({id, {random.between(1, 9), 5}});
                                    }}}};
  MindDef def{.axes = {{"thirst", "thirst"}, {"full", "full"}},
              .actions = {{.name = "patrol", .rank = 0.4},
                          {.name = "go_to", .target = "well", .axes = {"thirst", "full"}, .cooldown = 1}}};
  must(host.director.set_mind(guard, def, own));
  Mind* mind = must(host.director.mind(guard));
  must(host.director.start_recording());
  for (int second = 0; second < 8; ++second) {
    host.run(1);
    def.actions[0].rank *= 0.9;
    if (second % 3 == 0) must(mind->reload(def));
    if (second % 3 == 1) mind->finish();
    if (second == 5) must(host.director.set_world(world.with_sight({})));
  }
  const RecordedBytes file = host.director.stop_recording();
  EXPECT_GT(host.count(EventKind::set_out), 4);
  for (const bool explaining : {false, true}) {
    const Replay replay = replayed(file, {.worlds = {world}, .explaining = explaining});
    EXPECT_FALSE(replay.first_difference());
    EXPECT_TRUE(replay.director().save() == host.director.save());
    EXPECT_EQ(must(replay.mind(guard))->explanation().options.empty(), !explaining);
  }
}

TEST(RecordedCrash, TheStepThatNeverEndedIsInTheFile) {
  const World world = must(bake(wing()));
  bool broken = false;
  const BlocksSight sight = [&](Vec3 /*eye*/, Vec3 /*target*/) {
    return broken ? throw std::logic_error("crash") : true;
  };
  Host host(world.with_sight(sight), sharp_eyed());
  host.add_guard(posted({8, 4}));
  host.add_intruder({9, 4});
  RecordedBytes file;
  must(host.director.start_recording(appending_to(file)));
  host.run(5 * host.tick);
  broken = true;
  ASSERT_THROW(host.step(), std::logic_error);

  broken = false;
  Replay replay = must(Replay::create(file, {.worlds = {world}, .sight = sight}));
  EXPECT_TRUE(replay.figures().cut_short);
  ASSERT_EQ(replay.figures().ticks, 6);
  must(replay.seek(5));
  broken = true;
  EXPECT_THROW(must(replay.step()), std::logic_error);
}

TEST(RecordedCrash, WithEveryCallAnyOtherCallIsToo) {
  const World world = must(bake(wing()));
  Director director = must(Director::create(world, sharp_eyed()));
  RecordedBytes file;
  RecordingDef def = appending_to(file);
  def.every_call = true;
  must(director.start_recording(def));
  must(director.add_guard({{{1, 1}}}));
  EXPECT_EQ(replayed(file, {.worlds = {world}}).director().agents().size(), 1);
  EXPECT_TRUE(director.stop_recording().empty());
  EXPECT_TRUE(Replay::create(file, {.worlds = {world}, .accept_cut_short = false}));
}

TEST(RecordedTicks, DoNotAllocate) {
  Host host(must(bake(wing())), sharp_eyed());
  host.add({1, 1});
  host.events.reserve(1000);
  std::size_t size = 0;
  must(host.director.start_recording({.write = [&](std::span<const std::byte> piece) { size = piece.size(); }}));
  host.run(20);
  const long before = allocations();
  host.run(1);
  EXPECT_EQ(allocations(), before);
  EXPECT_EQ(size, 38 + 35);  // As docs/recording.md says.
}

}  // namespace
}  // namespace skulk::testing
