#include "cli/program.h"

namespace skulk::testing {
namespace {

using ::testing::AllOf;
using ::testing::Not;

TEST_F(Program, CheckGivesFindingsAsObjectsAndOnAPage) {
  folder.write("shed.json", R"({"skulk_level": 1, "floors": [[[0,0],[9,0],[9,9],[0,9]]],
    "walls": [[[2,2],[6,2],[6,6],[2,6]]], "markers": [{"name": "</script>", "position": [4, 4]}],
    "guards": [{"post": [30, 1]}]})");
  const auto checked = answer("check shed.json --report shed.html");
  ASSERT_EQ(checked["findings"].size(), 2);
  const auto& marker = checked["findings"][0];
  EXPECT_EQ(marker["kind"], "marker");
  EXPECT_EQ(marker["message"], checked["warnings"][0]);
  EXPECT_EQ(marker["position"], nlohmann::json({4, 4, 0}));
  EXPECT_EQ(marker["sources"], nlohmann::json({R"(markers[0] "</script>")", "walls[0]"}));
  EXPECT_EQ(checked["findings"][1]["position"], nlohmann::json({30, 1, 0}));
  EXPECT_EQ(checked["counts"]["orders"], 1);
  EXPECT_THAT(folder.read("shed.html"), AllOf(HasSubstr("inside walls[0]"), Not(HasSubstr(R"("</script>)"))));
  EXPECT_THAT(refusal("check shed.json --report shed.json"), HasSubstr("would overwrite the level"));
}

TEST_F(Program, CheckFindsNothingWrongWithTheShippedLevels) {
  for (const std::string level : {"bank.json", "depot.json", "manor.json", "museum.json", "rooftops.json",
                                  "outpost.tmx", "crypt.png --scale 0.1"})
    EXPECT_EQ(answer("check '" SKULK_ROOT "'/levels/" + level)["warnings"], nlohmann::json::array()) << level;
}

TEST_F(Program, CheckSuggestsAScaleInPlaceOfTheOneGiven) {
  const auto first_finding = [&](const std::string& level) {
    return answer("check '" SKULK_ROOT "'/levels/" + level)["findings"][0];
  };
  EXPECT_EQ(first_finding("outpost.tmx --scale 16")["scale"], 1);
  EXPECT_EQ(first_finding("foundry.obj --scale 0.1")["scale"], 1);
  EXPECT_EQ(first_finding("crypt.png")["kind"], "scale");
  EXPECT_THAT(refusal("check '" SKULK_ROOT "/levels/museum.json' --scale 10000"), HasSubstr("try --scale 1,"));
}

TEST_F(Program, ConvertWritesALevelThatMeasuresTheSame) {
  const std::string map = "'" SKULK_ROOT "/levels/outpost.tmx' --scale 2";
  const auto converted = answer("convert " + map + " -o outpost.json");
  auto before = answer("check " + map);
  EXPECT_EQ(converted["doors"], 3);
  EXPECT_FALSE(converted["choices"].empty());
  EXPECT_EQ(converted["choices"], before["choices"]);
  before["choices"].clear();
  EXPECT_EQ(answer("check outpost.json"), before);
  answer("bake outpost.json -o outpost.skw");
  answer("convert outpost.skw -o again.json");
  EXPECT_EQ(folder.read("again.json"), folder.read("outpost.json"));
}

TEST_F(Program, ConvertRefusesWhatItShouldNotWrite) {
  folder.write("full.json", R"({"skulk_level": 1, "floors": [[[0,0],[9,0],[9,9]]], "walls": [[[0,0],[9,0],[9,9]]]})");
  folder.write("kept.json", "kept");
  EXPECT_THAT(refusal("convert room.json -o ./room.json"), HasSubstr("would overwrite the level"));
  EXPECT_THAT(refusal("convert room.json -o room.SKW"), HasSubstr("use skulk bake"));
  EXPECT_THAT(refusal("convert full.json -o kept.json"), HasSubstr("full.json: the level is empty"));
  EXPECT_THAT(refusal("convert '" SKULK_ROOT "/levels/foundry.obj' -o kept.json"), HasSubstr("this is a 3D level"));
  EXPECT_EQ(folder.read("kept.json"), "kept");
}

}  // namespace
}  // namespace skulk::testing
