#include <fmt/core.h>

#include "harness.h"
#include "peers/detour.h"
#include "skulk/path.h"

namespace skulk::bench {
namespace {

constexpr double radius = 0.15;
constexpr double cell_height = 0.2;
constexpr std::size_t pair_count = 1000;

/// Pairs that Detour can join, so that neither side is timed on failures.
std::vector<Segment> joined_pairs(const World& world, Detour& detour) {
  const std::vector<Vec3> points = random_points(world, 2 * pair_count);
  std::vector<Segment> pairs;
  for (std::size_t index = 0; index < points.size(); index += 2)
    if (detour.path_length(points[index], points[index + 1])) pairs.push_back({points[index], points[index + 1]});
  return pairs;
}

double time_detour(Detour& detour, const std::vector<Segment>& pairs, double& length) {
  const double time = microseconds([&] {
    length = 0;
    for (const auto& [from, to] : pairs) length += *detour.path_length(from, to);
  });
  return time / static_cast<double>(pairs.size());
}

void compare(const Scene& scene, double cell_size) {
  Detour detour(Soup(scene.world), {radius}, cell_size, cell_height);
  const std::vector<Segment> pairs = joined_pairs(scene.world, detour);
  double their_length = 0;
  const double theirs = time_detour(detour, pairs, their_length);
  Pathfinder finder = must(Pathfinder::create(scene.world, {Body{radius}}));
  Path path;
  double length = 0;
  const double batch = microseconds([&] {
    length = 0;
    for (const auto& [from, to] : pairs) {
      must(finder.find(from, to, path));
      if (path.status != PathStatus::complete) throw std::runtime_error("Detour found a path that Skulk did not");
      length += path.length;
    }
  });
  const double ours = batch / static_cast<double>(pairs.size());
  fmt::print("{:<12}{:>10.2f}{:>10.2f}{:>9.1f}x{:>17.3f}\n", scene.name, ours, theirs, theirs / ours,
             their_length / length);
}

}  // namespace

double detour_unit(const World& world) {
  Detour detour(Soup(world), {radius}, 0.1, cell_height);
  double length = 0;
  return time_detour(detour, joined_pairs(world, detour), length);
}

void compare_paths(const Scenes& scenes) {
  fmt::print("\nA path query at radius {} m\n{:<12}{:>10}{:>10}{:>10}{:>17}\n", radius, "level", "Skulk", "Detour",
             "faster", "Detour's length");
  for (const Scene& scene : scenes.rooms) compare(scene, 0.1);
  if (!scenes.grids.empty()) compare(load_scene(scenes.grids + "/brc202d.map"), 0.25);
}

}  // namespace skulk::bench
