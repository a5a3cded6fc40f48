#include "cli/program.h"

namespace skulk::testing {
namespace {

/// In hard.json a sentry faces the only doorway from 2 m. In easy.json it stands in a far corner.
class AuditCommand : public Program {
 protected:
  AuditCommand() {
    folder.write("easy.json", sentry_level("8.5,0.5"));
    folder.write("hard.json", sentry_level("6,2.5"));
  }

  static std::string sentry_level(const std::string& post, const std::string& more = "") {
    return R"({"skulk_level": 1, "floors": [[[0,0],[9,0],[9,5],[0,5]]], "walls": [[[4,0],[4,2]], [[4,3],[4,5]]],
      "body": {"view_range": 3, "turn_rate": 9000}, "guards": [{"post": {"heading": 180, "position": [)" +
           post + R"(]}}], "markers": [{"name": "hatch", "kind": "start", "position": [1,2.5]},
      {"name": "safe", "kind": "goal", "position": [4.6,4.4]}, {"name": "moon", "position": [50,50]}])" +
           more + "}";
  }

  const std::string quick = " --rounds 2 --seconds 4 --no-sweeps";
};

TEST_F(AuditCommand, AnswersWithTheContractsKeysAndWritesNoPageUnasked) {
  nlohmann::json audit = answer("audit easy.json --rounds 1 --seconds 4");
  EXPECT_EQ(audit["success"], 1);
  EXPECT_EQ(audit["starts"][0]["name"], "hatch");
  EXPECT_EQ(audit["choke_points"][0]["width"], 1);
  EXPECT_TRUE(audit["choke_points"][0]["detour"].is_null());
  EXPECT_EQ(audit["blind_spots"][0]["unseen"], 4);
  const auto swept = [&](const char* sweep, const char* key) {
    std::vector<double> values;
    for (const nlohmann::json& trial : audit[sweep]) values.push_back(trial[key]);
    return values;
  };
  EXPECT_THAT(swept("by_skill", "skill"), ::testing::ElementsAre(0, 0.5, 1));
  EXPECT_THAT(swept("by_guards", "guards"), ::testing::ElementsAre(1, 2, 3));
  EXPECT_THAT(swept("by_range", "range"), ::testing::ElementsAre(2, 3, 4.5));
  EXPECT_EQ(folder.file_count(), 5);  // Three levels, and the two streams.
}

TEST_F(AuditCommand, NamesThePageAfterTheLevelAndTracesTheExpert) {
  ASSERT_EQ(run("audit easy.json --full-senses --trace t.csv" + quick), 0) << folder.read("err");
  EXPECT_THAT(folder.read("out"), HasSubstr("with the full senses"));
  EXPECT_THAT(folder.read("out"), HasSubstr("The expert won, or perfect foresight could"));
  EXPECT_THAT(folder.read("out"), HasSubstr("from the marker \"hatch\" to the marker \"safe\""));
  EXPECT_THAT(folder.read("out"), ::testing::EndsWith("Report: easy.audit.html\n"));
  EXPECT_THAT(folder.read("easy.audit.html"), HasSubstr("\"replays\""));
  EXPECT_THAT(folder.read("t.csv"), HasSubstr(",goal,4.6"));
  EXPECT_THAT(folder.read("t.csv"), HasSubstr("\n1,0.02,i0,"));
}

TEST_F(AuditCommand, SaysWhenTheStartIsInView) {
  folder.write("watched.json", sentry_level("2.5,2.5"));
  nlohmann::json verdict = answer("audit watched.json" + quick)["verdict"];
  EXPECT_EQ(verdict["reasons"][0], "The expert was seen within half a second of starting in 2 rounds.");
  EXPECT_EQ(verdict["easier"], nlohmann::json::array({"Put a start marker out of the guards' sight."}));
}

TEST_F(AuditCommand, NothingDependsOnTheThreads) {
  const auto with = [&](const std::string& threads) {
    EXPECT_EQ(run("audit room.json --scale 0.7 --rounds 2 --seconds 1.5 --guards 1 --range 4 --json --report r.html "
                  "--threads " +
                  threads),
              0);
    return folder.read("out") + folder.read("r.html");
  };
  EXPECT_TRUE(with("1") == with("5"));
}

TEST_F(AuditCommand, RanksLevelsAndExitsWithOneIfAnyIsOutOfRange) {
  EXPECT_EQ(run("audit easy.json --require-success 0.5..1" + quick), 0);
  EXPECT_EQ(run("audit easy.json hard.json --require-success 0.5..1" + quick), 1);
  EXPECT_THAT(folder.read("out"), HasSubstr("hard.json: Failed: a success of 0 is outside 0.5..1."));
  EXPECT_THAT(folder.read("out"), HasSubstr("Report: audit.html"));
  EXPECT_EQ(run("audit --require-success 0..0.5 easy.json hard.json --json" + quick), 1);
  nlohmann::json levels = nlohmann::json::parse(folder.read("out"))["levels"];
  EXPECT_EQ(levels[0]["level"], "hard.json");
  EXPECT_EQ(levels[0]["passed"], true);
  EXPECT_EQ(levels[1]["passed"], false);
  EXPECT_EQ(levels[1]["rank"], 2);
}

TEST_F(AuditCommand, FindsGuardsForATargetOrSaysThatNoneDo) {
  nlohmann::json target = answer("audit hard.json --target-success 1" + quick)["target"];
  EXPECT_EQ(target["status"], "confirmed");
  EXPECT_LT(target["range"], 2);  // It stands 2 m from the doorway.
  EXPECT_EQ(run("audit hard.json --target-success 1 --rounds 1 --seconds 0.1 --no-sweeps"), 1);
  EXPECT_THAT(folder.read("out"), HasSubstr("No guards make it as easy as 100%"));
}

TEST_F(AuditCommand, RefusesBadInputBeforeItPlays) {
  folder.write("shut.json", sentry_level("6,2.5", R"(, "doors": [{"from": [4,2], "to": [4,3], "locked": true}])"));
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "LEVEL is required"},
      {"easy.json --require-success 0.8..0.3", "such as 0.3..0.8"},
      {"easy.json --require-success 30..80", "shares from 0 to 1"},
      {"easy.json --target-success 60", "--target-success"},
      {"easy.json --threads 0", "--threads"},
      {"easy.json --goal vault", "no marker has the kind or the name \"vault\""},
      {"easy.json --goal moon", "cannot stand at the goal, \"moon\""},
      {"easy.json --goal hatch", "no distance from the start"},
      {"easy.json shut.json", R"(shut.json: no way leads from the start, "hatch", to the goal, "safe")"},
      {"easy.json hard.json --report hard.json", "would overwrite the level"},
      {"easy.json hard.json --trace t.csv", "one level at a time"}};
  for (const auto& [arguments, message] : cases) EXPECT_THAT(refusal("audit " + arguments), HasSubstr(message));
}

}  // namespace
}  // namespace skulk::testing
