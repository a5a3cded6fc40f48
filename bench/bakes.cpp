// Baking a 3D level against Recast, and absorbing a moved crate against that bake.
#include <fmt/core.h>

#include "bake/tiles/tiling.h"
#include "harness.h"
#include "peers/detour.h"

namespace skulk::bench {
namespace {

constexpr double demo_cell_height = 0.2;  // Metres, as in Recast's demo.
constexpr double demo_cell = 0.3;
constexpr int crate_places = 10;

/// Microseconds: the least of three runs.
template <typename Work>
double least_time(const Work& work) {
  double least = infinity;
  for (int run = 0; run < 3; ++run) {
    const double start = thread_seconds();
    work();
    least = std::min(least, thread_seconds() - start);
  }
  return 1e6 * least;
}

/// The mean time to move a 1 m crate by a metre, at the middles of large triangles all over the level.
double time_crate(Level level, const Body& body) {
  const World bare = must(bake(level, {{body}}));
  const Mesh& mesh = *bare.data()->walkables.front()->mesh;
  std::vector<Vec3> places;
  for (Index triangle = 0; triangle < mesh.triangle_count(); ++triangle)
    if (mesh.area(triangle) > 2)
      places.push_back(bare.data()->frame.outward(mesh.position({mesh.centroid(triangle), triangle})));
  Obstacle& crate = level.obstacles.emplace_back();
  double sum = 0;
  for (std::size_t place = 0; place < crate_places; ++place) {
    crate.position = places.at(place * places.size() / crate_places);
    const World world = must(rebake(bare, level));
    crate.position.x += 1;
    sum += least_time([&] { must(rebake(world, level)); });
  }
  return sum / crate_places;
}

void compare_bakes_of(const Level& level) {
  const Body walker{.radius = 0.3, .step_height = level.standard_body().step_height};
  const World world = must(bake(level, {{walker}}));
  const Soup soup(world);
  const double cell = world.data()->tiling->cell;
  const auto time_ours = [&](const Body& body, double size) {
    return least_time([&] { must(bake(level, {.bodies = {body}, .cell = size})); });
  };
  const auto time_theirs = [&](double size) {
    return least_time([&] { Detour(soup, walker, size, demo_cell_height); });
  };
  const double ours = time_ours(walker, cell);
  const double theirs = time_theirs(cell);
  const double crate = time_crate(level, walker);
  Body jumper = walker;
  jumper.can.jump = true;
  fmt::print("{:<16}{:>6}{:>9.0f}{:>9.0f}{:>8.2f}{:>10.2f}{:>8.0f}{:>8.1f}%{:>13.0f}{:>8.1f}%\n", level.name, cell,
             ours, theirs, ours / theirs, time_ours(walker, demo_cell) / time_theirs(demo_cell), crate,
             100 * crate / ours, time_ours(jumper, cell), 100 * time_crate(level, jumper) / time_ours(jumper, cell));
}

}  // namespace

void compare_bakes(const Scenes& scenes) {
  fmt::print("\nA bake for a walker of radius 0.3 m, with its index; a moved crate, and its share of a bake\n");
  fmt::print("{:<16}{:>6}{:>9}{:>9}{:>8}{:>10}{:>8}{:>9}{:>13}{:>9}\n", "level", "cell", "Skulk", "Recast", "ratio",
             "at 0.3 m", "crate", "share", "with jumps", "share");
  for (const Level& level : load_meshes(scenes)) compare_bakes_of(level);
}

}  // namespace skulk::bench
