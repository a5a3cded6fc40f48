#pragma once

#include <vector>

#include "behaviour/sneak/lookahead/plotter.h"

namespace skulk {

/// How a sneaker moves for the length of a plan.
struct SneakGait {
  double pace = 1;  ///< Its share of the body's speed; at least `crouching_pace`.
  bool crouches = false;
};

void transfer(Archive& archive, SneakGait& gait);

/// The plan that a sneaker follows while it makes the next.
class Itinerary {
 public:
  Itinerary(Prowl& prowl, const SneakMap& map) : prowl_(prowl), map_(map) { way_.reserve(most_steps + 1); }

  /// Takes the plan that was just made, and sets the sneaker's progress by it.
  void adopt(const Plotter& plotter, SneakGait gait);
  void drop() { way_.clear(); }
  bool empty() const { return way_.empty(); }
  const SneakGait& gait() const { return gait_; }
  /// Whether it may move as its quest likes, and not as fast as the plan counts on.
  bool at_ease() const { return at_ease_; }
  /// Sets the sneaker's route, haste and stance for a tick.
  void follow(double seconds);
  void add_way_beyond(std::vector<Vec3>& points) const;
  void transfer(Archive& archive);

 private:
  /// The step that it is in at a time, with a fraction.
  double step_at(double time) const;
  Place place_at(double step) const;
  /// Whether a plan that comes to its goal does so at the present one, to which it may then walk straight.
  bool serves_quest() const;

  Prowl& prowl_;
  const SneakMap& map_;
  std::vector<Index> way_;  // The waypoint at each step.
  double begins_ = 0;
  double step_seconds_ = 1;
  SneakGait gait_;
  bool ends_at_goal_ = false;
  bool settles_ = false;  // It is about to come to a place where it is to stay, and to rest there.
  bool at_ease_ = true;
};

}  // namespace skulk
