// What the layers, tiles and objects of a Tiled map are taken for.
#include "formats/tiled_maps.h"
#include "support/folder.h"

namespace skulk::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

Result<LevelFile> strip_map(const std::string& contents, const std::vector<std::string>& walls = {}) {
  return parse_level(tmx_map(contents, R"(width="4" height="1")"), {.walls = walls});
}

std::string tile_set_with(const std::string& tiles) { return R"(<tileset firstgid="1">)" + tiles + "</tileset>"; }

TEST(TiledWalls, TheUsualNamesAreFoundInAnyCase) {
  for (const std::string name :
       {"collision", "COLLISIONS", "Walls", "collides", " Solid", "CollisionLayer", "Walls 2", "outer_walls"}) {
    const LevelFile file =
        must(strip_map(tmx_layer("Ground", "1,1,1,1") + tmx_layer(name, "0,1,0,0", R"(visible="0")")));
    EXPECT_THAT(wall_sides(file.level), ElementsAre(Sides{1, 0, 2, 1})) << name;
    EXPECT_THAT(file.choices.front(), AllOf(HasSubstr("the walls are the tile layer"), HasSubstr("(1 tile)")));
    EXPECT_THAT(file.warnings, IsEmpty());
  }
}

TEST(TiledWalls, ALayerThatOnlySoundsLikeWallsIsMentionedBesideATrueOne) {
  const LevelFile file = must(strip_map(tmx_layer("Wall shadows", "1,1,0,0") + tmx_layer("Collision", "0,1,0,0")));
  EXPECT_DOUBLE_EQ(floor_area(file), 3);
  EXPECT_THAT(file.choices, Contains(AllOf(HasSubstr("not taken"), HasSubstr("Wall shadows"))));
}

TEST(TiledWalls, PropertiesAndClassesMakeWalls) {
  const std::string tiles =
      tile_set_with("<tile id=\"0\">" + tmx_property("Collides", "true") + "</tile><tile id=\"1\">" +
                    tmx_property("collides", "false") + R"(</tile><tile id="2" type="Wall"/>)");
  const LevelFile file = must(strip_map(tiles + tmx_layer("World", "1,2,3,4")));
  EXPECT_THAT(wall_sides(file.level), ElementsAre(Sides{0, 0, 1, 1}, Sides{2, 0, 3, 1}));
  EXPECT_EQ(file.choices.front(),
            R"(the walls are tiles of the class "Wall" (1 tile) and tiles with the property "collides" (1 tile))");
  EXPECT_THAT(file.origins.walls, ElementsAre(R"(tiles of the layer "World")", R"(tiles of the layer "World")"));
  const std::string box = R"(<object id="3" name="crate" width="16" height="16" )";
  EXPECT_THAT(must(strip_map(tmx_objects("Things", box + R"(class="collision"/>)"))).origins.walls,
              ElementsAre(R"(object 3 "crate" of the layer "Things")"));
  EXPECT_DOUBLE_EQ(floor_area(must(strip_map(tmx_objects("Things", tmx_property("solid", "1") + box + "/>")))), 3);
  EXPECT_DOUBLE_EQ(
      floor_area(must(strip_map(
          "<group name=\"Collision\">" + tmx_layer("Rocks", "1,1,0,0") +
          tmx_objects("Things", box + R"(x="48">)" + tmx_property("solid", "false") + "</object>") + "</group>"))),
      2);
}

TEST(TiledWalls, APropertyWithNoValueSaysNothing) {
  const LevelFile file = must(strip_map(tmx_objects(
      "Collisions", tmx_property("collision", "") + R"(<object type="collision" width="16" height="16"/>)")));
  EXPECT_EQ(file.choices.front(), R"(the walls are the object layer "Collisions" (1 object))");
}

TEST(TiledWalls, AWallTileThatIsNotUsedHidesNoLayer) {
  EXPECT_DOUBLE_EQ(
      floor_area(must(strip_map(tile_set_with(R"(<tile id="5" type="wall"/>)") + tmx_layer("Outer walls", "1,0,0,0")))),
      3);
}

TEST(TiledWalls, ACollisionShapeHasPropertiesOfItsOwn) {
  const auto walls_with = [](const std::string& shapes) {
    return must(strip_map(tile_set_with("<tile id=\"0\"><objectgroup>" + shapes + "</objectgroup></tile>") +
                          tmx_layer("Walls", "1,0,0,0")))
        .level;
  };
  const std::string half = R"(<object width="8" height="16">)";
  EXPECT_THAT(wall_sides(walls_with(R"(<object x="3" y="3"/>)")), ElementsAre(Sides{0, 0, 1, 1}));
  const Level level = walls_with(half + tmx_property("collides", "false") + "</object>" + half +
                                 tmx_property("blocks_sight", "false") + "</object>");
  EXPECT_THAT(level.walls, ElementsAre(Wall{rectangle(0, 0, 0.5, 1), true, false}));
}

TEST(TiledWalls, TheOldJsonOfTilePropertiesIsRead) {
  EXPECT_DOUBLE_EQ(floor_area(must(parse_level(R"({"width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
    "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"collides": true}}, "tiles": {"0": {"type": "grass"}}}],
    "layers": [{"type": "tilelayer", "name": "World", "data": [1, 2], "properties": {"depth": 3}}]})"))),
                   1);
}

TEST(TiledWalls, WithNoWallsTheCandidatesAreListed) {
  const std::string map = tile_set_with("<tile id=\"0\">" + tmx_property("blocked", "true") + "</tile>") +
                          tmx_layer("Ground", "1,2,2,2") + tmx_layer("No collision", "0,0,1,1") +
                          tmx_objects("Rocks", R"(<object class="boulder"/>)");
  EXPECT_THAT(
      error_of(strip_map(map)),
      AllOf(
          HasSubstr(
              R"(tile layers "Ground" and "No collision"; the object layer "Rocks"; the class "boulder"; the property "blocked")"),
          HasSubstr("--walls NAME")));
  EXPECT_THAT(error_of(strip_map(tmx_layer("Colision", "1,0,0,0"))),
              HasSubstr(R"(did you mean the tile layer "Colision"?)"));
  EXPECT_THAT(error_of(strip_map(map, {"Rokcs"})), HasSubstr(R"(did you mean "Rocks"?)"));
  EXPECT_DOUBLE_EQ(floor_area(must(strip_map(map, {"none"}))), 4);
  EXPECT_THAT(must(strip_map(tmx_layer("Walls", "0,0,0,0"))).warnings, ElementsAre(HasSubstr("an open field")));
}

TEST(TiledWalls, GivenNamesOverruleTheUsualOnes) {
  const std::string map = tile_set_with("<tile id=\"1\">" + tmx_property("terrain", "Deep water") +
                                        "</tile><tile id=\"2\">" + tmx_property("terrain", "grass") + "</tile>") +
                          tmx_layer("Walls", "1,0,0,0") + "<group name=\"Outside\">" + tmx_layer("Forêt", "0,3,0,0") +
                          tmx_layer("Lake", "0,0,2,3") + "</group>";
  const auto walls_for = [&](const std::vector<std::string>& names) {
    return wall_sides(must(strip_map(map, names)).level);
  };
  EXPECT_THAT(walls_for({"forêt"}), ElementsAre(Sides{1, 0, 2, 1}));
  EXPECT_THAT(walls_for({"outside/lake"}), ElementsAre(Sides{2, 0, 4, 1}));
  EXPECT_THAT(walls_for({"terrain=deep water"}), ElementsAre(Sides{2, 0, 3, 1}));
  EXPECT_THAT(walls_for({"Walls", "Forêt"}), ElementsAre(Sides{0, 0, 2, 1}));
  EXPECT_THAT(walls_for({"Walls,Forêt"}), ElementsAre(Sides{0, 0, 2, 1}));
}

TEST(TiledWalls, GlassAndFoliageComeFromProperties) {
  const Level level =
      must(strip_map(tmx_objects("Walls", R"(<object width="8" height="8">)" + tmx_property("Blocks sight", "false") +
                                              "</object>") +
                     "<layer name=\"Hedges\"><properties><property name=\"blocks_movement\" value=\"false\"/>"
                     "<property name=\"blocks_sight\" value=\"true\"/></properties><data "
                     "encoding=\"csv\">0,0,0,1</data></layer>"))
          .level;
  ASSERT_EQ(level.walls.size(), 2);
  EXPECT_TRUE(level.walls[0].blocks_movement && !level.walls[0].blocks_sight);
  EXPECT_TRUE(!level.walls[1].blocks_movement && level.walls[1].blocks_sight);
}

TEST(TiledFloors, NamedLayersBoundTheFloor) {
  const std::string map =
      tmx_map(tmx_layer("Ground", "1,1,1,0") + tmx_layer("Walls", "1,0,0,0"), R"(width="4" height="1")");
  EXPECT_DOUBLE_EQ(floor_area(must(parse_level(map))), 3);
  EXPECT_DOUBLE_EQ(floor_area(must(parse_level(map, {.floors = {"ground"}}))), 2);
  const std::string gate = tmx_map(tmx_objects("Ground", R"(<object name="Gate" width="32" height="32"/>)"));
  EXPECT_DOUBLE_EQ(floor_area(must(parse_level(gate, {.walls = {"none"}, .floors = {"ground"}}))), 4);
  EXPECT_THAT(error_of(parse_level(map, {.floors = {"grund"}})), HasSubstr(R"(--floors names "grund")"));
}

/// A wall down the middle, with a doorway in the second row.
LevelFile furnished_map(const std::string& objects, const std::string& layer = "Objects") {
  return must(parse_level(tmx_map(tmx_layer("Walls", "0,0,1,0,0, 0,0,0,0,0, 0,0,1,0,0") + tmx_objects(layer, objects),
                                  R"(width="5" height="3")")));
}

TEST(TiledObjects, ADoorHangsBetweenTheWallsBesideIt) {
  for (const std::string& door : std::vector<std::string>{
           R"(name="Front Door" x="32" y="16" width="16" height="16"/>)",
           R"(type="door" x="24" y="16" width="32" height="16"/>)",
           R"(name="short door" x="38" y="17" width="4" height="14"/>)",
           R"(class="door" x="32" y="16" width="16" height="16">)" + tmx_property("collides", "true") + "</object>",
           R"(class="door" x="32" y="16" width="16" height="16">)" + tmx_property("blocks_sight", "true") + "</object>",
           R"(name="gate_2" x="40" y="24"><point/></object>)",
           R"(class="Door" x="40" y="16"><polyline points="0,0 0,16"/></object>)"}) {
    const Level level = furnished_map("<object " + door).level;
    ASSERT_EQ(level.doors.size(), 1) << door;
    EXPECT_EQ(level.doors[0].from, (Vec3{2.5, 1, 0})) << door;
    EXPECT_EQ(level.doors[0].to, (Vec3{2.5, 2, 0})) << door;
  }
  EXPECT_EQ(furnished_map(R"(<object x="32" y="16" width="16" height="16"/>)", "Doors").level.doors.size(), 1);
  EXPECT_THAT(furnished_map(R"(<object name="Go to the door" type="event" width="16" height="16"/>)").level.doors,
              IsEmpty());
  EXPECT_EQ(
      furnished_map(R"(<object class="door" x="32" y="16" width="16" height="16"/>)", "Collision").level.walls.size(),
      2);
}

TEST(TiledObjects, OnlyDoorsAreTakenOutOfALayerOfWalls) {
  const std::string boxes =
      R"(<object name="gate post" width="16" height="16"/><object name="back gate" x="16" width="16" height="16"/>)";
  const Level mixed = must(strip_map(tmx_objects("Walls and doors", boxes))).level;
  EXPECT_THAT(wall_sides(mixed), ElementsAre(Sides{0, 0, 1, 1}));
  EXPECT_THAT(mixed.doors, ElementsAre(Door{"back gate", {1, 0.5, 0}, {2, 0.5, 0}}));
  const std::string group =
      "<group name=\"Collision\">" + tmx_objects("Doors", R"(<object width="16" height="4"/>)") + "</group>";
  EXPECT_EQ(must(strip_map(group + tmx_layer("Walls", "0,1,0,0"))).level.doors.size(), 1);
  EXPECT_EQ(must(strip_map(group, {"Doors"})).level.walls.size(), 1);
}

TEST(TiledObjects, NamesAndPropertiesMakeRegionsLightsAndMarkers) {
  const LevelFile file = furnished_map(R"(
    <object id="1" name="Vault" x="48" width="32" height="48"><properties><property name="importance" value="3"/>
      <property name="off limit" value="true"/><property name="cost" value="free"/></properties></object>
    <object id="2" name="lamp" x="-16" y="-16" width="64" height="64"><ellipse/></object>
    <object id="3" name="Spawn Point" x="8" y="40" rotation="90"><point/></object>
    <object id="4" name="door key" x="16" y="16" width="16" height="16"/>
    <object id="5" class="door" x="32" y="16" width="16" height="16"><properties><property name="locked" value="true"/>
      <property name="key" type="object" value="4"/></properties></object>
    <object id="6" width="16" height="16"/><object id="7" name="note" width="16" height="16"><text>Hello</text></object>)");
  const Level& level = file.level;
  EXPECT_THAT(level.regions, ElementsAre(Region{"Vault", rectangle(3, 0, 5, 3), 3}));
  EXPECT_THAT(level.lights, ElementsAre(Light{"lamp", {1, 1, 0}, 2}));
  EXPECT_THAT(level.markers,
              ElementsAre(Marker{"Spawn Point", "spawn", {0.5, 2.5, 0}, 90}, Marker{"door key", "key", {1.5, 1.5, 0}}));
  EXPECT_THAT(level.doors,
              ElementsAre(Door{.from = {2.5, 1, 0}, .to = {2.5, 2, 0}, .locked = true, .key = "door key"}));
  EXPECT_THAT(file.warnings, ElementsAre(HasSubstr(R"(did you mean "off_limits"?)"), HasSubstr(R"(has cost "free")")));
  EXPECT_THAT(file.choices, Contains("its objects give 1 region, 1 door, 1 light and 2 markers"));
  EXPECT_EQ(file.origins.markers.front(), R"(object 3 "Spawn Point" of the layer "Objects")");
  const Folder folder;
  must(save_level(folder / "level.json", level));
  EXPECT_EQ(must(load_level(folder / "level.json")).level, level);
}

TEST(TiledObjects, JsonGivesWhatXmlDoes) {
  const LevelFile json =
      must(parse_level(R"({"type": "map", "width": 10, "height": 10, "tilewidth": 16, "tileheight": 16,
    "properties": [{"name": "ambient_light", "type": "float", "value": 0.5}], "layers": [{"type": "imagelayer"},
    {"type": "group", "name": "All", "offsetx": 4, "layers": [{"type": "objectgroup", "name": "Things", "objects": [
      {"id": 1, "x": 8, "y": 8, "width": 32, "height": 16, "rotation": 12.5, "ellipse": true, "type": "wall"},
      {"id": 2, "x": 64, "y": 8, "polygon": [{"x": 0, "y": 0}, {"x": 16.5, "y": 0}, {"x": 0, "y": 16}], "type": "",
       "properties": [{"name": "physics", "type": "class", "value": {"solid": true}}]},
      {"id": 3, "name": "Café", "type": "", "x": 100, "y": 100, "point": true}]}]}]})",
                       {.walls = {"wall", "physics.solid"}}));
  const LevelFile xml = must(
      parse_level(tmx_map(tmx_property("ambient_light", "0.5") + R"(<imagelayer/><group name="All" offsetx="4">)" +
                          tmx_objects("Things", R"(
      <object id="1" x="8" y="8" width="32" height="16" rotation="12.5" type="wall"><ellipse/></object>
      <object id="2" x="64" y="8"><polygon points="0,0 16.5,0 0,16"/><properties><property name="physics" type="class">)" +
                                                    tmx_property("solid", "true") + R"(</property></properties></object>
      <object id="3" name="Caf&#233;" x="100" y="100"><point/></object>)") +
                          "</group>"),
                  {.walls = {"wall", "physics.solid"}}));
  EXPECT_EQ(json.level, xml.level);
  EXPECT_EQ(json.choices, xml.choices);
  EXPECT_EQ(xml.level.walls.size(), 2);
  EXPECT_EQ(xml.level.ambient_light, 0.5);
}

}  // namespace
}  // namespace skulk::testing
