#include <algorithm>
#include <array>

#include "bake/baking.h"
#include "core/angles.h"
#include "support/shapes.h"
#include "support/tasks.h"

namespace skulk::testing {
namespace {

const BakeDef two_bodies{.bodies = {{.radius = 0.2, .can = {.push = true}}, {.radius = 0.45}}, .index = false};

/// With no index, which is slow to build, a bake gives the bodies no meshes. This one does.
World bake_with_bodies(const Level& level, const BakeDef& def = two_bodies) {
  const World far_away = must(bake({.floors = {rectangle(500, 500, 503, 503)}}, {.bodies = def.bodies}));
  return must(rebake(far_away, level));
}

World rebake_counting(const World& world, const Level& level, Tally& tally, Patching patching = Patching::always) {
  Baking baking = must(Baking::start(world.data(), level, {world.data()->bodies, false}, patching));
  World changed = must(baking.finish());
  tally.add(baking.tally());
  return changed;
}

std::vector<const Mesh*> meshes_of(const World& world) {
  const WorldData& data = *world.data();
  std::vector meshes{data.floor.get(), data.sight.get(), data.guard_floor.get(), data.bare_floor.get()};
  for (const auto& walkable : data.walkables) meshes.push_back(walkable->mesh.get());
  return meshes;
}

std::vector<std::array<double, 5>> walls_of(const Mesh& mesh) {
  std::vector<std::array<double, 5>> walls;
  for (Index edge = 0; edge < mesh.edge_count(); ++edge) {
    const Vec2 from = mesh.start(edge);
    const Vec2 to = mesh.end(edge);
    if (mesh.is_wall(edge)) walls.push_back({from.x, from.y, to.x, to.y, mesh.elevation(triangle_of(edge))});
  }
  std::sort(walls.begin(), walls.end());
  return walls;
}

bool is_sound(const Mesh& mesh) {
  for (Index edge = 0; edge < mesh.edge_count(); ++edge) {
    const Index twin = mesh.twins[edge];
    if (mesh.area(triangle_of(edge)) <= 0) return false;
    if (twin != no_index && (mesh.twins[twin] != edge || mesh.origins[twin] != mesh.origins[next_edge(edge)]))
      return false;
  }
  return true;
}

void expect_same_floors(const World& world, const World& fresh) {
  const auto meshes = meshes_of(world);
  const auto wanted = meshes_of(fresh);
  ASSERT_EQ(meshes.size(), wanted.size());
  for (std::size_t index = 0; index < meshes.size(); ++index) {
    SCOPED_TRACE("mesh " + std::to_string(index));
    EXPECT_TRUE(is_sound(*meshes[index]));
    EXPECT_NEAR(meshes[index]->total_area(), wanted[index]->total_area(), 1e-4);
    EXPECT_EQ(meshes[index]->island_areas.size(), wanted[index]->island_areas.size());
    EXPECT_TRUE(walls_of(*meshes[index]) == walls_of(*wanted[index]));
  }
}

void expect_same_answers(const World& world, const World& fresh, Random& random) {
  const Vec3 from = random_floor_point(fresh, random, 0.5);
  const Vec3 to = random_floor_point(fresh, random, 0.5);
  EXPECT_NEAR(area_seen(world, from), area_seen(fresh, from), 1e-6);
  for (const double radius : {0.2, 0.45}) {
    const Path path = path_between(world, from, to, radius);
    const Path wanted = path_between(fresh, from, to, radius);
    EXPECT_EQ(path.status, wanted.status);
    if (wanted.status != PathStatus::complete) continue;
    EXPECT_NEAR(path.length, wanted.length, 1e-5);
  }
}

/// Adds, moves or removes one thing, well inside a square level. On a grid, things touch and line up.
void edit_at_random(Level& level, double size, bool on_grid, Random& random) {
  const auto number = [&](double low, double high) {
    const double value = random.between(low, high);
    return on_grid ? std::round(value) : value;
  };
  const Vec2 at{number(2, size - 2), number(2, size - 2)};
  const Vec2 far = at + Vec2{number(1, 2), number(-2, 2)};
  const Outline box = rectangle(at.x, at.y, at.x + number(1, 2), at.y + number(1, 2));
  const Vec3 middle{at.x + 0.5, at.y + 0.5, 0};
  const auto remove_one = [&](auto& items) {
    if (!items.empty()) items.erase(items.begin() + random.below(count_of(items)));
  };
  const Index kind = random.below(9);
  if (kind == 0 || (kind <= 2 && level.obstacles.empty())) {
    level.obstacles.push_back({.position = middle,
                               .size = {1, 1, random.between(1, 2.5)},
                               .heading = on_grid ? 0 : random.between(0, 90),
                               .pushable = random.below(2) == 0});
  } else if (kind <= 2) {
    level.obstacles[random.below(count_of(level.obstacles))].position = middle;
  }
  if (kind == 3) remove_one(level.obstacles);
  if (kind == 4) level.walls.push_back({Outline{{at, far}}});
  if (kind == 5) level.walls.push_back({.outline = box, .blocks_sight = random.below(2) == 0});
  if (kind == 6) remove_one(level.walls);
  if (kind == 7) level.regions = {{.name = "vault", .outline = box, .off_limits = true}};
  if (kind == 8) level.floors.back() = rectangle(size - number(0, 1), at.y, size + number(1, 2), at.y + 2);
}

/// Turned and saved with four decimals, so that what touched now leaves cracks to weld.
Level slanted(const Level& level) {
  const auto turned = [](Vec2 point) {
    point = rotated(point, direction(20)) * 1e4;
    return Vec2{std::round(point.x), std::round(point.y)} * 1e-4;
  };
  Level result = transformed(level, turned);
  for (Obstacle& obstacle : result.obstacles) {
    obstacle.position = raised(turned(plan(obstacle.position)), 0);
    obstacle.heading += 20;
  }
  return result;
}

class FlatRebakes : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, FlatRebakes, ::testing::Range(0, 9));

TEST_P(FlatRebakes, AnyRunOfPatchesEndsAsAFreshBakeWould) {
  Random random(GetParam());
  const bool blocky = GetParam() % 3 != 0;
  const auto as_baked = [](const Level& level) { return GetParam() % 3 == 2 ? slanted(level) : level; };
  Level level = blocky ? blocky_level(random) : cluttered_level(random);
  level.floors.push_back(rectangle(-5, -5, -3, -3));  // Keeps the frame as it is.
  level.floors.push_back(rectangle(1, 1, 2, 2));
  World world = bake_with_bodies(as_baked(level));
  Tally tally;
  for (int edit = 0; edit < 12 && !HasFailure(); ++edit) {
    SCOPED_TRACE("edit " + std::to_string(edit));
    for (Index more = random.below(2); more < 2; ++more) edit_at_random(level, blocky ? 12 : 20, blocky, random);
    if (edit == 6) world = must(restore_world(save_world(world)));
    world = rebake_counting(world, as_baked(level), tally);
    const World fresh = bake_with_bodies(as_baked(level));
    expect_same_floors(world, fresh);
    expect_same_answers(world, fresh, random);
  }
  EXPECT_GT(tally.patched, 12);
  EXPECT_GT(tally.patched, 4 * tally.whole) << tally.misfits << " did not fit";
}

TEST_P(FlatRebakes, MendedJumpsAreThoseOfAFreshBake) {
  const auto jumps_of = [](const World& world) {
    const Walkable& walkable = *world.data()->walkables.front();
    std::vector<Vec3> ends;
    for (const PlacedLink& link : walkable.links) {
      for (const Place end : {link.from, link.to}) {
        EXPECT_TRUE(walkable.mesh->holds(end.triangle, end.point));
        ends.push_back(walkable.mesh->position(end));
      }
    }
    return ends;
  };
  Random random(GetParam());
  Level level;
  for (int raft = 0; raft < 12; ++raft)
    level.floors.push_back(rectangle(7 * raft, 0, 7 * raft + random.between(5.5, 6.5), 4, raft % 3 == 2 ? 0.5 : 0));
  const BakeDef def{.bodies = {{.radius = 0.3, .can = {.jump = true}}}};
  World world = bake_with_bodies(level, def);
  Tally tally;
  for (int edit = 0; edit < 3; ++edit) {
    const Vec3 at{random.between(2, 80), random.between(1, 3), 0};
    if (edit == 0) level.obstacles = {{.position = at, .size = {0.5, 3, 0.6}, .heading = random.between(0, 20)}};
    if (edit == 1) level.walls.push_back({rectangle(at.x, 0, at.x + 2, 3)});
    if (edit == 2) level.obstacles[0].position = at;
    world = rebake_counting(world, level, tally);
    const std::vector<Vec3> wanted = jumps_of(bake_with_bodies(level, def));
    EXPECT_GT(wanted.size(), 16U);
    EXPECT_EQ(jumps_of(world), wanted) << edit;
  }
}

TEST(FlatRebake, KeepsTheMeshesThatAnEditDoesNotTouch) {
  Level level = room_with_pillar();
  const World world = bake_with_bodies(level);
  level.obstacles = {{.position = {2, 2, 0}, .pushable = true}};
  const World changed = must(rebake(world, level));
  EXPECT_NE(changed.data()->floor, world.data()->floor);
  EXPECT_EQ(changed.data()->sight, world.data()->sight);
  EXPECT_EQ(changed.data()->bare_floor, world.data()->floor);
  EXPECT_EQ(changed.data()->walkables[1]->mesh, world.data()->walkables[0]->mesh);
  level.doors = {{.from = {4, 0, 0}, .to = {4, 4, 0}}};
  EXPECT_EQ(meshes_of(must(rebake(changed, level))), meshes_of(changed));
}

TEST(FlatRebake, PatchesOneStoreyAndFollowsStoreysThatComeAndGo) {
  Level level = two_storeys();
  level.links.clear();
  World world = bake_with_bodies(level);
  Tally tally;
  const auto check = [&] {
    world = rebake_counting(world, level, tally);
    expect_same_floors(world, bake_with_bodies(level));
  };
  level.obstacles = {{.position = {4, 4, 3}}, {.position = {2, 7, 1.5}}};
  check();
  EXPECT_EQ(tally.whole, 0);
  level.floors.push_back(rectangle(0, 0, 10, 10, 1.5));  // The second crate now stands on this.
  check();
  level.floors.pop_back();
  check();
  EXPECT_GT(tally.whole, 0);
}

TEST(FlatRebake, PatchesOnlyASmallEditOfALargeLevelOnTheSameLattice) {
  Level level{.floors = {rectangle(0, 0, 45, 45)}};
  for (int row = 1; row < 15; ++row)
    for (int column = 1; column < 15; ++column)
      level.walls.push_back({rectangle(3 * column, 3 * row, 3 * column + 1, 3 * row + 1)});
  const auto tally_of = [](const World& world, const Level& edited) {
    Tally tally;
    expect_same_floors(rebake_counting(world, edited, tally, Patching::when_quicker),
                       must(bake(edited, {.index = false})));
    return std::pair{tally.patched, tally.whole};
  };
  const World world = must(bake(level, {.index = false}));
  level.walls.push_back({rectangle(9.5, 9.5, 11, 11)});
  EXPECT_EQ(tally_of(world, level), std::pair(1, 0));
  level.walls.back() = {rectangle(2, 2, 40, 40)};
  EXPECT_EQ(tally_of(world, level), std::pair(0, 1));
  level.walls.pop_back();
  level.floors.push_back(rectangle(200, 0, 201, 1));
  EXPECT_EQ(tally_of(world, level), std::pair(0, 1));
  EXPECT_EQ(tally_of(must(bake(room(), {.index = false})), room_with_pillar()), std::pair(0, 1));
}

TEST(FlatRebake, IsDoneInPiecesInAnyOrder) {
  Level level = room_with_pillar();
  const World world = bake_with_bodies(level);
  level.obstacles = {{.position = {2, 2, 0}, .pushable = true}};
  const std::uint64_t wanted = must(rebake(world, level)).data()->fingerprint;
  Rebake stepped = must(Rebake::start(world, level));
  // The floor, the sight mesh, the bare floor, the links and two bodies.
  for (std::size_t left = 6; left > 0; --left) {
    EXPECT_EQ(stepped.step(0), left);
    EXPECT_EQ(stepped.step(1), left - 1);
  }
  EXPECT_EQ(must(stepped.finish()).data()->fingerprint, wanted);

  std::size_t tasks = 0;
  const TaskHook backwards = in_reverse_counting(tasks);
  EXPECT_EQ(must(rebake(world, level, {.tasks = backwards})).data()->fingerprint, wanted);
  EXPECT_EQ(tasks, 5U);
  const TaskHook idle = [](std::size_t /*count*/, const std::function<void(std::size_t)>& /*task*/) {};
  EXPECT_THAT(error_of(rebake(world, level, {.tasks = idle})), HasSubstr("task hook"));
}

TEST(Rebake, TheJumpsOfEachBodyAreAPiece) {
  Level level{.shapes = {slab(0, 0, 3, 3), slab(4, 0, 7, 3)}};
  const World world = must(bake(level, {.bodies = {{.radius = 0.3, .can = {.jump = true}}}, .cell = 0.2}));
  level.obstacles = {{.position = {1, 1, 0}}};
  Baking baking = must(Baking::start(world.data(), level, {world.data()->bodies, false}));
  EXPECT_EQ(baking.step(baking.step(0) - 1), 1U);
  EXPECT_NE(baking.world().floor, nullptr);
  EXPECT_EQ(baking.step(1), 0U);
  EXPECT_FALSE(must(baking.finish()).data()->walkables.front()->links.empty());
}

TEST(FlatRebake, AFaultInAPieceEndsTheStepsAndIsReported) {
  Rebake work = must(Rebake::start(bake_with_bodies(room()), room({rectangle(0, 0, 10, 10)})));
  EXPECT_EQ(work.step(2), 0U);
  for (int time = 0; time < 2; ++time) EXPECT_THAT(error_of(work.finish()), HasSubstr("the level is empty"));
}

}  // namespace
}  // namespace skulk::testing
