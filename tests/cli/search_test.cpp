#include <cmath>
#include <numbers>

#include "cli/program.h"
#include "formats/table.h"
#include "formats/text.h"

namespace skulk::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::Not;

/// Also has hall.json, in which nothing hides anything, and mine.json: barks with one line.
class SearchCommand : public Program {
 protected:
  SearchCommand() {
    folder.write("hall.json", R"({"skulk_level": 1, "floors": [[[0,0],[16,0],[16,12],[0,12]]]})");
    folder.write("mine.json", R"({"skulk_barks": 1, "rules": [{"id": "spot", "trigger": "spotted",
      "lines": [{"id": "mine.1", "text": "=1+1, \"you\" <b>there"}]}]})");
  }

  nlohmann::json report_data(const std::string& name) const {
    const std::string page = folder.read(name);
    const std::size_t start = page.find("{\"level\"");
    return nlohmann::json::parse(page.substr(start, page.find("</script>") - start));
  }
};

TEST_F(SearchCommand, ItsDefaultsAreTheStandardRound) {
  const auto search = answer("search room.json");
  const nlohmann::json standard = {{"seconds", 99},    {"guards", 4},           {"range", 1},
                                   {"rounds", 1},      {"method", "lookahead"}, {"spread", "propagate"},
                                   {"evader", "hide"}, {"full_senses", false}};
  for (const auto& [key, value] : standard.items()) EXPECT_EQ(search[key], value) << key;
  EXPECT_GT(search["alert_share"], 0);
}

TEST_F(SearchCommand, MindsAreDealtToTheGuards) {
  folder.write("still.json", R"({"skulk_mind": 1, "name": "still", "actions": [{"name": "stand"}]})");
  folder.write("odd.json", R"({"skulk_mind": 1, "name": "odd", "host": "guard", "actions": [{"name": "wake"}]})");
  const std::string search = "search hall.json --guards 2 --range 4 --seconds 5 --mind still.json";
  const auto mixed = answer(search + " --mind skulk:guard");
  EXPECT_EQ(mixed["minds"], nlohmann::json({"still", "guard"}));
  EXPECT_GT(mixed["seen_share"], answer(search)["seen_share"]);
  EXPECT_THAT(refusal("search hall.json --mind odd.json"), HasSubstr("odd.json: the action \"wake\""));
  EXPECT_EQ(run("lint odd.json"), 2);
}

TEST_F(SearchCommand, TheAlertShareIsWhatTheTraceShows) {
  const auto search = answer("search hall.json --method cheating --guards 1 --range 4 --seconds 20 --trace t.csv");
  const std::array<std::string_view, 3> columns = {"x", "y", "heading"};
  const Table trace = Table::parse(folder.read("t.csv"), columns).value();
  ASSERT_EQ(trace.row_count(), 2 * 1001);
  const auto at = [&](std::size_t row, const char* column) { return trace.number(row, *trace.column(column)).value(); };
  int seen = 0;
  for (std::size_t row = 2; row < trace.row_count(); row += 2) {
    const double x = at(row + 1, "x") - at(row, "x");
    const double y = at(row + 1, "y") - at(row, "y");
    const double aside = std::remainder(std::atan2(y, x) * 180 / std::numbers::pi - at(row, "heading"), 360);
    if (std::hypot(x, y) <= 4 && std::abs(aside) <= 45) ++seen;
  }
  EXPECT_GT(seen, 50);
  EXPECT_LT(seen, 950);
  EXPECT_NEAR(search["alert_share"].get<double>(), seen / 1000.0, 0.002);
  EXPECT_THAT(folder.read("t.csv"), HasSubstr("\n0,0.00,i0,intruder,"));
  EXPECT_THAT(folder.read("t.events.csv"), ContainsRegex("\n0,0.00,spotted,g0,i0,,,[-0-9.,]+,sight,\n"));
  EXPECT_THAT(folder.read("t.events.csv"), ContainsRegex(",state_changed,g0,[i0]*,searching,,[-0-9.,]+,lost_sight,\n"));
}

TEST_F(SearchCommand, EachFlagChangesTheRoundsAndAReportDoesNot) {
  const auto trace = [&](const std::string& flags) {
    answer("search '" SKULK_ROOT "/levels/manor.json' --seconds 30 --guards 2 --trace t.csv " + flags);
    return folder.read("t.csv");
  };
  const std::string usual = trace("--method roadmap");
  EXPECT_TRUE(trace("--method roadmap --report r.html --no-barks") == usual);
  for (const std::string flags : {"--method grid", "--spread diffuse", "--evader random", "--seed 2", "--full-senses",
                                  "--intruder-speed 3", "--roadmap-choice best_segment", "--roadmap-branches"})
    EXPECT_FALSE(trace("--method roadmap " + flags) == usual) << flags;
}

TEST_F(SearchCommand, OnlyWithTheFullSensesDoGuardsGiveUp) {
  const std::string command =
      "search hall.json --method random --range 3 --haste 0.5 --give-up 1 --seconds 30 --trace t.csv";
  answer(command);
  EXPECT_THAT(folder.read("t.events.csv"), Not(HasSubstr(",wary,")));
  answer(command + " --full-senses");
  EXPECT_THAT(folder.read("t.events.csv"), ContainsRegex(",searching,.*,wary,"));
}

TEST_F(SearchCommand, UsersLinesStayTextInTheEventsAndTheReport) {
  answer("search hall.json --seconds 8 --barks mine.json --trace t.csv --report r.html");
  const std::string events = folder.read("t.events.csv");
  EXPECT_THAT(events, ContainsRegex(",bark_started,g[0-3],,,mine.1,"));
  EXPECT_THAT(events, HasSubstr(R"(,"'=1+1, ""you"" <b>there")"));
  EXPECT_THAT(events, ContainsRegex(",bark_ended,g[0-3],,,mine.1,"));
  EXPECT_THAT(folder.read("r.html"), Not(HasSubstr("<b>")));
  EXPECT_THAT(report_data("r.html")["events"].dump(), HasSubstr(R"("mine.1","=1+1, \"you\" <b>there")"));
}

TEST_F(SearchCommand, TheReportReplaysTheRoundThatWasAskedFor) {
  answer("search hall.json --method grid --seconds 10 --rounds 3 --replay 2 --trace t.csv --report r.html");
  const auto data = report_data("r.html");
  const std::string trace = folder.read("t.csv");
  const std::string_view start = "\n2,0.00,i0,intruder,";
  EXPECT_NEAR(data["intruder"]["poses"][0].get<double>(), std::stod(trace.substr(trace.find(start) + start.size(), 9)),
              0.006);
  EXPECT_EQ(data["intruder"]["poses"].size(), 4 * 101);
  EXPECT_EQ(data["tracks"][3]["poses"].size(), 4 * 101);
  EXPECT_EQ(data["searchRounds"].size(), 3);
  EXPECT_EQ(data["belief"]["frames"].size(), 51);
  EXPECT_FALSE(data["belief"]["sites"].empty());
}

TEST_F(SearchCommand, BadInputGivesExit2AndItsCause) {
  folder.write("cut.json", R"({"skulk_barks": 1, "rules": [)");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"--method vismesh", "is one of random, cheating, grid, roadmap, lookahead"},
      {"--evader raom", R"(did you mean "roam"?)"},
      {"--spread 1", "--spread \"1\" is unknown"},
      {"--rounds 0", "--rounds is 0"},
      {"--rounds 3 --replay 3", "--replay is 3"},
      {"--intruder-speed 0", "--intruder-speed is 0"},
      {"--haste 0", "--haste is 0"},
      {"--give-up -1", "--give-up is -1"},
      {"--method grid --grid-cell-size 0", "skulk: --grid-cell-size is 0, but must be from 0.05 to 100"},
      {"--roadmap-max-route 1.5", "skulk: --roadmap-max-route is 1.5"},
      {"--barks gone.json", "gone.json: cannot read the file"},
      {"--barks cut.json", "cut.json"},
      {"--barks mine.json --no-barks", "--no-barks"},
      {"--barks mine.json --report mine.json", "--report would overwrite the barks"}};
  for (const auto& [flags, cause] : cases)
    EXPECT_THAT(refusal(std::string("search hall.json --trace t.csv ") + flags), HasSubstr(cause));
  EXPECT_FALSE(std::filesystem::exists(folder / "t.csv"));
}

}  // namespace
}  // namespace skulk::testing
