#include "cli/program.h"
#include "skulk/formats.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::AllOf;

/// Adds duct.json, a 3D hall that only a body that crouches can cross.
class Baked : public Program {
 protected:
  Baked() {
    const Level duct{.shapes = {hall({0, 0, 0}, {8, 3, 3}), block({3.5, 0, 1.2}, {4.5, 3, 2.9})}};
    must(save_level(folder / "duct.json", with_y_up(duct)));
  }

  /// What a command on a baked file says on the error stream, once its answer has been compared with the level's.
  std::string notice(const std::string& level, const std::string& command) const {
    const auto direct = answer(command + " " + level + ".json");
    EXPECT_EQ(answer(command + " " + level + ".skw"), direct) << command;
    return folder.read("err");
  }
};

TEST_F(Baked, AFlatWorldAnswersAsItsLevelDoes) {
  EXPECT_EQ(answer("bake room.json -o room.skw")["area"], 96);
  for (const char* command : {"check", "see --from -4,0", "path --from -4,-.5 --to 4,-.5", "patrol --seconds 2"})
    EXPECT_EQ(notice("room", command), "");
  EXPECT_THAT(notice("room", "path --from -4,-.5 --to 4,-.5 --radius 0.5"), HasSubstr("baked again"));
}

TEST_F(Baked, A3dWorldAnswersAsItsLevelDoes) {
  answer("bake duct.json -o duct.skw");
  for (const char* command : {"check", "see --from 1,1.6,1", "path --from 1,0,1 --to 7,0,2", "patrol --seconds 2",
                              "path --from 1,0,1 --to 7,0,2 --can jump --speed 1"})
    EXPECT_EQ(notice("duct", command), "");
}

TEST_F(Baked, AnotherBodyOrCellIsBakedAgainWithANotice) {
  answer("bake duct.json -o duct.skw --cell 0.1");
  for (const std::string flags : {"--can walk,crouch", "--radius 0.25", "--radius 0.6", "--height 1", "--step 0.2"})
    EXPECT_THAT(notice("duct", "path --from 1,0,1 --to 7,0,2 " + flags),
                HasSubstr("duct.skw was not baked for this body"));
  EXPECT_THAT(notice("duct", "see --from 1,1 --cell 0.2"), HasSubstr("has cells of 0.1 m"));
}

TEST_F(Baked, KeepsItsBodysMeasuresButWalksUnlessToldOtherwise) {
  EXPECT_EQ(answer("bake duct.json -o duct.skw --radius 0.5 --can crouch --body height=1,walk")["bodies"].size(), 3);
  const auto end_of = [&](const std::string& flags) {
    const auto path = answer("path duct.skw --from 1,0,1 --to 7.9,0,1.5 " + flags);
    EXPECT_EQ(folder.read("err"), "");
    return path["points"].back()[0].get<double>();
  };
  EXPECT_LT(end_of(""), 3.5);
  EXPECT_NEAR(end_of("--can crouch"), 7.5, 0.11);
  EXPECT_NEAR(end_of("--height 1"), 7.5, 0.21);
}

TEST_F(Baked, TheFlagsThatItWasReadWithAreNotAppliedTwice) {
  answer("bake room.json --scale 2 -o room.skw");
  const auto checked = answer("check room.skw --scale 2");
  EXPECT_EQ(checked["area"], 384);
  EXPECT_THAT(checked["warnings"].dump(), HasSubstr("the scale is ignored"));
}

TEST_F(Baked, TheLibraryReadsAndWritesTheSameFiles) {
  answer("bake duct.json -o duct.skw");
  const World world = must(load_world(folder / "duct.skw"));
  EXPECT_EQ(must(load_level(folder / "duct.skw")).level, world.level());
  must(save_world(folder / "copy.skw", world));
  EXPECT_TRUE(folder.read("copy.skw") == folder.read("duct.skw"));
  EXPECT_THAT(error_of(load_world(folder / "duct.json")), HasSubstr("duct.json: "));
}

TEST_F(Baked, BadInputGivesExit2AndLeavesNoFile) {
  answer("bake room.json -o room.skw");
  folder.write("cut.skw", folder.read("room.skw").substr(0, 200));
  const std::ptrdiff_t files = folder.file_count();
  EXPECT_THAT(refusal("check cut.skw"), AllOf(HasSubstr("cut.skw: "), HasSubstr("cut short")));
  EXPECT_THAT(refusal("bake room.json"), HasSubstr("--output is required"));
  EXPECT_THAT(refusal("bake room.json -o room.json"), HasSubstr("would overwrite the level"));
  EXPECT_THAT(refusal("bake room.json -o no/a.skw"), HasSubstr("no/a.skw: cannot write"));
  EXPECT_THAT(refusal("bake room.json -o a.skw --body raduis=1"), HasSubstr(R"(did you mean "radius"?)"));
  EXPECT_THAT(refusal("bake room.json -o a.skw --body height=0"), HasSubstr("--body height is 0"));
  EXPECT_THAT(refusal("bake duct.json -o a.skw --scale 10000"), HasSubstr("duct.json: "));
  EXPECT_EQ(folder.file_count(), files);
}

}  // namespace
}  // namespace skulk::testing
