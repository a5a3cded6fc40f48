#include <set>

#include "support/host.h"
#include "world/grid_cells.h"
#include "world/roadmap.h"
#include "world/spaces.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

int count_sites(const PointSites& sites) {
  int count = 0;
  sites.each([&](Index /*site*/) { ++count; });
  return count;
}

TEST(GridCells, AreTheCentresOnTheFloorOfEachStorey) {
  const World world = must(bake(two_storeys()));
  EXPECT_EQ(count_sites(must(make_grid_cells(*world.data()->floor, 1, 0))), 2 * 96);
  EXPECT_THAT(error_of(make_grid_cells(*world.data()->floor, 0.001, 0)), HasSubstr("too small"));
}

TEST(GridCells, WithAnInsetKeepOffTheWalls) {
  const World world = must(bake(room()));
  const PointSites cells = must(make_grid_cells(*world.data()->floor, 0.5, 0.35));
  EXPECT_EQ(count_sites(cells), 400);
  EXPECT_LT(distance(cells.position(0), {0.35, 0.35, 0}), 1e-5);
}

TEST(Spaces, AreConvexAndCoverTheFloor) {
  const World world = must(bake(shipped_level("museum"), {.index = false}));
  const std::vector<Space> spaces = find_spaces(*world.data()->floor, 8);
  double area = 0;
  for (const auto& [shape, elevation] : spaces) {
    area += shape.area();
    EXPECT_LE(shape.box().longer_side(), 8);
    for (Index corner = 0; corner < shape.count; ++corner)
      EXPECT_GT(side(shape.points[corner], shape.after(corner), shape.after((corner + 1) % shape.count)), -1e-6);
  }
  EXPECT_NEAR(area, world.figures().area, 1e-4);
  EXPECT_EQ(find_spaces(*must(bake(room_with_pillar())).data()->floor, 100).size(), 4);
}

TEST(Roadmap, HasShortSegmentsAndKnowsItsDeadEnds) {
  Level level = room({rectangle(2, 2, 8, 8)});
  level.floors.push_back(rectangle(10, 4, 20, 6));
  const World world = must(bake(level));
  const Roadmap roadmap = make_roadmap(world.data()->skeleton(), 2, 4);
  const std::vector<Index> dead_ends = find_dead_ends(roadmap);
  for (Index segment = 0; segment < roadmap.segments.size(); ++segment) {
    EXPECT_LE(roadmap.segments[segment].length, 2);
    EXPECT_EQ(dead_ends[segment] != no_index, roadmap.middle(segment).x > 9.6) << segment;
  }
  EXPECT_EQ(std::set(dead_ends.begin(), dead_ends.end()).size(), 2);
}

TEST(Roadmap, TheMiddleOfATreesLongestPathIsItsMainWay) {
  const World world = must(bake({.floors = {rectangle(0, 0, 30, 2), rectangle(14, 0, 16, 8)}}));
  const Roadmap roadmap = make_roadmap(world.data()->skeleton(), 2, 4);
  const std::vector<Index> dead_ends = find_dead_ends(roadmap);
  for (Index segment = 0; segment < roadmap.segments.size(); ++segment) {
    const Vec3 at = roadmap.middle(segment);
    if (std::abs(at.x - 15) > 5 && std::abs(at.x - 15) < 9) continue;  // The main way ends at some node here.
    EXPECT_EQ(dead_ends[segment] != no_index, at.y > 1.6 || std::abs(at.x - 15) > 7) << segment;
  }
  EXPECT_EQ(std::set(dead_ends.begin(), dead_ends.end()).size(), 4);
}

}  // namespace
}  // namespace skulk::testing
