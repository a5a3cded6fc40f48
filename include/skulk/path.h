#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "skulk/error.h"
#include "skulk/vector.h"
#include "skulk/world.h"

namespace skulk {

enum class PathStatus {
  complete,  ///< It reaches the goal.
  partial,   ///< The goal is out of reach; it ends at the reachable point nearest the goal.
  none,      ///< The body cannot stand at the start. There are no points.
};

enum class Ability {
  walk,
  crouch,
  jump,    ///< The step's points follow the arc.
  crawl,   ///< The points lie on the wall or ceiling.
  link,    ///< A hand-made link.
  push,    ///< Walk, pushing an obstacle ahead.
  open,    ///< Stand and open a door; the step has one point.
  take,    ///< Stand and take a pickup or a key, or throw a switch; the step has one point.
  custom,  ///< An ability of your own.
};

/// A stretch of a path that takes one ability, from `points[first]` to `points[last]`.
struct PathStep {
  Ability ability = Ability::walk;
  std::size_t first = 0;
  std::size_t last = 0;
  double speed = 0;    ///< Metres a second.
  double seconds = 0;  ///< That it should take.
  Vec3 direction{};    ///< The unit vector along which it starts.
  /// The name of the link, obstacle, door, marker or custom ability. Valid while the Pathfinder that found it is.
  std::string_view name{};
};

struct Path {
  PathStatus status = PathStatus::none;
  double length = 0;  ///< Metres.
  std::vector<Vec3> points;
  std::vector<PathStep> steps;
  double seconds = 0;
};

struct PathfinderDef {
  Body body{.radius = 0};           ///< On a flat level, paths are exactly shortest at radius 0, and else within 1%.
  bool respect_off_limits = false;  ///< Keep out of off-limits regions, as guards do.
};

/// Shortest walking distances from a set of sources to everywhere.
class DistanceField {
 public:
  struct Data;
  explicit DistanceField(std::shared_ptr<const Data> data);

  /// Metres from the nearest source. Empty if no source reaches `point` or the body cannot stand near it.
  std::optional<double> at(Vec3 point) const;

 private:
  std::shared_ptr<const Data> data_;
};

/// Finds shortest paths for one size of body. It holds working memory, so give each thread its own.
class Pathfinder {
 public:
  static Result<Pathfinder> create(const World& world, const PathfinderDef& def = {});
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  /// Overwrites `path`, which keeps its capacity. An end farther than `snap_distance` from the floor is an error.
  Result<void> find(Vec3 from, Vec3 to, Path& path);
  Result<DistanceField> distances_from(std::span<const Vec3> sources);
  /// Each corner of the level, moved in until the body fits. Of a level in several parts, those of the largest.
  std::vector<Vec3> corners() const;

 private:
  struct Data;
  explicit Pathfinder(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
