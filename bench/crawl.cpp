// Sends a spider over the 3D levels, and has the soak's referee check every move against the triangles.
#include <fmt/core.h>

#include <algorithm>

#include "core/random.h"
#include "harness.h"
#include "navigation/crawl/crawler.h"
#include "soak_collision.h"

namespace skulk::bench {
namespace {

constexpr int trip_count = 100;
constexpr double farthest_goal = 8;  // Metres from the floor.

/// A point spread evenly over the largest piece of a mesh.
Vec3 on_largest_island(const Mesh& mesh, Random& random) {
  const auto largest = std::max_element(mesh.island_areas.begin(), mesh.island_areas.end());
  double left = random.share() * *largest;
  Index triangle = 0;
  for (; triangle + 1 < mesh.triangle_count(); ++triangle) {
    if (mesh.islands[triangle] == largest - mesh.island_areas.begin()) left -= mesh.area(triangle);
    if (left < 0) break;
  }
  const auto [a, b, c] = mesh.corners(triangle);
  const Vec2 base = between(b, c, random.share());
  return mesh.position({between(a, base, std::sqrt(random.share())), triangle});
}

/// A hold on whatever a random ray from above that floor meets, even if nothing leads there.
Grip draw_goal(const WorldData& world, Crawler& crawler, Random& random) {
  for (;;) {
    const Vec3 eye = lifted(on_largest_island(*world.walkables.front()->mesh, random), 1);
    const Vec3 way = unit(Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-0.2, 1)});
    const auto hit = world.solids.cast(eye, eye + way * farthest_goal, blocks_bodies);
    if (const auto grip = hit ? crawler.grip(hit->point - way * 0.01, 0.5) : std::nullopt) return *grip;
  }
}

struct CrawlTally {
  int arrived = 0;
  int overhead = 0;  // Trips that hang from a ceiling on the way.
  double metres = 0;
  double nearest = infinity;  // Metres from the middle of the body to a triangle.
  double farthest = 0;
  std::vector<double> seconds;
};

void judge(const Collider& referee, const WorldData& world, const Crawl& crawl, CrawlTally& tally) {
  const auto centre = [&](std::size_t point) { return crawl.points[point].centre + raised(world.frame.origin, 0); };
  for (std::size_t point = 1; point < crawl.points.size(); ++point) {
    const Vec3 from = centre(point - 1);
    const Vec3 to = centre(point);
    tally.metres += distance(from, to);
    tally.nearest = std::min(tally.nearest, referee.gap({from, to}, 1));
    const int steps = 1 + static_cast<int>(distance(from, to) / 0.1);
    for (int step = 0; step < steps; ++step) {
      const Vec3 at = between(from, to, (step + 0.5) / steps);
      tally.farthest = std::max(tally.farthest, referee.gap({at, at}, 1));
    }
  }
  const auto hangs = [](const Grip& grip) { return grip.normal.z < -0.7; };
  tally.overhead += std::any_of(crawl.points.begin(), crawl.points.end(), hangs) ? 1 : 0;
  tally.arrived += crawl.end == CrawlEnd::arrived ? 1 : 0;
}

void crawl_over(const Level& level) {
  const World baked = must(bake(level, {.index = false}));
  const WorldData& world = *baked.data();
  const Collider referee(solid_faces(level));
  Crawler crawler(world, baked.body());
  Random random(1);
  CrawlTally tally;
  Crawl crawl;
  while (tally.seconds.size() < trip_count) {
    const auto from = crawler.grip(on_largest_island(*world.walkables.front()->mesh, random), snap_distance);
    if (!from) throw std::runtime_error("a spider has no hold on the floor of " + level.name);
    const Grip to = draw_goal(world, crawler, random);
    const double start = thread_seconds();
    crawler.find(*from, to, {}, crawl);
    tally.seconds.push_back(thread_seconds() - start);
    judge(referee, world, crawl, tally);
  }
  std::sort(tally.seconds.begin(), tally.seconds.end());
  fmt::print("{:<16}{:>8}{:>9}{:>8.1f}{:>8.2f}{:>9.3f}{:>10.3f}{:>11.1f}{:>9.1f}\n", level.name, tally.arrived,
             tally.overhead, tally.metres / trip_count, baked.body().radius, tally.nearest, tally.farthest,
             tally.seconds[trip_count / 2] * 1e3, tally.seconds.back() * 1e3);
  if (tally.nearest < baked.body().radius) throw std::runtime_error("a spider passes into " + level.name);
}

}  // namespace

void measure_crawling(const Scenes& scenes) {
  fmt::print(
      "\n{} crawls from the floor to any surface, and the metres from the body's middle to the triangles\n"
      "{:<16}{:>8}{:>9}{:>8}{:>8}{:>9}{:>10}{:>11}{:>9}\n",
      trip_count, "level", "arrived", "overhead", "length", "radius", "nearest", "farthest", "median ms", "most ms");
  for (const Level& level : load_meshes(scenes)) crawl_over(level);
}

}  // namespace skulk::bench
