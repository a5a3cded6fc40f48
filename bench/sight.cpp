#include <fmt/core.h>

#include <cmath>

#include "harness.h"
#include "peers/cgal.h"

namespace skulk::bench {

void compare_sight(const Scenes& scenes) {
  constexpr std::size_t eye_count = 1000;
  fmt::print("\nA visibility polygon\n{:<12}{:>10}{:>10}{:>10}\n", "level", "Skulk", "CGAL", "faster");
  for (const Scene& scene : scenes.rooms) {
    const std::vector<Vec3> eyes = random_points(scene.world, eye_count);
    SeenArea seen;
    double area = 0;
    const double ours = microseconds([&] {
      area = 0;
      for (const Vec3 eye : eyes) {
        must(scene.world.seen_area({.eye = eye}, seen));
        area += seen.area;
      }
    });
    const SightBatch batch = cgal_sight(scene.world.outlines(), eyes);
    if (std::abs(batch() / area - 1) > 1e-5) throw std::runtime_error("CGAL sees another area on " + scene.name);
    const double theirs = microseconds(batch);
    fmt::print("{:<12}{:>10.2f}{:>10.2f}{:>9.1f}x\n", scene.name, ours / eye_count, theirs / eye_count, theirs / ours);
  }
}

}  // namespace skulk::bench
