#include "formats/orientation.h"
#include "skulk/formats.h"
#include "support/folder.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;

const char* const fixture_3d = SKULK_ROOT "/tests/fixtures/level-1-3d.json";

TEST(Level3d, TheFixtureOpensWholeAndIsWrittenBackTheSame) {
  const Level level = must(load_level(fixture_3d)).level;
  EXPECT_EQ(level.up, Up::y);
  EXPECT_EQ(level.body,
            (Body{0.4, 3, 90, 45, 100, 12, 2, 0.6, 0.8, 0.5, 40, 2, 1.5, 3, {true, true, true, true, {"swim"}}}));
  EXPECT_EQ(level.regions.at(0), (Region{"bog", {{{0, 0}, {2, 0}, {2, 2}}, 1}, 1, false, 3, 4}));
  EXPECT_EQ(level.links.at(0), (Link{"hoist", {1, 0, 2}, {1, 3, 2}, true, LinkKind::lift, 5, "swim"}));
  EXPECT_EQ(level.obstacles.at(0), (Obstacle{"crate", {3, 0, 4}, {1, 0.5, 2}, 30, true}));
  EXPECT_EQ(level.doors.at(0), (Door{"gate", {0, 0, 5}, {2, 0, 5}, 3, 2, true, "brass"}));
  EXPECT_EQ(level.lights.at(0), (Light{"lamp", {1, 2, 3}, 5, 2}));
  EXPECT_EQ(level.markers.at(0), (Marker{"brass", "key", {1, 0, 1}}));
  EXPECT_EQ(level.polygons.at(0).at(2), (Vec3{4, 3, 4}));
  const Surface acid{"acid", Footing::hazard, 2, "swim", false, false};
  EXPECT_EQ(level.shapes.at(0), (Shape{"pool", {{0, 0, 0}, {0, 0, 8}, {8, 0, 8}}, {{0, 1, 2}}, acid}));
  const Folder folder;
  must(save_level(folder / "copy.json", level));
  EXPECT_EQ(folder.read("copy.json"), must(read_file(fixture_3d)));
}

TEST(Level3d, ScaleAppliesToEveryLengthButTheBodys) {
  const Level level = must(load_level(fixture_3d, {2})).level;
  EXPECT_EQ(level.body, must(load_level(fixture_3d)).level.body);
  EXPECT_EQ(level.regions[0], (Region{"bog", {{{0, 0}, {4, 0}, {4, 4}}, 2}, 1, false, 3, 8}));
  EXPECT_EQ(level.obstacles[0], (Obstacle{"crate", {6, 0, 8}, {2, 1, 4}, 30, true}));
  EXPECT_EQ(level.doors[0], (Door{"gate", {0, 0, 10}, {4, 0, 10}, 6, 2, true, "brass"}));
  EXPECT_EQ(level.lights[0], (Light{"lamp", {2, 4, 6}, 10, 2}));
  EXPECT_EQ(level.polygons[0][2], (Vec3{8, 6, 8}));
  EXPECT_EQ(level.shapes[0].vertices[2], (Vec3{16, 0, 16}));
}

/// A level file that names meshes in a folder beside it.
class NamedMesh : public ::testing::Test {
 protected:
  NamedMesh() {
    std::filesystem::create_directory(folder / "art");
    folder.write("art/yard.obj",
                 "v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nusemtl Deep_Water\nf 1 2 3\nusemtl tiles_nowalk\nf 1 3 4");
  }
  Result<LevelFile> load(const std::string& keys) const {
    return load_level(folder.write("level.json", R"({"skulk_level": 1, )" + keys + "}"));
  }

  Folder folder;
};

TEST_F(NamedMesh, IsFoundBesideTheLevelAndScaledAlone) {
  EXPECT_EQ(must(load(R"("mesh": "art\\yard.obj")")).level, must(load_level(folder / "art/yard.obj")).level);
  const LevelFile file =
      must(load(R"("mesh": {"file": "art/yard.obj", "scale": 2}, "markers": [{"position": [1, 0, 1]}], "body": {})"));
  EXPECT_EQ(file.level.shapes[0].vertices[2], (Vec3{8, 0, 8}));
  EXPECT_EQ(file.level.markers[0].position, (Vec3{1, 0, 1}));
  EXPECT_EQ(file.level.body, Body{.radius = 0.3});
  EXPECT_THAT(file.sources, ElementsAre(folder / "art/yard.obj"));
}

TEST_F(NamedMesh, IsTurnedToTheLevelsAxes) {
  const LevelFile file = must(load(R"("up": "z", "mesh": {"file": "art/yard.obj", "up": "y"})"));
  EXPECT_EQ(file.level.shapes[0].vertices[2], (Vec3{4, -4, 0}));
  EXPECT_TRUE(file.warnings.empty());
  must(load(R"("mesh": "art/yard.obj")"));
  EXPECT_EQ(must(load_level(folder / "level.json", {.up = Up::z})).level.up, Up::z);
}

TEST_F(NamedMesh, ATableOfSurfacesOverrulesNames) {
  const LevelFile file = must(load(R"("mesh": [{"file": "art/yard.obj", "surfaces": [
    {"match": "*water", "ability": "swim", "cost": 2}, {"match": "tile?_*"}, {"match": "lava"}]},
    {"file": "art/yard.obj", "navigation": true, "surfaces": [{"match": "tiles*", "use": "nothing"}]}])"));
  ASSERT_EQ(file.level.shapes.size(), 2);
  EXPECT_EQ(file.level.shapes[0].surface, (Surface{"Deep_Water", Footing::floor, 2, "swim"}));
  EXPECT_EQ(file.level.shapes[1].surface, Surface{"tiles_nowalk"});
  EXPECT_EQ(file.level.polygons.size(), 1);
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr(R"(the pattern "lava" is the first match of no material)")));
}

TEST_F(NamedMesh, WhatIsWrongIsNamed) {
  folder.write("cut.obj", "v 0 0 0\nv 1 1");
  const std::vector<std::pair<const char*, const char*>> cases = {
      {R"("mesh": "gone.obj")", "gone.obj is not a file"},
      {R"("mesh": "art")", "art is not a file"},
      {R"("mesh": "level.json")", "this is not a mesh"},
      {R"("mesh": "cut.obj")", "cut.obj: line 2: a vertex needs three numbers"},
      {R"("mesh": {"file": "art/yard.obj", "up": "x"})", "mesh.up"},
      {R"("mesh": {"file": "art/yard.obj", "scale": 0})", "mesh has a scale of 0"},
      {R"("mesh": {"flie": "art/yard.obj"})", R"(did you mean "file"?)"},
      {R"("mesh": "art/yard.obj", "markers": [{"position": [1, 1]}])", "markers[0].position must be [x, y, z]"},
      {R"("body": {"can": ["fly"]})", "body.can[0]"},
      {R"("shapes": [{"vertices": [[0, 0, 0]], "triangles": [[0, 0, 1]]}])", "shapes[0].triangles[0][2]"}};
  for (const auto& [keys, cause] : cases) EXPECT_THAT(error_of(load(keys)), HasSubstr(cause));
}

std::string warning_of(const Level& level) { return orientation_warning(level).value_or(""); }

/// Levels that are as they should be, with z up.
std::vector<Level> sound_levels() {
  const Shape ground = slab(0, 0, 20, 20);
  return {{.shapes = {hall({0, 0, 0}, {10, 10, 3})}},
          {.shapes = {hall({0, 0, 0}, {4, 4, 3})}},
          {.shapes = {hall({0, 0, 0}, {20, 4, 3})}},
          {.shapes = {hall({0, 0, 0}, {12, 6, 3}), block({2, 2, 0}, {3, 3, 1})}},
          hall_with_deck(),
          {.shapes = {ground}},
          {.shapes = {ground, block({8, 8, 0}, {12, 12, 3})}},
          must(load_level(SKULK_ROOT "/levels/foundry.json")).level};
}

TEST(Orientation, TheWrongAxisIsNamed) {
  for (const Level& sound : sound_levels()) {
    for (Level level : {sound, sound.up == Up::z ? with_y_up(sound) : sound}) {
      EXPECT_EQ(warning_of(level), "");
      const std::string advice = level.up == Up::z ? "try --up z" : "try --up y";
      level.up = level.up == Up::z ? Up::y : Up::z;
      EXPECT_THAT(warning_of(level), HasSubstr(advice));
    }
  }
}

TEST(Orientation, ReversedFacesAreNamed) {
  for (Level level : sound_levels()) {
    for (Shape& shape : level.shapes) shape = reversed(shape);
    EXPECT_THAT(warning_of(level), HasSubstr("the faces seem to be reversed"));
  }
}

TEST(Orientation, OddButSoundLevelsGetNoWarning) {
  EXPECT_EQ(warning_of({.shapes = {hall({0, 0, 0}, {20, 2, 3})}}), "") << "a corridor";
  EXPECT_EQ(warning_of({.shapes = {block({0, 0, -1}, {20, 20, 0})}}), "") << "a floor with thickness";
  EXPECT_EQ(warning_of({.shapes = {slab(0, 0, 10, 10), slab(0, 0, 1, 1, -5000)}}), "") << "a stray face";
  Level tower;
  for (int storey = 0; storey < 8; ++storey)
    tower.shapes.push_back(block({0, 0, 3. * storey}, {8, 8, 3. * storey + 0.2}));
  EXPECT_EQ(warning_of(tower), "") << "a tower";
}

}  // namespace
}  // namespace skulk::testing
