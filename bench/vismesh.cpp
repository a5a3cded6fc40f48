#include "knowledge/vismesh.h"

#include <fmt/core.h>

#include <clipper.hpp>

#include "games/patrol_round.h"
#include "harness.h"
#include "world/seen_outline.h"
#include "world/world_data.h"

namespace skulk::bench {
namespace {

constexpr double units_per_metre = 1e4;
constexpr std::size_t ticks_per_update = 25;

struct Glance {
  Place eye;
  Cone cone;
};

ClipperLib::IntPoint to_clipper(Vec2 point) {
  return {std::llround(point.x * units_per_metre), std::llround(point.y * units_per_metre)};
}

ClipperLib::Paths combine(const ClipperLib::Paths& subject, const ClipperLib::Paths& clip, ClipperLib::ClipType type) {
  ClipperLib::Clipper clipper;
  clipper.AddPaths(subject, ClipperLib::ptSubject, true);
  clipper.AddPaths(clip, ClipperLib::ptClip, true);
  ClipperLib::Paths result;
  clipper.Execute(type, result, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
  return result;
}

/// The union and the difference of algorithm 3 and nothing else. The cones are drawn beforehand, with Skulk's chords.
double time_clipper(const WorldData& world, const std::vector<std::vector<Glance>>& updates) {
  ClipperLib::Paths level;
  for (const auto& ring : world.floor->rings()) {
    level.emplace_back();
    for (const Index vertex : ring) level.back().push_back(to_clipper(world.floor->points[vertex]));
  }
  std::vector<ClipperLib::Paths> cones;
  std::vector<Beam> pending;
  std::vector<Vec3> outline;
  for (const auto& looks : updates) {
    cones.emplace_back();
    for (const auto& [eye, cone] : looks) {
      trace_seen_outline(*world.sight, eye, cone, VisMesh::chord_angle, world.sight->position(eye), pending, outline);
      cones.back().emplace_back();
      for (const Vec3 point : outline) cones.back().back().push_back(to_clipper(plan(point)));
    }
  }
  const auto area = [](const ClipperLib::Paths& paths) {
    double sum = 0;
    for (const auto& path : paths) sum += ClipperLib::Area(path);
    return sum;
  };
  const double left_at_reset = (1 - VisMeshDef{}.coverage_threshold) * area(level);
  return microseconds([&] {
    ClipperLib::Paths covered;
    for (const ClipperLib::Paths& views : cones) {
      covered = combine(covered, views, ClipperLib::ctUnion);
      if (area(combine(level, covered, ClipperLib::ctDifference)) <= left_at_reset) covered.clear();
    }
  });
}

}  // namespace

void compare_vismesh(const Scenes& scenes) {
  fmt::print("\nA VisMesh update for four guards\n{:<12}{:>10}{:>10}{:>10}\n", "level", "Skulk", "Clipper", "faster");
  for (const Scene& scene : scenes.rooms) {
    const WorldData& world = *scene.world.data();
    const double range = standard_range(scene.world);
    const auto ticks = record_patrol(scene.world, PatrolMethod::vismesh);
    std::vector<std::vector<Glance>> updates;
    for (std::size_t tick = 0; tick < ticks.size(); tick += ticks_per_update) {
      updates.emplace_back();
      for (const Pose& pose : ticks[tick])
        updates.back().push_back(
            {place_eye(world, world.frame.inward(pose.position), {}), Cone::of(pose.heading, 90, range)});
    }
    const double ours = microseconds([&] {
      VisMesh mesh(*world.floor, *world.sight, {}, range);
      double now = 0;
      for (const auto& looks : updates) {
        mesh.reset_if_covered(now += ticks_per_update * standard_tick);
        for (const auto& [eye, cone] : looks) mesh.cover(eye, cone, now);
      }
    });
    const double theirs = time_clipper(world, updates);
    const auto count = static_cast<double>(updates.size());
    fmt::print("{:<12}{:>10.1f}{:>10.1f}{:>9.1f}x\n", scene.name, ours / count, theirs / count, theirs / ours);
  }
}

}  // namespace skulk::bench
