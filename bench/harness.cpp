#include "harness.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <filesystem>

#include "core/index.h"
#include "core/random.h"
#include "games/patrol_round.h"
#include "skulk/formats.h"

namespace skulk::bench {
namespace {

class Least : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs)
      if (run.run_type == Run::RT_Iteration) time = std::min(time, run.GetAdjustedCPUTime());
  }

  double time = infinity;
};

}  // namespace

Scene load_scene(const std::string& path) {
  return {std::filesystem::path(path).stem().string(), must(bake(must(load_level(path)).level))};
}

Scenes load_scenes(const std::string& data_folder) {
  Scenes scenes;
  if (!std::filesystem::exists(data_folder + "/thesis/skeld.json")) {
    fmt::print("No thesis levels in \"{}\": measuring on Skulk's own levels, and skipping the Moving AI maps.\n",
               data_folder);
    for (const char* name : {"museum", "manor", "depot"})
      scenes.rooms.push_back(load_scene(fmt::format("{}/{}.json", SKULK_LEVELS, name)));
    return scenes;
  }
  for (const char* name : {"docks", "warehouse", "skeld", "alien", "arkham", "dungeon", "ascent"})
    scenes.rooms.push_back(load_scene(fmt::format("{}/thesis/{}.json", data_folder, name)));
  scenes.unit = 2;
  scenes.grids = data_folder + "/grids";
  scenes.meshes = data_folder + "/meshes";
  scenes.tiled = data_folder + "/tiled";
  scenes.traces = data_folder + "/traces";
  return scenes;
}

std::vector<Level> load_meshes(const Scenes& scenes) {
  std::vector<Level> levels;
  const auto add = [&](const std::filesystem::path& path, const LoadDef& def) {
    levels.push_back(must(load_level(path.string(), def)).level);
    levels.back().name = path.stem().string();
  };
  add(SKULK_LEVELS "/foundry.json", {});
  if (scenes.meshes.empty()) return levels;
  for (const char* name : {"dungeon.obj", "nav_test.obj", "undulating.obj", "dive.glb", "collision-world.glb"})
    add(scenes.meshes + "/" + name, {});
  for (const char* name : {"dm2.obj", "dm4.obj"}) add(scenes.meshes + "/" + name, {0.03125, Up::z});
  return levels;
}

double microseconds(const std::function<void()>& work) {
  const auto run = [&](benchmark::State& state) {
    while (state.KeepRunning()) work();
  };
  benchmark::RegisterBenchmark("work", run)->Unit(benchmark::kMicrosecond)->MinTime(0.05)->Repetitions(5);
  Least least;
  benchmark::RunSpecifiedBenchmarks(&least);
  benchmark::ClearRegisteredBenchmarks();
  return least.time;
}

double thread_seconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

std::vector<Vec3> random_points(const World& world, std::size_t count) {
  constexpr double clearance = 0.4;
  const auto [low, high] = world.bounds();
  Random random(1);
  std::vector<Vec3> points;
  while (points.size() < count) {
    const Vec3 point{random.between(low.x, high.x), random.between(low.y, high.y), 0};
    if (world.clearance(point, clearance).value_or(0) >= clearance) points.push_back(point);
  }
  return points;
}

std::vector<std::vector<Pose>> record_patrol(const World& world, PatrolMethod method) {
  RoundDef def;
  def.director.patrol.method = method;
  def.director.body.view_range = standard_range(world);
  std::vector<std::vector<Pose>> ticks;
  must(play_patrol_round(
      world, def, 0, [&](const Moment& moment) { ticks.emplace_back(moment.guards.begin(), moment.guards.end()); }));
  return ticks;
}

}  // namespace skulk::bench
