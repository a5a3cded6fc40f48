#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "skulk/bake.h"
#include "skulk/director.h"

namespace skulk::bench {

template <typename Value>
Value must(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

struct Scene {
  std::string name;
  World world;
};

/// The levels to measure on: other people's if there is a data folder, and otherwise Skulk's own.
struct Scenes {
  std::vector<Scene> rooms;  ///< The thesis's seven.
  std::size_t unit = 0;      ///< Among those: skeld, on which a Detour query is the unit of cost.
  std::string meshes;        ///< The folder of 3D levels; empty without data.
  std::string tiled;         ///< The folder of Tiled maps; empty without data.
  std::string traces;        ///< The folder of recorded matches; empty without data.
  std::string grids;         ///< The folder of Moving AI maps; empty without data.
};

Scenes load_scenes(const std::string& data_folder);
Scene load_scene(const std::string& path);
/// Skulk's own 3D level, then those of the data folder in metres. Each is named after its file.
std::vector<Level> load_meshes(const Scenes& scenes);

/// Microseconds of this thread's processor time for one call: the least of several timed runs.
double microseconds(const std::function<void()>& work);
/// Seconds of processor time that this thread has used.
double thread_seconds();

/// Seeded points at least 0.4 m from the walls, evenly over the floor.
std::vector<Vec3> random_points(const World& world, std::size_t count);
/// The poses of four guards at each tick of a standard patrol round.
std::vector<std::vector<Pose>> record_patrol(const World& world, PatrolMethod method);

void compare_paths(const Scenes& scenes);
void compare_walks(const Scenes& scenes);
void measure_searches(const Scenes& scenes);
void compare_bakes(const Scenes& scenes);
void compare_sight(const Scenes& scenes);
void compare_rays(const Scenes& scenes);
void measure_reach(const Scenes& scenes);
void measure_crawling(const Scenes& scenes);
void compare_vismesh(const Scenes& scenes);
void compare_grid(const Scenes& scenes);
void compare_ticks(const Scenes& scenes);
void measure_armies(const Scenes& scenes);
void measure_threads(const Scenes& scenes);
void compare_hunts(const Scenes& scenes);
void compare_sneaks(const Scenes& scenes);
void compare_scoring(const Scenes& scenes);
void compare_pheromones(const Scenes& scenes);
void compare_arena(const Scenes& scenes);
void measure_sizes(const Scenes& scenes);
void run_soak(const Scenes& scenes);
void measure_city(const Scenes& scenes);

/// Microseconds for the mean Detour query between random points of a level, baked with 0.1 m cells.
double detour_unit(const World& world);

}  // namespace skulk::bench
