#include <map>

#include "formats/text.h"
#include "program.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

using ArenaCommand = Program;

/// The cells of each row under the header.
std::vector<std::vector<std::string_view>> arena_rows(std::string_view table) {
  std::vector<std::vector<std::string_view>> rows;
  for (const std::string_view line : split(table.substr(table.find('\n') + 1), '\n'))
    if (!line.empty()) rows.push_back(split(line, ','));
  return rows;
}

TEST_F(ArenaCommand, DealsMindsAndLevelsAndSumsUpEachKind) {
  const std::string command =
      "arena room.json --bots 4 --seconds 15 --rounds 3 --mind skulk:arena --mind baseline --difficulty 5,2";
  const nlohmann::json played = answer(command + " --threads 1");
  ASSERT_EQ(played["players"].size(), 4);
  ASSERT_EQ(played["kinds"].size(), 2);
  EXPECT_EQ(played["kinds"][0]["kind"], "skulk:arena, level 5");
  EXPECT_EQ(played["players"][3]["kind"], "baseline, level 2");
  EXPECT_GT(played["kills"], 0);
  EXPECT_EQ(played["kinds"][1]["deaths"],
            played["players"][1]["deaths"].get<int>() + played["players"][3]["deaths"].get<int>());
  EXPECT_TRUE(played["stuck_share"].is_number());
  EXPECT_EQ(answer(command + " --threads 3"), played);
  EXPECT_NE(answer(command + " --seed 2"), played);
  EXPECT_NE(answer(command + " --no-commitment")["players"], played["players"]);
  EXPECT_EQ(run(command), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("4 bots, for 3 matches of 15 s"));
}

/// Twenty seconds of pacing in a corner of the room, shifted by `east` metres.
std::string paced_trace(const std::string& role, double east = 0) {
  std::string rows = "round,time,agent,role,x,y,z,heading\n";
  for (int tick = 0; tick < 200; ++tick)
    rows += "0," + std::to_string(tick / 10.0) + ",ann," + role + "," + std::to_string(east + 2 + tick % 10 * 0.25) +
            "," + std::to_string(2.5 + tick % 3) + ",0,0\n";
  return rows;
}

TEST_F(ArenaCommand, BotsLearnFromTheHumanRowsOfTraces) {
  folder.write("a.csv", paced_trace("human"));
  folder.write("b.csv", paced_trace("human"));
  folder.write("b.events.csv",
               "round,time,event,agent,other,value,item\n0,3,score,ann,,1,\n0,4,kill,ann,x,,\n0,4,score,ann,,1,\n"
               "0,5,pickup,ann,,1,health\n0,6,death,x,,,\n0,7,score,ann,,-1,\n0,7,death,ann,,,\n");
  const auto share_in_corner = [&] {
    const std::string poses = folder.read("t.csv");
    const auto rows = arena_rows(poses);
    const auto in_corner = [](const auto& row) { return parse_number(row[4]) > 1 && parse_number(row[5]) > 1; };
    return static_cast<double>(std::count_if(rows.begin(), rows.end(), in_corner)) / static_cast<double>(rows.size());
  };
  const std::string command = "arena room.json --bots 1 --seconds 40 --trace t.csv";
  const nlohmann::json learnt = answer(command + " --learn a.csv --learn b.csv")["learnt"];
  EXPECT_NEAR(learnt["seconds"].get<double>(), 40, 0.01);
  EXPECT_EQ(learnt["kills"], 2);
  EXPECT_EQ(learnt["deaths"], 1);
  EXPECT_EQ(learnt["pickups"], 1);
  EXPECT_GT(share_in_corner(), 0.7);
  EXPECT_EQ(answer(command + " --no-layers")["layers"], false);
  EXPECT_LT(share_in_corner(), 0.4);
}

TEST_F(ArenaCommand, LearnsEachKillOnceHoweverItIsRecorded) {
  folder.write("a.csv", paced_trace("human"));
  const auto kills = [&](const std::string& rows) {
    folder.write("a.events.csv", "round,time,event,agent,other,value,item\n" + rows);
    return answer("arena room.json --bots 1 --seconds 1 --learn a.csv")["learnt"]["kills"];
  };
  const std::string kill = "0,4,kill,ann,x,,\n";
  const std::string score = "0,4,score,ann,,1,\n";
  EXPECT_EQ(kills(score + kill), 1);
  EXPECT_EQ(kills(score + score), 2);
  EXPECT_EQ(kills(score + kill + kill + score), 2);
}

TEST_F(ArenaCommand, WarnsOfTooLittlePlayToLearnFrom) {
  folder.write("a.csv", paced_trace("human"));
  const std::string command = "arena room.json --bots 1 --seconds 1 --learn a.csv";
  answer(command);
  EXPECT_THAT(folder.read("err"), HasSubstr("only 20.0 s"));
  answer(command + " --learn a.csv --learn a.csv --learn a.csv");
  EXPECT_EQ(folder.read("err"), "");
  std::string idle = "round,time,agent,role,x,y,z,heading\n";
  for (int tick = 0; tick < 900; ++tick) idle += "0," + std::to_string(tick / 10.0) + ",ann,human,3,3,0,0\n";
  folder.write("a.csv", idle);
  answer(command);
  EXPECT_THAT(folder.read("err"), HasSubstr("may hardly move"));
  answer(command + " --difficulty 1");
  EXPECT_THAT(folder.read("err"), HasSubstr("changes nothing"));
}

TEST_F(ArenaCommand, SaysWhyItCannotLearn) {
  folder.write("bots.csv", paced_trace("bot"));
  folder.write("far.csv", paced_trace("human", 50));
  folder.write("a.csv", paced_trace("human"));
  EXPECT_THAT(refusal("arena room.json --learn bots.csv"), HasSubstr(R"(bots.csv: no row has the role "human")"));
  EXPECT_THAT(refusal("arena room.json --learn a.csv --learn far.csv"), HasSubstr("far.csv: only 0%"));
  EXPECT_THAT(refusal("arena room.json --learn none.csv"), HasSubstr("none.csv"));
  EXPECT_THAT(refusal("arena room.json --learn a.csv --no-layers"), HasSubstr("--no-layers"));
  EXPECT_THAT(refusal("arena room.json --learn a.csv --trace a.csv"), HasSubstr("a trace to learn from"));
  folder.write("a.EVENTS.csv", "round,time,event,agent,other,value,item\n");
  EXPECT_THAT(refusal("arena room.json --learn a.csv --report a.EVENTS.csv"), HasSubstr("the events of a trace"));
}

TEST_F(ArenaCommand, ATraceFollowsEachPlayerFromSeatToSeat) {
  const nlohmann::json played =
      answer("arena room.json --bots 3 --seconds 15 --rounds 2 --weapon shotgun,rifle,rifle --trace t.csv");
  const std::string poses = folder.read("t.csv");
  const std::string events = folder.read("t.events.csv");
  EXPECT_TRUE(poses.starts_with(
      "round,time,agent,role,x,y,z,heading,health,weapon,fired,moving,airborne,target,doing\n0,0.00,p0,bot,"));
  for (const auto& row : arena_rows(poses)) {
    ASSERT_EQ(row.size(), 15);
    ASSERT_EQ(row[9], row[2] == "p0" ? "shotgun" : "rifle");
  }
  EXPECT_TRUE(events.starts_with("round,time,event,agent,other,value,item,x,y,z,attack\n0,0.00,spawn,"));
  std::map<std::string, int> counts;
  for (const auto& row : arena_rows(events)) ++counts[std::string(row[2]).append(row[3])];
  EXPECT_GT(played["deaths"], 0);
  for (const nlohmann::json& player : played["players"]) {
    EXPECT_EQ(player["kills"], counts["kill" + player["agent"].get<std::string>()]);
    EXPECT_EQ(player["deaths"], counts["death" + player["agent"].get<std::string>()]);
  }
}

TEST_F(ArenaCommand, ExplainsAndReportsWithoutChangingTheMatch) {
  const std::string command = "arena room.json --bots 3 --seconds 8 --rounds 2";
  const nlohmann::json explained = answer(command + " --replay 1 --explain 2 --report r.html");
  EXPECT_EQ(explained["players"], answer(command)["players"]);
  EXPECT_NE(folder.read("r.html").find("\"replayed\": 1"), std::string::npos);
  const nlohmann::json& decisions = explained["decisions"];
  ASSERT_GT(decisions.size(), 1);
  const nlohmann::json& options = decisions.back()["options"];
  const auto chosen = std::find_if(options.begin(), options.end(), [](const auto& one) { return bool(one["chosen"]); });
  ASSERT_NE(chosen, options.end());
  const nlohmann::json& option = *chosen;
  double product = 1;
  for (const nlohmann::json& axis : option["axes"]) product *= axis["score"].get<double>();
  EXPECT_NEAR(option["product"].get<double>(), product, 1e-4);
  for (const nlohmann::json& decision : decisions)
    for (const nlohmann::json& other : decision["options"])
      EXPECT_TRUE(other.value("target", "") != "enemy" || other["id"] == "0" || other["id"] == "1") << other["id"];
  const std::string moment = " --replay 1 --explain 2 --explain-at " + decisions[1]["time"].dump();
  EXPECT_EQ(answer(command + moment)["decisions"], nlohmann::json::array({decisions[1]}));
  EXPECT_EQ(run(command + moment), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr(decisions[1]["options"][0]["action"].get<std::string>()));
}

TEST_F(ArenaCommand, TakesItsNumbersFromAFileAndPlaysInThreeDimensions) {
  folder.write("short.json", R"({"skulk_arena": 1, "match_seconds": 4})");
  const nlohmann::json played = answer("arena '" SKULK_ROOT "/levels/rooftops.json' --rules short.json");
  EXPECT_EQ(played["seconds"], 4);
  EXPECT_EQ(played["players"].size(), 8);
  EXPECT_EQ(played["kinds"].size(), 4);
  EXPECT_THAT(refusal("arena room.json --rules short.json --report short.json"),
              HasSubstr("would overwrite the rules"));
}

TEST_F(ArenaCommand, LintsAndRefusesWhatWouldSilentlyDoNothing) {
  for (const auto& [members, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("traits": {"weapon": "shotgnu"})", R"(did you mean "shotgun")"},
           {R"("traits": {"wepon": "shotgun"})", R"(did you mean "weapon")"},
           {R"("traits": {"weapon": 3})", "must be a word"},
           {R"("actions": [{"name": "go", "channel": "move", "rank": 0.2}])", "needs a target"}}) {
    folder.write("mine.json", R"({"skulk_mind": 1, "packets": ["skulk:arena"], )" + members + "}");
    EXPECT_THAT(refusal("arena room.json --mind mine.json"),
                ::testing::AllOf(HasSubstr("mine.json"), HasSubstr(cause)));
    EXPECT_NE(run("lint mine.json"), 0) << members;
  }
  folder.write("mine.json", R"({"skulk_mind": 1})");
  EXPECT_THAT(refusal("arena room.json --mind mine.json"), HasSubstr("has no actions"));
  folder.write("rules.json", R"({"skulk_arena": 1, "match_seconds": 4})");
  EXPECT_EQ(answer("lint rules.json")["kind"], "rules");
  folder.write("rules.json", R"({"skulk_arena": 1, "match_secnds": 4})");
  EXPECT_THAT(refusal("lint rules.json"), HasSubstr("match_seconds"));
}

TEST_F(ArenaCommand, KeepsAPacketThatAMindNames) {
  folder.write("base.json", R"({"skulk_mind": 1, "packets": ["skulk:arena"]})");
  folder.write("top.json", R"({"skulk_mind": 1, "packets": ["base.json"]})");
  EXPECT_THAT(refusal("arena room.json --mind top.json --report base.json"), HasSubstr("would overwrite"));
}

TEST_F(ArenaCommand, NamesWhatIsWrong) {
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--bots 9", "--bots"},
           {"--rounds 0", "--rounds"},
           {"--seconds 0", "--seconds"},
           {"--difficulty 1,6", "--difficulty"},
           {"--difficulty hard", "not a whole number"},
           {"--bots 2 --difficulty 1,2,3", "has 3 values, but --bots is 2"},
           {"--weapon rifel", "did you mean \"rifle\""},
           {"--mind brawler", "did you mean --mind skulk:brawler"},
           {"--mind baselin", "did you mean --mind baseline"},
           {"--mind skulk:guard", "skulk:guard is no mind for the arena"},
           {"--rules none.json", "none.json"},
           {"--replay 1", "--replay"},
           {"--explain 8", "--explain"},
           {"--explain-at 3", "needs --explain"},
           {"--mind baseline --explain 0", "has no mind"},
           {"--trace room.json", "would overwrite the level"}})
    EXPECT_THAT(refusal("arena room.json " + flags), HasSubstr(cause));
}

}  // namespace
}  // namespace skulk::testing
