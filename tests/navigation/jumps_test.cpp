#include "navigation/jumps.h"

#include "navigation/jump_arc.h"
#include "navigation/standing.h"
#include "support/shapes.h"
#include "world/bodies.h"

namespace skulk::testing {
namespace {

const Body jumper{.radius = 0.3, .can = {.jump = true}};

/// A level's jumps, and where they lead.
struct Jumps {
  World world;
  std::shared_ptr<const Walkable> walkable;

  explicit Jumps(const Level& level, const Body& body = jumper)
      : world(must(bake(level, {.bodies = {body}, .index = false}))),
        walkable(must(walkable_for(*world.data(), body, false))) {}

  const std::vector<PlacedLink>& links() const { return walkable->links; }
  bool lead(Vec3 from, Vec3 to) const {
    const Mesh& mesh = *walkable->mesh;
    const auto island = [&](Vec3 point) {
      return mesh.islands.at(stand_near(*world.data(), mesh, world.data()->frame.inward(point), 1).triangle);
    };
    std::vector<bool> reached(mesh.island_areas.size(), false);
    reached[island(from)] = true;
    for (std::size_t round = 0; round < reached.size(); ++round) {
      for (const PlacedLink& link : links()) {
        if (reached[mesh.islands[link.from.triangle]]) reached[mesh.islands[link.to.triangle]] = true;
        if (reached[mesh.islands[link.to.triangle]] && !link.one_way) reached[mesh.islands[link.from.triangle]] = true;
      }
    }
    return reached[island(to)];
  }
};

Level flat_gap(double gap, double rise = 0) {
  return {.floors = {rectangle(0, 0, 4, 4), rectangle(4 + gap, 0, 12, 4, rise)}};
}

TEST(FlatJumps, CrossAGapUpToTheLimitBetweenItsRealEdges) {
  for (const double radius : {0.0, 0.3, 0.6}) {
    Body body = jumper;
    body.radius = radius;
    const Jumps widest(flat_gap(3), body);
    EXPECT_TRUE(widest.lead({1, 1}, {11, 1}) && widest.lead({11, 1}, {1, 1})) << radius;
    EXPECT_LE(widest.links().size(), 2) << radius;
    EXPECT_TRUE(Jumps(flat_gap(3.05), body).links().empty()) << radius;
  }
}

TEST(FlatJumps, GoEachWayOnlyWithinItsLimit) {
  for (const double gap : {-1.0, 0.0, 2.0}) {
    for (const double rise : {0.2, 1.0, 1.1, 4.0, 4.1}) {
      const Jumps jumps(flat_gap(gap, rise));
      EXPECT_EQ(jumps.lead({1, 1}, {11, 1, rise}), rise <= 1) << gap << " " << rise;
      EXPECT_EQ(jumps.lead({11, 1, rise}, {1, 1}), rise <= 4) << gap << " " << rise;
    }
  }
}

TEST(FlatJumps, JoinCornerToCorner) {
  const Jumps jumps({.floors = {rectangle(0, 0, 4, 4), rectangle(6.3, 5.5, 10, 10)}});
  EXPECT_TRUE(jumps.lead({1, 1}, {9, 9}));
}

TEST(FlatJumps, NeverPassAWallOrAFloor) {
  for (const Outline& wall : {rectangle(4.9, 0, 5.1, 10), Outline{{{5, 0}, {5, 10}}}}) {
    for (const double radius : {0.0, 0.3})
      EXPECT_TRUE(Jumps(room({wall}), {.radius = radius, .can = {.jump = true}}).links().empty());
  }
  Level walled = flat_gap(2);
  walled.walls.push_back({{{{5, -1}, {5, 5}}}});
  EXPECT_TRUE(Jumps(walled).links().empty());
  walled.walls[0].blocks_movement = false;
  EXPECT_FALSE(Jumps(walled).links().empty());

  const Jumps tower({.floors = {rectangle(0, 0, 9, 9), rectangle(0, 0, 9, 9, 2), rectangle(3, 3, 6, 6, 4)}});
  EXPECT_TRUE(tower.lead({4, 4, 4}, {1, 1, 2}));
  EXPECT_FALSE(tower.lead({4, 4, 4}, {1, 1, 0}));
}

TEST(FlatJumps, ClimbAWallThatAFloorCovers) {
  Level level = room_with_pillar();
  level.floors.push_back(rectangle(4, 4, 6, 6, 0.9));
  EXPECT_TRUE(Jumps(level).lead({1, 1}, {5, 5, 0.9}));
}

TEST(FlatJumps, AreLeftOutWhereWalkingRoundIsNearlyAsShort) {
  Level level{.floors = {rectangle(0, 0, 4, 30), rectangle(5, 0, 9, 30), rectangle(0, 0, 9, 2)}};
  const Jumps slot(level);
  EXPECT_THAT(slot.links().size(), ::testing::AllOf(::testing::Ge(4), ::testing::Le(13)));
  for (const PlacedLink& link : slot.links()) EXPECT_GT(link.from.point.y, 4);
  level.floors.back() = rectangle(0, 0, 9, 28);
  EXPECT_TRUE(Jumps(level).links().empty());
}

}  // namespace
}  // namespace skulk::testing
