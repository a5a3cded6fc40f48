// The baker, on small levels that any bytes describe. Points lie on a coarse grid or just off it, so that they often
// coincide, line up or nearly do.
#include <array>

#include "core/random.h"
#include "core/vectors.h"
#include "skulk/bake.h"
#include "skulk/path.h"
#include "targets.h"

namespace skulk::fuzz {
namespace {

/// Turns bytes into choices. Past the end, each choice is the first.
class Choices {
 public:
  explicit Choices(std::string_view bytes) : bytes_(bytes) {}

  bool any_left() const { return !bytes_.empty(); }

  unsigned below(unsigned count) {
    if (bytes_.empty()) return 0;
    const unsigned byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    return byte % count;
  }

  double one_of(std::initializer_list<double> values) {
    return std::data(values)[below(static_cast<unsigned>(values.size()))];
  }

  /// About 0 to 7.5 m. Some nudges are near the lattice's step, and some near the width of a crack that is closed.
  double coordinate() {
    constexpr std::array<double, 16> nudges{0,    0,     0,      0,    0,     0,   3e-7, -1e-6,
                                            2e-5, -1e-4, 1.6e-4, 3e-4, -0.01, 0.1, 0.3,  1. / 3};
    const unsigned byte = below(256);
    return 0.5 * (byte % 16) + nudges.at(byte / 16);
  }

  Vec2 point() { return Vec2{coordinate(), coordinate()} * scale + offset; }
  Vec3 position() {
    const Vec2 ground = point();
    return raised(ground, uneven ? 0.4 * scale * coordinate() : 0);
  }

  Outline outline(unsigned fewest) {
    Outline outline;
    for (unsigned left = fewest + below(8); left > 0; --left) outline.points.push_back(point());
    return outline;
  }

  double scale = 1;
  Vec2 offset;
  bool uneven = false;

 private:
  std::string_view bytes_;
};

Body chosen_body(Choices& choices) {
  Body body{.radius = choices.one_of({0.25, 0, 0.15, 0.5, 1e-4, 2}) * choices.scale};
  body.radius = std::min(body.radius, 100.0);
  const unsigned can = choices.below(16);
  body.can = {.crouch = (can & 1U) != 0, .jump = (can & 6U) == 6, .push = (can & 8U) != 0};
  return body;
}

void add_fitting(Choices& choices, Level& level) {
  const unsigned kind = choices.below(4);
  if (kind == 0) level.regions.push_back({"closed", choices.outline(3), 1, true});
  if (kind == 1) level.doors.push_back({"door", choices.position(), choices.position()});
  if (kind == 2) level.links.push_back({"link", choices.position(), choices.position(), choices.below(2) == 1});
  if (kind == 3) {
    const Vec3 size = Vec3{choices.one_of({1, 0.01, 3}), 0.5, choices.one_of({2, 0.3})} * choices.scale;
    level.obstacles.push_back({"crate", choices.position(), size, 15.0 * choices.below(24), choices.below(2) == 1});
  }
}

Shape chosen_shape(Choices& choices) {
  Shape shape;
  const unsigned kind = choices.below(4);
  const Vec3 first = choices.position();
  const Vec3 second = choices.position();
  if (kind == 0) {
    shape.vertices = {first, second, choices.position()};
    shape.triangles = {{0, 1, 2}};
  } else if (kind == 1) {  // A floor or a ramp.
    shape.vertices = {first, {second.x, first.y, first.z}, second, {first.x, second.y, second.z}};
    shape.triangles = {{0, 1, 2}, {0, 2, 3}};
  } else {  // A box, which may be flat or inside out.
    for (const double z : {first.z, second.z})
      for (const double y : {first.y, second.y})
        for (const double x : {first.x, second.x}) shape.vertices.push_back({x, y, z});
    shape.triangles = {{0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}, {0, 1, 5}, {0, 5, 4},
                       {2, 6, 7}, {2, 7, 3}, {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}};
  }
  const unsigned meaning = choices.below(16);
  if (meaning == 1) shape.surface.footing = Footing::none;
  if (meaning == 2) shape.surface.footing = Footing::hazard;
  if (meaning == 3) shape.surface.cost = 3;
  if (meaning == 4) shape.surface.ability = "swim";
  shape.surface.blocks_movement = meaning != 5;
  shape.surface.blocks_sight = meaning != 6;
  return shape;
}

void ask_questions(const World& world, const std::vector<Vec3>& points) {
  auto finder = sure(Pathfinder::create(world, {world.body()}));
  Path path;
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Vec3 from = points[index - 1];
    const Vec3 to = points[index];
    accepted(world.sees(lifted(from, 1), lifted(to, 1)));
    if (!accepted(finder.find(from, to, path))) continue;
    expect(path.points.empty() == (path.status == PathStatus::none), "a path has points unless there is none");
    for (const Vec3 point : path.points) expect(finite(point), "a path's points are finite");
    if (path.points.empty()) continue;
    const double straight = distance(plan(path.points.front()), plan(path.points.back()));
    expect(path.length >= straight * (1 - 1e-6) - 1e-6, "no path is shorter than the straight line");
  }
}

bool bake_and_ask(const Level& level, const BakeDef& def, const std::vector<Vec3>& points) {
  const auto world = bake(level, def);
  if (!accepted(world)) {
    expect(world.error().message.find("untangled") == std::string::npos, "any outlines can be untangled");
    return false;
  }
  ask_questions(*world, points);
  const std::vector<std::byte> bytes = save_world(*world);
  expect(save_world(sure(restore_world(bytes))) == bytes, "a world is the same after saving and restoring");
  return true;
}

std::vector<Vec3> chosen_points(Choices& choices) {
  return {choices.position(), choices.position(), choices.position(), choices.position()};
}

}  // namespace

bool bake_flat(std::string_view input) {
  constexpr int most_items = 12;
  Choices choices(input);
  choices.scale = choices.one_of({1, 1, 1, 0.01, 0.3, 7, 1000});
  choices.offset = Vec2{1, -1} * choices.one_of({0, 0, -3.7, 1e6});
  Level level{.body = chosen_body(choices)};
  const BakeDef def{.index = choices.below(2) == 1};
  const std::vector<Vec3> points = chosen_points(choices);
  level.floors = {choices.outline(3)};
  for (int item = 0; item < most_items && choices.any_left(); ++item) {
    const unsigned kind = choices.below(8);
    if (kind < 2) {
      level.floors.push_back(choices.outline(3));
    } else if (kind < 7) {
      level.walls.push_back({choices.outline(2), kind != 5, kind != 6});
    } else {
      add_fitting(choices, level);
    }
  }
  return bake_and_ask(level, def, points);
}

bool bake_solid(std::string_view input) {
  constexpr int most_items = 10;
  Choices choices(input);
  choices.uneven = true;
  choices.offset = Vec2{1, -1} * choices.one_of({0, 0, -3.7, 1e6});
  Level level{.body = chosen_body(choices)};
  const BakeDef def{.index = choices.below(2) == 1, .cell = choices.one_of({0.5, 0.25, 0.3, 1})};
  const std::vector<Vec3> points = chosen_points(choices);
  const bool ready_polygons = choices.below(4) == 3;
  if (choices.below(4) != 3) {
    const Vec3 corner = raised(choices.offset, 0);
    level.shapes = {{"ground", {corner, corner + Vec3{8, 0}, corner + Vec3{0, 8}}, {{0, 1, 2}}}};
  }
  for (int item = 0; item < most_items && choices.any_left(); ++item) {
    const unsigned kind = choices.below(8);
    if (kind == 7) {
      add_fitting(choices, level);
    } else if (ready_polygons && kind < 5) {
      auto& polygon = level.polygons.emplace_back();
      for (unsigned left = 3 + choices.below(3); left > 0; --left) polygon.push_back(choices.position());
    } else {
      level.shapes.push_back(chosen_shape(choices));
    }
  }
  return bake_and_ask(level, def, points);
}

std::vector<std::string> bake_seeds() {
  std::vector<std::string> seeds;
  Random random(1);
  for (std::size_t length = 32; length <= 96; length += 8) {
    std::string& seed = seeds.emplace_back();
    while (seed.size() < length) seed.push_back(static_cast<char>(random.bits()));
  }
  return seeds;
}

}  // namespace skulk::fuzz
