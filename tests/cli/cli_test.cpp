#include "cli/program.h"
#include "formats/text.h"

namespace skulk::testing {
namespace {

using ::testing::Not;
using ::testing::StartsWith;

TEST_F(Program, CheckGivesFiguresIslandsAndGaps) {
  EXPECT_EQ(answer("check room.json --scale 2")["area"], 384);
  EXPECT_TRUE(answer("check room.json")["warnings"].empty());
  folder.write("door.json",
               R"({"skulk_level": 1, "floors": [[[0,0],[10,0],[10,10],[0,10]], [[12,0],[14,0],[14,2],[12,2]]],
    "walls": [[[4.9,0],[5.1,0],[5.1,4.5],[4.9,4.5]], [[4.9,5.5],[5.1,5.5],[5.1,10],[4.9,10]]], "guards": [{"zone": ["attic"]}]})");
  const auto checked = answer("check door.json --radius 0.55");
  EXPECT_EQ(checked["islands"], 2);
  EXPECT_THAT(checked["warnings"].get<std::vector<std::string>>(),
              ::testing::ElementsAre(HasSubstr("an island of 4"), HasSubstr("a gap at (5, 5) is 1.000 m wide"),
                                     HasSubstr("guards[0]: the zone")));
}

TEST_F(Program, CheckNamesLostMarkersAndKeys) {
  folder.write("lost.json", R"({"skulk_level": 1, "floors": [[[0,0],[9,0],[9,9],[0,9]]],
    "markers": [{"name": "brass", "position": [20, 1]}], "doors": [{"from": [0,5], "to": [9,5], "key": "bras"}]})");
  EXPECT_THAT(answer("check lost.json")["warnings"].get<std::vector<std::string>>(),
              ::testing::ElementsAre(HasSubstr(R"("brass" at (20, 1) is more than 1 m off the floor)"),
                                     HasSubstr(R"(the key "bras", but no marker has that name)")));
}

TEST_F(Program, CheckFindsNothingWrongWithTheEmbassyAndItsCamerasOnWalls) {
  EXPECT_EQ(answer("check '" SKULK_ROOT "/levels/embassy.json'")["warnings"], nlohmann::json::array());
}

TEST_F(Program, PathTakesNegativePointsAndFilesOfQueries) {
  const auto path = answer("path room.json --from -4,-.5 --to=4,-0.5,0 --can walk,jump");
  EXPECT_EQ(path["status"], "complete");
  EXPECT_EQ(path["length"], 8.082763);
  EXPECT_EQ(path["points"][1], nlohmann::json({-1, -1, 0}));
  EXPECT_EQ(path["steps"][0]["ability"], "walk");
  EXPECT_EQ(answer("path room.json --from -.5,4 --to 4,4 --radius 3")["status"], "none");
  EXPECT_EQ(answer("path --to -.5,-4 --to -4,-4 --observer -2,-2 --from -4,4 room.json")["length"], 8);
  folder.write("q.csv", "from_x,from_y,to_x,to_y\n-4,4,4,4\n-4,4,40,4\n");
  const auto paths = answer("path room.json --queries q.csv")["paths"];
  ASSERT_EQ(paths.size(), 2);
  EXPECT_EQ(paths[0]["status"], "complete");
  EXPECT_EQ(paths[0]["length"], 8);
  EXPECT_EQ(paths[1]["status"], "none");
  EXPECT_EQ(paths[1]["length"], 0);
}

TEST_F(Program, SeeGivesAnAreaOrAnAnswer) {
  EXPECT_EQ(answer("see room.json --from -4,0")["area"], 76);
  EXPECT_EQ(answer("see room.json --from -4,0 --heading 180 --angle 90")["area"], 1);
  EXPECT_EQ(answer("see room.json --from -4,0,1.7 --to 4,0")["visible"], false);
  EXPECT_EQ(answer("see room.json --from -4,3 --to 4,3")["visible"], true);
}

TEST_F(Program, PatrolWritesTheSameTraceForTheSameSeed) {
  const std::string command = "patrol room.json --guards 2 --seconds 1 --rounds 2 --range 3 --trace ";
  EXPECT_EQ(answer(command + "a.csv")["rounds"], 2);
  answer(command + "b.csv");
  answer(command + "c.csv --seed 2");
  const std::string trace = folder.read("a.csv");
  EXPECT_THAT(trace, StartsWith("round,time,agent,role,x,y,z,heading\n0,0.00,g0,guard,"));
  EXPECT_THAT(trace, HasSubstr("\n1,1.00,g1,guard,"));
  EXPECT_EQ(split(trace, '\n').size(), 2 + 2 * 2 * 51);
  EXPECT_EQ(trace, folder.read("b.csv"));
  EXPECT_NE(trace, folder.read("c.csv"));
  EXPECT_THAT(folder.read("a.events.csv"),
              StartsWith("round,time,event,agent,other,value,item,x,y,z,reason,text\n0,0.00,set_out,g0,,,,"));
}

TEST_F(Program, PatrolKeepsNearerToASighting) {
  folder.write("hall.json", R"({"skulk_level": 1, "floors": [[[-20,-3],[20,-3],[20,3],[-20,3]]]})");
  const auto mean_x = [&](const std::string& flags) {
    answer("patrol hall.json --method grid --guards 1 --range 4 --seconds 200 --trace t.csv " + flags);
    const std::string trace = folder.read("t.csv");
    const auto rows = split(trimmed(trace), '\n');
    double sum = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) sum += parse_number(split(rows[row], ',')[4]).value_or(NAN);
    return sum / static_cast<double>(rows.size() - 1);
  };
  EXPECT_GT(mean_x("--sighting 16,0 --sighting 12,0,0"), mean_x("--sighting -16,0 --sighting -12,0,0") + 4);
  EXPECT_THAT(refusal("patrol hall.json --sighting 50,0"), HasSubstr("a sighting: the position"));
  EXPECT_THAT(refusal("patrol hall.json --sighting 5"), HasSubstr("--sighting"));
  EXPECT_THAT(refusal("patrol hall.json --sighting 5,0 --method random"), HasSubstr("heeds none"));
}

TEST_F(Program, AGeneratedLevelsExportedRoutesIgnoreTheMethod) {
  EXPECT_EQ(answer("generate -o 'made é.json' --columns 2 --rows 2")["rooms"], 4);
  answer("patrol 'made é.json' --guards 2 --seconds 40 --export-routes fixed.json");
  const auto first = answer("patrol fixed.json --seconds 20 --method grid");
  EXPECT_EQ(first["guards"], 2);
  EXPECT_EQ(first["mean_idleness"], answer("patrol fixed.json --seconds 20 --method random")["mean_idleness"]);
}

TEST_F(Program, TheReportStandsAloneAndKeepsNamesAsText) {
  folder.write("odd.json",
               R"({"skulk_level": 1, "name": "</script><b>REPORT_DATA", "floors": [[[0,0],[9,0],[9,9],[0,9]]]})");
  answer("patrol odd.json --seconds 2 --report r.html");
  const std::string page = folder.read("r.html");
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, Not(HasSubstr("src=")));
  const std::size_t start = page.find("{\"level\"");
  EXPECT_EQ(nlohmann::json::parse(page.substr(start, page.find("</script>") - start))["level"]["name"],
            "</script><b>REPORT_DATA");
}

TEST_F(Program, BadInputGivesExit2AndItsCause) {
  folder.write("empty.json", "");
  folder.write("cut.json", R"({"skulk_level": 1, "floors": [)");
  folder.write("bare.json", R"({"skulk_level": 1, "floors": []})");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"", "give a command"},
      {"patrl room.json", R"(did you mean "patrol"?)"},
      {"check gone.json", "gone.json: cannot read the file"},
      {"check .", "this is a folder"},
      {"check empty.json", "empty.json: the file is empty"},
      {"patrol cut.json", "cut.json: line 1, column 31: malformed JSON"},
      {"patrol bare.json", "bare.json: the level is empty"},
      {"patrol room.json --method gird", R"(--method "gird" is unknown; did you mean "grid"? It is one of random,)"},
      {"patrol room.json --guards 0", "--guards is 0"},
      {"patrol room.json --guards 2.5", "not a whole number"},
      {"patrol room.json --seconds nan", "--seconds is \"nan\", which is not a finite number"},
      {"patrol room.json --grid-distance 7", "skulk: --grid-distance is 7"},
      {"patrol room.json --vismesh-update-interval 61", "skulk: --vismesh-update-interval is 61"},
      {"patrol room.json --surprise 2", "skulk: --surprise is 2"},
      {"patrol room.json --report room.json", "--report would overwrite the level"},
      {"patrol room.json --trace no/t.csv", "no/t.csv: cannot write"},
      {"patrol room.json --colour red", "--colour"},
      {"path room.json --from 1,inf --to 2,2", "--from has \"inf\", which is not a finite number"},
      {"path room.json --from 1 --to 2,2", "a point is X,Y or X,Y,Z"},
      {"path room.json --from 2,2", "needs --from and --to"},
      {"path room.json --from 2,2 --to 3,3 --radius -1", "--radius is -1"},
      {"path room.json --from 2,2 --to 3,3 --can fly", "--can \"fly\" is unknown"},
      {"path room.json --from 2,2 --to 30,3", "room.json: the goal (30, 3) is more than 1 m off the floor"},
      {"see room.json --from 2,1e300", "off the floor"}};
  for (const auto& [arguments, cause] : cases) EXPECT_THAT(refusal(arguments), HasSubstr(cause));
}

TEST_F(Program, TheExamplesGuardsWalk) {
  ASSERT_EQ(run("", SKULK_EXAMPLE), 0);
  const std::string output = folder.read("out");
  const auto lines = split(output, '\n');
  ASSERT_EQ(lines.size(), 13);
  EXPECT_NE(lines[0], lines[2]);
}

}  // namespace
}  // namespace skulk::testing
