#include "skulk/mind.h"

#include <map>
#include <set>

#include "behaviour/utility/dead_actions.h"
#include "behaviour/utility/random_minds.h"
#include "formats/files.h"
#include "support/allocations.h"
#include "support/levels.h"
#include "support/snapshots.h"

namespace skulk::testing {
namespace {

/// Enemies stand along x, and there may be a grenade.
class Skirmish : public ::testing::Test {
 protected:
  Skirmish() {
    const auto range = [this](const Subject& /*self*/, const Subject& target) {
      ++calls["range"];
      return target.position.x;
    };
    host.concerns.push_back({"range", {"enemy"}, 0, 100, "", range});
    host.concerns.push_back({"cover", {"enemy"}, 0, 1, "", counted("cover", cover)});
    host.concerns.push_back({"grenade", {}, 0, 1, "", counted("grenade", grenade)});
    host.targets.push_back({"enemy", [this](const Subject& /*self*/, std::vector<Subject>& targets) {
                              ++calls["enemy"];
                              targets = enemies;
                            }});
  }

  decltype(Concern::measure) counted(const char* name, const double& value) {
    return [this, name, &value](const Subject& /*self*/, const Subject& /*target*/) {
      ++calls[name];
      return value;
    };
  }
  Mind made(const Temper& temper = {.period = 0}) const { return must(Mind::create(def, host, temper)); }
  /// Such as "shoot 1".
  static std::string after(Mind& mind, double seconds = 0.25) {
    mind.step(seconds, {});
    const Choice* choice = mind.choice();
    if (choice == nullptr) return "nothing";
    return std::string(choice->action) + (choice->kind.empty() ? "" : " " + std::to_string(choice->target.id));
  }
  MindAction& shoot() { return def.actions[0]; }
  MindAction& dodge() { return def.actions[1]; }

  MindDef def{.axes = {{"near", "range", 20, 0}, {"open", "cover", 1, 0}, {"threat", "grenade"}},
              .actions = {{.name = "shoot", .target = "enemy", .axes = {"near"}, .commitment = 0.25},
                          {.name = "dodge", .axes = {"threat"}, .urgent = true}}};
  Vocabulary host;
  std::vector<Subject> enemies = {{1, {10, 0}}, {2, {12, 0}}};
  double grenade = 0;
  double cover = 0.5;
  std::map<std::string, int> calls;
};

TEST_F(Skirmish, AScoreIsTheProductMadeUpForItsAxesTimesTheRank) {
  def.traits = {{"nerve", 0.5}};
  def.axes.push_back({"bold", "nerve"});
  shoot().axes = {"near", "open", "bold"};
  shoot().rank = 4;
  Mind mind = made();
  mind.set_explaining(true);
  EXPECT_EQ(after(mind), "shoot 1");
  EXPECT_DOUBLE_EQ(mind.choice()->score, 4 * (0.125 + 0.875 * (2.0 / 3) * 0.125));
  EXPECT_THAT(mind.explanation().text(), ::testing::StartsWith(R"(at 0.25 s
* shoot (enemy 1)  0.792  product 0.125, made up 0.198, rank 4
    bold           0.500  nerve = 0.5
    near           0.500  range = 10
    open           0.500  cover = 0.5
  shoot (enemy 2)  0.640 )"));
}

TEST_F(Skirmish, ItHoldsOneOfTwoEqualEnemiesAndDodgesAGrenadeAtOnce) {
  shoot().hold = 100;
  for (const bool commitment : {true, false}) {
    grenade = 0;
    Mind mind = made({.commitment = commitment});
    std::set<std::string> chosen;
    for (int turn = 0; turn < 20; ++turn) {
      enemies = {{1, {10 - 0.01 * (turn % 2), 0}}, {2, {9.995, 0}}};
      chosen.insert(after(mind));
    }
    EXPECT_EQ(chosen.size(), commitment ? 1 : 2);
    grenade = 0.51;  // Above the plain score of shooting, and below that with its bonus.
    mind.interrupt();
    EXPECT_EQ(after(mind, 0), "dodge");
  }
}

TEST_F(Skirmish, CommitmentIsToTheTargetAndYieldsToAClearlyBetterOne) {
  def.actions.push_back({.name = "lob", .target = "enemy", .axes = {"near", "threat"}, .rank = 1.1});
  dodge().rank = 0;
  Mind mind = made();
  EXPECT_EQ(after(mind), "shoot 1");
  enemies = {{2, {8, 0}}, {1, {10, 0}}};
  EXPECT_EQ(after(mind), "shoot 1");
  EXPECT_EQ(mind.choice()->since, 0.25);
  grenade = 1;
  EXPECT_EQ(after(mind), "lob 1");
  EXPECT_EQ(after(mind), "lob 2");  // Lobbing has no commitment.
}

TEST_F(Skirmish, AHoldEndsWithItsTimeItsScoreOrItsTarget) {
  shoot().hold = 1;
  Mind mind = made();
  EXPECT_EQ(after(mind), "shoot 1");
  enemies[1].position.x = 1;
  EXPECT_EQ(after(mind, 0.75), "shoot 1");
  EXPECT_EQ(after(mind), "shoot 2");
  enemies[1].position.x = 30;
  EXPECT_EQ(after(mind), "shoot 1");
  enemies = {{3, {19, 0}}};
  EXPECT_EQ(after(mind), "shoot 3");
  enemies.clear();
  EXPECT_EQ(after(mind), "nothing");
}

TEST_F(Skirmish, AnUrgentActionDoesNotInterruptItself) {
  shoot().urgent = true;
  Mind mind = made();
  EXPECT_EQ(after(mind), "shoot 1");
  enemies[1].position.x = 9.9;
  EXPECT_EQ(after(mind), "shoot 1");
}

TEST_F(Skirmish, CooldownsAndSkillBarActions) {
  dodge().cooldown = 1;
  dodge().skill = 0.5;
  grenade = 1;
  Mind novice = made({.skill = 0.4});
  novice.set_explaining(true);
  EXPECT_EQ(after(novice), "shoot 1");
  EXPECT_EQ(novice.explanation().options[0].barred, "beyond its skill");
  Mind mind = made();
  EXPECT_EQ(after(mind), "dodge");
  mind.finish();
  EXPECT_EQ(mind.choice(), nullptr);
  EXPECT_EQ(after(mind, 0.75), "shoot 1");
  EXPECT_EQ(after(mind), "dodge");
  mind.finish();
  mind.forget();
  EXPECT_EQ(after(mind, 0), "dodge");
}

TEST_F(Skirmish, ItMeasuresOnlyWhatCanMatterAndOnlyOnce) {
  shoot().axes = {"near", "open"};
  def.actions.push_back({.name = "lob", .target = "enemy", .axes = {"open", "near"}, .rank = 0.9});
  enemies.push_back({3, {25, 0}});
  dodge().rank = 2;
  Mind mind = made();
  after(mind);
  using Calls = std::map<std::string, int>;
  EXPECT_EQ(calls, (Calls{{"enemy", 1}, {"grenade", 1}, {"range", 3}, {"cover", 3}}));
  def.actions.pop_back();
  mind = made();
  calls.clear();
  after(mind);
  EXPECT_EQ(calls["cover"], 2);  // One is out of range.
  grenade = 1;
  mind = made();
  calls.clear();
  EXPECT_EQ(after(mind), "dodge");
  EXPECT_EQ(calls, (Calls{{"grenade", 1}}));
}

TEST_F(Skirmish, ADrawIsWeightedByScoreAndThenKept) {
  def.spread = 0.6;
  shoot().commitment = 0;
  enemies = {{1, {4, 0}}, {2, {12, 0}}, {3, {16, 0}}};  // They score 0.8, 0.4 and 0.2.
  std::map<std::string, int> drawn;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    grenade = 0;
    Mind mind = made({.seed = seed, .period = 0});
    const std::string first = after(mind);
    ++drawn[first];
    for (int turn = 0; turn < 3; ++turn) ASSERT_EQ(after(mind), first);
    grenade = 0.81;
    ASSERT_EQ(after(mind), "dodge");
  }
  EXPECT_NEAR(drawn["shoot 1"], 400, 40);
  EXPECT_EQ(drawn["shoot 1"] + drawn["shoot 2"], 600);
}

TEST_F(Skirmish, DecisionsComeEachPeriodAndSeedsStaggerThem) {
  std::set<int> phases;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Mind mind = made({.seed = seed});
    EXPECT_TRUE(mind.step(100, {}));
    std::vector<int> ticks;
    for (int tick = 0; tick < 100; ++tick)
      if (mind.step(1.0 / 64, {})) ticks.push_back(tick);
    for (std::size_t turn = 1; turn < 6; ++turn) EXPECT_EQ(ticks.at(turn) - ticks[turn - 1], 16);
    phases.insert(ticks[0]);
    EXPECT_FALSE(mind.step(std::nan(""), {}));
  }
  EXPECT_GE(phases.size(), 8);
}

TEST_F(Skirmish, ALaterChannelSeesAnEarlierOnesChoice) {
  const Mind* asked = nullptr;
  host.channels = {{"hands"}, {"legs"}};
  host.concerns.push_back({.name = "grenade", .measure = [&](const Subject& /*self*/, const Subject& /*target*/) {
                             return asked->choice(0) != nullptr ? 1 : 0;
                           }});
  dodge().channel = "legs";
  Mind mind = made();
  asked = &mind;
  EXPECT_EQ(after(mind), "shoot 1");
  EXPECT_NE(mind.choice(1), nullptr);
  EXPECT_EQ(mind.choice(2), nullptr);
}

TEST_F(Skirmish, AReloadKeepsChoicesByNameAndABadOneChangesNothing) {
  Mind mind = made({.period = 100});
  EXPECT_EQ(after(mind), "shoot 1");
  enemies[1].position.x = 9;
  std::swap(def.actions[0], def.actions[1]);
  must(mind.reload(def));
  EXPECT_EQ(after(mind), "shoot 1");
  EXPECT_EQ(mind.choice()->since, 0.25);
  const MindDef good = def;
  def.actions[1].axes = {"naer"};
  EXPECT_EQ(error_of(mind.reload(def)), R"(action "shoot": there is no axis "naer"; did you mean "near"?)");
  EXPECT_EQ(mind.def(), good);
  def.actions.pop_back();
  must(mind.reload(def));
  EXPECT_EQ(mind.choice(), nullptr);
}

TEST_F(Skirmish, WhatIsWrongIsNamed) {
  host.channels = {{"hands", {"shoot", "dodge"}}};
  const MindDef good = def;
  const auto refusal = [&] { return error_of(Mind::create(std::exchange(def, good), host)); };
  def.axes[0].concern = "rnage";
  EXPECT_THAT(refusal(), HasSubstr(R"(no concern or trait "rnage"; did you mean "range"?)"));
  def.axes[0].to = 20;
  EXPECT_THAT(refusal(), HasSubstr("from and to are both 20"));
  def.axes[0].curve.kind = CurveKind::logit;
  EXPECT_THAT(refusal(), HasSubstr("must be above 0 and not 1"));
  shoot().target = "enemies";
  EXPECT_THAT(refusal(), HasSubstr(R"(no kind of target "enemies"; the choices are "enemy")"));
  shoot().target = "";
  EXPECT_THAT(refusal(), HasSubstr(R"(describes "enemy", but the action has no target)"));
  shoot().channel = "hand";
  EXPECT_THAT(refusal(), HasSubstr(R"(did you mean "hands"?)"));
  shoot().behaviour = "shot";
  EXPECT_THAT(refusal(), HasSubstr(R"(no behaviour "shot"; did you mean "shoot"?)"));
  shoot().rank = std::nan("");
  EXPECT_THAT(refusal(), HasSubstr("rank is NaN"));
  dodge().name = "shoot";
  EXPECT_THAT(refusal(), HasSubstr("another has the same name"));
  EXPECT_THAT(error_of(Mind::create(def, host, {.period = -1})), HasSubstr("period is -1"));
}

TEST_F(Skirmish, TheFixtureOfVersion1OpensAndDamageIsRefused) {
  const std::string path = SKULK_ROOT "/tests/fixtures/mind-1.bin";
  Mind mind = made();
  if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
    after(mind, 3);
    const auto bytes = mind.save();
    must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  }
  const std::string stored = must(read_file(path));
  must(mind.restore(std::as_bytes(std::span(stored))));
  enemies[1].position.x = 9;
  EXPECT_EQ(after(mind), "shoot 1");
  EXPECT_EQ(mind.choice()->since, 3);

  const std::vector<std::byte> whole = mind.save();
  for (std::size_t size = 8; size < whole.size(); ++size) {
    std::vector<std::byte> cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(size));
    mend_checksum(cut);
    EXPECT_FALSE(mind.restore(cut));
  }
  EXPECT_EQ(mind.save(), whole);
  dodge().name = "duck";
  EXPECT_THAT(error_of(made().restore(whole)), HasSubstr("a mind with other actions"));
}

void expect_best_is_chosen(const Mind& mind, std::size_t channel, const std::string& name) {
  double best = 0;
  for (const OptionScore& option : mind.explanation().options)
    if (option.channel == name && option.barred.empty()) best = std::max(best, option.score);
  const double score = mind.choice(channel) == nullptr ? 0 : mind.choice(channel)->score;
  ASSERT_LE(score, best);
  ASSERT_GE(score, best * (1 - mind.def().spread));
}

TEST(RandomMinds, LazinessExplainingAndSnapshotsChangeNoChoice) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    const MindDef def = random_mind(random);
    Mind lazy = must(Mind::create(def, noisy_host()));
    Mind thorough = must(Mind::create(def, noisy_host()));
    thorough.set_explaining(true);
    for (std::uint64_t moment = 0; moment < 20; ++moment) {
      if (moment == 10) {
        lazy = must(Mind::create(def, noisy_host()));
        must(lazy.restore(thorough.save()));
      }
      lazy.step(0.5, {moment / 2});
      thorough.step(0.5, {moment / 2});
      ASSERT_EQ(lazy.save(), thorough.save());
      expect_best_is_chosen(thorough, 0, "first");
      expect_best_is_chosen(thorough, 1, "second");
    }
  }
}

TEST(RandomMinds, NothingIsAllocatedOnceWarmAndNoDeadActionIsChosen) {
  Random random(4);
  int dead_actions = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const MindDef def = random_mind(random);
    std::set<std::string_view> dead;
    for (const MindFault& fault : find_dead_actions(def, noisy_host()))
      if (fault.part == MindPart::action) dead.insert(def.actions[fault.entry].name);
    dead_actions += static_cast<int>(dead.size());
    Mind mind = must(Mind::create(def, noisy_host()));
    const std::vector<std::byte> fresh = mind.save();
    for (const bool warm : {false, true}) {
      must(mind.restore(fresh));
      const long before = allocations();
      for (std::uint64_t moment = 0; moment < 60; ++moment) {
        mind.step(0.5, {moment});
        for (const Choice* choice : {mind.choice(0), mind.choice(1)})
          ASSERT_TRUE(choice == nullptr || !dead.contains(choice->action)) << trial;
      }
      ASSERT_TRUE(!warm || allocations() == before);
    }
  }
  EXPECT_GT(dead_actions, 30);
}

}  // namespace
}  // namespace skulk::testing
