#include <gmock/gmock.h>

#include "cli/program.h"
#include "support/players.h"

namespace skulk::testing {
namespace {

using ::testing::HasSubstr;

class DetectCommand : public Program {
 protected:
  DetectCommand() {
    folder.write("people.csv", pose_columns + ScriptedPlayer{"a", "human", swaying(2)}.rows());
    folder.write("bots.csv", pose_columns + ScriptedPlayer{"a", "bot", snapping(1), 45, 90}.rows());
    folder.write("match.csv", pose_columns + ScriptedPlayer{"p", "human", swaying(1.8), 25, 31}.rows() +
                                  ScriptedPlayer{"q", "bot", snapping(2), 25, 47}.rows());
  }
};

TEST_F(DetectCommand, TakesItsTrainingEitherWayAndExplainsItself) {
  const nlohmann::json said = answer("detect match.csv --train people.csv bots.csv");
  EXPECT_EQ(said, answer("detect match.csv --train people.csv --train bots.csv"));
  folder.write("bots.events.csv", "round,time,event,agent,other,value,item\n");
  EXPECT_EQ(said, answer("detect match.csv --train people.csv bots*.csv"));
  EXPECT_EQ(said["agents"][1]["agent"], "q");
  EXPECT_LT(said["agents"][0]["bot_probability"], 0.5);
  EXPECT_GT(said["agents"][1]["bot_probability"], 0.5);
  EXPECT_EQ(said["agents"][1]["windows"][0]["label"], "bot");
  EXPECT_EQ(said["auc"], 1);
  EXPECT_GT(said["model"]["features"][0]["weight"], 0);
  EXPECT_EQ(run("detect match.csv --train people.csv bots.csv"), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("ROC curve: 1.000, over 1 windows"));
  EXPECT_THAT(folder.read("out"), HasSubstr("very little"));
}

TEST_F(DetectCommand, ItsSummaryHasNoControlCharactersFromNames) {
  folder.write("odd.csv", pose_columns + ScriptedPlayer{"p\x1b[2Jq", "human", swaying(1.8), 25, 31}.rows());
  EXPECT_EQ(run("detect odd.csv --train people.csv bots.csv"), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr(R"("p?[2Jq")"));
  EXPECT_EQ(answer("detect odd.csv --train people.csv bots.csv")["agents"][0]["agent"], "p\x1b[2Jq");
}

TEST_F(DetectCommand, NeverTrainsOnWhatItJudges) {
  folder.write("copy.csv", folder.read("match.csv"));
  const nlohmann::json said = answer("detect match.csv --train people.csv copy.csv bots.csv");
  EXPECT_EQ(said["model"]["left_out"], nlohmann::json::array({"copy.csv"}));
  EXPECT_EQ(said["agents"], answer("detect match.csv --train people.csv bots.csv")["agents"]);
  EXPECT_THAT(refusal("detect match.csv --train copy.csv"), HasSubstr("copy.csv is left out of training"));
}

TEST_F(DetectCommand, RefusesWhatItCannotLearnFrom) {
  EXPECT_THAT(refusal("detect match.csv --train people.csv"), HasSubstr("2 such windows of people and 0 of bots"));
  EXPECT_THAT(refusal("detect --train people.csv bots.csv match.csv"), HasSubstr("before --train"));
  EXPECT_THAT(refusal("detect match.csv"), HasSubstr("--train"));
  EXPECT_THAT(refusal("detect match.csv --train people.csv absent.csv"), HasSubstr("absent.csv"));
  folder.write("empty.csv", pose_columns);
  EXPECT_THAT(refusal("detect empty.csv --train people.csv bots.csv"), HasSubstr("empty.csv"));
  EXPECT_THAT(refusal("detect room.json --train people.csv bots.csv"), HasSubstr("room.json"));
}

}  // namespace
}  // namespace skulk::testing
