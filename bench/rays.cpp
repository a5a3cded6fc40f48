#include <fmt/core.h>

#include "core/index.h"
#include "core/random.h"
#include "harness.h"
#include "peers/embree.h"
#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr std::size_t ray_count = 20'000;

std::vector<Facet> facets_of(const Level& level) {
  const Frame frame{{}, level.up};
  std::vector<Facet> facets;
  for (const Shape& shape : level.shapes) {
    for (auto [a, b, c] : shape.triangles) {
      if (level.up == Up::y) std::swap(b, c);
      facets.push_back(
          {{frame.inward(shape.vertices[a]), frame.inward(shape.vertices[b]), frame.inward(shape.vertices[c])}});
    }
  }
  return facets;
}

/// Lines between eyes 1.6 m over the faces that look up, spread evenly by area, and at most `range` metres long.
std::vector<Segment> sight_lines(const std::vector<Facet>& facets, double range) {
  std::vector<double> areas;  // Running totals.
  areas.reserve(facets.size());
  for (const Facet& facet : facets)
    areas.push_back((areas.empty() ? 0 : areas.back()) + (unit(facet.normal()).z > 0.7 ? facet.normal().z : 0));
  Random random(1);
  std::vector<Vec3> eyes;
  while (eyes.size() < ray_count) {
    const auto facet = std::upper_bound(areas.begin(), areas.end(), random.share() * areas.back()) - areas.begin();
    const auto& [a, b, c] = facets.at(facet).corners;
    const double outward = std::sqrt(random.share());
    eyes.push_back(lifted(between(a, between(b, c, random.share()), outward), random.between(1.55, 1.65)));
  }
  std::vector<Segment> lines;
  while (lines.size() < ray_count) {
    const Segment line{eyes[random.below(ray_count)], eyes[random.below(ray_count)]};
    if (distance(line.from, line.to) <= range) lines.push_back(line);
  }
  return lines;
}

/// The least seconds that each took, in turns, so that a busy machine slows both alike.
std::pair<double, double> race(const std::function<void()>& ours, const std::function<void()>& theirs) {
  std::pair least{infinity, infinity};
  for (int turn = 0; turn < 15; ++turn) {
    const double start = thread_seconds();
    ours();
    const double middle = thread_seconds();
    theirs();
    least = {std::min(least.first, middle - start), std::min(least.second, thread_seconds() - middle)};
  }
  return least;
}

/// Each of `ours` and `theirs` gives a number from 0 to 1 for a line, and their means must agree.
template <typename Ours, typename Theirs>
void print_race(const std::vector<Segment>& lines, const Ours& ours, const Theirs& theirs) {
  const auto mean = [&](const auto& answer) {
    double sum = 0;
    for (const Segment& line : lines) sum += answer(line);
    return sum / ray_count;
  };
  double our_mean = 0;
  double their_mean = 0;
  const auto [our_time, their_time] = race([&] { our_mean = mean(ours); }, [&] { their_mean = mean(theirs); });
  if (std::abs(our_mean - their_mean) > 1e-3) throw std::runtime_error("Embree's rays meet other things");
  fmt::print("{:>9.3f}{:>7.3f}{:>6.2f}x", our_time * 1e6 / ray_count, their_time * 1e6 / ray_count,
             our_time / their_time);
}

void compare_on(const Level& level) {
  const std::vector<Facet> facets = facets_of(level);
  Solids solids;
  Embree embree;
  const auto build = [&] {
    solids.keep(0);
    solids.add(facets);
  };
  const auto [our_build, their_build] = race(build, [&] { embree.build(facets); });
  fmt::print("{:<16}{:>9}{:>8.0f}{:>7.0f}", level.name, facets.size(), our_build * 1e6, their_build * 1e6);
  for (const double range : {12.0, infinity})
    print_race(
        sight_lines(facets, range),
        [&](Segment line) { return solids.blocked(line.from, line.to, blocks_sight) ? 1 : 0; },
        [&](Segment line) { return embree.blocked(line.from, line.to) ? 1 : 0; });
  const auto cast = [&](Segment line) {
    const auto hit = solids.cast(line.from, line.to, blocks_sight);
    return hit ? hit->distance / distance(line.from, line.to) : 1;
  };
  print_race(sight_lines(facets, infinity), cast, [&](Segment line) { return embree.cast(line.from, line.to); });
  fmt::print("\n");
}

}  // namespace

void compare_rays(const Scenes& scenes) {
  fmt::print(
      "\nA ray between two eyes: Skulk, Embree, and Skulk's time over Embree's\n{:<16}{:>9}{:>15}{:>23}{:>23}{:>23}\n",
      "level", "triangles", "building", "hidden? within 12 m", "hidden? any length", "first hit");
  for (const Level& level : load_meshes(scenes)) compare_on(level);
}

}  // namespace skulk::bench
