#include "short_runs.h"

#include "core/random.h"
#include "skulk/bake.h"
#include "skulk/generator.h"
#include "skulk/path.h"

namespace skulk::golden {
namespace {

void add_queries(const World& world, const std::vector<Vec3>& corners, Digest& digest) {
  SeenArea seen;
  Path path;
  for (const double radius : {0.0, 0.15, 0.4}) {
    Pathfinder finder = Pathfinder::create(world, {Body{radius}}).value();
    for (std::size_t corner = 0; corner < corners.size(); corner += 5) {
      digest.add(finder.find(corners[corner], corners[corner * 7 % corners.size()], path) ? path.length : -1);
      digest.add(world.seen_area({corners[corner], 100 * radius, 200, 7}, seen) ? seen.area : -1);
    }
  }
}

/// Three rooms in a row, with doors, lamps, a locker and an alarm panel.
void add_furnished_rooms(Digest& digest) {
  Level level{.floors = {{{{0, 0}, {24, 0}, {24, 9}, {0, 9}}}}};
  for (const double x : {8.0, 16.0}) {
    level.walls.push_back({{{{x, 0}, {x, 4}}}});
    level.walls.push_back({{{{x, 5.2}, {x, 9}}}});
    level.doors.push_back({.from = {x, 4, 0}, .to = {x, 5.2, 0}});
    level.lights.push_back({.position = {x - 3, 5, 2}});
  }
  level.markers = {{"", "locker", {12, 8.5, 0}}, {"", "alarm", {23, 1, 0}}};
  const World world = bake(level).value();
  const std::vector<Vec3> corners = Pathfinder::create(world, {world.body()}).value().corners();
  for (const SearchMethod method : {SearchMethod::grid, SearchMethod::roadmap})
    for (const Spread spread : {Spread::propagate, Spread::diffuse})
      add_intrusion(world, corners, {.method = method, .spread = spread}, digest);
  add_intrusion(world, corners, {}, digest);
  for (const SneakMethod method : {SneakMethod::roadmap, SneakMethod::lookahead})
    add_sneaking(world, corners, method, digest);
  add_fight(world, corners, digest);
  add_pheromones(world, corners, digest);
}

/// Rolling ground with y up, and boxes of many heights on it.
Level rough_ground() {
  constexpr std::uint32_t side = 7;
  Random random(9);
  Shape ground;
  for (std::uint32_t row = 0; row < side; ++row) {
    for (std::uint32_t column = 0; column < side; ++column) {
      ground.vertices.push_back({3.0 * column, random.between(0, 1.2), 3.0 * row});
      const std::uint32_t last = row * side + column;
      if (row == 0 || column == 0) continue;
      ground.triangles.push_back({last - side - 1, last - 1, last});
      ground.triangles.push_back({last - side - 1, last, last - side});
    }
  }
  Level level{.up = Up::y, .shapes = {ground}};
  for (int box = 0; box < 8; ++box) {
    const Vec3 position{random.between(2, 16), 0, random.between(2, 16)};
    level.obstacles.push_back({"", position, {2, 1.2 + 0.3 * box, 1.5}, 25.0 * box});
  }
  return level;
}

void add_rough_ground(Digest& digest) {
  Level level = rough_ground();
  const World first = bake(level, {.bodies = {{.radius = 0.3, .can = {.jump = true}}}, .cell = 0.1}).value();
  level.obstacles.front().position.x += 1;
  const std::vector<std::byte> bytes = save_world(rebake(first, level, {.index = true}).value());
  add_bytes(bytes, digest);
  const World world = restore_world(bytes).value();
  const std::vector<Vec3> corners = Pathfinder::create(world, {world.body()}).value().corners();
  SeenArea seen;
  digest.add(world.seen_area({{9, 3, 9}}, seen) ? seen.area : -1);
  add_trips(world, corners, digest);
  add_pheromones(world, corners, digest);
  for (const PatrolMethod method : {PatrolMethod::roadmap, PatrolMethod::lookahead})
    add_patrol(world, corners, method, digest);
  add_intrusion(world, corners, {}, digest);
  for (const SneakMethod method : {SneakMethod::roadmap, SneakMethod::lookahead})
    add_sneaking(world, corners, method, digest);
  add_fight(world, corners, digest);
}

}  // namespace

std::uint64_t hash_short_runs() {
  const World world = bake(generate_level({.seed = 3}).value()).value();
  const std::vector<Vec3> corners = Pathfinder::create(world, {Body{0.15}}).value().corners();
  Digest digest;
  add_queries(world, corners, digest);
  for (int method = 0; method <= static_cast<int>(PatrolMethod::lookahead); ++method)
    add_patrol(world, corners, static_cast<PatrolMethod>(method), digest);
  add_furnished_rooms(digest);
  add_rough_ground(digest);
  return digest.value;
}

}  // namespace skulk::golden
