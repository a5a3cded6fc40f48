#include "cli/program.h"

namespace skulk::testing {
namespace {

class Lint : public Program {
 protected:
  void write_rule(const std::string& condition) {
    folder.write("barks.json", R"({"skulk_barks": 1, "rules": [{"id": "a", "trigger": "spotted",
      "when": [")" + condition + R"("], "lines": [{"id": "a1", "text": "Halt!"}]}]})");
  }
};

TEST_F(Lint, TheExitCodeTellsSoundFromDeadFromUnreadable) {
  write_rule("radio");
  EXPECT_EQ(run("lint barks.json"), 0);
  EXPECT_EQ(folder.read("out"), "barks.json: 1 rule, 1 line, no faults\n");
  write_rule("state = calm");
  EXPECT_EQ(run("lint barks.json"), 1);
  EXPECT_THAT(folder.read("out"), HasSubstr(R"(barks.json:2: warning: the rule "a" can never fire)"));
  write_rule("raido");
  EXPECT_EQ(run("lint barks.json --json"), 2);
  const nlohmann::json expected = {
      {"line", 2}, {"severity", "error"}, {"message", R"(unknown fact "raido"; did you mean "radio"?)"}};
  EXPECT_EQ(nlohmann::json::parse(folder.read("out"))["faults"], nlohmann::json::array({expected}));
}

TEST_F(Lint, APacketIsHeldToItsHost) {
  folder.write("game.json", R"({"skulk_vocabulary": 1, "concerns": [{"name": "hunger"}]})");
  folder.write("axes.json", R"({"skulk_mind": 1, "axes": [{"name": "hungry", "concern": "hungre"}]})");
  folder.write("cat.json",
               R"({"skulk_mind": 1, "packets": "axes.json", "actions": [{"name": "eat", "axes": "hungry"}]})");
  EXPECT_EQ(run("lint cat.json"), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("cat.json: 1 action, 1 axis, no faults\nIts concerns"));
  EXPECT_EQ(run("lint cat.json --host game.json --json"), 2);
  const nlohmann::json fault = nlohmann::json::parse(folder.read("out"))["faults"][0];
  EXPECT_EQ(fault["file"], "axes.json");
  EXPECT_THAT(fault["message"].get<std::string>(), HasSubstr(R"(did you mean "hunger"?)"));
  folder.write("cat.json", R"({"skulk_mind": 1, "host": "game.json", "actions": [{"name": "eat", "rank": 0}]})");
  EXPECT_EQ(run("lint cat.json"), 1);
  EXPECT_THAT(folder.read("out"), HasSubstr(R"(cat.json:1: warning: action "eat": it can never win)"));
  EXPECT_THAT(refusal("lint cat.json --host gaurd"), HasSubstr(R"(did you mean "guard"?)"));
  EXPECT_THAT(refusal("lint"), HasSubstr("FILE is required"));
}

TEST_F(Lint, AHostsVocabularyIsListedAndReadsBack) {
  for (const std::string host : {"bot", "arena", "guard"}) {
    const nlohmann::json listed = answer("lint --vocabulary " + host);
    EXPECT_GT(listed["concerns"].size(), 5);
    folder.write("host.json", listed.dump());
    EXPECT_EQ(answer("lint --vocabulary host.json"), listed);
  }
  EXPECT_EQ(run("lint --vocabulary bot"), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("concerns about itself"));
  EXPECT_EQ(answer("lint skulk:bot")["kind"], "mind");
}

TEST_F(Lint, ALevelIsCheckedAndAnythingElseRefused) {
  const nlohmann::json level = answer("lint room.json");
  EXPECT_EQ(level["kind"], "level");
  EXPECT_EQ(level["area"], 96);
  folder.write("notes.txt", "Buy milk.");
  EXPECT_THAT(refusal("lint notes.txt"), HasSubstr(R"(does not say "skulk_barks": 1 or "skulk_mind": 1)"));
  EXPECT_THAT(refusal("lint absent.json"), HasSubstr("absent.json"));
}

}  // namespace
}  // namespace skulk::testing
