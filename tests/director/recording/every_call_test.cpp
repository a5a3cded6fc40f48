#include <limits>
#include <regex>
#include <set>

#include "director/alerts/wing.h"
#include "director/recording/replays.h"
#include "formats/files.h"
#include "skulk/mind.h"

namespace skulk::testing {
namespace {

/// The public methods of Director that are neither const nor static, once for each overload.
std::multiset<std::string> changing_methods() {
  std::string header = must(read_file(SKULK_ROOT "/include/skulk/director.h"));
  header = header.substr(header.find("class Director {"));
  header = std::regex_replace(header.substr(0, header.find(" private:")), std::regex("//.*"), "");
  const std::regex method(R"(\n  (?!static)[\w:<>*&, ]+ (\w+)\([^;]*\)( noexcept)?(;| \{))");
  std::multiset<std::string> names;
  for (std::sregex_iterator found(header.begin(), header.end(), method), end; found != end; ++found)
    names.insert((*found)[1]);
  for (const char* name : {"start_recording", "take_recording", "stop_recording", "set_tasks"}) names.erase(name);
  return names;
}

Level furnished_wing() {
  Level level = wing({{"chest", "locker", {15, 1}}});
  level.doors = {{"gate", {10, 8}, {10, 10}}};
  level.lights = {{"lamp", {5, 5, 2}}};
  return level;
}

/// Makes calls, each of which must change the director, and change a replay in the same way.
class EveryCall : public ::testing::Test {
 protected:
  template <typename Call>
  void check(const std::string& name, const Call& call) {
    SCOPED_TRACE(name);
    checked.insert(name);
    const RecordedBytes before = director.save();
    must(director.start_recording());
    call();
    const Replay replay = replayed(director.stop_recording(), {.worlds = worlds});
    EXPECT_TRUE(director.save() != before) << "the call should have changed something";
    EXPECT_TRUE(replay.director().save() == director.save()) << "see src/director/recording/calls.h";
    EXPECT_FALSE(replay.first_difference());
  }

  void ask_for_door() {
    must(director.set_door(0, DoorState::closed));
    must(director.interrupt(guard, {{{{12, 9}}}, Heed::nothing}));
    Pose pose{{9, 9}};
    for (int tick = 0; tick < 50 && must(director.intent(guard)).action != Action::open; ++tick) {
      must(director.set_pose(guard, pose));
      must(director.step(0.1));
      pose = follow(pose, must(director.intent(guard)), 0.1);
    }
  }

  void check_agents() {
    const Orders orders{.route = {{{1, 1}, 2, 90}, {{3, 3}}}};
    check("add_guard", [&] { guard = must(director.add_guard({{{2, 4}, 30}, orders, 7, false, {"iron"}, true})); });
    check("remove", [&] { must(director.remove(std::exchange(guard, must(director.add_guard({{{2, 4}}}))))); });
    check("add_intruder", [&] { intruder = must(director.add_intruder({{{15, 1}, 45}, {.radius = 0.2}})); });
    check("add_camera", [&] { camera = must(director.add_camera({{{35, 5, 2}, 10}, 3, 4, 50, 60, 7, true})); });
    check("set_pose", [&] { must(director.set_pose(guard, {{3, 4}, 20})); });
    check("set_orders", [&] { must(director.set_orders(guard, {.post = Stop{{2, 2}, 0, 45}})); });
    check("step", [&] { must(director.step(0.1)); });
    check("set_keys", [&] { must(director.set_keys(guard, {"brass", "iron"})); });
    check("set_presence", [&] { must(director.set_presence(intruder, {Stance::crouching, 0.5, 2, 3})); });
    check("enter_locker", [&] { must(director.enter_locker(intruder, 0)); });
    check("leave_locker", [&] { must(director.leave_locker(intruder)); });
    check("set_camera", [&] { must(director.set_camera(camera, false)); });
    ask_for_door();
    check("finish_action", [&] { must(director.finish_action(guard)); });
    ask_for_door();
    check("fail_action", [&] { must(director.fail_action(guard)); });
    check("resume", [&] { must(director.resume(guard)); });
    check("interrupt", [&] { must(director.interrupt(guard, {{{{5, 5}, 1, 10}}, Heed::anything, 2})); });
  }

  void check_barks() {
    const BarkSet set{.rules = {{.id = "hello", .trigger = "greet", .lines = {{"hello_1", "Hello."}}}},
                      .facts = {{"coins"}, {"mood", {"glad", "sad"}}},
                      .triggers = {"greet"}};
    check("set_barks", [&] { must(director.set_barks({.set = set, .pause = 0})); });
    check("set_players", [&] { must(director.set_players(std::vector<Vec3>{{1, 2}, {300, 4}})); });
    check("set_bark_fact", [&] { must(director.set_bark_fact("coins", 3)); });
    check("set_bark_fact", [&] { must(director.set_bark_fact("mood", "sad", guard)); });
    check("prompt_bark", [&] { must(director.prompt_bark(guard, "greet")); });
    must(director.step(0.1));
    check("finish_bark", [&] { must(director.finish_bark(guard)); });
  }

  void check_alerts() {
    EvidenceId evidence;
    check("make_noise", [&] { must(director.make_noise({{5, 5}, 7, 0.25})); });
    check("add_evidence", [&] { evidence = must(director.add_evidence({{5, 5}, 0.5, 0})); });
    check("remove_evidence", [&] { must(director.remove_evidence(evidence)); });
    check("add_smoke", [&] { must(director.add_smoke({{5, 5}, 2, 9})); });
    check("set_light", [&] { must(director.set_light(0, false)); });
    check("set_light", [&] { must(director.set_light("lamp", true)); });
    check("set_door", [&] { must(director.set_door(0, DoorState::locked)); });
    check("set_door", [&] { must(director.set_door("gate", DoorState::open)); });
    check("add_sighting", [&] { must(director.add_sighting({5, 5}, 2)); });
    check("alert", [&] { must(director.alert(guard, {5, 5})); });
    check("calm", [&] { must(director.calm(guard)); });
    check("raise_alarm", [&] { must(director.raise_alarm({5, 5})); });
    check("end_alarm", [&] { director.end_alarm(); });
    check("knock_out", [&] { must(director.knock_out(guard)); });
    check("wake", [&] { must(director.wake(guard)); });
  }

  void check_minds() {
    const MindDef def{.actions = {{.name = "stand", .cooldown = 5}}};
    const Vocabulary own{.concerns = {{.name = "thirst", .measure = [](auto&, auto&) { return 1.0; }}}};
    check("set_mind", [&] { must(director.set_mind(guard, def)); });
    check("set_mind", [&] { must(director.set_mind(guard, def, own)); });
    check("set_mind", [&] { must(director.set_mind(guard, def, own, {5, 0.5, 0.75, false})); });
    must(director.step(0.1));
    check("mind", [&] { must(director.mind(guard))->finish(); });
    check("clear_mind", [&] { must(director.clear_mind(guard)); });
  }

  std::vector<World> worlds{must(bake(furnished_wing())), must(bake(wing()))};
  Director director = must(Director::create(worlds[0], fully_sensing()));
  AgentId guard;
  AgentId intruder;
  AgentId camera;
  std::multiset<std::string> checked;
};

TEST_F(EveryCall, ThatCanChangeADirectorIsRecorded) {
  check_agents();
  check_barks();
  check_alerts();
  check_minds();
  check("set_patrol", [&] { must(director.set_patrol({.method = PatrolMethod::grid, .grid = {.distance = 1}})); });
  check("set_search", [&] { must(director.set_search({.method = SearchMethod::roadmap, .intruder_speed = 2})); });
  check("set_senses", [&] { must(director.set_senses({.notice_seconds = 2})); });
  check("set_view", [&] { must(director.set_view(5, 60)); });
  check("set_world", [&] { must(director.set_world(worlds[1])); });
  EXPECT_THAT(checked, ::testing::ContainerEq(changing_methods()))
      << "record each new method as src/director/recording/calls.h says, and check it here";
}

TEST_F(EveryCall, ThatIsRefusedIsRefusedAgainInTheSameWords) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  guard = must(director.add_guard({{{2, 4}}}));
  must(director.start_recording());
  const std::vector<std::string> errors{
      "set_pose: " + error_of(director.set_pose(guard, {{nan, 1}})),
      "remove: " + error_of(director.remove({0xFFFFFFFF, 0xFFFFFFFF})),
      "set_door: " + error_of(director.set_door(0, static_cast<DoorState>(-7))),  // NOLINT(clang-analyzer-*)
      "set_door: " + error_of(director.set_door("hatch", DoorState::open)),
      "set_light: " + error_of(director.set_light("torch", true)),
      "set_barks: " + error_of(director.set_barks({.earshot = nan})),
      "set_mind: " + error_of(director.set_mind(guard, {}, {.concerns = {{"unmeasured"}}})),
      "step: " + error_of(director.step(infinity))};
  const Replay replay = replayed(director.stop_recording(), {.worlds = worlds});
  std::vector<std::string> again;
  for (const Error& error : replay.refusals()) again.push_back(error.message);
  EXPECT_EQ(again, errors);
  EXPECT_EQ(replay.figures().seconds, 0);
}

}  // namespace
}  // namespace skulk::testing
