// Where Tiled's format puts things, and how it is encoded.
#include "formats/tiled_maps.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;

const std::string half_solid_tile =
    R"(<tile id="4"><objectgroup><object id="1" x="0" y="0" width="4" height="16"/></objectgroup></tile>)";
const std::string half_solid_set =
    R"(<tileset firstgid="1" tilewidth="16" tileheight="16">)" + half_solid_tile + "</tileset>";

std::vector<Sides> walls_of_one_cell(const std::string& tileset, const std::string& number) {
  return walls_in_pixels(tmx_map(tileset + tmx_layer("ground", number), R"(width="1" height="1")"));
}

TEST(TiledCases, FlipsMoveATilesShapes) {
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "5"), ElementsAre(Sides{0, 0, 4, 16}));
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "2147483653"), ElementsAre(Sides{12, 0, 16, 16}));
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "2684354565"), ElementsAre(Sides{0, 0, 16, 4}));
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "1610612741"), ElementsAre(Sides{0, 12, 16, 16}));
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "268435461"), ElementsAre(Sides{0, 0, 4, 16}));
  EXPECT_THAT(walls_of_one_cell(half_solid_set, "-2147483643"), ElementsAre(Sides{12, 0, 16, 16}));
}

TEST(TiledCases, ALargeTileStandsOnItsCellsBottomLeftCorner) {
  const auto tall = [](const std::string& attributes, const std::string& offset = "") {
    return R"(<tileset firstgid="1" tilewidth="16" tileheight="32" )" + attributes + ">" + offset + half_solid_tile +
           "</tileset>";
  };
  EXPECT_THAT(walls_of_one_cell(tall(""), "5"), ElementsAre(Sides{0, -16, 4, 0}));
  EXPECT_THAT(walls_of_one_cell(tall(""), "536870917"), ElementsAre(Sides{0, 0, 16, 4}));
  EXPECT_THAT(walls_of_one_cell(tall("", R"(<tileoffset x="2" y="3"/>)"), "5"), ElementsAre(Sides{2, -13, 6, 3}));
  EXPECT_THAT(walls_of_one_cell(tall(R"(tilerendersize="grid")"), "5"), ElementsAre(Sides{0, 0, 4, 8}));
  EXPECT_THAT(walls_of_one_cell(tall(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")"), "5"),
              ElementsAre(Sides{4, 0, 6, 8}));
}

TEST(TiledCases, EveryChunkOfAnInfiniteMapIsInItsPlace) {
  const std::string map = tmx_map(R"(<layer name="empty"><data encoding="csv"/></layer>
    <layer name="walls"><data encoding="csv"><chunk x="-16" y="-16" width="2" height="2">0,1,0,0</chunk>
    <chunk x="16" y="0" width="2" height="2">0,0,1,0</chunk></data></layer>)",
                                  R"(width="3" height="3" infinite="1")");
  const LevelFile file = must(parse_level(map));
  EXPECT_THAT(wall_sides(file.level), ElementsAre(Sides{-15, -16, -14, -15}, Sides{16, 1, 17, 2}));
  EXPECT_DOUBLE_EQ(floor_area(file), 34 * 18 - 2);
  EXPECT_EQ(file.level,
            must(parse_level(R"({"type": "map", "infinite": true, "tilewidth": 16, "tileheight": 16, "layers": [
    {"type": "tilelayer", "name": "empty", "chunks": [], "width": 0, "height": 0},
    {"type": "tilelayer", "name": "walls", "startx": -16, "chunks": [
      {"x": -16, "y": -16, "width": 2, "height": 2, "data": [0, 1, 0, 0]},
      {"x": 16, "y": 0, "width": 2, "height": 2, "data": [0, 0, 1, 0]}]}]})"))
                .level);
}

struct Encoding {
  std::string encoding;
  std::string compression;
  std::string data;
};

/// Each is 1, 0, 0, 0, a flipped 2, and 1.
const std::vector<Encoding> encodings = {{"csv", "", "1,0,0,0,2147483650,1"},
                                         {"base64", "", "AQAAAAAAAAAAAAAAAAAAAAIAAIABAAAA"},
                                         {"base64", "zlib", "eJxjZEAFTAwMDYxAGgACxACF"},
                                         {"base64", "gzip", "H4sIAAAAAAACA2NkQAVMDAwNjEAaAI1/m2kYAAAA"},
                                         {"base64", "zstd", "KLUv/SAYhQAAUAEAAgAAgAEAAAABADLAAg=="}};

std::string encoded_xml(const std::string& attributes, const std::string& data) {
  return tmx_map("<layer name=\"Walls\"><data " + attributes + ">\n   " + data + "\n</data></layer>",
                 R"(width="3" height="2")");
}

std::vector<std::string> both_forms(const Encoding& layer) {
  const auto& [encoding, compression, data] = layer;
  return {
      encoded_xml("encoding=\"" + encoding + "\" compression=\"" + compression + "\"", data),
      R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [{"type": "tilelayer", "name": "Walls", "encoding": ")" +
          encoding + R"(", "compression": ")" + compression + R"(", "data": )" +
          (encoding == "csv" ? "[" + data + "]" : "\"" + data + "\"") + "}]}"};
}

TEST(TiledCases, EveryEncodingGivesTheSameLevel) {
  const LevelFile plain = must(parse_level(
      encoded_xml("", R"(<tile gid="1"/><tile/><tile/><tile gid="0"/><tile gid="2147483650"/><tile gid="1"/>)")));
  EXPECT_DOUBLE_EQ(floor_area(plain), 3);
  for (const Encoding& layer : encodings)
    for (const std::string& map : both_forms(layer)) EXPECT_EQ(must(parse_level(map)).level, plain.level) << map;
}

TEST(TiledCases, ALayerThatIsCutShortIsNamed) {
  EXPECT_EQ(error_of(parse_level(encoded_xml("", "<tile/>"))),
            R"(the tile layer "Walls" is cut short: it has 1 of its 6 tiles)");
  for (Encoding layer : encodings) {
    for (layer.data.resize(layer.data.find_last_not_of('=')); !layer.data.empty(); layer.data.pop_back()) {
      if (layer.data.ends_with(',')) continue;
      for (const std::string& map : both_forms(layer))
        ASSERT_THAT(error_of(parse_level(map)), AllOf(HasSubstr("\"Walls\""), HasSubstr("cut short"))) << map;
    }
  }
  const std::string whole = both_forms(encodings[0])[0];
  EXPECT_EQ(error_of(parse_level(whole.substr(0, whole.find("2147")))),
            R"(line 4: the XML is cut short, in or after the layer "Walls")");
}

TEST(TiledCases, BadDataIsNamed) {
  const auto error_for = [](const Encoding& layer) { return error_of(parse_level(both_forms(layer)[0])); };
  EXPECT_THAT(error_for({"base64", "zlib",
                         "eNrtwTEBAAAAwqD1T+1lC6AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAbnEAAAQ=="}),
              HasSubstr("has more than the 6 tiles"));
  EXPECT_THAT(error_for({"csv", "", "1,0,0,0,0,0,0"}), HasSubstr("has more than the 6 tiles"));
  EXPECT_THAT(error_for({"csv", "", "1,0,x,0,0,0"}), HasSubstr("has \"x\" where the number of a tile should be"));
  EXPECT_THAT(error_for({"base64", "", "AQ*A"}), HasSubstr("not base64"));
  EXPECT_THAT(error_for({"base64", "zstd", encodings[2].data}), HasSubstr("damaged compressed data"));
  EXPECT_THAT(error_for({"base64", "zlib", encodings[4].data}), HasSubstr("damaged compressed data"));
  EXPECT_THAT(error_for({"base64", "lzma", "AAAA"}), HasSubstr("compression \"lzma\""));
  EXPECT_THAT(error_for({"hex", "", "00"}), HasSubstr("encoding \"hex\""));
}

TEST(TiledCases, PathsFollowTheFileThatHoldsThem) {
  const Folder folder;
  for (const char* name : {"maps", "jeux de tuiles é", "jeux de tuiles é/objects"})
    std::filesystem::create_directory(folder / name);
  const std::string first = folder.write(
      "jeux de tuiles é/first.tsx", R"(<tileset tilewidth="16" tileheight="16">)" + half_solid_tile + "</tileset>");
  folder.write(
      "jeux de tuiles é/second.tsj",
      R"({"tilewidth": 16, "tileheight": 16, "tiles": [{"id": 1, "properties": [{"name": "solid", "type": "bool", "value": true}]}]})");
  folder.write(
      "jeux de tuiles é/objects/post.tx",
      R"(<template><tileset firstgid="11" source="../first.tsx"/><object gid="15" width="32" height="32"/></template>)");
  const std::string map = folder.write(
      "maps/map.tmx",
      tmx_map(R"(<tileset firstgid="1" source="../jeux de tuiles é/first.tsx"/>
    <tileset firstgid="9" source="..\jeux de tuiles é\second.tsj"/>)" +
                  tmx_layer("ground", "5,9,10,1") +
                  tmx_objects("things",
                              R"(<object template="../jeux de tuiles é/objects/post.tx" x="48" y="16" height="16"/>)"),
              R"(width="4" height="1")"));
  const LevelFile file = must(load_level(map, in_pixels));
  EXPECT_THAT(wall_sides(file.level), ElementsAre(Sides{0, 0, 4, 16}, Sides{48, 0, 56, 16}, Sides{32, 0, 48, 16}));
  EXPECT_THAT(file.sources, ::testing::Contains(HasSubstr("second.tsj")));
  EXPECT_THAT(error_of(parse_level(folder.read("maps/map.tmx"))), HasSubstr("must be read with load_level"));
  folder.write("jeux de tuiles é/first.tsx", "<map/>");
  EXPECT_THAT(error_of(load_level(map)), HasSubstr("first.tsx is not a tileset"));
  std::filesystem::remove(first);
  EXPECT_THAT(error_of(load_level(map)),
              AllOf(HasSubstr("map.tmx: the tileset"), HasSubstr("first.tsx is not a file")));
}

TEST(TiledCases, FilesThatNameEachOtherInARingEnd) {
  const Folder folder;
  folder.write("set.tsx",
               R"(<tileset><tile id="0"><objectgroup><object template="box.tx"/></objectgroup></tile></tileset>)");
  folder.write(
      "box.tx",
      R"(<template><tileset firstgid="1" source="set.tsx"/><object template="box.tx" width="8" height="8"/></template>)");
  const std::string map =
      tmx_map(R"(<tileset firstgid="1" source="set.tsx"/>)" + tmx_layer("ground", "1"), R"(width="1" height="1")");
  EXPECT_THAT(wall_sides(must(load_level(folder.write("map.tmx", map), in_pixels)).level),
              ElementsAre(Sides{0, 0, 8, 8}));
}

TEST(TiledCases, ObjectsTurnAboutTheirOwnCorner) {
  const auto turned = [](const std::string& tileset, const std::string& more) {
    return walls_in_pixels(
        tmx_map(tileset +
                tmx_objects("walls", R"(<object x="64" y="32" width="32" height="16" rotation="90" )" + more + "/>")));
  };
  EXPECT_THAT(turned("", ""), ElementsAre(Sides{48, 32, 64, 64}));
  EXPECT_THAT(turned(half_solid_set, R"(gid="1")"), ElementsAre(Sides{64, 32, 80, 64}));
  EXPECT_THAT(turned(half_solid_set, R"(gid="2147483653")"), ElementsAre(Sides{64, 56, 80, 64}));
  EXPECT_THAT(turned(R"(<tileset firstgid="1" objectalignment="center"/>)", R"(gid="1")"),
              ElementsAre(Sides{56, 16, 72, 48}));
}

TEST(TiledCases, OffsetsOfGroupsAndLayersAddUp) {
  EXPECT_THAT(walls_in_pixels(
                  tmx_map(R"(<group offsetx="100"><group offsety="50"><objectgroup name="walls" offsetx="3" offsety="4">
    <object x="10" y="10" width="5" height="5"/></objectgroup>)" +
                          tmx_layer("solid", "1", R"(width="1" height="1" offsetx="-4")") + "</group></group>")),
              ElementsAre(Sides{113, 64, 118, 69}, Sides{96, 50, 112, 66}));
}

TEST(TiledCases, EachFormOfObjectHasItsArea) {
  const auto taken_by = [](const std::string& form) {
    return 100 -
           floor_area(must(parse_level(tmx_map(tmx_objects(
               "walls", R"(<object x="64" y="64" width="64" height="32" rotation="30">)" + form + "</object>")))));
  };
  constexpr double circle = 3.14159265;
  EXPECT_NEAR(taken_by(""), 8, 1e-4);
  EXPECT_NEAR(taken_by("<ellipse/>"), 2 * circle, 0.02);
  EXPECT_NEAR(taken_by("<capsule/>"), 4 + circle, 0.02);
  EXPECT_NEAR(taken_by(R"(<polygon points="0,0 32,0 0,-32"/>)"), 2, 1e-4);
  EXPECT_THAT(walls_in_pixels(
                  tmx_map(tmx_objects("walls", R"(<object x="8" y="8"><polyline points="0,0 32,0 32,16"/></object>)"))),
              ElementsAre(Sides{8, 8, 40, 8}, Sides{40, 8, 40, 24}));
}

TEST(TiledCases, AnIsometricMapIsSeenFromAbove) {
  const auto walls_of = [](const std::string& contents) {
    return wall_sides(
        must(parse_level(R"(<map orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32">)" +
                         contents + "</map>"))
            .level);
  };
  EXPECT_THAT(walls_of(tmx_layer("walls", "0,0,1,0,0,0")), ElementsAre(Sides{2, 0, 3, 1}));
  EXPECT_THAT(walls_of(tmx_layer("walls", "1,0,0,0,0,0", R"(offsetx="-32" offsety="16")")),
              ElementsAre(Sides{0, 1, 1, 2}));
  EXPECT_THAT(walls_of(tmx_objects("walls", R"(<object x="32" y="0" width="64" height="16"/>)")),
              ElementsAre(Sides{1, 0, 3, 0.5}));
  EXPECT_THAT(walls_of(tmx_objects("walls", R"(<object gid="1" x="64" y="64" width="64" height="96"/>)")),
              ElementsAre(Sides{1, 1, 2, 2}));
  const auto tall = [](const std::string& grid, const std::string& shape) {
    return R"(<tileset firstgid="1" tilewidth="64" tileheight="64">)" + grid + R"(<tile id="0"><objectgroup>)" + shape +
           "</objectgroup></tile></tileset>" + tmx_layer("ground", "0,0,0,0,1,0");
  };
  EXPECT_THAT(walls_of(tall(R"(<grid orientation="isometric" width="64" height="32"/>)",
                            R"(<object width="16" height="32"/>)")),
              ElementsAre(Sides{1, 1, 1.5, 2}));
  EXPECT_THAT(walls_of(tall("", R"(<object x="32" y="32"><polygon points="0,0 32,16 0,32 -32,16"/></object>)")),
              ElementsAre(Sides{1, 1, 2, 2}));
}

TEST(TiledCases, WhatIsNoMapOrNotSupportedSaysSo) {
  for (const std::string orientation : {"hexagonal", "staggered", "oblique"})
    EXPECT_THAT(error_of(parse_level(tmx_map("", "orientation=\"" + orientation + "\""))),
                HasSubstr("the orientation \"" + orientation));
  EXPECT_THAT(error_of(parse_level("<tileset/>")), HasSubstr("a Tiled tileset, not a map"));
  EXPECT_THAT(error_of(parse_level(R"({"type": "world", "maps": []})")), HasSubstr("a Tiled world, not a map"));
  EXPECT_THAT(error_of(parse_level("<svg/>")), HasSubstr("it holds \"svg\""));
  EXPECT_THAT(error_of(parse_level(R"({"type": "map", "layers": [{"type": "fog", "name": "Mist"}]})")),
              HasSubstr("\"Mist\") has the type \"fog\""));
  EXPECT_EQ(error_of(parse_level(tmx_map("", R"(widht="3" height="3")"))),
            R"(the map has no "width"; is "widht" a slip for it?)");
  EXPECT_THAT(error_of(parse_level(tmx_map(tmx_objects("walls", R"(<object id="7" x="NaN"/>)")))),
              HasSubstr("object 7 of the layer \"walls\" has x \"NaN\""));
}

TEST(TiledCases, LimitsAreMetBeforeAnythingIsDecoded) {
  EXPECT_THAT(error_of(parse_level(tmx_map("", R"(width="100000" height="100000")"))),
              HasSubstr("limit of 36000000 tiles"));
  EXPECT_THAT(
      error_of(parse_level(tmx_map(tmx_layer("a", "1") + tmx_layer("b", "1"), R"(width="6000" height="6000")"))),
      HasSubstr("\"b\" takes the map past the limit of 67108864 tiles"));
  EXPECT_THAT(
      error_of(parse_level(tmx_map(R"(<layer name="walls"><data encoding="csv"><chunk width="1" height="1">1</chunk>
    <chunk x="90000" y="90000" width="1" height="1">1</chunk></data></layer>)",
                                   R"(infinite="1")"))),
      HasSubstr("limit of 36000000 tiles"));
  std::string groups = tmx_objects("walls", "");
  for (int depth = 0; depth < 25; ++depth) groups = "<group>" + groups.append("</group>");
  EXPECT_THAT(error_of(parse_level(tmx_map(groups))), HasSubstr("more than 24 groups deep"));
}

}  // namespace
}  // namespace skulk::testing
