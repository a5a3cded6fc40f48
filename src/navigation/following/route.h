#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/archive.h"
#include "skulk/path.h"
#include "world/world_data.h"

namespace skulk {

/// Keeps the names of steps, which must outlive the Pathfinder that gave them.
class StepNames {
 public:
  std::string_view keep(std::string_view name) {
    if (name.empty()) return {};
    const auto found = names_.find(name);
    return found != names_.end() ? *found : *names_.emplace(name).first;
  }

 private:
  std::set<std::string, std::less<>> names_;
};

inline bool on_foot(const PathStep& step) { return step.ability == Ability::walk || step.ability == Ability::crouch; }

/// A path in the world's own coordinates, and how far along it a body is. The path is a series of runs on foot with
/// an action after each but the last; a run may be a single point.
struct Route {
  Path path;
  std::vector<double> metres_after;  ///< By point.
  Index step = 0;                    ///< Those before this are done.
  Index next = 0;                    ///< The point that it heads for.
  Index first = 0;                   ///< The ends of the run or the action that it is on.
  Index last = 0;
  bool acting = false;

  Route();
  bool empty() const { return path.points.empty(); }
  void clear();
  /// Starts on a path that a Pathfinder found.
  void adopt(const Path& found, const Frame& frame, StepNames& names);
  void restart();
  void measure();

  Vec3 point(Index index) const { return path.points[index]; }
  /// The step that it is on, or stands at the start of; null after the last.
  const PathStep* current() const { return step < path.steps.size() ? &path.steps[step] : nullptr; }
  bool crawling() const { return acting && current()->ability == Ability::crawl; }
  /// The step after this run; null if the run ends the path.
  const PathStep* coming_action() const;
  /// The points of this run or action that are still ahead.
  std::span<const Vec3> ahead() const;
  /// Makes for another point of this run or action.
  void head_for(Index index);
  /// Makes for a point of its leg first. The two take the place of points that it has passed.
  void go_by(Vec3 from, Vec3 via);
  void begin_action();
  /// Goes on to the run after the coming or current action.
  void end_action();

  /// Of a crawler at `position` on the leg to a point; in the level's axes.
  Vec3 normal_at(Vec3 position, Index leg) const;
  double metres_left(Vec3 position) const;
  double seconds_left(Vec3 position) const;
  /// The rest of the path from `position`, in the level's coordinates.
  void write_ahead(Vec3 position, const Frame& frame, Path& ahead) const;

 private:
  void begin_run(Index start);
  double share_left(Vec3 position) const;
};

void transfer_size(Archive& archive, std::size_t& value);
void transfer(Archive& archive, StepNames& names, std::string_view& name);
void transfer(Archive& archive, StepNames& names, Route& route);

}  // namespace skulk
