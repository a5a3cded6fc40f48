#include "analysis/doctor/diagnosis_text.h"
#include "analysis/doctor/likely_scale.h"
#include "formats/nearest_outlines.h"
#include "support/shapes.h"

namespace skulk::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::IsEmpty;
using ::testing::StartsWith;

Diagnosis diagnosed(const Level& level, double radius = 0.15, const ItemOrigins& origins = {}) {
  const Body body{.radius = radius};
  return diagnose({.level = level, .warnings = {}, .origins = origins}, must(bake(level, {{body}, false})), body);
}

std::vector<std::string> complaints(const Level& level, double radius = 0.15) {
  return warnings_of(diagnosed(level, radius));
}

Level room_with_doorway() { return room({rectangle(4.9, 0, 5.1, 4.5), rectangle(4.9, 5.5, 5.1, 10)}); }

Shape shape_called(const std::string& name, Shape shape) {
  shape.name = name;
  return shape;
}

TEST(NearestOutlines, AgreeWithMeasuringEveryEdge) {
  Random random(5);
  const Level level = cluttered_level(random);
  std::vector<const Outline*> outlines;
  outlines.reserve(level.walls.size());
  for (const Wall& wall : level.walls) outlines.push_back(&wall.outline);
  std::vector<Vec2> points{{NAN, 0}};
  while (points.size() < 200) points.push_back({20 * random.share(), 20 * random.share()});
  const auto found = outlines_near(outlines, points, 1.5);
  EXPECT_THAT(found[0], IsEmpty());
  for (std::size_t point = 1; point < points.size(); ++point) {
    std::vector<std::pair<double, std::size_t>> wanted;
    for (std::size_t outline = 0; outline < outlines.size(); ++outline) {
      const std::vector<Vec2>& ring = outlines[outline]->points;
      double least = infinity;
      for (std::size_t corner = 0; corner < ring.size(); ++corner) {
        const Vec2 nearest = nearest_on_segment(points[point], ring[corner], ring[(corner + 1) % ring.size()]);
        least = std::min(least, distance(points[point], nearest));
      }
      if (least <= 1.5) wanted.emplace_back(least, outline);
    }
    std::sort(wanted.begin(), wanted.end());
    std::vector<std::pair<double, std::size_t>> given;
    for (const NearOutline& near : found[point]) given.emplace_back(near.distance, near.outline);
    EXPECT_EQ(given, wanted);
  }
}

TEST(Doctor, FindsNothingWrongWithPlainRooms) {
  const Level far = transformed(room_with_pillar(), [](Vec2 point) { return point + Vec2{1e6, 1e6}; });
  const Level field = transformed(room_with_pillar(), [](Vec2 point) { return point * 20; });
  for (const Level& level : {room(), room_with_pillar(), two_storeys(), room_with_doorway(), far, field,
                             hall_with_deck(), room({{{{5, 0}, {5, 8}}}}), Level{.shapes = {slab(0, 0, 4, 4)}}})
    EXPECT_THAT(complaints(level, 0.3), IsEmpty());
}

TEST(Doctor, SaysWhatClosesAnIslandIn) {
  Level level = room({rectangle(4, 6, 5, 7), rectangle(0, 2, 3, 3), {{{2, 0}, {2, 2.5}}}});
  level.floors.push_back(rectangle(12, 0, 15, 3));
  EXPECT_THAT(complaints(level), ElementsAre(AllOf(HasSubstr("of 9 m²"), EndsWith("; it is on floors[1]")),
                                             AllOf(HasSubstr("of 4 m²"), EndsWith("by walls[1] and walls[2]"))));
  EXPECT_THAT(diagnosed(level, 0.15, {.walls = {"a", "the tiles", "the tiles"}}).findings[1].sources,
              ElementsAre("the tiles"));
}

TEST(Doctor, BlamesOnlyTheWallsOfAnIslandsOwnStorey) {
  Level level = two_storeys();
  level.walls = {{rectangle(2, 0, 3, 9)}, {rectangle(2, 0, 3, 10, 3)}};
  EXPECT_THAT(complaints(level),
              ElementsAre(AllOf(HasSubstr("of 20 m²"), EndsWith(", 3) is cut off from the rest by walls[1]"))));
}

TEST(Doctor, NamesTheShapeOrPolygonOfAnIsland) {
  Shape table = shape_called("table", block({2, 2, 0}, {4, 4, 1}));
  table.surface.name = "oak";
  EXPECT_THAT(complaints(with_y_up({.shapes = {slab(0, 0, 10, 10), table}}), 0.3),
              ElementsAre(EndsWith(R"(it is on the shape "table" (material "oak"))")));
  const Level ready{.polygons = {{{0, 0, 0}, {9, 0, 0}, {9, 9, 0}, {0, 9, 0}}, {{12, 0, 0}, {15, 0, 0}, {15, 3, 0}}}};
  EXPECT_THAT(complaints(ready, 0.3), ElementsAre(EndsWith("it is on polygons[1]")));
}

TEST(Doctor, TellsTenOfAKindAndKeepsAFewHundred) {
  Level level = room();
  for (int pocket = 0; pocket < 320; ++pocket)
    level.floors.push_back(rectangle(11, pocket / 4.0, 12 + pocket / 100.0, pocket / 4.0 + 0.2));
  const Diagnosis diagnosis = diagnosed(level, 0.05);
  EXPECT_EQ(diagnosis.findings.size(), most_findings);
  EXPECT_THAT(diagnosis.findings[0].sources, ElementsAre("floors[320]"));
  ASSERT_EQ(warnings_of(diagnosis).size(), 11);
  EXPECT_EQ(warnings_of(diagnosis).back(), "there are 310 smaller islands too");
}

TEST(Doctor, GivesAGapsPlaceWidthAndWallsAtAnyAngle) {
  for (const Vec2 turn : {Vec2{1, 0}, Vec2{std::sqrt(0.75), 0.5}}) {
    const Level level = transformed(room_with_doorway(), [&](Vec2 point) { return rotated(point, turn); });
    EXPECT_THAT(complaints(level, 0.45), IsEmpty());
    const std::vector<Finding> findings = diagnosed(level, 0.55).findings;
    ASSERT_EQ(findings.size(), 1);
    EXPECT_LT(distance(plan(findings[0].position.value_or(Vec3{})), rotated({5, 5}, turn)), 1e-3);
    EXPECT_NEAR(findings[0].measure.value_or(0), 1, 1e-3);
    EXPECT_THAT(findings[0].sources, ElementsAre("walls[0]", "walls[1]"));
  }
}

TEST(Doctor, TakesNoNotchForAGap) {
  Level level = room();
  level.floors.push_back(rectangle(10, 4, 10.2, 4.1));
  EXPECT_THAT(complaints(level), IsEmpty());
  level.floors.push_back(rectangle(10.2, 3, 12, 5));
  EXPECT_THAT(complaints(level), ElementsAre(HasSubstr("a gap at (10.1, 4.05) is 0.100 m wide")));
}

TEST(Doctor, In3DReportsOnlyGapsThatPartTheBodysFloor) {
  Level level{.shapes = {hall({0, 0, 0}, {10, 10, 3}), shape_called("south", block({4.9, 0, 0}, {5.1, 4.75, 2.3})),
                         shape_called("north", block({4.9, 5.25, 0}, {5.1, 10, 2.3})),
                         block({1, 0.4, 0}, {2, 1.4, 2})}};
  EXPECT_THAT(complaints(level, 0.15), IsEmpty());
  const std::vector<Finding> findings = diagnosed(level, 0.3).findings;
  ASSERT_EQ(findings.size(), 1);
  EXPECT_LT(distance(findings[0].position.value_or(Vec3{}), {5, 5, 0}), 0.2);
  EXPECT_NEAR(findings[0].measure.value_or(0), 0.5, 0.01);
  EXPECT_THAT(findings[0].sources, ::testing::UnorderedElementsAre(R"(the shape "south")", R"(the shape "north")"));
  level.shapes[2] = block({4.9, 5.25, 0}, {5.1, 8, 2.3});
  EXPECT_THAT(complaints(level, 0.3), IsEmpty());
  EXPECT_THAT(
      complaints({.shapes = {slab(0, 0, 4, 4), shape_called("plank", slab(4, 2, 12, 2.4)), slab(12, 0, 16, 4)}}, 0.3),
      ElementsAre(AllOf(HasSubstr("about 0.40 m"), HasSubstr("a strip of "))));
}

TEST(Doctor, SaysWhatAMarkerIsIn) {
  Level level = room_with_pillar();
  level.markers = {
      {"switch", "", {4.3, 5, 0}}, {"a", "spawn", {4.3, 5, 0}}, {"gem", "", {5, 5, 0}}, {"bird", "", {1, 1, 4}}};
  EXPECT_THAT(
      complaints(level),
      ElementsAre(R"(markers[3] "bird" at (1, 1, 4) is more than 1 m off the floor, which is under it at (1, 1))",
                  R"(markers[2] "gem" at (5, 5) is 1 m off the floor, inside walls[0])",
                  R"(markers[1] "a" at (4.3, 5) is 0.3 m off the floor, inside walls[0])"));
  const Level solid{.shapes = {hall({0, 0, 0}, {10, 10, 3}), shape_called("vault", block({2, 2, 0}, {6, 6, 2.3}))},
                    .markers = {{"gem", "", {4, 4, 0}}}};
  EXPECT_THAT(complaints(solid, 0.3), ElementsAre(EndsWith(R"(inside the shape "vault")")));
}

TEST(Doctor, NoticesMarkersWithOtherAxes) {
  const auto first_complaint = [](const auto& change) {
    Level level{.floors = {rectangle(0, 0, 30, 4), rectangle(0, 0, 4, 20)}};
    for (const Vec3 point : {Vec3{10, 2, 0}, Vec3{25, 3, 0}, Vec3{28, 2, 0}, Vec3{2, 15, 0}})
      level.markers.push_back({"", "", change(point)});
    return complaints(level).at(0);
  };
  EXPECT_THAT(first_complaint([](Vec3 at) {
                return Vec3{at.x, -at.y, 0};
              }),
              HasSubstr("all would be on it with y negated"));
  EXPECT_THAT(first_complaint([](Vec3 at) { return Vec3{at.x, 20 - at.y, 0}; }), HasSubstr("y mirrored, as 20 - y"));
  EXPECT_THAT(first_complaint([](Vec3 at) { return Vec3{at.x, 0, at.y}; }), HasSubstr("y and z swapped"));
  EXPECT_THAT(first_complaint([](Vec3 at) { return at + Vec3{100, 0, 0}; }), StartsWith("markers[0]"));
}

TEST(Doctor, FindsDoorsThatBlockNoWay) {
  Level level = room_with_doorway();
  level.walls.push_back({{{{7, 7}, {7, 10}}}});
  level.doors = {{"right", {5, 4.5, 0}, {5, 5, 0}}, {"left", {5, 5, 0}, {5, 5.5, 0}}};
  EXPECT_THAT(complaints(level), IsEmpty());
  level.doors = {
      {"", {5, 1, 0}, {5, 2, 0}}, {"", {20, 1, 0}, {20, 2, 0}}, {"", {2, 0, 0}, {2, 3, 0}}, {"", {7, 8, 0}, {7, 9, 0}}};
  EXPECT_THAT(
      complaints(level),
      ElementsAre(StartsWith("doors[0] at (5, 1.5) is inside walls[0]"), "doors[1] at (20, 1.5) is off the floor",
                  EndsWith("walk round its post at (2, 3)"), EndsWith("along the edge of walls[2]")));
}

TEST(Doctor, SuggestsAScale) {
  const auto suggested = [](const Level& level, double times) {
    const auto findings = diagnosed(transformed(level, [&](Vec2 point) { return point * times; })).findings;
    return findings.empty() || findings[0].kind != FindingKind::scale ? 1 : findings[0].measure.value_or(0);
  };
  const Level level{.floors = {rectangle(0, 0, 41, 29)},
                    .walls = {{rectangle(4, 4, 5, 20)}, {rectangle(9, 9, 30, 10)}}};
  for (const double times : {1.0, 16.0, 32.0, 100.0, 1000.0, 0.01, 0.001})
    EXPECT_DOUBLE_EQ(suggested(level, times), 1 / times);
}

TEST(Doctor, SuggestsAScaleForWhatCannotBeBaked) {
  const auto advice = [](const Level& level) {
    EXPECT_FALSE(bake(level));
    return scale_finding(level, level.standard_body(), 1, nullptr).value_or(Finding{}).message;
  };
  EXPECT_THAT(advice({.shapes = {hall({0, 0, 0}, {4000, 3000, 300})}}), HasSubstr("centimetres, try --scale 0.01,"));
  EXPECT_THAT(advice({.shapes = {hall({0, 0, 0}, {4, 3, 1})}}),
              AllOf(HasSubstr("too small"), HasSubstr("--scale 10,")));
  EXPECT_EQ(advice({.shapes = {reversed(slab(0, 0, 6, 5))}}), "");
  EXPECT_EQ(advice({.shapes = {{"", {{NAN, 0, 0}}, {{0, 0, 0}, {0, 1, 2}}}}}), "");
}

}  // namespace
}  // namespace skulk::testing
