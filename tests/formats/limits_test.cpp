#include <array>

#include "formats/json_survey.h"
#include "formats/mesh_readers.h"
#include "formats/table.h"
#include "skulk/formats.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

std::string copies_of(std::string_view text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

/// It declares its sizes, and names a buffer that is not there: a limit must be found before that is.
std::string declared_gltf(std::size_t instances, std::size_t vertices, std::size_t indices, std::size_t bytes = 4) {
  const auto accessor = [](std::size_t count) { return R"({"count": )" + std::to_string(count) + "}"; };
  return R"({"asset": {"version": "2.0"}, "nodes": [)" + copies_of(R"({"mesh": 0},)", instances) +
         R"({}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}], "accessors": [)" +
         accessor(vertices) + "," + accessor(indices) + R"(], "buffers": [{"uri": "gone.bin", "byteLength": )" +
         std::to_string(bytes) + "}]}";
}

TEST(JsonLimits, CountWhatIsOutsideTextsAndComments) {
  const std::string text =
      "// [[, \"\n"
      R"({"a\"[,": [1, 2, {"b": "\\"}], /* {{,, */ "c": 3})";
  EXPECT_THAT(must(survey_json(text, {3, 7})).keys, ::testing::ElementsAre(R"(a\"[,)", "c"));
  EXPECT_THAT(error_of(survey_json(text, {2, 7})), HasSubstr("limit of 2 points, lists and objects"));
  EXPECT_THAT(error_of(survey_json(text, {3, 6})), HasSubstr("limit of 6 values"));
}

TEST(JsonLimits, NestingIsBoundedInEveryReader) {
  const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
  EXPECT_TRUE(parse_level(R"({"skulk_level": 1, "note": )" + nested(63) + "}"));
  const std::string message = "nested more than 64 deep";
  EXPECT_THAT(error_of(parse_level(R"({"skulk_level": 1, "note": )" + nested(64) + "}")), HasSubstr(message));
  EXPECT_THAT(error_of(parse_level(std::string("// x\0", 5) + nested(100'000))), HasSubstr(message));
  EXPECT_THAT(error_of(parse_barks(nested(100'000))), HasSubstr(message));
  EXPECT_THAT(error_of(measure_mesh(R"({"asset": {"extras": )" + nested(100'000) + "}}")), HasSubstr(message));
}

TEST(ObjLimits, AreCountedAsTheFileIsRead) {
  const MeshSize size = must(measure_obj("v 0 0 0\n V\t1 0 0\nvn 0 1 0\n# f 1 2 3\nf 1 2 \\\n 3 4 # 5\nF 1/1 2/2 3/3"));
  EXPECT_EQ(size.vertices, 2);
  EXPECT_EQ(size.triangles, 3);
  EXPECT_THAT(error_of(parse_level("v 0 0 0\nf" + copies_of(" 1", 1001))),
              HasSubstr("line 2: a face has 1001 corners"));
  const std::string face = "f" + copies_of(" 1", 1000) + "\n";
  EXPECT_THAT(error_of(parse_level("v broken\n" + copies_of(face, 5011))), HasSubstr("limit of 5000000 triangles"));
}

TEST(GltfLimits, AreFoundBeforeABufferIsRead) {
  EXPECT_EQ(must(measure_mesh(declared_gltf(1000, 3, 15'000))).triangles, most_triangles);
  EXPECT_THAT(error_of(parse_level(declared_gltf(1001, 3, 15'000))), HasSubstr("limit of 5000000 triangles"));
  EXPECT_THAT(error_of(parse_level(declared_gltf(1, most_vertices + 1, 3))), HasSubstr("limit of 15000000 vertices"));
  EXPECT_THAT(error_of(parse_level(declared_gltf(6, 10'000'000, 3))), HasSubstr("50000000 vertices and indices"));
  EXPECT_THAT(error_of(parse_level(declared_gltf(1, 3, 3, largest_file + 1))), HasSubstr("limit of 256 MiB"));
}

TEST(GltfLimits, ALongBufferInTheFileIsStillRead) {
  const std::string corners = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA";  // (0, 0, 0), (0, 0, 1), (1, 0, 0).
  const std::string gltf = R"({"asset": {"version": "2.0"}, "buffers": [{"byteLength": 60036, "uri": )"
                           R"("data:application/octet-stream;base64,)" +
                           corners + std::string(80'000, 'A') +
                           R"("}], "bufferViews": [{"buffer": 0, "byteLength": 36}], "accessors": [{"bufferView": 0,)"
                           R"("componentType": 5126, "count": 3, "type": "VEC3"}], "meshes": [{"primitives": [)"
                           R"({"attributes": {"POSITION": 0}}]}]})";
  EXPECT_EQ(must(parse_level(gltf)).level.shapes.at(0).vertices.at(2), (Vec3{1, 0, 0}));
  EXPECT_THAT(error_of(parse_level(gltf + "]")), HasSubstr("column " + std::to_string(gltf.size() + 1)));
}

TEST(MeshLimits, AllOfALevelsMeshesAreCountedBeforeOneIsBuilt) {
  const Folder folder;
  folder.write("half.gltf", declared_gltf(1, 3, 9'000'000));
  EXPECT_THAT(error_of(load_level(folder.write("l.json", R"({"skulk_level": 1, "mesh": ["half.gltf", "half.gltf"]})"))),
              HasSubstr("mesh[1] takes the level past the limit of 5000000 triangles"));
}

TEST(TableLimits, CellsAreCountedBeforeTheyAreSplit) {
  constexpr std::array<std::string_view, 1> names{"x"};
  EXPECT_THAT(error_of(Table::parse("x\n" + std::string(most_table_cells, ',') + "1", names)),
              HasSubstr("limit of 20000000 cells"));
}

TEST(SavedLevel, IsNotWrittenIfItCouldNotBeReadAgain) {
  const Folder folder;
  Level level;
  level.shapes.push_back({.vertices = {{0, 0, 0}}, .triangles = {{0, 1, 2}}});
  EXPECT_THAT(error_of(save_level(folder / "l.json", level)), HasSubstr("could not be read again: shapes[0]"));
  EXPECT_EQ(folder.file_count(), 0);
}

}  // namespace
}  // namespace skulk::testing
