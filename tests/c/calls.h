#pragma once

#include <span>
#include <string>
#include <vector>

#include "skulk/c.h"
#include "support/levels.h"

// What a C++ host would write round the C API.
namespace skulk::testing::c_api {

/// A failure ends the test with its message.
inline void ok(skulk_status status) {
  if (status != SKULK_OK) throw std::runtime_error(skulk_last_message());
}

/// Whether a call failed in that way.
inline ::testing::AssertionResult failed(skulk_status status, skulk_status wanted, const std::string& words) {
  const std::string message = skulk_last_message();
  if (status == wanted && message.find(words) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << "the status is " << status << ", and the last message " << message;
}

template <typename Def>
Def fresh(skulk_status (*init)(Def*, uint32_t)) {
  Def def;
  ok(init(&def, sizeof def));
  return def;
}

template <typename Handle, skulk_status (*Destroy)(Handle)>
struct Owned {
  Owned() = default;
  Owned(const Owned&) = delete;
  Owned& operator=(const Owned&) = delete;
  ~Owned() { Destroy(handle); }
  operator Handle() const { return handle; }

  Handle handle = nullptr;
};

using CBytes = Owned<skulk_bytes, skulk_bytes_destroy>;
using CDirector = Owned<skulk_director, skulk_director_destroy>;
using CGoal = Owned<skulk_goal, skulk_goal_destroy>;
using CLevel = Owned<skulk_level, skulk_level_destroy>;
using CMetric = Owned<skulk_metric, skulk_metric_destroy>;
using CPath = Owned<skulk_path, skulk_path_destroy>;
using CPathfinder = Owned<skulk_pathfinder, skulk_pathfinder_destroy>;
using CWorld = Owned<skulk_world, skulk_world_destroy>;

template <typename Items>
uint32_t count_of(const Items& items) {
  return static_cast<uint32_t>(std::size(items));
}

/// A whole output array, by counting it first.
template <typename Item, typename Function, typename... Inputs>
std::vector<Item> all(Function function, const Inputs&... inputs) {
  std::vector<Item> items;
  for (int pass = 0; pass < 2; ++pass) {
    uint32_t count = 0;
    if constexpr (std::is_invocable_v<Function, const Inputs&..., Item*, uint32_t, uint32_t*>) {
      ok(function(inputs..., items.data(), count_of(items), &count));
    } else {
      ok(function(inputs..., items.data(), count_of(items), sizeof(Item), &count));
    }
    items.resize(count);
  }
  return items;
}

inline std::vector<uint8_t> plain_bytes(std::span<const std::byte> bytes) {
  const auto* first = reinterpret_cast<const uint8_t*>(bytes.data());
  return {first, first + bytes.size()};
}

/// What a call such as `skulk_director_save` gives.
template <typename Function, typename Handle>
std::vector<uint8_t> saved(Function save, const Handle& handle) {
  CBytes bytes;
  ok(save(handle, &bytes.handle));
  const uint8_t* data = nullptr;
  uint32_t count = 0;
  ok(skulk_bytes_view(bytes, &data, &count));
  return {data, data + count};
}

inline Vec3 native(const skulk_vec3& point) { return {point.x, point.y, point.z}; }
inline skulk_vec3 plain(Vec3 point) { return {point.x, point.y, point.z}; }
inline AgentId native(skulk_agent id) { return {static_cast<uint32_t>(id), static_cast<uint32_t>(id >> 32U)}; }

inline std::vector<Vec3> native(const std::vector<skulk_vec3>& points) {
  std::vector<Vec3> converted;
  converted.reserve(points.size());
  for (const skulk_vec3& point : points) converted.push_back(native(point));
  return converted;
}

/// One world on both sides of the boundary: a room with a pillar, a door, a lamp, a locker and a nook.
struct Yard {
  static Level plan() {
    Level level = room_with_pillar();
    level.walls.push_back({{{{6, 5}, {8, 5}}}});
    level.doors = {{.name = "gate", .from = {8, 5}, .to = {10, 5}}};
    level.lights = {{.name = "lamp", .position = {2, 2, 2}, .range = 20}};
    level.markers = {{.name = "cupboard", .kind = "locker", .position = {9, 9}}};
    level.regions = {{"nook", rectangle(0, 8, 2, 10)}};
    return level;
  }

  Yard() {
    const std::vector<uint8_t> bytes = plain_bytes(save_world(twin));
    ok(skulk_world_restore(bytes.data(), count_of(bytes), &world.handle));
  }

  World twin = must(bake(plan()));
  CWorld world;
};

}  // namespace skulk::testing::c_api
