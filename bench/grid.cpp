#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include "games/patrol_round.h"
#include "geometry/line.h"
#include "harness.h"
#include "knowledge/watch.h"
#include "world/grid_cells.h"
#include "world/seen_outline.h"
#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr std::size_t tick_count = 1500;

struct Look {
  Place eye;
  Cone cone;
  std::vector<Vec3> outline{};
};

bool in_polygon(const std::vector<Vec3>& outline, Vec2 point) {
  bool inside = false;
  Vec3 last = outline.back();
  for (const Vec3 next : outline) {
    if ((last.y > point.y) != (next.y > point.y) &&
        point.x < last.x + (point.y - last.y) / (next.y - last.y) * (next.x - last.x))
      inside = !inside;
    last = next;
  }
  return inside;
}

/// Algorithm 1 of the thesis, line by line. `ready(pose, look)` readies a guard's view, and `sees(look, cell)` tests
/// it.
template <typename Ready, typename Sees>
double time_scan(const std::vector<Vec2>& cells, const std::vector<std::vector<Pose>>& ticks, const Ready& ready,
                 const Sees& sees) {
  std::vector<float> last_seen(cells.size(), 0);
  std::vector<float> staleness(cells.size(), 0);
  std::vector<Look> looks(ticks.front().size());
  return microseconds([&] {
    float now = 0;
    for (const auto& poses : ticks) {
      now += static_cast<float>(standard_tick);
      for (std::size_t guard = 0; guard < poses.size(); ++guard) ready(poses[guard], looks[guard]);
      for (std::size_t cell = 0; cell < cells.size(); ++cell)
        if (std::any_of(looks.begin(), looks.end(), [&](const Look& look) { return sees(look, cells[cell]); }))
          last_seen[cell] = now;
      const auto [oldest, newest] = std::minmax_element(last_seen.begin(), last_seen.end());
      const float latest = *newest;
      const float scale = 1 / std::max(latest - *oldest, 1e-6F);
      for (std::size_t cell = 0; cell < cells.size(); ++cell) staleness[cell] = (latest - last_seen[cell]) * scale;
      benchmark::DoNotOptimize(staleness.data());
      benchmark::ClobberMemory();
    }
  });
}

void compare(const Scene& scene) {
  const WorldData& world = *scene.world.data();
  const Mesh& sight = *world.sight;
  auto ticks = record_patrol(scene.world, PatrolMethod::grid);
  ticks.resize(tick_count);
  const PointSites sites = must(make_grid_cells(*world.floor, GridDef{}.cell_size, 0));
  std::vector<Vec2> cells;
  sites.each([&](Index site) { cells.push_back(plan(sites.position(site))); });
  const Cone shape = Cone::of(0, 90, standard_range(scene.world));
  const auto aim = [&](const Pose& pose, Look& look) {
    look.eye = place_eye(world, world.frame.inward(pose.position), look.eye);
    look.cone = {direction(pose.heading), shape.half, shape.angle, shape.range};
  };

  Watch watch(sites, world.regions);
  Gaze gaze(sight);
  std::vector<Look> looks(ticks.front().size());
  double now = 0;
  const double ours = microseconds([&] {
    for (const auto& poses : ticks) {
      for (std::size_t guard = 0; guard < poses.size(); ++guard) {
        aim(poses[guard], looks[guard]);
        gaze.aim(looks[guard].eye, looks[guard].cone);
        watch.add_view(gaze);
      }
      watch.end_tick(now += standard_tick);
    }
  });
  std::vector<Beam> pending;
  const double by_polygon = time_scan(
      cells, ticks,
      [&](const Pose& pose, Look& look) {
        aim(pose, look);
        trace_seen_outline(sight, look.eye, look.cone, 15, sight.position(look.eye), pending, look.outline);
      },
      [](const Look& look, Vec2 cell) { return in_polygon(look.outline, cell); });
  const double by_range = time_scan(cells, ticks, aim, [&](const Look& look, Vec2 cell) {
    return look.cone.holds(cell - look.eye.point) && go_straight(sight, look.eye, cell).valid();
  });
  fmt::print("{:<12}{:>10.2f}{:>14.2f}{:>9.1f}x{:>14.2f}{:>9.1f}x\n", scene.name, ours / tick_count,
             by_polygon / tick_count, by_polygon / ours, by_range / tick_count, by_range / ours);
}

}  // namespace

void compare_grid(const Scenes& scenes) {
  fmt::print(
      "\nA grid update for four guards, against a scan of every cell that tests it against each view's polygon,\n"
      "or tests range and angle first\n{:<12}{:>10}{:>14}{:>10}{:>14}{:>10}\n",
      "level", "Skulk", "by polygon", "faster", "range first", "faster");
  for (const Scene& scene : scenes.rooms) compare(scene);
}

}  // namespace skulk::bench
