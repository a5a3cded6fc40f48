#include "comparison.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "core/index.h"
#include "core/random.h"
#include "core/vectors.h"
#include "skulk/path.h"
#include "slow_floor.h"

namespace skulk::dirty {
namespace {

// All in metres.
constexpr double no_clearance = 1e-6;
constexpr double leeway = 1e-3;    // The baker closes cracks of up to a fifth of this.
constexpr double rounding = 2e-6;  // Of a point of a level of this size.
constexpr double widest_weld = 2e-4;

std::string told(Vec2 from, Vec2 to) {
  std::ostringstream text;
  text.precision(14);
  text << " from " << from.x << ',' << from.y << " to " << to.x << ',' << to.y;
  return text.str();
}

class Comparison {
 public:
  Comparison(const Level& level, std::uint64_t seed, Findings& findings)
      : exact_(level, 0), sealed_(level, leeway), seed_(seed), random_(seed, 1), findings_(findings) {
    for (const Outline& floor : level.floors)
      for (const Vec2 point : floor.points) bounds_.add(point);
  }

  void run(const Result<World>& world) {
    if (!world && world.error().message.find("is empty") == std::string::npos) return fault(world.error().message);
    compare_area(world ? world->figures().area : 0);
    if (!world) return;
    auto point_finder = Pathfinder::create(*world);
    auto body_finder = Pathfinder::create(*world, {world->body()});
    if (!point_finder || !body_finder) return fault((point_finder ? body_finder : point_finder).error().message);
    const std::vector<Vec2> points = floor_points(21, 10 * leeway);
    for (std::size_t index = 1; index < points.size(); ++index) {
      compare_sight(*world, points[index - 1], points[index]);
      if (index % 4 == 0) compare_path(*point_finder, points[index - 1], points[index]);
    }
    const double radius = world->body().radius;
    if (const auto ends = floor_points(2, 1.1 * radius); ends.size() == 2)
      compare_body_path(*body_finder, radius, ends[0], ends[1]);
  }

 private:
  void fault(const std::string& what) { findings_.faults.push_back("seed " + std::to_string(seed_) + ": " + what); }

  std::vector<Vec2> floor_points(std::size_t count, double clearance) {
    std::vector<Vec2> points;
    for (int attempt = 0; attempt < 400 && points.size() < count; ++attempt) {
      const Vec2 point{random_.between(bounds_.low.x, bounds_.high.x), random_.between(bounds_.low.y, bounds_.high.y)};
      if (exact_.holds(point) && exact_.is_clear(point, point, clearance)) points.push_back(point);
    }
    return points;
  }

  void compare_area(double area) {
    ++findings_.areas.asked;
    const double expected = exact_.area();
    findings_.worst_area = std::max(findings_.worst_area, std::abs(area - expected));
    const double excess = std::abs(area - expected) - rounding * exact_.outline_length();
    if (excess <= 0) return;
    if (excess <= widest_weld * exact_.near_miss_length(leeway)) {
      ++findings_.areas.borderline;
    } else {
      fault("the area is " + std::to_string(area) + ", not " + std::to_string(expected));
    }
  }

  void compare_sight(const World& world, Vec2 eye, Vec2 target) {
    ++findings_.sight_lines.asked;
    const auto seen = world.sees(raised(eye, 0), raised(target, 0));
    if (!seen) return fault(seen.error().message);
    findings_.hidden += *seen ? 0 : 1;
    if (*seen == exact_.is_clear(eye, target, no_clearance)) return;
    const Vec2 aside = unit(left_of(target - eye)) * leeway;
    const auto clear_by = [&](Vec2 shift) { return sealed_.is_clear(eye + shift, target + shift, no_clearance); };
    if (*seen ? clear_by({}) || clear_by(aside) || clear_by(opposite(aside)) : !exact_.is_clear(eye, target, leeway)) {
      ++findings_.sight_lines.borderline;
    } else {
      fault("the line" + told(eye, target) + (*seen ? " should be blocked" : " should be clear"));
    }
  }

  /// Its length, which is infinite unless it is complete.
  double find_path(Pathfinder& finder, Vec2 from, Vec2 to) {
    const auto found = finder.find(raised(from, 0), raised(to, 0), path_);
    if (!found) fault(found.error().message);
    if (found && path_.status == PathStatus::none)
      fault("there is no path" + told(from, to) + ", not even part of one");
    if (!found || path_.status != PathStatus::complete) return infinity;
    return path_.length;
  }

  void wrong_length(const std::string& path, double length, double expected) {
    fault(path + " has the length " + std::to_string(length) + ", not " + std::to_string(expected));
  }

  void compare_path(Pathfinder& finder, Vec2 from, Vec2 to) {
    ++findings_.paths.asked;
    const double length = find_path(finder, from, to);
    findings_.cut_off += length == infinity ? 1 : 0;
    findings_.bent += length != infinity && path_.points.size() > 2 ? 1 : 0;
    const double expected = exact_.path_length(from, to, no_clearance);
    if (length == expected || std::abs(length - expected) <= leeway) return;
    if (length < expected ? length >= sealed_.path_length(from, to, no_clearance) - 2 * leeway
                          : length <= exact_.path_length(from, to, leeway)) {
      ++findings_.paths.borderline;
    } else {
      wrong_length("the path" + told(from, to), length, expected);
    }
  }

  /// It must keep its clearance, and be within 1% of any way that a slightly wider body can take.
  void compare_body_path(Pathfinder& finder, double radius, Vec2 from, Vec2 to) {
    ++findings_.body_paths;
    const std::string name = "the path of radius " + std::to_string(radius) + told(from, to);
    const double length = find_path(finder, from, to);
    for (std::size_t index = 1; index < path_.points.size(); ++index)
      if (!sealed_.is_clear(plan(path_.points[index - 1]), plan(path_.points[index]), radius - leeway))
        return fault(name + " comes too near a wall");
    if (length != infinity && distance(plan(path_.points.back()), to) > leeway) return fault(name + " ends elsewhere");
    const double roomy = exact_.path_length(from, to, 1.02 * radius);
    if (length > 1.01 * roomy) wrong_length(name, length, roomy);
  }

  SlowFloor exact_;
  SlowFloor sealed_;  // Without the cracks between floors that the baker may close.
  std::uint64_t seed_;
  Random random_;
  Findings& findings_;
  Box bounds_;
  Path path_;
};

}  // namespace

BakeDef bake_def_for(std::uint64_t seed) {
  BakeDef def{.bodies = {{.radius = 0.125 * static_cast<double>(1 + seed % 5)}}, .index = seed % 3 != 0};
  if (seed % 2 == 0) def.bodies.push_back({.radius = 0});
  return def;
}

void compare(const Level& level, const Result<World>& world, std::uint64_t seed, Findings& findings) {
  Comparison(level, seed, findings).run(world);
}

}  // namespace skulk::dirty
