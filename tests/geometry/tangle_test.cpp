// Outlines that strain the arithmetic, or whose few points could make quadratic work.
#include <set>

#include "geometry/crossing_pairs.h"
#include "geometry/near_points.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

/// The room with `count` thin walls. `ends(share)` gives those of each, with a share from 0 to 1.
template <typename Ends>
Level hatched_room(int count, const Ends& ends) {
  Level level = room();
  for (int line = 0; line < count; ++line) level.walls.push_back({{ends(static_cast<double>(line) / count)}});
  return level;
}

TEST(Tangles, ACrossingAHairShortOfTheNextLatticePointIsRoundedDown) {
  std::vector<Stroke> strokes{{{1, 2097150}, {0, 0}}, {{1, 1048574}, {-2097151, 2097150}}};
  must(split_at_crossings(strokes, {1}));
  ASSERT_EQ(strokes.size(), 4);
  EXPECT_EQ(strokes[0].to, (Vec2{0, 1048574}));
  EXPECT_EQ(strokes[2].to, strokes[0].to);
}

TEST(Tangles, AnObstacleMayBeFarLargerThanTheLevelOrFarFromIt) {
  Level level = room();
  level.obstacles = {{"beam", {5, 5, 0}, {1e4, 1, 1}},
                     {"stray", {9e8, -9e8, 0}, {1, 1, 1}, 30},
                     {"other", {9e8, -9e8, 0}, {1, 1, 1}, 50}};
  const LevelFigures figures = must(bake(level)).figures();
  EXPECT_NEAR(figures.area, 90, 1e-4);
  EXPECT_EQ(figures.islands, 2);
}

TEST(Tangles, TooManyCrossingsAreRefused) {
  const Level fan = hatched_room(3000, [](double share) { return std::vector<Vec2>{{1, 1 + share}, {9, 9 - share}}; });
  EXPECT_THAT(error_of(bake(fan)), HasSubstr("cross or touch more than the limit of 1060040 times"));
}

TEST(Tangles, CopiesOfAWallAreOneWall) {
  const Level level = room(std::vector(20'000, rectangle(4, 4, 6, 6)));
  EXPECT_EQ(must(bake(level)).outlines(), must(bake(room_with_pillar())).outlines());
}

TEST(Tangles, LongSlantedWallsSideBySideEachKeepTheirLane) {
  constexpr int count = 1000;
  for (const double raggedness : {0.0, 0.5}) {
    Random random(1);
    const auto on_line = [](double x, double share) { return Vec2{x, 0.5 * x + 4 * share}; };
    const Level level = hatched_room(count, [&](double share) {
      return std::vector{on_line(1 + raggedness * random.share(), share),
                         on_line(9 - raggedness * random.share(), share)};
    });
    const World world = must(bake(level, {.bodies = {{.radius = 0}}, .index = false}));
    EXPECT_NEAR(world.figures().area, 100, 1e-9);
    EXPECT_EQ(world.outlines().size(), count + 1);
    const auto in_lane = [&](double x, int lane) { return raised(on_line(x, (lane + 0.5) / count), 0); };
    for (int lane = 0; lane + 1 < count; ++lane) {
      ASSERT_TRUE(must(world.sees(in_lane(0.5, lane), in_lane(9.5, lane)))) << lane;
      ASSERT_FALSE(must(world.sees(in_lane(2, lane), in_lane(8, lane + 1)))) << lane;
    }
  }
}

Vec2 whole_point(Random& random, Index range) { return {1.0 * random.below(range), 1.0 * random.below(range)}; }

TEST(Tangles, CrowdedStrokesGiveEachCrossingOnce) {
  Random random(2);
  std::vector<Stroke> strokes{{{1e6, 1e6}, {1e6, 1e6 + 1}}};  // So that all the rest share a bucket.
  while (strokes.size() < 900) {
    const Vec2 from = whole_point(random, 40);
    strokes.push_back({from, from + whole_point(random, strokes.size() % 9 == 0 ? 40 : 9) - Vec2{4, 4}});
  }
  const auto parts = [](const Stroke& a, const Stroke& b) {
    return side(a.from, a.to, b.from) * side(a.from, a.to, b.to) < 0;
  };
  std::vector<std::array<Index, 2>> expected;
  for (Index first = 0; first < strokes.size(); ++first)
    for (Index second = first + 1; second < strokes.size(); ++second)
      if (parts(strokes[first], strokes[second]) && parts(strokes[second], strokes[first]))
        expected.push_back({first, second});
  auto found = crossing_pairs(strokes, expected.size()).value_or(decltype(expected){});
  std::sort(found.begin(), found.end());
  EXPECT_EQ(found, expected);
  EXPECT_FALSE(crossing_pairs(strokes, expected.size() - 1));
}

TEST(Tangles, CrowdedPointsAreFoundWithoutVisitingAll) {
  Random random(3);
  std::vector<Vec2> points{{1e6, 1e6}};
  while (points.size() < 2000) points.push_back(whole_point(random, 200));
  NearPoints near(points);
  std::set<Index> visited;
  for (int query = 0; query < 100; ++query) {
    const Vec2 from = whole_point(random, 200);
    const Vec2 to = query % 2 == 0 ? from : whole_point(random, 200);
    visited.clear();
    near.along(from, to, 2, [&](Index index) { EXPECT_TRUE(visited.insert(index).second); });
    for (Index index = 0; index < points.size(); ++index)
      ASSERT_TRUE(visited.contains(index) || distance(points[index], nearest_on_segment(points[index], from, to)) > 2);
  }
  EXPECT_LT(visited.size(), points.size() / 4);
}

}  // namespace
}  // namespace skulk::testing
