#include "navigation/jumps.h"

#include "navigation/jump_arc.h"
#include "navigation/standing.h"
#include "support/shapes.h"
#include "world/bodies.h"

namespace skulk::testing {
namespace {

const Body jumper{.radius = 0.3, .can = {.jump = true}};

/// A level's jumps, and where they lead.
struct Jumping {
  World world;
  std::shared_ptr<const Walkable> walkable;

  explicit Jumping(const Level& level, const Body& body = jumper)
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
    const Jumping widest(flat_gap(3), body);
    EXPECT_TRUE(widest.lead({1, 1}, {11, 1}) && widest.lead({11, 1}, {1, 1})) << radius;
    EXPECT_LE(widest.links().size(), 2) << radius;
    EXPECT_TRUE(Jumping(flat_gap(3.05), body).links().empty()) << radius;
  }
}

TEST(FlatJumps, GoEachWayOnlyWithinItsLimit) {
  for (const double gap : {-1.0, 0.0, 2.0}) {
    for (const double rise : {0.2, 1.0, 1.1, 4.0, 4.1}) {
      const Jumping jumps(flat_gap(gap, rise));
      EXPECT_EQ(jumps.lead({1, 1}, {11, 1, rise}), rise <= 1) << gap << " " << rise;
      EXPECT_EQ(jumps.lead({11, 1, rise}, {1, 1}), rise <= 4) << gap << " " << rise;
    }
  }
}

TEST(FlatJumps, JoinCornerToCorner) {
  const Jumping jumps({.floors = {rectangle(0, 0, 4, 4), rectangle(6.3, 5.5, 10, 10)}});
  EXPECT_TRUE(jumps.lead({1, 1}, {9, 9}));
}

TEST(FlatJumps, NeverPassAWallOrAFloor) {
  for (const Outline& wall : {rectangle(4.9, 0, 5.1, 10), Outline{{{5, 0}, {5, 10}}}}) {
    for (const double radius : {0.0, 0.3})
      EXPECT_TRUE(Jumping(room({wall}), {.radius = radius, .can = {.jump = true}}).links().empty());
  }
  Level walled = flat_gap(2);
  walled.walls.push_back({{{{5, -1}, {5, 5}}}});
  EXPECT_TRUE(Jumping(walled).links().empty());
  walled.walls[0].blocks_movement = false;
  EXPECT_FALSE(Jumping(walled).links().empty());

  const Jumping tower({.floors = {rectangle(0, 0, 9, 9), rectangle(0, 0, 9, 9, 2), rectangle(3, 3, 6, 6, 4)}});
  EXPECT_TRUE(tower.lead({4, 4, 4}, {1, 1, 2}));
  EXPECT_FALSE(tower.lead({4, 4, 4}, {1, 1, 0}));
}

TEST(FlatJumps, ClimbAWallThatAFloorCovers) {
  Level level = room_with_pillar();
  level.floors.push_back(rectangle(4, 4, 6, 6, 0.9));
  EXPECT_TRUE(Jumping(level).lead({1, 1}, {5, 5, 0.9}));
}

TEST(FlatJumps, AreLeftOutWhereWalkingRoundIsNearlyAsShort) {
  Level level{
      .floors = {rectangle(0, 0, 9, 30, -9), rectangle(0, 0, 4, 30), rectangle(5, 0, 9, 30), rectangle(0, 0, 9, 2)}};
  const Jumping slot(level);
  EXPECT_THAT(slot.links().size(), ::testing::AllOf(::testing::Ge(4), ::testing::Le(13)));
  for (const PlacedLink& link : slot.links()) EXPECT_GT(link.from.point.y, 4);
  level.floors.back() = rectangle(0, 0, 9, 28);
  EXPECT_TRUE(Jumping(level).links().empty());
}

TEST(FlatJumps, StayInsideTheOutlineOfOnePieceButHurdleACrate) {
  Level level{.floors = {rectangle(0, 0, 2, 30), rectangle(3, 0, 5, 30), rectangle(0, 0, 5, 2)}};
  EXPECT_TRUE(Jumping(level).links().empty());
  level.obstacles.push_back({.position = {1, 15, 0}, .size = {2, 0.6, 0.7}});
  const Jumping hurdle(level);
  EXPECT_TRUE(hurdle.lead({1, 1}, {1, 29}));
  for (const PlacedLink& link : hurdle.links()) EXPECT_LT(std::max(link.from.point.x, link.to.point.x), 2);
}

/// Two blocks that stand in the void, the second's top `rise` higher.
Level solid_gap(double gap, double rise = 0) {
  return {.shapes = {block({0, 0, -9}, {4, 3, 0}), block({4 + gap, 0, -9}, {10, 3, rise})}};
}

TEST(Jumps, GoUpDownAndAcrossOnlyWithinTheirLimits) {
  for (const double gap : {0.0, 3.0}) {
    for (const double rise : {0.6, 1.0, 1.1, 4.0, 4.1}) {
      const Jumping jumps(solid_gap(gap, rise));
      EXPECT_EQ(jumps.lead({1, 1}, {9, 1, rise}), rise <= 1) << gap << " " << rise;
      EXPECT_EQ(jumps.lead({9, 1, rise}, {1, 1}), rise <= 4) << gap << " " << rise;
    }
  }
  EXPECT_TRUE(Jumping(solid_gap(3.2)).links().empty());
}

TEST(Jumps, AreStoppedByWhatIsAlongTheArc) {
  const auto crosses = [](const Shape& extra) {
    Level level = solid_gap(2);
    level.shapes.push_back(extra);
    return Jumping(level).lead({1, 1}, {9, 1});
  };
  const auto beam = [](double low, double high, Surface surface = {}) {
    Shape shape = block({4.98, -2, low}, {5.02, 5, high});
    shape.surface = std::move(surface);
    return shape;
  };
  EXPECT_TRUE(crosses(beam(-9, 0.7)));
  EXPECT_FALSE(crosses(beam(-9, 1.3)));
  EXPECT_FALSE(crosses(beam(1.4, 1.45)));
  EXPECT_TRUE(crosses(beam(2, 9)));
  EXPECT_FALSE(crosses(beam(-9, 9, {.blocks_sight = false})));
  EXPECT_TRUE(crosses(beam(-9, 9, {.footing = Footing::none, .blocks_movement = false})));
  EXPECT_FALSE(crosses(beam(-9, 9, {.footing = Footing::hazard, .blocks_movement = false})));
}

/// A yard with blocks, shelves and crates of every height.
Level cluttered_yard(Random& random, double side, int count) {
  Level level{.shapes = {slab(0, 0, side, 12)}};
  for (int item = 0; item < count; ++item) {
    const Vec3 low{random.between(0, side - 3), random.between(0, 9), item % 3 == 0 ? random.between(1, 3) : 0};
    const Vec3 size{random.between(0.3, 3), random.between(0.3, 3), random.between(0.5, 1.6)};
    if (item % 2 == 0) {
      level.shapes.push_back(block(low, low + size));
    } else {
      level.obstacles.push_back(
          {.position = low, .size = size, .heading = random.between(0, 90), .pushable = item % 4 == 1});
    }
  }
  return level;
}

TEST(Jumps, KeepTheWholeBodyClearInClutter) {
  Random random(1);
  const Jumping jumps(cluttered_yard(random, 14, 14));
  ASSERT_GT(jumps.links().size(), 10);
  const Capsule capsule = capsule_of(jumper, jumper.height);
  const Solids& solids = jumps.world.data()->solids;
  for (const PlacedLink& link : jumps.links()) {
    const JumpArc arc = jump_arc(*jumps.walkable->mesh, link);
    double least = infinity;
    for (std::size_t step = 0; step < 8 * (arc.count - 1); ++step) {
      const Vec3 feet = between(arc.points[step / 8], arc.points[step / 8 + 1], static_cast<double>(step % 8) / 8);
      for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const Vec3 axis = lifted(feet, capsule.low + (capsule.high - capsule.low) * share);
        least = std::min(least, solids.nearest(axis, infinity, blocks_bodies).value_or(Contact{}).distance);
      }
    }
    EXPECT_GE(least, capsule.radius);
  }
}

TEST(Jumps, AfterARebakeAreThoseOfAFreshBake) {
  const auto all_jumps = [](const World& world) {
    std::vector<std::tuple<Vec3, Vec3, Index, Index, double, bool>> jumps;
    for (const auto& walkable : world.data()->walkables)
      for (const PlacedLink& link : walkable->links)
        jumps.emplace_back(walkable->mesh->position(link.from), walkable->mesh->position(link.to), link.from.triangle,
                           link.to.triangle, link.apex, link.one_way);
    return jumps;
  };
  Random random(2);
  Level level = cluttered_yard(random, 70, 24);
  level.shapes.push_back(slab(-3, -3, -2, -2));  // So that the level's low corner stays where it is.
  const BakeDef def{.bodies = {jumper}, .index = false, .cell = 0.2};
  World world = must(bake(level, def));
  for (int edit = 0; edit < 4; ++edit) {
    const auto before = all_jumps(world);
    if (edit == 1) level.shapes.erase(level.shapes.begin() + 2);
    if (edit == 2) level.obstacles.push_back({.position = {40, 6, 0}, .size = {2, 2, 0.9}});
    if (edit == 0 || edit == 3) level.obstacles[0].position.x = edit == 0 ? 5 : 62;
    world = must(rebake(world, level));
    EXPECT_NE(all_jumps(world), before) << edit;
    EXPECT_EQ(all_jumps(world), all_jumps(must(bake(level, def)))) << edit;
  }
}

}  // namespace
}  // namespace skulk::testing
