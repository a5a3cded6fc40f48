#include <cstring>

#include "skulk/formats.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

using ::testing::ElementsAre;

template <typename Number>
std::string bytes_of(const std::vector<Number>& numbers) {
  std::string bytes(numbers.size() * sizeof(Number), '\0');
  std::memcpy(bytes.data(), numbers.data(), bytes.size());
  return bytes;
}

std::string base64(const std::string& bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const unsigned pair =
        static_cast<unsigned char>(bytes[bit / 8]) * 256U + static_cast<unsigned char>(bytes[bit / 8 + 1]);
    text += digits[(pair >> (10 - bit % 8)) & 63U];
  }
  return text.append((4 - text.size() % 4) % 4, '=');
}

/// A ramp 4 m wide that rises 1 m over 8 m of x. Each field is the JSON of one part of the file.
struct Ramp {
  std::string nodes = R"({"mesh": 0})";
  std::string primitive = R"("indices": 1)";
  std::string positions = R"("bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3")";
  std::string indices = R"("bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR")";
  std::string view = R"("byteLength": 48)";
  std::string more{};
  std::string buffer =
      bytes_of<float>({0, 0, 0, 0, 0, 4, 8, 1, 0, 8, 1, 4}) + bytes_of<std::uint16_t>({0, 1, 2, 2, 1, 3});

  std::string json(const std::string& uri) const {
    return R"({"asset": {"version": "2.0"}, )" + more + R"("scenes": [{"nodes": [0]}], "nodes": [)" + nodes +
           R"(], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, )" + primitive +
           R"(}]}], "accessors": [{)" + positions + "}, {" + indices + R"(}], "bufferViews": [{"buffer": 0, )" + view +
           R"(}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}], "buffers": [{"byteLength": 60)" +
           (uri.empty() ? "" : R"(, "uri": ")" + uri + '"') + "}]}";
  }

  std::string gltf() const { return json("data:application/octet-stream;base64," + base64(buffer)); }

  std::string glb() const {
    std::string text = json("");
    text.append((4 - text.size() % 4) % 4, ' ');
    const auto word = [](std::size_t number) { return bytes_of<std::uint32_t>({static_cast<std::uint32_t>(number)}); };
    return "glTF" + word(2) + word(28 + text.size() + buffer.size()) + word(text.size()) + "JSON" + text +
           word(buffer.size()) + std::string("BIN\0", 4) + buffer;
  }

  Level level() const { return must(parse_level(glb())).level; }
  std::string error() const { return error_of(parse_level(glb())); }
};

TEST(Gltf, ReadsTheSameFromEveryContainer) {
  const Level level = Ramp().level();
  ASSERT_EQ(level.shapes.size(), 1);
  EXPECT_EQ(level.up, Up::y);
  EXPECT_THAT(level.shapes[0].vertices, ElementsAre(Vec3{0, 0, 0}, Vec3{0, 0, 4}, Vec3{8, 1, 0}, Vec3{8, 1, 4}));
  EXPECT_EQ(must(parse_level(Ramp().gltf())).level, level);
  const Folder folder;
  const std::string path = folder.write("ramp.gltf", Ramp().json("the%20ramp.bin"));
  EXPECT_THAT(error_of(load_level(path)), HasSubstr("the ramp.bin is not a file"));
  folder.write("the ramp.bin", Ramp().buffer);
  EXPECT_EQ(must(load_level(path)).level, level);
  EXPECT_THAT(must(load_level(path)).sources, ElementsAre(folder / "the ramp.bin"));
  EXPECT_THAT(error_of(parse_level(Ramp().json("ramp.bin"))), HasSubstr("must be read with load_level"));
}

TEST(Gltf, NeedsNoTexturesAndNoExtensionsThatOnlyChangeItsLooks) {
  EXPECT_EQ(Ramp{.more = R"("images": [{"uri": "gone.png"}, {"uri": "gone"}, {"uri": "data:image/webp;base64,AAAA"}],
                            "extensionsRequired": ["KHR_texture_basisu", "KHR_materials_unlit"], )"}
                .level(),
            Ramp().level());
}

TEST(Gltf, ReadsStripsFansAndSparseAndQuantisedPositions) {
  EXPECT_EQ(Ramp{.primitive = R"("mode": 5)"}.level().shapes[0].vertices, Ramp().level().shapes[0].vertices);
  using Triangle = std::array<std::uint32_t, 3>;
  EXPECT_THAT(Ramp{.primitive = R"("mode": 5)"}.level().shapes[0].triangles,
              ElementsAre(Triangle{0, 1, 2}, Triangle{1, 3, 2}));
  EXPECT_THAT(Ramp{.primitive = R"("mode": 6)"}.level().shapes[0].triangles,
              ElementsAre(Triangle{0, 1, 2}, Triangle{0, 2, 3}));
  EXPECT_EQ(Ramp{.primitive = R"("mode": 1)"}.error(), "the mesh has no faces");

  Ramp sparse;  // Vertex 3 takes the value of vertex 0, which leaves the second triangle other corners.
  sparse.positions += R"(, "sparse": {"count": 1, "values": {"bufferView": 0},
                                      "indices": {"bufferView": 1, "byteOffset": 10, "componentType": 5123}})";
  EXPECT_THAT(sparse.level().shapes[0].triangles, ElementsAre(Triangle{0, 1, 2}, Triangle{2, 1, 0}));

  Ramp quantised{
      .nodes = R"({"mesh": 0, "scale": [8, 1, 4]})",
      .positions = R"("bufferView": 0, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3")",
      .view = R"("byteLength": 16, "byteStride": 4)",
      .more = R"("extensionsRequired": ["KHR_mesh_quantization"], )"};
  quantised.buffer.replace(0, 16, bytes_of<std::uint8_t>({0, 0, 0, 9, 0, 0, 255, 9, 255, 255, 0, 9, 255, 255, 255, 9}));
  EXPECT_EQ(quantised.level(), Ramp().level());
}

TEST(Gltf, NodesScaleThenTurnThenMoveInsideTheirParents) {
  const std::string parent = R"({"children": [1], "translation": [100, 0, 0]}, )";
  for (const char* child : {R"({"mesh": 0, "scale": [2, 1, 1], "translation": [0, 5, 0],
                                "rotation": [0, 0.7071067811865476, 0, 0.7071067811865476]})",
                            R"({"mesh": 0, "matrix": [0,0,-2,0, 0,1,0,0, 1,0,0,0, 0,5,0,1]})"})
    EXPECT_LT(distance(Ramp{.nodes = parent + child}.level().shapes[0].vertices[3], {104, 6, -16}), 1e-9) << child;
}

TEST(Gltf, AMirroredRampIsWalkableAndHasTheSameArea) {
  const double area = must(bake(Ramp().level())).figures().area;
  EXPECT_NEAR(area, 32, 1.5);
  for (const char* nodes : {R"({"mesh": 0, "scale": [-1, 1, 1]})", R"({"mesh": 0, "scale": [-1, 1, -1]})",
                            R"({"children": [1], "scale": [-1, 1, 1]}, {"mesh": 0})",
                            R"({"mesh": 0, "matrix": [-1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,0,1]})"}) {
    const LevelFile file = must(parse_level(Ramp{.nodes = nodes}.glb()));
    EXPECT_TRUE(file.warnings.empty()) << nodes;
    EXPECT_NEAR(must(bake(file.level)).figures().area, area, 1e-3) << nodes;
  }
}

TEST(Gltf, AMeaningComesFromAMaterialOrAnyNodeAbove) {
  const Level level =
      Ramp{.nodes = R"({"children": [1, 2]}, {"name": "roofs_nowalk", "children": [3]}, {"name": "path", "mesh": 0},
                       {"name": "tiles", "mesh": 0, "translation": [0, 3, 0]}, {"name": "not in the scene", "mesh": 0})",
           .primitive = R"("indices": 1, "material": 0)",
           .more = R"("materials": [{"name": "mud_cost4"}], )"}
          .level();
  ASSERT_EQ(level.shapes.size(), 2);
  EXPECT_EQ(level.shapes[0].name, "tiles");
  EXPECT_EQ(level.shapes[0].surface, (Surface{"mud_cost4", Footing::none, 4}));
  EXPECT_EQ(level.shapes[1].surface, (Surface{"mud_cost4", Footing::floor, 4}));
}

TEST(Gltf, CompressionIsRefusedByName) {
  const auto needing = [](const std::string& name) {
    return Ramp{.more = R"("extensionsRequired": [")" + name + "\"], "};
  };
  EXPECT_THAT(needing("KHR_draco_mesh_compression").error(), HasSubstr("compressed with Draco"));
  EXPECT_THAT(needing("EXT_meshopt_compression").error(), HasSubstr("compressed with meshopt"));
  EXPECT_THAT(needing("KHR_meshopt_compression").error(), HasSubstr("export it without compression"));
  EXPECT_THAT(needing("ACME_voxels").error(), HasSubstr(R"(needs the extension "ACME_voxels")"));
  // An extension that is only "used" leaves plain data to fall back on, or ought to.
  Ramp optional{.more = R"("extensionsUsed": ["KHR_draco_mesh_compression"], )"};
  EXPECT_EQ(optional.level(), Ramp().level());
  optional.positions = R"("componentType": 5126, "count": 4, "type": "VEC3")";
  EXPECT_THAT(optional.error(), HasSubstr("export it without compression"));
}

TEST(Gltf, NamesThePartAndTheCause) {
  EXPECT_EQ(Ramp{.nodes = R"({"mesh": 1})"}.error(), R"(nodes[0].mesh is 1, but "meshes" has only 1)");
  EXPECT_EQ(Ramp{.nodes = R"({"children": [0]})"}.error(), "nodes[0] is its own ancestor, or has two parents");
  EXPECT_EQ(Ramp{.nodes = R"({"mesh": 0, "scale": [1, 1]})"}.error(), "nodes[0].scale must be 3 numbers");
  EXPECT_THAT(Ramp{.nodes = R"({"mesh": 0, "scale": [1e308, 1, 1]})"}.error(), HasSubstr("is not finite"));
  EXPECT_THAT(Ramp{.view = R"("byteLength": 47)"}.error(),
              HasSubstr("accessors[0] runs past the end of bufferViews[0]"));
  EXPECT_THAT(Ramp{.view = R"("byteLength": 61)"}.error(), HasSubstr("runs past the end of its buffer"));
  EXPECT_THAT(Ramp{.primitive = R"("mode": 4)"}.error(), HasSubstr("4 corners do not make whole triangles"));
  const auto counted = [](const std::string& count) {
    return Ramp{.positions = R"("bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )" + count}.error();
  };
  EXPECT_EQ(counted("3"), "meshes[0]: there is no vertex 3 among 3");
  EXPECT_THAT(counted("2000000000"), HasSubstr("more than the limit"));
  EXPECT_THAT(error_of(parse_level(R"({"asset": {"version": "1.0"}})")), HasSubstr("must be 2.x"));
}

TEST(Gltf, IsRefusedAtEveryTruncationAndSurvivesEveryChangedByte) {
  const std::string whole = Ramp().glb();
  Random random(1);
  std::size_t refused = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    ASSERT_FALSE(parse_level(whole.substr(0, at))) << at;
    std::string changed = whole;
    changed[at] = static_cast<char>(at % 2 == 0 ? random.below(256) : '0' + random.below(10));
    refused += parse_level(changed) ? 0 : 1;
  }
  EXPECT_GT(refused, whole.size() / 2);
}

}  // namespace
}  // namespace skulk::testing
