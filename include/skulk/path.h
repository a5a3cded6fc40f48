#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/agent.h"
#include "skulk/error.h"
#include "skulk/goal.h"
#include "skulk/metric.h"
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

/// A stretch of a path that takes one ability at one speed, from `points[first]` to `points[last]`.
struct PathStep {
  Ability ability = Ability::walk;
  std::size_t first = 0;
  std::size_t last = 0;
  double speed = 0;    ///< Metres a second, along its points.
  double seconds = 0;  ///< That it should take.
  Vec3 direction{};    ///< The unit vector along which it starts; for `open` and `take`, the way to face.
  /// The name of the link, obstacle, door, marker or custom ability. Valid while the Pathfinder that found it is.
  std::string_view name{};
  /// Which of the level's links, obstacles, doors or markers that is, or which of the Pathfinder's custom abilities.
  std::size_t item = no_item;
  double length = 0;  ///< Metres; 0 through a teleporter.
};

struct Path {
  PathStatus status = PathStatus::none;
  double length = 0;         ///< Metres. A teleporter adds none.
  std::vector<Vec3> points;  ///< The feet. Straight lines between them keep to the floor.
  std::vector<PathStep> steps;
  double seconds = 0;
  std::size_t work = 0;    ///< Samples that its searches visited; 0 if it needed none.
  bool exhausted = false;  ///< A search ran into `PathOptions::most_work`, so there may be a better path.
  /// For a body that can crawl, by point: the unit vector away from the surface that it is on. Otherwise empty.
  std::vector<Vec3> normals{};
};

/// Whether the path's line meets a box, from `points[first]` on. Grow the box by the body's size first.
bool passes_through(const Path& path, const Bounds& bounds, std::size_t first = 0);

/// A way of your own to get from one point of the floor to another, such as a grapple or a blink.
struct CustomAbility {
  std::string name{};
  /// Adds the points where a move from `from` can land; those where the body cannot stand are dropped. Skulk does not
  /// test what lies between. A search calls it for each sample that it visits.
  std::function<void(Vec3 from, std::vector<Vec3>& landings)> moves{};
  double speed = 10;   ///< Metres a second along the straight line, 0.01 to 1e9.
  double seconds = 0;  ///< That each move takes besides, 0 to 3600.
};

struct PathfinderDef {
  Body body{.radius = 0};           ///< On a flat level, paths are exactly shortest at radius 0, and else within 1%.
  bool respect_off_limits = false;  ///< Keep out of off-limits regions, as guards do.
  std::vector<CustomAbility> abilities{};
  /// Metres between samples beside a wall, 0.01 to 100; in the open they are farther apart. With 0, it suits the level.
  double spacing = 0;
};

/// How to get there. The defaults give the shortest path.
struct PathOptions {
  Metric metric{};
  bool smooth = false;              ///< Round the corners where there is room, and slow down for turns.
  std::vector<std::string> keys{};  ///< Names of the keys that the body holds and the switches that it has thrown.
  std::string supply{};             ///< A kind of marker to take one of on the way, if it costs no more than `detour`.
  double detour = 10;               ///< In the metric's unit; 0 or more.
  std::size_t most_work = 500'000;  ///< Samples that it may visit; at least 1.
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

/// Finds paths for one body, and answers questions about them. It holds working memory: give each thread its own.
class Pathfinder {
 public:
  static Result<Pathfinder> create(const World& world, const PathfinderDef& def = {});
  Pathfinder(Pathfinder&& other) noexcept;
  Pathfinder& operator=(Pathfinder&& other) noexcept;
  ~Pathfinder();

  /// Overwrites `path`, which keeps its capacity. An end farther than `snap_distance` from the floor is an error.
  Result<void> find(Vec3 from, Vec3 to, Path& path);
  Result<void> find(Vec3 from, const Goal& goal, const PathOptions& options, Path& path);

  /// Whether `find` would give a complete path.
  Result<bool> reaches(Vec3 from, const Goal& goal, const PathOptions& options = {});
  /// A metric's sum over a path: with `Metric::visibility`, how exposed it is.
  Result<double> measure(const Path& path, const Metric& metric);
  /// A metric's value where the body would stand for `point`.
  Result<double> value_at(Vec3 point, const Metric& metric);
  /// The level's markers of a kind (with "", any) that are within `reach` metres of the path with no wall or floor
  /// between, by index, in the order in which it passes them.
  Result<std::vector<std::size_t>> markers_along(const Path& path, std::string_view kind, double reach = 1);

  /// Doors start closed, or locked if the level says so. A name stands for every door that has it.
  Result<void> set_door(std::size_t door, DoorState state);
  Result<void> set_door(std::string_view name, DoorState state);
  /// Whether one of the level's markers is there to be taken. All are at first.
  Result<void> set_marker(std::size_t marker, bool present);
  /// The host's clock. What was measured of a field or of moving observers is kept until the clock passes a multiple
  /// of their expiry. Until this is called, each call measures them afresh.
  Result<void> set_time(double seconds);
  /// Moves to a rebaked world. Doors and markers that did not change keep their states. After an error nothing changes.
  Result<void> set_world(const World& world);

  /// It knows of no doors, pushing, crawling or custom abilities.
  Result<DistanceField> distances_from(std::span<const Vec3> sources);
  /// Each corner of the level, moved in until the body fits. Of a level in several parts, those of the largest.
  std::vector<Vec3> corners() const;

 private:
  struct Data;
  explicit Pathfinder(std::unique_ptr<Data> data);
  std::unique_ptr<Data> data_;
};

}  // namespace skulk
