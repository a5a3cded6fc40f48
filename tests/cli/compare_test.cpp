#include <gmock/gmock.h>

#include <cmath>

#include "cli/program.h"

namespace skulk::testing {
namespace {

using ::testing::HasSubstr;

class CompareCommand : public Program {
 protected:
  /// For 4 s a human stands at the origin, and a bot backs away from 10 m at 2 m/s. It is hurt from 1 s on.
  CompareCommand() {
    std::string rows = "round,time,agent,role,x,y,z,heading,health,weapon,fired\n";
    for (int tick = 0; tick < 8; ++tick) {
      const std::string start = "0," + std::to_string(tick / 2.0);
      rows += start + ",h,human,0,1,0,0,200,bow," + (tick % 2 == 0 ? "1\n" : "0\n");
      rows += start + ",b,bot," + std::to_string(10 + tick) + ",1,0,180," + (tick < 2 ? "200" : "50") + ",axe,0\n";
    }
    folder.write("duel.csv", rows);
  }

  void write_events(const std::string& rows) const {
    folder.write("duel.events.csv", "round,time,event,agent,other,value,item\n" + rows);
  }

  void write_walk(const std::string& name, const std::vector<std::string>& places) const {
    std::string rows = "round,time,agent,role,x,y,z,heading\n0,0,goal,goal,90,0,0,0\n";
    for (std::size_t tick = 0; tick < places.size(); ++tick)
      rows += "0," + std::to_string(tick) + ",g0,guard," + places[tick] + ",90\n";
    folder.write(name, rows);
  }
};

TEST_F(CompareCommand, GivesTheDivergenceInBits) {
  write_walk("left.csv", {"-0.5,1,0", "-0.5,1,0"});
  write_walk("right.csv", {"0.5,1,0", "1.5,1,0"});
  write_walk("both.csv", {"-0.5,1,0", "0.5,1,0"});
  EXPECT_EQ(answer("compare left.csv left.csv")["divergence"], 0);
  EXPECT_EQ(answer("compare left.csv right.csv")["divergence"], 1);
  EXPECT_NEAR(answer("compare left.csv both.csv")["divergence"], 1.5 - 0.75 * std::log2(3), 1e-8);
  EXPECT_NEAR(answer("compare right.csv both.csv --cell 1")["divergence"], 0.5, 1e-8);
  EXPECT_EQ(answer("compare left.csv both.csv --a-trace right.csv")["divergence"], 0);
  EXPECT_EQ(answer("compare both.csv --a-to 1 --b-from 1")["divergence"], 1);
  EXPECT_EQ(run("-c \"cat both.csv | '" SKULK_PROGRAM "' compare /dev/stdin --a-to 1\"", "/bin/sh"), 0);
  EXPECT_THAT(folder.read("out"), HasSubstr("Divergence 0.311"));
}

TEST_F(CompareCommand, WarnsOfGapsThatNoDeathExplains) {
  folder.write("gap.csv", "round,time,agent,role,x,y,z,heading\n0,0,a,,1,1,0,0\n0,1,a,,1,1,0,0\n0,9,a,,5,1,0,0\n");
  EXPECT_EQ(answer("compare gap.csv duel.csv")["a"]["seconds"], 3);
  EXPECT_THAT(folder.read("err"), HasSubstr("gap.csv: gaps between the rows of side A, 7 s in all"));
  folder.write("gap.events.csv", "round,time,event,agent\n0,2,death,a\n");
  EXPECT_TRUE(answer("compare gap.csv duel.csv")["warnings"].empty());
}

TEST_F(CompareCommand, FindsWhichWayIsUp) {
  write_walk("low.csv", {"1,1,1", "1,1,3", "1,1,5"});
  write_walk("high.csv", {"1,9,1", "1,9,3", "1,9,5"});
  const auto inferred = answer("compare low.csv high.csv");
  EXPECT_EQ(inferred["up"], "y");
  EXPECT_EQ(inferred["divergence"], 0);
  for (const std::string flags : {"--up z", "--level room.json"}) {
    EXPECT_EQ(answer("compare low.csv high.csv " + flags)["divergence"], 1);
    EXPECT_THAT(folder.read("err"), HasSubstr("y seems to be up"));
  }
}

TEST_F(CompareCommand, MeasuresAFight) {
  write_events(
      "0,1,damage,h,b,75,bow\n0,1,damage,h,b,75,bow\n0,1,damage,h,h,5,bow\n0,2,pickup,b,,1,health\n"
      "0,3.5,death,b,,,\n0,3.5,score,h,,1,\n0,3.5,damage,h,b,50,bow\n");
  const auto found = answer("compare duel.csv");
  EXPECT_EQ(found["a"]["kills_per_minute"], 15);
  EXPECT_EQ(found["a"]["weapons"][0], nlohmann::json::parse(R"({"weapon": "bow", "shots": 4, "shot_share": 1,
      "kill_share": 1, "distance": 13.6667, "accuracy": 0.5})"));
  const auto& bot = found["b"];
  EXPECT_EQ(bot["kills_per_death"], 0);
  EXPECT_EQ(bot["low_health_share"], 0.75);
  EXPECT_EQ(bot["pickups"][0]["per_minute"], 15);
  EXPECT_EQ(bot["after_attack"][4], nlohmann::json::parse(R"({"from": 2, "to": 2.5, "seconds": 0.5, "approach": 0,
      "retreat": 1})"));
  EXPECT_TRUE(bot["after_attack"][5]["retreat"].is_null());
  EXPECT_EQ(answer("compare duel.csv --full-health 100")["b"]["low_health_share"], 0);
}

TEST_F(CompareCommand, CreditsOnlyKillsThatTheEventsShow) {
  // A named kill, a named killer, a lone scorer, a suicide, two scorers, and a death with no clue.
  write_events(
      "0,0.5,kill,h,b,1,bow\n0,0.5,death,b,h,,bow\n0,1,death,b,h,,\n0,1.5,score,h,,1,\n0,1.5,death,b,,,\n"
      "0,2,death,b,,,\n0,2,score,b,,-1,\n0,2,score,h,,1,\n0,2.5,death,b,,,\n0,2.5,score,h,,1,\n0,2.5,score,c,,1,\n"
      "0,3,death,b,,,\n");
  const auto found = answer("compare duel.csv");
  EXPECT_EQ(found["a"]["kills"], 3);
  EXPECT_EQ(found["b"]["deaths"], 6);
  EXPECT_TRUE(found["a"]["weapons"][0]["accuracy"].is_null());
  EXPECT_EQ(found["a"]["missing"]["damage"], "there are no damage events");
  write_events("0,3,death,b,,,\n");
  EXPECT_TRUE(answer("compare duel.csv")["a"]["kills"].is_null());
}

TEST_F(CompareCommand, ReadsWhatTheArenaWrites) {
  const auto played = answer("arena room.json --bots 2 --seconds 20 --trace match.csv")["players"];
  const auto found = answer("compare match.csv --a-agent p0 --b-agent p1 --level room.json --report page.html");
  EXPECT_GT(played[0]["deaths"].get<int>() + played[1]["deaths"].get<int>(), 0);
  for (const char* key : {"kills", "deaths"}) {
    EXPECT_EQ(found["a"][key], played[0][key]);
    EXPECT_EQ(found["b"][key], played[1][key]);
  }
  EXPECT_THAT(folder.read("page.html"), HasSubstr("\"outlines\""));
}

TEST_F(CompareCommand, RefusesWhatItCannotCompare) {
  write_events("0,1,death,b,,,\n");
  write_walk("patrol.csv", {"1,1,0"});
  write_walk("nobody.csv", {});
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "give two traces"},
           {"patrol.csv", R"(patrol.csv: no row has the role "human", only "guard")"},
           {"duel.csv nobody.csv", "nobody.csv: it has no rows"},
           {"duel.csv --a-agent x", "there is no agent \"x\""},
           {"duel.csv --b-from 9", "no row is within the filters of side B"},
           {"duel.csv --cell 0", "--cell"},
           {"duel.events.csv", "name the trace beside it"},
           {"duel.csv --report duel.events.csv", "would overwrite a trace's events"}})
    EXPECT_THAT(refusal("compare " + arguments), HasSubstr(message));
}

}  // namespace
}  // namespace skulk::testing
