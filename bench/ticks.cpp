#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>

#include "core/index.h"
#include "games/patrol_round.h"
#include "harness.h"
#include "skulk/generator.h"

namespace skulk::bench {
namespace {

constexpr std::array<PatrolMethod, 6> methods = {PatrolMethod::random,  PatrolMethod::grid,   PatrolMethod::roadmap,
                                                 PatrolMethod::vismesh, PatrolMethod::hybrid, PatrolMethod::lookahead};

/// Microseconds per guard and tick at a range of 6 m, with the planning and the host's calls. The least of `runs`
/// plays of the same round.
double tick_cost(const World& world, PatrolMethod method, int guards, int runs) {
  RoundDef def{.guards = guards};
  def.director.patrol.method = method;
  def.director.body.view_range = 6;
  double least = infinity;
  for (int run = 0; run < runs; ++run) {
    double start = 0;
    const int ticks = static_cast<int>(def.seconds / standard_tick);
    must(play_patrol_round(world, def, 0, [&](const Moment& moment) {
      if (moment.tick == 0) start = thread_seconds();
      if (moment.tick == ticks) least = std::min(least, (thread_seconds() - start) * 1e6 / ticks / guards);
    }));
  }
  return least;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

}  // namespace

void compare_ticks(const Scenes& scenes) {
  const double unit = detour_unit(scenes.rooms[scenes.unit].world);
  const World small = must(bake(must(generate_level({.columns = 4, .rows = 3}))));
  const World large = must(bake(must(generate_level({.columns = 40, .rows = 30}))));
  fmt::print(
      "\nA guard's tick at a range of 6 m, in Detour queries of {:.2f} microseconds on {}.\n"
      "The generated levels have {:.0f} and {:.0f} square metres.\n{:<12}{:>12}{:>13}{:>11}{:>18}{:>20}\n",
      unit, scenes.rooms[scenes.unit].name, small.figures().area, large.figures().area, "method", "mean level",
      "worst level", "generated", "larger, 4 guards", "larger, 40 guards");
  for (const PatrolMethod method : methods) {
    double sum = 0;
    double worst = 0;
    for (const Scene& scene : scenes.rooms) {
      const double cost = tick_cost(scene.world, method, 4, 5) / unit;
      sum += cost;
      worst = std::max(worst, cost);
    }
    const double base = tick_cost(small, method, 4, 5);
    fmt::print("{:<12}{:>12.2f}{:>13.2f}{:>11.2f}{:>17.2f}x{:>19.2f}x\n", name_of(method),
               sum / static_cast<double>(scenes.rooms.size()), worst, base / unit,
               tick_cost(large, method, 4, 3) / base, tick_cost(large, method, 40, 2) / base);
  }
}

void measure_city(const Scenes& scenes) {
  if (scenes.grids.empty()) return;
  const double start = thread_seconds();
  const Scene city = load_scene(scenes.grids + "/Boston_0_1024.map");
  fmt::print("\n{} loads and bakes in {:.1f} s and {:.0f} MB. 100 guards for 120 s at a range of 6 m:\n", city.name,
             thread_seconds() - start, peak_megabytes());
  for (const PatrolMethod method : methods) {
    const double before = thread_seconds();
    const double cost = tick_cost(city.world, method, 100, 1);
    fmt::print("{:<12}{:>6.2f} per guard and tick; {:.1f} s with the set-up\n", name_of(method), cost,
               thread_seconds() - before);
  }
  fmt::print("The peak of memory was {:.0f} MB.\n", peak_megabytes());
}

}  // namespace skulk::bench
