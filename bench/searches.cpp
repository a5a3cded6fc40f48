#include <fmt/core.h>

#include <algorithm>

#include "core/random.h"
#include "harness.h"
#include "skulk/path.h"

namespace skulk::bench {
namespace {

constexpr std::size_t search_count = 20;
constexpr std::size_t observer_count = 4;

/// Seeded points of the largest part of the floor, each halfway along a path between two of its corners.
std::vector<Vec3> points_on_the_way(Pathfinder& finder, std::size_t count) {
  const std::vector<Vec3> corners = finder.corners();
  Random random(1);
  const auto corner = [&] { return corners[random.below(static_cast<std::uint32_t>(corners.size()))]; };
  std::vector<Vec3> points;
  Path path;
  while (points.size() < count) {
    const Vec3 from = corner();
    must(finder.find(from, corner(), path));
    if (!path.points.empty()) points.push_back(path.points[path.points.size() / 2]);
  }
  return points;
}

void measure(const Scene& scene) {
  Pathfinder finder = must(Pathfinder::create(scene.world, {scene.world.body()}));
  const std::vector<Vec3> points = points_on_the_way(finder, 2 * search_count + observer_count);
  const Vec3 eyes = scene.world.level().up == Up::z ? Vec3{0, 0, 1.6} : Vec3{0, 1.6, 0};
  Observers observers;
  for (std::size_t index = 2 * search_count; index < points.size(); ++index)
    observers.views.push_back({points[index] + eyes});
  const Metric seen = Metric::visibility(observers);
  const PathOptions hiding{Metric::distance() + 20 * seen};
  const Goal cover = Goal::cover(observers);

  Path path;
  const auto milliseconds = [&](const Goal* goal, const PathOptions& options, double& exposure) {
    double seconds = 0;
    exposure = 0;
    for (std::size_t trip = 0; trip < search_count; ++trip) {
      const double start = thread_seconds();
      must(finder.find(points[2 * trip], goal != nullptr ? *goal : Goal::point(points[2 * trip + 1]), options, path));
      seconds += thread_seconds() - start;
      exposure += must(finder.measure(path, seen));
    }
    return 1000 * seconds / search_count;
  };
  double open = 0;
  double hidden = 0;
  const double shortest = milliseconds(nullptr, {}, open);
  const double first = milliseconds(nullptr, hiding, hidden);
  const double again = milliseconds(nullptr, hiding, hidden);
  const double share = hidden / std::max(open, 1e-9);
  const double to_cover = milliseconds(&cover, {}, hidden);
  fmt::print("{:<16}{:>10.3f}{:>10.2f}{:>10.2f}{:>10.2f}{:>10.2f}\n", scene.name, shortest, first, again, share,
             to_cover);
}

}  // namespace

void measure_searches(const Scenes& scenes) {
  fmt::print(
      "\nMilliseconds for a path: the shortest; one that hides from {} observers, at first and cached, with its share "
      "of the shortest's exposure; one to cover\n{:<16}{:>10}{:>10}{:>10}{:>10}{:>10}\n",
      observer_count, "level", "shortest", "hiding", "cached", "exposure", "cover");
  for (const Scene& scene : scenes.rooms) measure(scene);
  for (const Level& level : load_meshes(scenes)) measure({level.name, must(bake(level))});
  if (!scenes.grids.empty()) measure(load_scene(scenes.grids + "/brc202d.map"));
}

}  // namespace skulk::bench
