#include "navigation/router.h"

#include "geometry/locate.h"
#include "navigation/standing.h"
#include "skulk/generator.h"
#include "support/levels.h"

namespace skulk::testing {
namespace {

/// Metres by the router, or -1 if there is no way.
double routed(const World& world, Vec3 from, Vec3 to) {
  const auto walkable = must(walkable_for(*world.data(), {.radius = 0}, false));
  const auto place = [&](Vec3 point) { return snap(*walkable->mesh, world.data()->frame.inward(point), 1, 1); };
  std::vector<Bend> bends;
  if (!Router(*walkable).extend(place(from), place(to), bends)) return -1;
  return path_length(*walkable->mesh, place(from), bends);
}

TEST(Router, ATeleporterBeatsAStraightLineOnlyWhereItIsShorter) {
  Level level{.floors = {rectangle(0, 0, 40, 10)}};
  level.links = {{.name = "", .from = {2, 1}, .to = {38, 1}, .one_way = true, .kind = LinkKind::teleporter}};
  for (const bool index : {false, true}) {
    const World world = must(bake(level, {.bodies = {{.radius = 0}}, .index = index}));
    EXPECT_NEAR(routed(world, {5, 5}, {35, 5}), 10, 1e-9);
    EXPECT_NEAR(routed(world, {35, 5}, {5, 5}), 30, 1e-9);
    EXPECT_NEAR(routed(world, {15, 5}, {25, 5}), 10, 1e-9);
  }
}

/// A field of distances is a plain Dijkstra's search, which needs neither a bound nor an index.
void expect_shortest_with_links(Level level, bool by_hubs) {
  Random random(3);
  const World plain = must(bake(level, {.index = false}));
  for (int link = 0; link < 12; ++link)
    level.links.push_back({"", random_floor_point(plain, random), random_floor_point(plain, random), link % 3 > 0,
                           link % 2 == 0 ? LinkKind::teleporter : LinkKind::plain});
  const World indexed = must(bake(level, {.bodies = {{.radius = 0}}}));
  const World searched = must(bake(level, {.bodies = {{.radius = 0}}, .index = false}));
  const PathIndex& index = indexed.data()->walkables[0]->index;
  ASSERT_FALSE(by_hubs ? index.labels.empty() : index.pair_distances.empty());
  for (int source = 0; source < 4; ++source) {
    const std::vector<Vec3> from{random_floor_point(plain, random)};
    const DistanceField field = must(must(Pathfinder::create(searched)).distances_from(from));
    for (int sample = 0; sample < 25; ++sample) {
      const Vec3 to = random_floor_point(plain, random);
      ASSERT_NEAR(routed(indexed, from[0], to), field.at(to).value_or(-1), 1e-6);
      ASSERT_NEAR(routed(searched, from[0], to), field.at(to).value_or(-1), 1e-6);
    }
  }
}

TEST(Router, TheTableAndTheSearchAreShortestWithAnyLinks) {
  Random random(2);
  expect_shortest_with_links(cluttered_level(random), false);
}

TEST(Router, SoAreHubLabels) { expect_shortest_with_links(must(generate_level({2, 9, 8})), true); }

}  // namespace
}  // namespace skulk::testing
