#include "skulk/formats.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

const char* const fixture = SKULK_ROOT "/tests/fixtures/level-1.json";

std::string error_in(std::string_view text) { return error_of(parse_level(text)); }

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string as_utf16(const std::string& latin1, bool big_endian) {
  std::string wide;
  for (const char letter : latin1) wide += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
  return wide;
}

TEST(LevelFile, TheFixtureOfVersion1OpensWholeAndIsWrittenBackTheSame) {
  const LevelFile file = must(load_level(fixture));
  const Level& level = file.level;
  EXPECT_TRUE(file.warnings.empty());
  EXPECT_EQ(level.name, "Café");
  EXPECT_EQ(level.floors[1], rectangle(0, 0, 10, 10, 3));
  EXPECT_EQ(level.walls[1], (Wall{{{{0, 8}, {3, 8}}}, true, false}));
  EXPECT_EQ(level.regions[1], (Region{"loft", rectangle(0, 0, 2, 2, 3), 1, true}));
  EXPECT_EQ(level.links[0], (Link{"chute", {9, 9, 3}, {9, 9, 0}, true}));
  EXPECT_EQ(level.guards[1].post, (Stop{{9, 1}, 0, 90}));
  EXPECT_EQ(level.guards[2].route[1], (Stop{{1, 7}, 1.5}));
  const Folder folder;
  must(save_level(folder / "a copy.json", level));
  EXPECT_EQ(folder.read("a copy.json"), must(read_file(fixture)));
}

TEST(LevelFile, ReadsTheSameHoweverItWasSaved) {
  const std::string text = must(read_file(fixture));
  const std::string latin1 = replaced(text, "é", "\xE9");
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "// A note\n" + text + "\n\n",
        latin1, "\xFF\xFE" + as_utf16(latin1, false), "\xFE\xFF" + as_utf16(latin1, true), as_utf16(latin1, false)})
    EXPECT_EQ(must(parse_level(saved)).level, must(parse_level(text)).level);
}

TEST(LevelFile, ScaleAppliesToEveryLength) {
  const Level level = must(load_level(fixture, {2})).level;
  EXPECT_EQ(level.floors[1], rectangle(0, 0, 20, 20, 6));
  EXPECT_EQ(level.links[0].from, (Vec3{18, 18, 6}));
  EXPECT_EQ(level.guards[1].post, (Stop{{18, 2}, 0, 90}));
  EXPECT_THAT(error_of(load_level(fixture, {0})), HasSubstr("the scale is 0"));
}

TEST(LevelFile, NamesThePlaceAndTheCause) {
  EXPECT_EQ(error_in(" \n"), "the file is empty");
  EXPECT_THAT(error_in("hello"), HasSubstr("not a level"));
  EXPECT_THAT(error_in("[1]"), HasSubstr("not a level"));
  EXPECT_THAT(error_in("{\n\"skulk_level\": 1,\n\"floors\": [[[0 0"), HasSubstr("line 3, column 16: malformed JSON"));
  EXPECT_THAT(error_in(R"({"skulk_level": 1, "floors": [[],]})"), HasSubstr("remove the comma"));
  EXPECT_THAT(error_in(R"({"skulk_level": 2})"), HasSubstr("skulk_level is 2, but this Skulk reads version 1"));
  for (const std::string number : {"NaN", "-Infinity", "1e999", "inf", "nan"})
    EXPECT_THAT(error_in(R"({"skulk_level": 1, "floors": [[[0, )" + number + "]]]}"), HasSubstr("not finite"));
  EXPECT_EQ(error_in(R"({"skulk_level": 1, "floors": [[[0, 0], [1, "a"]]]})"),
            R"(floors[0][1][1] must be a finite number, but is the text "a")");
  EXPECT_EQ(error_in(R"({"skulk_level": 1, "walls": [[[0]]]})"), "walls[0][0] must be [x, y]");
  EXPECT_THAT(error_in(R"({"skulk_level": 1, "wals": []})"), HasSubstr(R"(did you mean "walls"?)"));
  EXPECT_THAT(error_in(R"({"skulk_level": 1, "walls": [], "walls": []})"), HasSubstr("given twice"));
  EXPECT_THAT(error_in(std::string(100'000, '[')), HasSubstr("nested more than 64 deep"));
  EXPECT_THAT(must(parse_level(R"({"skulk_level": 1, "author": "x"})")).warnings,
              ::testing::ElementsAre(HasSubstr("\"author\"")));
  EXPECT_THAT(error_of(load_level("no/such.json")), HasSubstr("no/such.json: cannot read the file: No such file"));
}

TEST(LevelFile, IsRefusedAtEveryTruncation) {
  const std::string text = must(read_file(fixture));
  for (std::size_t size = 0; size + 1 < text.size(); ++size) ASSERT_FALSE(parse_level(text.substr(0, size))) << size;
}

TEST(LevelFile, OneOverItsLimitIsRefusedUnread) {
  const Folder folder;
  std::filesystem::resize_file(folder.write("vast.obj", "v 0 0 0\n"), largest_file + 1);
  EXPECT_THAT(error_of(load_level(folder / "vast.obj")), HasSubstr("larger than the limit of 256 MiB"));
  std::filesystem::resize_file(folder.write("vast.skw", "SKULKWLD"), largest_world + 1);
  EXPECT_THAT(error_of(load_world(folder / "vast.skw")), HasSubstr("larger than the limit of 2047 MiB"));
}

TEST(ThesisLevel, TheFirstWallIsTheOutlineAndSizeScalesIt) {
  const LevelFile file = must(parse_level(R"({"name": "n", "size": 2, "walls": [
    {"points": [{"x": 0, "y": 0}, {"x": 5, "y": 0}, {"x": 5, "y": 5}, {"x": 0, "y": 5}]},
    {"points": [{"x": 2, "y": 2}, {"x": 3, "y": 2}, {"x": 3, "y": 3}, {"x": 2, "y": 3}]}]})"));
  EXPECT_EQ(file.level.floors, room().floors);
  EXPECT_EQ(file.level.walls, room_with_pillar().walls);
  EXPECT_THAT(file.origins.walls, ::testing::ElementsAre("walls[1]"));
  EXPECT_EQ(error_in(R"({"walls": [{"points": [{"x": 0}]}]})"), R"(walls[0].points[0] has no "y")");
}

TEST(MovingAiMap, RowsRunAlongYAndOnlyThreeLettersAreFloor) {
  const std::string map = "type octile\nheight 3\nwidth 4\nmap\n.G@.\nST@W\n..O@\n";
  const World world = must(bake(must(parse_level(map)).level));
  EXPECT_DOUBLE_EQ(world.figures().area, 6);
  EXPECT_EQ(world.figures().islands, 2);
  EXPECT_TRUE(world.clearance({3.5, 0.5}, 1));
  EXPECT_FALSE(world.clearance({3.5, 2.5}, 1));
  EXPECT_EQ(must(parse_level(replaced(map, "\n", " \r\n") + "\r\n")).level, must(parse_level(map)).level);
  EXPECT_EQ(error_in(replaced(map, "ST@W", "ST@")), "line 6 has 3 cells, but the width is 4");
  EXPECT_EQ(error_in(replaced(map, "height 3", "height 9")), "the map has 3 rows, but its height is 9");
  EXPECT_THAT(error_in(replaced(map, "ST@W", "S#@W")), HasSubstr("line 6, column 2"));
  EXPECT_THAT(error_in(replaced(map, "width 4", "width 99999999")), HasSubstr("from 1 to 36000000"));
}

TEST(OutputFile, AppearsWholeOrNotAtAll) {
  const Folder folder;
  const std::string path = folder.write("kept.txt", "old");
  must(OutputFile::open(path)).write("never committed");
  EXPECT_EQ(folder.read("kept.txt"), "old");
  EXPECT_EQ(folder.file_count(), 1);
  EXPECT_THAT(error_of(write_file(folder / "no/folder.txt", "")), HasSubstr("folder.txt: cannot write"));
}

}  // namespace
}  // namespace skulk::testing
