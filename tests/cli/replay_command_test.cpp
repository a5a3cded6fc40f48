#include "cli/program.h"
#include "director/alerts/wing.h"
#include "director/recording/replays.h"
#include "skulk/formats.h"
#include "support/busy_game.h"

namespace skulk::testing {
namespace {

using ReplayCommand = Program;

// A recording starts with a snapshot, and checks each tick after it.
TEST_F(ReplayCommand, ASaveBeforeBeingSeenAndOneInMidSearchContinueInANewProcess) {
  const World world = must(bake(wing()));
  must(save_world(folder / "wing.skw", world));
  Host host(world, fully_sensing(SearchMethod::lookahead));
  host.add_guard(posted({2, 4}));
  const AgentId intruder = host.add_intruder({15, 1});
  const auto continue_elsewhere = [&](const char* state) {
    must(host.director.start_recording());
    host.run(4);
    folder.write("save.skr", letters_in(host.director.stop_recording()));
    EXPECT_EQ(answer("replay save.skr wing.skw --ticks 0")["agents"][0]["state"], state);
    const nlohmann::json json = answer("replay save.skr wing.skw");
    EXPECT_EQ(json["same"], true);
    EXPECT_EQ(json["ticks"], 200);
    EXPECT_EQ(json["agents"][0]["state"], state);
  };
  host.run(1);
  continue_elsewhere("calm");
  host.pose(intruder).position = {4, 4};
  ASSERT_TRUE(host.run_until(5, EventKind::spotted));
  host.pose(intruder).position = nowhere;
  host.run(5);
  continue_elsewhere("searching");
}

TEST_F(ReplayCommand, ARecordingThatHoldsItsWorldsGivesATraceEvenIfItIsCutShort) {
  BusyGame game({.pace = 0.3, .rebuild_pace = 10});
  Director director = game.start();
  RecordedBytes file;
  RecordingDef def = appending_to(file);
  def.save_world = save_world;
  must(director.start_recording(def));
  EXPECT_FALSE(director.set_door("hatch", DoorState::open));
  for (int tick = 0; tick < 300; ++tick) game.play_tick(director);
  file.pop_back();
  folder.write("bug.skr", letters_in(file));

  ASSERT_EQ(run("replay bug.skr --trace bug.csv"), 0) << folder.read("err");
  EXPECT_THAT(folder.read("err"), HasSubstr("cut short"));
  EXPECT_THAT(folder.read("out"), HasSubstr("Replayed 299 of 299 ticks"));
  EXPECT_THAT(folder.read("out"), HasSubstr("tick 1, set_door: the level has no door named \"hatch\""));
  EXPECT_THAT(folder.read("bug.csv"), HasSubstr("round,time,agent,role,x,y,z,heading\n0,0.00,g0,guard,"));
  EXPECT_THAT(folder.read("bug.csv"), HasSubstr(",i0,intruder,"));
  EXPECT_THAT(folder.read("bug.events.csv"), HasSubstr("state_changed"));
  EXPECT_THAT(refusal("replay bug.skr --trace bug.skr"), HasSubstr("would overwrite the recording"));
}

TEST_F(ReplayCommand, ADifferenceExitsWith1AndBadInputWith2) {
  const World world = must(bake(must(load_level(folder / "room.json")).level));
  Host host(world.with_sight([](Vec3 /*eye*/, Vec3 /*target*/) { return false; }), sharp_eyed());
  host.add_guard(posted({-2, 0}));
  host.add_intruder({2, 0});
  must(host.director.start_recording());
  host.run(1);
  RecordedBytes file = host.director.stop_recording();
  folder.write("bug.skr", letters_in(file));
  EXPECT_EQ(run("replay bug.skr room.json --json"), 1);
  EXPECT_EQ(nlohmann::json::parse(folder.read("out"))["first_difference"], 1);
  EXPECT_THAT(folder.read("err"), HasSubstr("its own rays"));

  EXPECT_THAT(refusal("replay bug.skr"), HasSubstr("bug.skr: the recording does not hold the world"));
  EXPECT_THAT(refusal("replay bug.skr room.json --scale 2"), HasSubstr("another level"));
  EXPECT_THAT(refusal("replay room.json"), HasSubstr("not a recording"));
  EXPECT_THAT(refusal("replay absent.skr"), HasSubstr("absent.skr"));
  file[100] ^= std::byte{1};
  folder.write("bug.skr", letters_in(file));
  EXPECT_THAT(refusal("replay bug.skr room.json"), HasSubstr("damaged"));
}

}  // namespace
}  // namespace skulk::testing
