#pragma once

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/index.h"
#include "core/random.h"
#include "core/vectors.h"
#include "skulk/bake.h"
#include "skulk/path.h"

namespace skulk::testing {

using ::testing::HasSubstr;

/// The value of a call that should succeed. A failure ends the test with its message.
template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

template <typename Value>
std::string error_of(const Result<Value>& result) {
  return result ? "(no error)" : result.error().message;
}

Outline rectangle(double left, double bottom, double right, double top, double elevation = 0);
/// [0, 10]², less the walls.
Level room(const std::vector<Outline>& walls = {});
/// The room less [4, 6]².
Level room_with_pillar();
/// Two such rooms, one 3 m above the other, with a ladder in the corner at (9, 9).
Level two_storeys();

/// The level with `change` applied to every point of its floors and walls.
template <typename Change>
Level transformed(Level level, const Change& change) {
  for (Outline& floor : level.floors)
    for (Vec2& point : floor.points) point = change(point);
  for (Wall& wall : level.walls)
    for (Vec2& point : wall.outline.points) point = change(point);
  return level;
}

/// A 20 m room with triangles, boxes and thin walls that overlap at random.
Level cluttered_level(Random& random);
/// A 12 m room with walls on whole metres, so that they touch, line up and pinch in every way.
Level blocky_level(Random& random);
Vec3 random_floor_point(const World& world, Random& random, double clearance = 0.01);

Path path_between(const World& world, Vec3 from, Vec3 to, double radius = 0);
double area_seen(const World& world, Vec3 eye);

}  // namespace skulk::testing
