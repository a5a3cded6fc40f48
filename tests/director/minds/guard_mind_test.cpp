#include <cstdlib>
#include <set>

#include "director/alerts/manor.h"
#include "formats/files.h"
#include "skulk/mind_files.h"
#include "support/allocations.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

MindDef packet(const std::string& name) { return must(load_mind("skulk:" + name)); }

void give_all(Host& host, const std::string& name) {
  for (const AgentId guard : host.agents) must(host.director.set_mind(guard, packet(name)));
}

std::string action_of(Host& host, AgentId guard) {
  const Choice* choice = must(host.director.mind(guard))->choice();
  return choice == nullptr ? "" : std::string(choice->action);
}

/// The standard guard, but for what `more` adds to its packet.
MindDef guard_with(const std::string& more) {
  return must(
      parse_mind(R"({"skulk_mind": 1, "name": "mine", "host": "guard", "packets": ["skulk:guard"], )" + more + "}"));
}

/// Plays the same scene by the fixed rules and by the standard packet, and gives the second.
Host expect_alike(const Level& level, const DirectorDef& def, const std::vector<GuardDef>& guards,
                  const std::function<void(Host&)>& scene) {
  const World world = must(bake(level));
  Host fixed(world, def);
  Host minded(world, def);
  for (Host* host : {&fixed, &minded}) {
    host->tick = 0.05;
    for (const GuardDef& guard : guards) host->add_guard(guard);
    if (host == &minded) give_all(minded, "guard");
    scene(*host);
  }
  for (const AgentId guard : fixed.agents) {
    EXPECT_EQ(changes_of(minded, guard), changes_of(fixed, guard)) << "guard " << guard.slot;
    for (const EventKind kind : {EventKind::alarm_raised, EventKind::missed, EventKind::action_started})
      EXPECT_EQ(minded.count(kind, guard), fixed.count(kind, guard))
          << "guard " << guard.slot << ", kind " << static_cast<int>(kind);
  }
  return minded;
}

TEST(StandardGuardMind, OfThoseWhoHearANoiseTheNearestGoesToLook) {
  const Host host = expect_alike(wing(), fully_sensing(), {posted({1, 1}, 180), posted({5, 5}, 180)}, [](Host& own) {
    must(own.director.make_noise({{8, 5}, 40, 0.8}));
    own.run(20);
  });
  EXPECT_EQ(changes_of(host, host.agents[0]).size(), 2);
  EXPECT_EQ(changes_of(host, host.agents[1]).at(1).first, AlertState::investigating);
}

TEST(StandardGuardMind, TheThirdFalseAlarmStartsASearch) {
  const Host host = expect_alike(wing(), fully_sensing(), {posted({5, 5}, 180)}, [](Host& own) {
    for (int noise = 0; noise < 3; ++noise) {
      must(own.director.make_noise({{8, 5}, 40, 0.8}));
      own.run(12);
    }
  });
  EXPECT_EQ(host.state(host.agents[0]), AlertState::searching);
}

TEST(StandardGuardMind, ASentryStaresAndStays) {
  Host host = expect_alike(wing(), fully_sensing(), {sentry({5, 5}, 180)}, [](Host& own) {
    must(own.director.make_noise({{8, 5}, 40, 0.8}));
    own.run(6);
  });
  EXPECT_EQ(changes_of(host, host.agents[0]).at(0).first, AlertState::suspicious);
  EXPECT_LT(distance(host.poses[0].position, {5, 5}), 0.1);
}

TEST(StandardGuardMind, EvidenceIsInspectedOnce) {
  const Host host = expect_alike(wing(), fully_sensing(), {posted({2, 5})}, [](Host& own) {
    must(own.director.add_evidence({{6, 5}, 0.6}));
    own.run(25);
  });
  EXPECT_EQ(host.count(EventKind::action_started), 1);
}

TEST(StandardGuardMind, TheWitnessChasesAndTheNearestOtherRaisesTheAlarm) {
  DirectorDef def = sharp_eyed();
  def.alerts.search_seconds = 8;
  const std::vector<GuardDef> guards{posted({2, 4}), posted({35, 2}), posted({22, 2})};
  const Host host = expect_alike(wing({{"bell", "alarm", {25, 1}}}), def, guards, [](Host& own) {
    const AgentId intruder = own.add_intruder({5, 4});
    own.run(2);
    own.pose(intruder).position = nowhere;
    own.run(20);
  });
  EXPECT_EQ(host.count(EventKind::alarm_raised, host.agents[2]), 1);
  EXPECT_EQ(host.count(EventKind::caught, host.agents[0]), 1);
  EXPECT_EQ(host.state(host.agents[0]), AlertState::wary);
}

TEST(StandardGuardMind, ALoneGuardRunsToTheNearestPanel) {
  const Level level = wing({{"far", "alarm", {25, 1}}, {"near", "alarm", {8, 1}}});
  const Host host = expect_alike(level, sharp_eyed(), {posted({2, 4})}, [](Host& own) {
    own.add_intruder({5, 4});
    EXPECT_TRUE(own.run_until(10, EventKind::alarm_raised));
  });
  EXPECT_EQ(host.last(EventKind::alarm_raised).item, 1);
}

TEST(StandardGuardMind, AMissingGuardIsLookedForFoundAndWoken) {
  DirectorDef def = sharp_eyed();
  def.alerts.miss_seconds = 2;
  const Host host = expect_alike(wing(), def, {posted({35, 2}), posted({12, 2}), posted({5, 2})}, [](Host& own) {
    must(own.director.knock_out(own.agents[2]));
    own.run(20);
  });
  EXPECT_EQ(host.count(EventKind::missed, host.agents[1]), 1);
  EXPECT_NE(host.state(host.agents[2]), AlertState::unconscious);
}

class GuardMinds : public ::testing::Test {
 protected:
  World world = must(bake(wing({{"bell", "alarm", {38, 1}}})));
  Host host{world, sharp_eyed()};
};

TEST_F(GuardMinds, ATimidGuardBacksAwayAloneAndHuntsInCompany) {
  DirectorDef def = sharp_eyed();
  def.alerts.raise_alarms = false;
  Host alone(world, def);
  const AgentId guard = alone.add_guard(posted({6, 4}, 180));
  give_all(alone, "guard-timid");
  alone.add_intruder({4, 4});
  alone.run(3);
  EXPECT_GT(distance(alone.poses[0].position, {4, 4}), 3);
  EXPECT_EQ(alone.count(EventKind::caught), 0);
  alone.add_guard(posted(alone.poses[0].position + Vec3{0, 1}));
  EXPECT_TRUE(alone.run_until(1, [&] { return action_of(alone, guard) == "hunt_together"; }));
  EXPECT_THAT(alone.awareness(guard).duty, ::testing::AnyOf(Duty::follow, Duty::search));
}

TEST_F(GuardMinds, ZealousGuardsAllGoToLookAtAFaintNoise) {
  Host hearing(world, fully_sensing());
  for (const double y : {2, 7}) hearing.add_guard(posted({3, y}, 180));
  give_all(hearing, "guard-zealous");
  must(hearing.director.make_noise({{8, 5}, 40, 0.35}));
  hearing.run(0.1);
  EXPECT_EQ(count_on_duty(hearing, Duty::investigate), 2);
}

TEST_F(GuardMinds, TheAlarmIsRaisedThoughTheNearestWillNot) {
  host.add_guard(posted({2, 4}));
  const AgentId willing = host.add_guard(posted({25, 2}));
  const AgentId unwilling = host.add_guard(posted({36, 2}));
  give_all(host, "guard");
  must(host.director.set_mind(unwilling, packet("guard-zealous")));
  host.add_intruder({5, 4});
  ASSERT_TRUE(host.run_until(25, EventKind::alarm_raised));
  EXPECT_EQ(host.last(EventKind::alarm_raised).agent, willing);
}

TEST_F(GuardMinds, OneWhoKeepsQuietTellsNobodyUntilItsMindIsReloaded) {
  const AgentId witness = host.add_guard(posted({2, 4}));
  const AgentId other = host.add_guard(posted({35, 2}));
  must(host.director.set_mind(witness, guard_with(R"("without": ["raise_alarm", "raise_alarm_anyway"],
      "actions": [{"name": "keep_quiet", "channel": "voice", "rank": 2}])")));
  host.add_intruder({5, 4});
  host.run(5);
  EXPECT_EQ(host.state(witness), AlertState::chasing);
  EXPECT_EQ(host.state(other), AlertState::calm);
  const Mind* before = must(host.director.mind(witness));
  must(host.director.set_mind(witness, packet("guard")));
  EXPECT_EQ(must(host.director.mind(witness)), before);
  EXPECT_TRUE(host.run_until(1, EventKind::told));
}

TEST_F(GuardMinds, AScriptOverrulesTheMindAndResumeLeavesItsOwnStandAlone) {
  const AgentId guard = host.add({2, 4});
  must(host.director.set_mind(guard, {.actions = {{.name = "stand"}}}));
  host.run(1);
  must(host.director.resume(guard));
  host.run(1);
  EXPECT_EQ(host.poses[0].position, (Vec3{2, 4}));
  EXPECT_EQ(host.count(EventKind::script_ended), 0);
  must(host.director.interrupt(guard, {{{{8, 4}}}}));
  ASSERT_TRUE(host.run_until(10, EventKind::script_ended));
  host.run(2);
  EXPECT_LT(distance(host.poses[0].position, {8, 4}), 0.6);
  must(host.director.clear_mind(guard));
  EXPECT_EQ(must(host.director.mind(guard)), nullptr);
  host.run(3);
  EXPECT_GT(distance(host.poses[0].position, {8, 4}), 1);
}

/// A guard who grows thirsty walks to a tap, and drinks.
struct Thirst {
  double thirst = 0;
  Vocabulary vocabulary{
      .concerns = {{.name = "thirst", .measure = [this](const Subject&, const Subject&) { return thirst; }}},
      .targets = {{"tap",
                   [](const Subject&, std::vector<Subject>& taps) {
                     taps.push_back({7, {15, 2}});
                   }}},
      .channels = {{"duty", {"drink"}}, {"face", {"frown"}}}};
  MindDef def = guard_with(R"("axes": [{"name": "thirsty", "concern": "thirst", "curve": "boolean"},
      {"name": "there", "concern": "distance", "to": 1, "curve": "boolean", "above": false}],
    "actions": [{"name": "go_to", "target": "tap", "axes": ["thirsty"], "rank": 1.5},
      {"name": "drink", "target": "tap", "axes": ["thirsty", "there"], "rank": 1.6},
      {"name": "frown", "channel": "face", "axes": ["thirsty"]}])");
};

TEST_F(GuardMinds, AGameAddsItsOwnConcernsTargetsBehavioursAndChannels) {
  Thirst game;
  const AgentId guard = host.add_guard(posted({2, 4}));
  must(host.director.set_mind(guard, game.def, game.vocabulary));
  host.run(1);
  EXPECT_EQ(action_of(host, guard), "patrol");
  game.thirst = 1;
  ASSERT_TRUE(host.run_until(20, [&] { return action_of(host, guard) == "drink"; }));
  host.run(1);
  EXPECT_LT(distance(host.poses[0].position, {15, 2}), 0.6);
  EXPECT_EQ(must(host.director.mind(guard))->choice(2)->behaviour, "frown");
  EXPECT_EQ(host.state(guard), AlertState::calm);
  game.thirst = 0;
  EXPECT_TRUE(host.run_until(20, [&] { return distance(host.poses[0].position, {2, 4}) < 0.2; }));
}

TEST_F(GuardMinds, ARestoredMindGoesOnBitForBitOnceItHasTheGamesFunctionsAgain) {
  Thirst game;
  game.thirst = 1;
  const AgentId guard = host.add_guard(posted({2, 4}));
  must(host.director.set_mind(guard, game.def, game.vocabulary));
  host.run(1.1);
  Host given(world, host);
  Host not_given(world, host);
  must(given.director.set_mind(guard, game.def, game.vocabulary));
  EXPECT_TRUE(given.director.save() == host.director.save());
  for (Host* each : {&host, &given, &not_given}) each->run(3);
  EXPECT_TRUE(given.director.save() == host.director.save());
  EXPECT_EQ(action_of(given, guard), "go_to");
  EXPECT_EQ(action_of(not_given, guard), "patrol");
}

TEST_F(GuardMinds, AMindThatDoesNotFitIsRefusedAndNothingChanges) {
  const AgentId guard = host.add({2, 4});
  give_all(host, "guard");
  const std::vector<std::byte> before = host.director.save();
  const auto refusal = [&](const MindDef& def, const Vocabulary& own = {}) {
    return error_of(host.director.set_mind(guard, def, own));
  };
  EXPECT_THAT(refusal({.axes = {{"keen", "warines"}}, .actions = {{.name = "patrol", .axes = {"keen"}}}}),
              HasSubstr("wariness"));
  EXPECT_THAT(refusal({.actions = {{.name = "dance"}}}), HasSubstr("dance"));
  EXPECT_THAT(refusal({.actions = {{.name = "wake", .target = "spot"}}}), HasSubstr("needs the target \"body\""));
  EXPECT_THAT(refusal({.actions = {{.name = "go_to"}}}), HasSubstr("needs a target"));
  EXPECT_THAT(refusal(packet("guard"), {.concerns = {{.name = "thirst"}}}), HasSubstr("has no function"));
  EXPECT_THAT(error_of(host.director.set_mind(guard, packet("guard"), {}, {.period = -1})), HasSubstr("period"));
  EXPECT_THAT(error_of(host.director.set_mind({5, 1}, packet("guard"))), HasSubstr("no agent"));
  EXPECT_TRUE(host.director.save() == before);
}

TEST_F(GuardMinds, ClearingAMindInMidHuntHandsTheGuardToTheFixedRules) {
  const AgentId guard = host.add_guard(posted({2, 4}));
  must(host.director.set_mind(guard, {.actions = {{.name = "stand"}}}));
  host.add_intruder({5, 4});
  host.run(3);
  EXPECT_EQ(host.count(EventKind::caught), 0);
  must(host.director.clear_mind(guard));
  EXPECT_TRUE(host.run_until(
      1, [&] { return host.awareness(guard).duty != Duty::patrol && host.awareness(guard).duty != Duty::script; }));
}

TEST_F(GuardMinds, TheFixtureOfVersion1WithMindsOpens) {
  const std::string path = SKULK_ROOT "/tests/fixtures/snapshot-1-minds.bin";
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    const Thirst game;
    must(host.director.set_mind(host.add_guard(posted({2, 4})), game.def, game.vocabulary));
    host.add_guard(posted({35, 2}));
    host.add_intruder({5, 4});
    host.run(0.5);
    const auto bytes = host.director.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  host.director = must(Director::restore(world, std::as_bytes(std::span(stored))));
  must(host.director.step(0.5));
  EXPECT_EQ(action_of(host, {0, 1}), "chase");
  EXPECT_EQ(must(host.director.mind({1, 1})), nullptr);
}

/// It takes every behaviour with every target that it can, weighs every concern, and draws among them.
MindDef scatterbrain() {
  const Vocabulary vocabulary = guard_vocabulary();
  MindDef def{.name = "scatterbrain", .spread = 1};
  for (const Concern& concern : vocabulary.concerns)
    def.axes.push_back({concern.name, concern.name, 0, 10, {.slope = 0.5, .rise = 0.5}});
  const auto add = [&](const std::string& behaviour, const std::string& kind) {
    MindAction action{behaviour + "_" + kind, "", behaviour, kind, {}, kind == "spot" ? 0.2 : 1.0};
    action.cooldown = 3;
    for (const Concern& concern : vocabulary.concerns) {
      const bool fits = std::count(concern.describes.begin(), concern.describes.end(), kind) > 0;
      if (concern.describes.empty() || fits || (concern.describes[0] == "*" && behaviour == "go_to"))
        action.axes.push_back(concern.name);
    }
    def.actions.push_back(action);
  };
  for (const TargetKind& kind : vocabulary.targets)
    for (const char* behaviour : {"stare", "investigate", "hunt", "go_to", "run_to"}) add(behaviour, kind.name);
  add("raise_alarm", "panel");
  add("wake", "body");
  add("look_for", "missing");
  for (const char* behaviour : {"patrol", "stand", "hunt"}) add(behaviour, "");
  return def;
}

class MindedGame : public ::testing::TestWithParam<Build> {
 protected:
  /// Meddles, and now and then gives a guard another mind or none.
  void stir(Host& own, Random& draws) {
    meddle(own, manor, draws);
    if (draws.below(60) != 0) return;
    const AgentId guard = own.agents[draws.below(count_of(own.agents))];
    const Index choice = draws.below(count_of(minds) + 1);
    must(choice == minds.size() ? own.director.clear_mind(guard) : own.director.set_mind(guard, minds[choice]));
  }

  Manor manor{GetParam()};
  World world = must(bake(manor.level));
  Random random{7, static_cast<std::uint64_t>(GetParam())};
  Host host = manned(world, manor, SearchMethod::grid, random);
  std::vector<MindDef> minds{packet("guard"), packet("guard-timid"), packet("guard-zealous"), scatterbrain()};
};
INSTANTIATE_TEST_SUITE_P(Each, MindedGame, ::testing::Values(Build::flat, Build::solid_y_up));

TEST_P(MindedGame, UnderAnyCallsASnapshotContinuesBitForBitExplainedOrNot) {
  std::set<std::string> behaviours;
  for (int save = 0; save < 20; ++save) {
    Host restored(world, host);
    for (const AgentId guard : host.agents)
      if (Mind* mind = must(restored.director.mind(guard))) mind->set_explaining(save % 4 == 0);
    Random same = random;
    host.run(6, [&] {
      restored.step();
      stir(host, random);
      stir(restored, same);
      for (const AgentId guard : host.agents) {
        const Mind* mind = must(host.director.mind(guard));
        if (mind != nullptr && mind->choice() != nullptr) behaviours.emplace(mind->choice()->behaviour);
      }
    });
    ASSERT_TRUE(restored.director.save() == host.director.save()) << "save " << save;
  }
  for (const Event& event : host.events)
    ASSERT_TRUE(event.kind != EventKind::state_changed || event.reason != Reason::none);
  EXPECT_GE(behaviours.size(), 7);
}

TEST_P(MindedGame, ThroughNewWorldsAllGoBackToTheirOrdersOnceItIsQuiet) {
  Level rebuilt = manor.level;
  rebuilt.markers.erase(rebuilt.markers.begin());
  const World other = must(bake(rebuilt));
  for (int swap = 0; swap < 6; ++swap) {
    host.run(8, [&] { stir(host, random); });
    must(host.director.set_world(swap % 2 == 0 ? other : world));
    must(Director::restore(swap % 2 == 0 ? other : world, host.director.save()));
  }
  while (!host.intruders.empty()) host.remove(host.intruders.front());
  for (std::size_t guard = 0; guard < host.agents.size(); ++guard) {
    must(host.director.wake(host.agents[guard]));
    must(host.director.set_mind(host.agents[guard], minds[guard % 3]));
  }
  EXPECT_TRUE(
      host.run_until(200, [&] { return count_on_duty(host, Duty::patrol) == static_cast<int>(host.agents.size()); }));
}

TEST_P(MindedGame, AnEditOfTheMindsInASnapshotIsRefusedOrRunsSafely) {
  must(host.director.raise_alarm(manor.at(3, 3)));
  host.step();
  must(host.director.set_mind(host.agents[0], {.actions = {{.name = "go_to", .target = "lead"}}}));
  host.run(0.1);
  const std::vector<std::byte> saved = host.director.save();
  int refused = 0;
  for (int edit = 0; edit < 40; ++edit) {
    std::vector<std::byte> bytes = saved;
    bytes[bytes.size() - 9 - random.below(300)] ^= static_cast<std::byte>(1 + random.below(7));
    mend_checksum(bytes);
    auto director = Director::restore(world, bytes);
    refused += director ? 0 : 1;
    for (int tick = 0; director && tick < 5; ++tick) must(director->step(0.2));
  }
  EXPECT_GT(refused, 0);
}

TEST_P(MindedGame, NoConcernTellsWhereAnUnseenIntruderIs) {
  for (const AgentId guard : host.agents) must(host.director.set_mind(guard, minds.back()));
  const AgentId intruder = host.add_intruder(host.poses[0].position);
  must(host.director.set_presence(intruder, {.suspicion = 100, .loudness = 0}));
  ASSERT_TRUE(host.run_until(10, EventKind::spotted));
  must(host.director.enter_locker(intruder, 0));
  must(host.director.leave_locker(intruder));
  host.pose(intruder).position = manor.at(500, 500);
  Host other(world, host);
  other.pose(intruder).position = manor.at(-40, 3);
  for (Host* each : {&host, &other}) {
    must(each->director.mind(host.agents[0]))->set_explaining(true);
    each->run(3);
  }
  const std::string reasons = must(host.director.mind(host.agents[0]))->explanation().text();
  EXPECT_THAT(reasons, HasSubstr("likelihood"));
  EXPECT_EQ(must(other.director.mind(host.agents[0]))->explanation().text(), reasons);
}

TEST_P(MindedGame, TicksDoNotAllocate) {
  for (std::size_t guard = 0; guard < host.agents.size(); ++guard)
    must(host.director.set_mind(host.agents[guard], minds[guard % 3]));
  const AgentId intruder = host.add_intruder(manor.at(3, 3));
  host.events.reserve(100'000);
  const auto show_and_hide = [&](int times) {
    for (int time = 0; time < times; ++time) {
      host.pose(intruder).position = host.poses[time % 4].position;
      host.run(2);
      host.pose(intruder).position = manor.at(500, 500);
      host.run(6);
    }
  };
  show_and_hide(8);
  const long before = allocations();
  show_and_hide(4);
  EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace skulk::testing
