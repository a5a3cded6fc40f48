#include "support/levels.h"

namespace skulk::testing {

Outline rectangle(double left, double bottom, double right, double top, double elevation) {
  return {{{left, bottom}, {right, bottom}, {right, top}, {left, top}}, elevation};
}

Level room(const std::vector<Outline>& walls) {
  Level level{.floors = {rectangle(0, 0, 10, 10)}};
  for (const Outline& wall : walls) level.walls.push_back({wall});
  return level;
}

Level room_with_pillar() { return room({rectangle(4, 4, 6, 6)}); }

Level two_storeys() {
  Level level = room({rectangle(4, 4, 6, 6), rectangle(4, 4, 6, 6, 3)});
  level.floors.push_back(rectangle(0, 0, 10, 10, 3));
  level.links.push_back({"ladder", {9, 9, 0}, {9, 9, 3}});
  return level;
}

Level cluttered_level(Random& random) {
  Level level{.floors = {rectangle(0, 0, 20, 20)}};
  for (int wall = 0; wall < 12; ++wall) {
    const Vec2 centre{random.between(0, 20), random.between(0, 20)};
    Outline outline;
    for (int point = 0; point < 2 + wall % 3; ++point)
      outline.points.push_back(centre + Vec2{random.between(-4, 4), random.between(-4, 4)});
    level.walls.push_back({outline});
  }
  return level;
}

Level blocky_level(Random& random) {
  Level level{.floors = {rectangle(0, 0, 12, 12)}};
  for (int wall = 0; wall < 30; ++wall) {
    const double x = random.below(12);
    const double y = random.below(12);
    const double across = random.below(3);
    const double up = across == 0 ? 2 : random.below(3);
    level.walls.push_back({wall % 5 == 0 ? Outline{{{x, y}, {x + across, y + up}}} : rectangle(x, y, x + 1, y + 1)});
  }
  return level;
}

Vec3 random_floor_point(const World& world, Random& random, double clearance) {
  const auto [low, high] = world.bounds();
  while (true) {
    const Vec3 point{random.between(low.x, high.x), random.between(low.y, high.y), low.z};
    if (world.clearance(point, clearance).value_or(-1) >= clearance) return point;
  }
}

Path path_between(const World& world, Vec3 from, Vec3 to, double radius) {
  Path path;
  must(must(Pathfinder::create(world, {Body{radius}})).find(from, to, path));
  return path;
}

double area_seen(const World& world, Vec3 eye) {
  SeenArea seen;
  must(world.seen_area({.eye = eye}, seen));
  return seen.area;
}

}  // namespace skulk::testing
