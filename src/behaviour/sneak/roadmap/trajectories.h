#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "behaviour/sneak/roadmap/node_finder.h"
#include "behaviour/sneak/roadmap/roads.h"

namespace skulk {

/// Metres that a trajectory runs: the denominator of equation 7.1. `speed` is in metres a second.
inline double projection_metres(double view_range, double speed) { return view_range * (speed + 1); }

/// Where the guards may go next, marked on the roads, and the risks that follow: sections 7.2.1 and 7.2.2.
class Trajectories {
 public:
  /// A place where a guard may soon be.
  struct Mark {
    Eye eye;
    double metres = 0;  ///< Along the trajectory.
    double risk = 0;    ///< Above 0, at most 1.
  };
  /// One guard's or camera's.
  struct Trajectory {
    Eye eye;  ///< Where it is now.
    Cone cone;
    double speed = 0;       ///< Metres a second at which it may come.
    double projection = 0;  ///< Metres.
    Box reach{};            ///< All that is within range of its marks.
    Index first_mark = 0;
    Index mark_count = 0;
  };

  Trajectories(const Prowl& prowl, const SneakRoads& roads, NodeFinder& finder);

  /// Marks them afresh from the rivals as they are now.
  void project();

  std::span<const Trajectory> all() const { return trajectories_; }
  std::span<const Mark> marks(const Trajectory& trajectory) const {
    return std::span(marks_).subspan(trajectory.first_mark, trajectory.mark_count);
  }
  /// From 0 to 1: equation 7.1, or 1 in a guard's view. Of several guards, the most.
  double node_risk(Index node) const { return std::min(heat_[node], 1.0); }
  /// Whether a step from one node to the next lowers the risk, or where that is 1, leads away from the guard.
  bool cools(Index from, Index to) const { return heat_[to] < heat_[from]; }
  /// Of a point of the floor: 1 in a guard's view, or else that of the riskiest mark that has it in range and in line.
  double risk_at(Vec3 point) const;

 private:
  /// A point of the roads, on the way from one node to the next. They are the same where a node has no arc.
  struct Outset {
    Vec3 point;
    Index behind = 0;
    Index ahead = 0;
  };

  Outset outset_of(const Rival& rival, Index node) const;
  void follow_roads(const Outset& outset, Trajectory& trajectory);
  /// Returns its risk.
  double add_mark(const Eye& eye, double metres, Trajectory& trajectory);
  void mark_view(const Trajectory& trajectory);
  void warm(Index node, double heat) { heat_.write(node) = std::max(heat_[node], heat); }

  const Prowl& prowl_;
  const SneakRoads& roads_;
  NodeFinder& finder_;
  GraphSearch search_;
  Scratch<double> heat_;  // By node: the value of equation 7.1, plus 1 in a guard's view.
  std::vector<Trajectory> trajectories_;
  std::vector<Mark> marks_;
};

}  // namespace skulk
