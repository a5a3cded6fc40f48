// Files as people save, name and mistake them.
#include <array>

#include "formats/bark_file.h"
#include "formats/json_node.h"
#include "formats/queries.h"
#include "formats/table.h"
#include "formats/text.h"
#include "skulk/formats.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

using namespace std::string_literals;

const std::string saved_square = "v 0 0 0\nv 0 0 4\nv 4 0 4\nv 4 0 0\nf 1 2 3 4\n";

std::string table_error(std::string_view text) { return error_of(load_queries(Folder().write("q.csv", text))); }

TEST(SavedText, IsDecodedWhereverTheOddByteFalls) {
  for (std::size_t before = 0; before < 20; ++before) {
    const std::string plain(before, 'a');
    const auto amid = [&](const char* odd) { return std::string(plain).append(odd).append(plain); };
    EXPECT_EQ(decode_text(amid("é")), amid("é"));
    EXPECT_EQ(decode_text(amid("\xE9\r\n\x80")), amid("é\n€"));
    EXPECT_EQ(decode_text(plain + "\xC3"), plain + "Ã");
  }
  EXPECT_EQ(decode_text("\uFEFFa\r\r\nb\r\rc\r\x1A"), "a\nb\n\nc\n");
  EXPECT_EQ(decode_text("\xFF\xFEx\0\r\0\n\0\x3D\xD8\x00\xDE"s), "x\n\U0001F600");
}

TEST(SavedText, IsNotCopiedIfItIsClean) {
  const std::string bytes = "\uFEFFcafé\n";
  std::string storage;
  EXPECT_EQ(static_cast<const void*>(decode_text(bytes, storage).data()), &bytes[3]);
}

TEST(SavedFiles, OfAnotherKindAreNamedByEveryReader) {
  const std::vector<std::pair<std::string, const char*>> files = {
      {"\xFF\xFE\0\0{\0\0\0"s, "UTF-32"},
      {"\0\0\0{\0\0\0}"s, "UTF-32"},
      {"PK\x03\x04....xl/workbook.xml", "a spreadsheet"},
      {"PK\x03\x04....level.json", "a zip archive"},
      {"\x1F\x8B\x08", "a gzip archive"},
      {"\xFF\xD8\xFF\xE0", "a JPEG image"},
      {"Kaydara FBX Binary", "an FBX model"},
      {"; FBX 7.4.0 project file", "an FBX model"},
      {"{\\rtf1\\ansi", "rich text"},
      {"```json\n{}\n```", "text within a Markdown fence"},
      {"\n<!DOCTYPE html>", "a web page"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "a Git LFS pointer"}};
  const Folder folder;
  const std::string holder = folder.write("level.json", R"({"skulk_level": 1, "mesh": "named.obj"})");
  const std::string mesh = folder.write("mesh.obj", saved_square);
  for (const auto& [bytes, kind] : files) {
    folder.write("named.obj", bytes);
    folder.write("mesh.entities.json", bytes);
    for (const std::string& error : {error_of(parse_level(bytes)), error_of(parse_barks(bytes)), table_error(bytes),
                                     error_of(load_level(holder)), error_of(load_level(mesh))})
      EXPECT_THAT(error, HasSubstr("this is "s + kind));
  }
  EXPECT_THAT(error_of(load_level(folder / "")), HasSubstr("this is a folder"));
  const std::string gltf = R"({"asset": {"version": "2.0"}, "buffers": [{"uri": "named.obj", "byteLength": 900}]})";
  EXPECT_THAT(error_of(load_level(folder.write("scene.gltf", gltf))), HasSubstr("named.obj: this is a Git LFS"));
}

TEST(SavedFiles, AreFoundInAnyLetterCase) {
  const Folder folder;
  std::filesystem::create_directory(folder / "Mes pièces");
  folder.write("Mes pièces/Hall.OBJ", saved_square);
  folder.write("Mes pièces/HALL.Entities.JSON", R"({"entities": [{"type": "Button", "x": 1, "y": 0, "z": 1}]})");
  const std::string path = folder.write("level.json", R"({"skulk_level": 1, "mesh": "mes pièces\\hall.obj"})");
  const LevelFile file = must(load_level(path));
  EXPECT_EQ(file.level.markers.at(0).kind, "button");
  EXPECT_EQ(file.sources.at(0), folder / "Mes pièces/Hall.OBJ");
  if (is_plain_file(folder / "LEVEL.json")) return;  // This file system cannot hold names that differ only in case.
  folder.write("Mes pièces/HALL.obj", saved_square);
  EXPECT_THAT(error_of(load_level(path)), HasSubstr(R"("hall.obj" could be "HALL.obj" or "Hall.OBJ")"));
  folder.write("Mes pièces/hall.obj", saved_square);
  EXPECT_EQ(must(load_level(path)).sources.at(0), folder / "Mes pièces/hall.obj");
}

TEST(SavedJson, AWholeNumberMayHaveAPointExceptInGltf) {
  const std::string shape = R"({"skulk_level": 1.0, "shapes": [{"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], )";
  EXPECT_EQ(must(parse_level(shape + R"("triangles": [[0.0, 1e0, 2.0]]}]})")).level.shapes.at(0).triangles.at(0)[2], 2);
  EXPECT_THAT(error_of(parse_level(shape + R"("triangles": [[0, 1, 1.5]]}]})")), HasSubstr("must be a whole number"));
  JsonProblems problems;
  EXPECT_EQ(must(JsonNode::parse("[3.0, -2.0, 0.5, 7, true]", problems)).spelt(), "3,-2,0.5,7,true");
  const std::string gltf = R"({"asset": {"version": "2.0"}, "scenes": [{}], "scene": 0.0})";
  EXPECT_EQ(error_of(parse_level(gltf)), "scene must be written as 0, with no decimal point");
  EXPECT_THAT(error_of(parse_level("// Mine\n" + gltf)), HasSubstr("a comment, which glTF does not allow"));
}

TEST(MisspeltKeys, OfAFormatGetASuggestion) {
  const std::vector<std::pair<const char*, const char*>> files = {
      {R"({"SKULK_LEVEL": 1, "FLOORS": []})", R"("SKULK_LEVEL"; did you mean "skulk_level"?)"},
      {R"({"skulk-levle": 1, "walls": []})", R"(did you mean "skulk_level"?)"},
      {R"({"skulk_level": 1, "Floors": []})", R"(did you mean "floors"?)"},
      {R"({"floor": [], "walls": []})", R"(did you mean "floors"?)"},
      {R"({"floors": []})", R"(lacks "skulk_level": 1)"},
      {R"({"walls": [[[0, 0], [1, 1]]]})", R"(lacks "skulk_level": 1)"},
      {R"({"Walls": []})", R"(did you mean "walls"?)"},
      {R"({"walls": [{"points": [{"X": 0, "y": 0}]}]})", R"(has no "x"; is "X" a slip for it?)"},
      {R"({"skulk_barks": 1})", "a file of barks"},
      {R"({“skulk_level”: 1})", "must be a straight double quotation mark"}};
  for (const auto& [text, message] : files) EXPECT_THAT(error_of(parse_level(text)), HasSubstr(message));
  EXPECT_TRUE(is_bark_file(R"({"Skulk_Bark": 1})"));
  EXPECT_THAT(error_of(parse_barks("{\n\"Skulk_Bark\": 1}")),
              HasSubstr(R"(line 2: unknown key "Skulk_Bark"; did you mean "skulk_barks"?)"));
}

TEST(MisspeltKeys, OfEntitiesGetASuggestion) {
  const Folder folder;
  const auto load = [&](const std::string& keys) {
    folder.write("hall.entities.json", R"({"entities": [{"x": 1, "y": 0, "z": 1, )" + keys + "}]}");
    return load_level(folder.write("hall.obj", saved_square), {.scale = 0.1});
  };
  EXPECT_THAT(error_of(load(R"("type": "spwan")")), HasSubstr(R"(did you mean "spawn"?)"));
  EXPECT_THAT(error_of(load(R"("Type": "spawn")")), HasSubstr(R"(is "Type" a slip)"));
  EXPECT_THAT(error_of(load(R"("type": "teleportDst", "targetname": "t")")), HasSubstr(R"(mean "targetName"?)"));
  EXPECT_THAT(must(load(R"("type": "item", "classname": "a")")).warnings, ::testing::Contains(HasSubstr("classname")));
}

TEST(MisspeltColumns, GetASuggestion) {
  EXPECT_THAT(table_error("Paths\nform_x;from_y;to_x;to_y\n1;2;3;4"),
              HasSubstr(R"(line 2: unknown column "form_x"; did you mean "from_x"?)"));
  EXPECT_THAT(table_error("from_x,from_y,to_x,to_y,fromz,to_z"), HasSubstr(R"("fromz"; did you mean "from_z"?)"));
  EXPECT_THAT(table_error("from_x,from_y,to_x,to_y,from_z (cm)"), HasSubstr(R"(did you mean "from_z"?)"));
  EXPECT_THAT(table_error("from_x,from_y,to_x,from_z"), HasSubstr("line 1: the header lacks to_y"));
  const std::string sound = "from_id,to_id,From X (m),from_y,to_x,to_y,\n7,8,1,\"-0,500\",3,4,a note";
  EXPECT_EQ(must(load_queries(Folder().write("q.csv", sound))).at(0).from, (Vec3{1, -0.5, 0}));
}

TEST(SavedTable, APointAmongDecimalCommasIsAmbiguous) {
  EXPECT_THAT(table_error("from_x;from_y;to_x;to_y\n1.500;2,5;3;4"), HasSubstr("may be thousands or decimals"));
  EXPECT_EQ(must(load_queries(Folder().write("q.csv", "from_x;from_y;to_x;to_y\n1.500;2.5;3;4"))).at(0).from.x, 1.5);
}

TEST(SavedTable, KeepsTheTextOfItsCellsAndCountsTheirLines) {
  constexpr std::array<std::string_view, 2> names{"agent", "time"};
  const Table table = must(Table::parse("Agent;Time\r\n \"Zo\xEB; \"\"Z\"\"\r\nb\" ;1\r\n;\r\nlast\r\n", names));
  ASSERT_EQ(table.row_count(), 2);
  EXPECT_EQ(table.cell(0, 0), "Zoë; \"Z\"\nb");
  EXPECT_EQ(error_of(table.number(1, 1)), "line 5: time is missing");
}

}  // namespace
}  // namespace skulk::testing
