#pragma once

#include <cstdint>

#include "behaviour/sneak/prowl.h"

namespace skulk {

/// Whether at most `metres` are left of a walker's route.
bool route_ends_within(const Mesh& mesh, const Walker& walker, double metres);

/// What a route was planned on.
class RouteBasis {
 public:
  void note(const Prowl& prowl, Place goal);
  /// Whether the goal has come, gone, or moved by more than a tenth of its distance. A far one thus costs few searches.
  bool goal_moved(const Prowl& prowl, Place goal) const;
  /// Whether a door or the keys have changed.
  bool doors_changed(const Prowl& prowl) const {
    return doors_ != prowl.doors.changes() || keys_ != prowl.walker.keys.digest();
  }
  void transfer(Archive& archive, const Mesh& mesh);

 private:
  Place goal_;
  std::uint64_t doors_ = 0;
  std::uint64_t keys_ = 0;
};

/// Keeps a sneaker on a shortest path to a place that may move, and searches only when something has changed.
class Beeline {
 public:
  explicit Beeline(Prowl& prowl) : prowl_(prowl) {}

  /// Call it at each tick. It halts `within` metres of the goal, by path. False while there is no way.
  bool follow(Place goal, double within);
  void transfer(Archive& archive);

 private:
  Prowl& prowl_;
  RouteBasis basis_;
  Vec3 searched_from_;
  Vec3 searched_to_;
  double searched_at_ = 0;  // The sneaker's seconds.
  double within_ = 0;
  bool found_ = false;
  bool walking_ = false;
};

}  // namespace skulk
