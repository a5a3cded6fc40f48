// Walking paths on 3D levels, against Detour's for the same body and cells.
#include <fmt/core.h>

#include "bake/tiles/tiling.h"
#include "core/random.h"
#include "harness.h"
#include "peers/detour.h"
#include "skulk/path.h"

namespace skulk::bench {
namespace {

constexpr std::size_t walk_count = 1000;
constexpr std::size_t most_draws = 30'000;
constexpr double fine_cell_height = 0.05;  // Metres. Fine enough that Recast's steps are the body's own.

/// Draws points evenly from where the body can stand.
class Sampler {
 public:
  explicit Sampler(const WorldData& world) : frame_(world.frame), mesh_(*world.walkables.front()->mesh) {
    for (Index triangle = 0; triangle < mesh_.triangle_count(); ++triangle)
      areas_.push_back((areas_.empty() ? 0 : areas_.back()) + mesh_.area(triangle));
  }

  Vec3 next() {
    const auto triangle = static_cast<Index>(
        std::lower_bound(areas_.begin(), areas_.end(), random_.between(0, areas_.back())) - areas_.begin());
    const auto [a, b, c] = mesh_.corners(triangle);
    const Vec2 on_edge = between(b, c, random_.share());
    return frame_.outward(mesh_.position({between(a, on_edge, std::sqrt(random_.share())), triangle}));
  }

 private:
  Frame frame_;
  const Mesh& mesh_;
  std::vector<double> areas_;
  Random random_{1};
};

/// Metres as seen from above, since Detour's line does not follow the floor between its corners.
double level_length(const Frame& frame, const std::vector<Vec3>& points) {
  double length = 0;
  for (std::size_t point = 1; point < points.size(); ++point)
    length += distance(plan(frame.turned(points[point - 1])), plan(frame.turned(points[point])));
  return length;
}

void compare_walks_on(Level level) {
  level.links.clear();  // Detour is given none of these.
  level.doors.clear();
  level.obstacles.clear();
  const Body body{.radius = 0.3, .step_height = level.standard_body().step_height};
  const World world = must(bake(level, {{body}}));
  const Frame& frame = world.data()->frame;
  Detour detour(Soup(world), body, world.data()->tiling->cell, fine_cell_height);
  Pathfinder finder = must(Pathfinder::create(world, {body}));
  Sampler sampler(*world.data());
  Path path;
  std::vector<Segment> pairs;
  double our_length = 0;
  double their_length = 0;
  std::array<double, 2> alone{};  // Pairs that only Skulk joins, and only Detour.
  for (std::size_t draw = 0; draw < most_draws && pairs.size() < walk_count; ++draw) {
    const Segment pair{sampler.next(), sampler.next()};
    must(finder.find(pair.from, pair.to, path));
    const bool ours = path.status == PathStatus::complete;
    const bool theirs = detour.path_length(pair.from, pair.to).has_value();
    if (ours != theirs) ++alone[ours ? 0 : 1];
    if (!ours || !theirs) continue;
    pairs.push_back(pair);
    our_length += level_length(frame, path.points);
    const std::vector<Vec3> corners = detour.corners();
    // Its ends may have moved onto its own mesh; the way to them counts.
    their_length += level_length(frame, corners) + level_length(frame, {pair.from, corners.front()}) +
                    level_length(frame, {corners.back(), pair.to});
  }
  const auto count = static_cast<double>(pairs.size());
  const double ours = microseconds([&] {
    for (const auto& [from, to] : pairs) must(finder.find(from, to, path));
  });
  const double theirs = microseconds([&] {
    for (const auto& [from, to] : pairs) detour.path_length(from, to);
  });
  const double joined = count + alone[0] + alone[1];
  fmt::print("{:<16}{:>8.2f}{:>8.2f}{:>8.1f}x{:>17.3f}{:>11.1f}%{:>12.1f}%\n", level.name, ours / count, theirs / count,
             theirs / ours, their_length / our_length, 100 * alone[0] / joined, 100 * alone[1] / joined);
}

}  // namespace

void compare_walks(const Scenes& scenes) {
  fmt::print("\nA walk at radius 0.3 m, between points that both join\n{:<16}{:>8}{:>8}{:>9}{:>17}{:>12}{:>13}\n",
             "level", "Skulk", "Detour", "faster", "Detour's length", "only Skulk", "only Detour");
  for (const Level& level : load_meshes(scenes)) compare_walks_on(level);
}

}  // namespace skulk::bench
