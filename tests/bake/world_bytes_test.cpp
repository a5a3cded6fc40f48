#include <cstdlib>

#include "core/archive.h"
#include "formats/files.h"
#include "skulk/formats.h"
#include "skulk/generator.h"
#include "support/shapes.h"
#include "world/world_data.h"

namespace skulk::testing {
namespace {

/// A small 3D level with something in every field.
Level furnished() {
  Level level{.name = "loft", .shapes = {slab(0, 0, 7, 4), block({5, 0, 0}, {7, 4, 0.9})}};
  level.shapes.push_back(quad({3, 0, 0}, {5, 0, 0.9}, {5, 1.5, 0.9}, {3, 1.5, 0}));
  level.shapes.back().surface = {.name = "gravel", .cost = 2};
  level.regions = {{"yard", rectangle(0, 0, 2, 2), 2, false, 3, 1.5}, {"shed", rectangle(0, 3, 1, 4), 1, true}};
  level.links = {{"chute", {6, 3, 0.9}, {1, 1, 0}, true, LinkKind::teleporter, 0.5}};
  level.guards = {{.zone = {"yard"}}, {.post = Stop{{1, 1, 0}, 0, 90}}, {.route = {{{1, 1, 0}, 2}, {{2, 2, 0}}}}};
  level.obstacles = {{"crate", {2.5, 3, 0}, {0.8, 0.6, 0.7}, 20, true}};
  level.doors = {{"gate", {4, 2, 0}, {4, 4, 0}, 2, 0.5, true, "brass"}};
  level.lights = {{"lamp", {3, 2, 2}, 5, 0.5}};
  level.markers = {{"brass", "key", {1, 2, 0}}};
  level.body = Body{.radius = 0.3, .can = {.jump = true, .push = true, .named = {"swim"}}};
  return level;
}

World small_world() { return must(bake(furnished(), {.cell = 0.25})); }

TEST(WorldBytes, AWorldComesBackWhole) {
  Level maze = must(generate_level({2, 7, 6}));
  const World plain = must(bake(maze, {.index = false}));
  Random random(1);
  maze.links = {{"", random_floor_point(plain, random), random_floor_point(plain, random), true}};
  for (const World& world : {small_world(), plain, must(bake(maze)), must(bake(two_storeys())),
                             must(bake(with_y_up(hall_with_deck()), {.cell = 0.2}))}) {
    const std::vector<std::byte> bytes = save_world(world);
    const World restored = must(restore_world(bytes));
    EXPECT_TRUE(restored.level() == world.level());
    EXPECT_EQ(restored.data()->fingerprint, world.data()->fingerprint);
    EXPECT_TRUE(save_world(restored) == bytes);
    const Mesh& mesh = *world.data()->floor;
    const auto corner = [&](Index vertex) { return world.data()->frame.outward(mesh.position(mesh.place_of(vertex))); };
    const auto path_in = [&](const World& searched) {
      Path path;
      must(must(Pathfinder::create(searched, {world.body()})).find(corner(0), corner(count_of(mesh.points) - 1), path));
      return path.points;
    };
    EXPECT_EQ(path_in(restored), path_in(world));
  }
}

TEST(WorldBytes, ARestoredWorldCanBeRebaked) {
  Level level = furnished();
  level.shapes.push_back(block({1, 2, 0}, {1.5, 2.5, 2}));
  const World edited = must(rebake(small_world(), level));
  level.obstacles[0].position.x = 3.5;
  EXPECT_TRUE(save_world(must(rebake(must(restore_world(save_world(edited))), level))) ==
              save_world(must(rebake(edited, level))));
}

TEST(WorldBytes, DamageIsRefused) {
  std::vector<std::byte> bytes = save_world(must(bake(room_with_pillar())));
  EXPECT_THAT(error_of(restore_world({})), HasSubstr("not a baked world"));
  bytes[bytes.size() / 2] ^= std::byte{1};
  EXPECT_THAT(error_of(restore_world(bytes)), HasSubstr("damaged or cut short"));
}

std::vector<std::byte> resealed(std::vector<std::byte> bytes) {
  Archive archive;
  archive.written().assign(bytes.begin(), bytes.end() - 8);
  return archive.sealed();
}

/// The first length at which a world that is cut short is not refused with a fitting message; its size if none.
std::size_t first_cut_not_refused(const World& world) {
  const std::vector<std::byte> whole = save_world(world);
  constexpr std::size_t mark = 8;
  constexpr std::size_t checksum = 8;
  for (std::size_t length = 0; length < whole.size(); ++length) {
    // A copy, so that a sanitizer sees any read past the cut.
    const std::vector<std::byte> cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(length));
    const auto refuses = [&](const std::vector<std::byte>& bytes) {
      const auto file = parse_level({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
      const std::string error = error_of(restore_world(bytes));
      if (length < mark) return !file && (error == "it is not a baked world");
      return error == "the baked world is damaged or cut short" && error_of(file) == error;
    };
    if (!refuses(cut) || (length >= mark + checksum && !refuses(resealed(cut)))) return length;
  }
  return whole.size();
}

TEST(WorldBytes, AFlatWorldCutAtAnyLengthIsRefusedEvenUnderARightChecksum) {
  const Level level{.floors = {rectangle(0, 0, 4, 3)},
                    .walls = {{{{{2, 0}, {2, 2}}}, true, false}},
                    .links = {{"chute", {3, 1, 0}, {1, 1, 0}, true}}};
  const World world = must(bake(level, {.bodies = {{.radius = 0}}}));
  EXPECT_EQ(first_cut_not_refused(world), save_world(world).size());
}

TEST(WorldBytes, A3DWorldCutAtAnyLengthIsRefusedEvenUnderARightChecksum) {
  Level level = furnished();
  level.body = Body{.radius = 0.3};
  const World world = must(bake(level, {.index = false, .cell = 0.5}));
  EXPECT_EQ(first_cut_not_refused(world), save_world(world).size());
}

TEST(WorldBytes, ALaterVersionIsNamed) {
  std::vector<std::byte> bytes = save_world(must(bake(room())));
  bytes[8] = std::byte{99};
  EXPECT_THAT(error_of(restore_world(resealed(bytes))), HasSubstr("has version 99"));
}

TEST(WorldBytes, WrongNumbersUnderARightChecksumAreReadSafely) {
  const std::vector<std::byte> whole = save_world(must(bake(furnished(), {.index = false, .cell = 0.5})));
  Random random(4);
  int refused = 0;
  for (int attempt = 0; attempt < 300; ++attempt) {
    std::vector<std::byte> bytes = whole;
    bytes[random.below(count_of(bytes))] ^= static_cast<std::byte>(1U << random.below(8));
    refused += restore_world(resealed(bytes)) ? 0 : 1;
  }
  EXPECT_GT(refused, 50);
}

TEST(WorldBytes, TheFixturesOfVersion1Open) {
  const auto open = [](const std::string& name, const Level& level) {
    const std::string path = SKULK_ROOT "/tests/fixtures/" + name;
    if (std::getenv("SKULK_WRITE_FIXTURES") != nullptr) {
      const auto bytes = save_world(must(bake(level, {.cell = 0.25})));
      must(write_file(path, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    }
    const std::string stored = must(read_file(path));
    World world = must(restore_world(std::as_bytes(std::span(stored))));
    EXPECT_TRUE(world.level() == level);
    return world;
  };
  EXPECT_NEAR(path_between(open("flat-1.skw", two_storeys()), {9, 1, 0}, {1, 9, 3}, 0.15).length, 19, 1e-6);
  const Path path = path_between(open("loft-1.skw", furnished()), {1, 1, 0}, {6, 1, 0.9}, 0.3);
  EXPECT_EQ(path.status, PathStatus::complete);
  EXPECT_NEAR(path.points.back().z, 0.9, 1e-6);
}

}  // namespace
}  // namespace skulk::testing
