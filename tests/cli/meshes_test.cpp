#include <set>

#include "cli/program.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;
using Words = std::vector<std::string>;

class Meshes : public Program {
 protected:
  /// Shapes with z up are written with y up.
  void write_obj(const std::string& name, const std::vector<Shape>& shapes) const {
    std::string text;
    for (const Shape& shape : with_y_up({.shapes = shapes}).shapes) {
      for (const auto& triangle : shape.triangles) {
        for (const std::uint32_t corner : triangle) {
          const auto [x, y, z] = shape.vertices[corner];
          text += "v " + std::to_string(x) + " " + std::to_string(y) + " " + std::to_string(z) + "\n";
        }
        text += "f -3 -2 -1\n";
      }
    }
    folder.write(name, text);
  }

  Words warnings(const std::string& arguments) const { return answer("check " + arguments)["warnings"]; }

  /// The status of a path, and then each ability that it takes.
  std::string outcome(const std::string& arguments) const {
    const auto path = answer("path " + arguments);
    std::set<std::string> abilities;
    for (const auto& step : path["steps"]) abilities.insert(step["ability"].get<std::string>());
    std::string words = path["status"];
    for (const std::string& ability : abilities) words += " " + ability;
    return words;
  }
};

TEST_F(Meshes, CheckMeasuresTheFloorAndNamesAWrongAxisOrWinding) {
  write_obj("hall.obj", {hall({0, 0, 0}, {6, 5, 3})});
  write_obj("reversed.obj", {block({0, 0, 0}, {6, 5, 3})});
  write_obj("under.obj", {reversed(slab(0, 0, 6, 5))});
  const auto checked = answer("check hall.obj");
  EXPECT_NEAR(checked["area"].get<double>(), 30, 0.01);
  EXPECT_EQ(checked["islands"], 1);
  EXPECT_TRUE(checked["warnings"].empty());
  EXPECT_THAT(warnings("hall.obj --up z"), ElementsAre(HasSubstr("try --up y")));
  EXPECT_THAT(warnings("reversed.obj"), ElementsAre(HasSubstr("winding")));
  EXPECT_THAT(refusal("check under.obj"), HasSubstr("the faces seem to be reversed"));
  EXPECT_THAT(warnings("room.json --up y"), ElementsAre(HasSubstr("--up is ignored")));
}

TEST_F(Meshes, TheShippedLevelHasNoWarnings) {
  EXPECT_THAT(warnings("'" SKULK_ROOT "/levels/foundry.json'"), ElementsAre());
}

TEST_F(Meshes, AHugeLevelIsRefusedAndAStrayFaceChangesNothing) {
  write_obj("huge.obj", {slab(0, 0, 20'000, 20'000)});
  EXPECT_THAT(refusal("check huge.obj"), HasSubstr("--scale"));
  EXPECT_NEAR(answer("check huge.obj --scale 0.0002")["area"].get<double>(), 16, 0.01);
  write_obj("stray.obj", {slab(0, 0, 10, 10), slab(1, 1, 3, 3, -5000)});
  EXPECT_EQ(answer("path stray.obj --from 2,2 --to 8,0.5,8")["points"].dump(), "[[2,0,2],[8,0,8]]");
}

TEST_F(Meshes, APathWalksWithARadiusOf30CentimetresUnlessToldOtherwise) {
  write_obj("gap.obj", {slab(0, 0, 3, 2), slab(5, 0, 8, 2)});
  const std::string trip = "gap.obj --from 1,0,1 --to 7,0,1";
  EXPECT_EQ(outcome(trip), "partial walk");
  EXPECT_NEAR(answer("path " + trip)["points"].back()[0].get<double>(), 2.7, 0.06);
  EXPECT_EQ(outcome(trip + " --can walk,jump"), "complete jump walk");
  EXPECT_EQ(outcome(trip + " --can jump --jump-gap 1"), "partial walk");
  EXPECT_EQ(outcome(trip + " --radius 1.2"), "none");
  EXPECT_THAT(warnings("gap.obj"), ElementsAre(HasSubstr("an island of 6 m² at (")));
  EXPECT_TRUE(warnings("gap.obj --can jump").empty());
}

TEST_F(Meshes, APathCrouchesAndCrawls) {
  write_obj("duct.obj", {hall({0, 0, 0}, {8, 3, 3}), block({2.5, 0, 1.2}, {5.5, 3, 2.9})});
  EXPECT_EQ(outcome("duct.obj --from 1,0,1 --to 7,0,1"), "partial walk");
  EXPECT_EQ(outcome("duct.obj --from 1,0,1 --to 7,0,1 --can walk,crouch"), "complete crouch walk");
  EXPECT_THAT(outcome("duct.obj --from 1,0,1.5 --to 1,3,1.5 --can walk,crawl"), HasSubstr("complete crawl"));
}

TEST_F(Meshes, AnEndUnderALowCeilingIsOutOfReachButNotBadInput) {
  write_obj("tunnel.obj", {slab(0, 0, 7, 3), block({2, 0, 1.2}, {7, 3, 1.4})});
  EXPECT_EQ(outcome("tunnel.obj --from 1,0,1 --to 6,-0.2,1"), "partial walk");
  EXPECT_EQ(outcome("tunnel.obj --from 6,0,1 --to 1,0,1"), "none");
}

TEST_F(Meshes, APointOfTwoNumbersIsOnTheOnlyFloorOrTheGround) {
  write_obj("decks.obj", {slab(0, 0, 2, 2), slab(0, 0, 6, 2, 3), slab(4, 0, 6, 2, 6)});
  EXPECT_EQ(answer("path decks.obj --from 3,1 --to 1,3,1")["points"].dump(), "[[3,3,1],[1,3,1]]");
  EXPECT_EQ(answer("path decks.obj --from 1,1 --to 1,1.5")["points"].dump(), "[[1,0,1],[1,0,1.5]]");
  EXPECT_THAT(refusal("path decks.obj --from 5,1 --to 1,1"), HasSubstr("there are 2 floors at 5,1"));
  folder.write("q.csv", "from_x,from_y,from_z,to_x,to_y,to_z\n1,3,1,5,3,1\n1,3,1,5,6,1\n1,3,1,5,9,1\n");
  EXPECT_EQ(run("path decks.obj --queries q.csv"), 0);
  EXPECT_THAT(folder.read("out"), ::testing::ContainsRegex("\ncomplete,4.0.*\npartial,4.0.*\nnone,0"));
}

TEST_F(Meshes, SightGoesOverACrateButNotThroughAFloor) {
  write_obj("loft.obj", {hall({0, 0, 0}, {6, 4, 6}), block({0, 0, 2.8}, {6, 4, 3}), block({3, 1, 0}, {4, 3, 1})});
  const auto visible = [&](const char* target) {
    return answer(std::string("see loft.obj --from 1,1.6,2 --to ") + target)["visible"];
  };
  EXPECT_EQ(visible("5,1.6,2"), true);
  EXPECT_EQ(visible("5,0.5,2"), false);
  EXPECT_EQ(visible("1,4.6,2"), false);
  EXPECT_NEAR(answer("see loft.obj --from 1,4.6,2")["area"].get<double>(), 24, 1);
}

TEST_F(Program, PathTakesMetricsPlacesDoorsAndSupplies) {
  folder.write("vault.json", R"({"skulk_level": 1, "floors": [[[0,0],[10,0],[10,6],[0,6]]],
    "walls": [[[8,0],[8,2]], [[8,4],[8,6]], [[3,2],[5,2],[5,4],[3,4]]],
    "regions": [{"name": "vault", "points": [[9,0],[10,0],[10,6],[9,6]]}],
    "doors": [{"name": "gate", "from": [8,2], "to": [8,4], "locked": true, "key": "brass"}],
    "markers": [{"name": "brass", "kind": "key", "position": [1,5]}, {"name": "kit", "kind": "health", "position": [4,0.5]}]})");
  const auto names = [&](const std::string& flags) {
    Words found;
    for (const auto& step : answer("path vault.json --from 1,3 " + flags)["steps"].get<std::vector<nlohmann::json>>())
      if (step.contains("name")) found.push_back(step["name"]);
    return found;
  };
  EXPECT_THAT(names("--to-region vault"), ElementsAre("brass", "gate"));
  EXPECT_THAT(names("--to-region vault --key brass"), ElementsAre("gate"));
  EXPECT_THAT(names("--to-region vault --open gate --supply health"), ElementsAre("kit"));
  EXPECT_THAT(names("--to-marker health"), ElementsAre("kit"));
  EXPECT_EQ(answer("path vault.json --from 1,3 --to 7,3 --to 1,1")["length"], 2);
  EXPECT_EQ(answer("path vault.json --from 1,3 --to 1,1 --speed 4 --metric time=3,distance")["cost"], 3.5);

  const std::string watched = "path vault.json --from 2.5,1.5 --observer 4,0.2 ";
  EXPECT_LT(answer(watched + "--to-hiding")["length"], 2);
  EXPECT_EQ(answer(watched + "--to-cover")["status"], "complete");
  const std::string trip = "path vault.json --from 2.5,2.9 --to 5.5,2.9 --observer 4,0.2";
  EXPECT_LT(answer(trip + " --metric distance,visibility=50")["exposure"].get<double>(),
            answer(trip)["exposure"].get<double>() / 2);
}

TEST_F(Meshes, BadInputGivesExit2AndItsCause) {
  write_obj("slab.obj", {slab(0, 0, 3, 3)});
  folder.write("cut.obj", "v 0 0 0\nv 1 1");
  folder.write("draco.gltf", R"({"asset": {"version": "2.0"}, "extensionsRequired": ["KHR_draco_mesh_compression"]})");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"check cut.obj", "cut.obj: line 2: a vertex needs three numbers"},
      {"check draco.gltf", "draco.gltf: its meshes are compressed with Draco"},
      {"check slab.obj --up x", "--up \"x\" is unknown"},
      {"check slab.obj --scale -1", "the scale is -1"},
      {"check slab.obj --cell 99", "the cell is 99"},
      {"check slab.obj --slope 90", "--slope is 90"},
      {"patrol slab.obj --method vismesh", "needs a flat level"},
      {"path slab.obj --from 1,0,1 --to 1,1.5,1", "slab.obj: the goal (1, 1.5, 1) is more than 1 m off the floor"},
      {"path slab.obj --from 1,1 --to 2,2 --to-region hall", "give only one of"},
      {"path slab.obj --from 1,1 --to-region hall", "\"hall\" is not a region"},
      {"path slab.obj --from 1,1 --to-cover", "--to-cover needs an --observer"},
      {"path slab.obj --from 1,1 --to 2,2 --metric visibility", "--metric visibility needs an --observer"},
      {"path slab.obj --from 1,1 --to 2,2 --metric tiem", "did you mean \"time\"?"},
      {"path slab.obj --from 1,1 --to 2,2 --metric time=-1", "weight"},
      {"path slab.obj --from 1,1 --to 2,2 --observer 1,1:north", "the heading of --observer is \"north\""},
      {"path slab.obj --from 1,1 --to 2,2 --open gate", "\"gate\""}};
  for (const auto& [arguments, cause] : cases) EXPECT_THAT(refusal(arguments), HasSubstr(cause));
}

}  // namespace
}  // namespace skulk::testing
